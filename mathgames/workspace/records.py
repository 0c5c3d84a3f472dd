"""Reads the verdicts and the answers saved in notebooks. Nothing in a notebook is ever run."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from mathgames.workspace.verdict_record import MIME, STATUSES, VERSION

MAX_MEGABYTES = 25
TOO_LARGE = f"is over the limit of {MAX_MEGABYTES} MB: clear its longest outputs and save it"
MOST_TEXT = 20_000  # characters of one answer or message
UNCHECKED = "not_checked"  # written, but with no verdict on it
STANDINGS = ["not_started", UNCHECKED, "failed", "passed"]

CHECK = re.compile(r"(?m)^check\((\w+)")
MY_NAME = re.compile(r"""(?m)^my_name *= *(["'])(.{1,80}?)\1""")


class Result(NamedTuple):
    exercise: str
    status: str
    mistake: str | None = None
    message: str = ""  # the checker's own words, with the failing input
    code: str = ""


@dataclass
class Work:
    """What one file shows. Each problem finishes a sentence that begins with the file's name."""

    stem: str = ""  # of the notebook that it was made from
    solved: bool = False
    name: str = ""  # as the learner gave it
    results: list[Result] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)  # the cell of each name that is checked
    problems: list[str] = field(default_factory=list)


def best(results: Iterable[Result]) -> dict[str, Result]:
    """The furthest that each exercise has got; among equals, the last."""
    return {each.exercise: each for each in sorted(results, key=lambda each: STANDINGS.index(each.status))}


def is_name(text: object) -> bool:
    return isinstance(text, str) and text.isidentifier() and text.isprintable() and len(text) <= 60


def mistake_in(status: str, mistake: object) -> str | None:
    is_named = status == "failed" and isinstance(mistake, str) and re.fullmatch(r"[\w-]{1,60}", mistake)
    return str(mistake) if is_named else None


def as_result(output: dict[str, Any]) -> Result:
    """The output's record as a Result, provided that this release knows what it means."""
    match record := output[MIME]:
        case {"version": int(version)} if version > VERSION:
            raise ValueError("has results from a newer mathgames, which are not counted: update this one")
        case {"version": 1, "exercise": exercise, "status": status} if (
            is_name(exercise) and status in STATUSES
        ):
            message = words_of(output) if status == "failed" else ""
            return Result(exercise, status, mistake_in(status, record.get("mistake")), message)
    raise ValueError("has a damaged result, which is not counted")


def text_of(lines: object) -> str:
    """A notebook stores a text either whole or as a list of lines."""
    text = "".join(map(str, lines)) if isinstance(lines, list) else str(lines or "")
    return text[:MOST_TEXT]


def words_of(output: dict[str, Any]) -> str:
    card = text_of(output.get("text/html")).partition("<details")[0]
    return text_of(output.get("text/plain")) or " ".join(unescape(re.sub(r"<[^<>]*>", " ", card)).split())


def answer_in(cells: list[str], name: str) -> str:
    """The last cell that defines the name, even with a mistake in its first line."""
    definition = re.compile(rf"(?m)^(?:[ \t]*(?i:def\w*) +{name}\b|{name} *=(?!=)|{name}\(.*:$)")
    return next((cell for cell in reversed(cells) if name in cell and definition.search(cell)), "")


def read_cells(cells: list[Any], work: Work) -> None:
    sources: list[str] = []
    for cell in cells:
        if cell.get("cell_type") != "code":
            continue
        sources.append(text_of(cell.get("source")))
        if given := MY_NAME.search(sources[-1]):
            work.name = given[2] if any(map(str.isalnum, given[2])) else work.name
        for name in filter(is_name, CHECK.findall(sources[-1])):
            work.answers[name] = answer_in(sources[-50:], name)
        for output in cell.get("outputs", []):
            try:
                if MIME in output.get("data", {}):
                    result = as_result(output["data"])
                    work.results.append(result._replace(code=answer_in(sources[-50:], result.exercise)))
            except ValueError as error:
                if str(error) not in work.problems:
                    work.problems.append(str(error))


def parse_notebook(content: bytes) -> Work:
    """Everything that can be learned from one file, however broken it is."""
    if not content:
        return Work(problems=["is empty"])
    try:
        notebook = json.loads(content.decode(json.detect_encoding(content), errors="replace"))
        cells, metadata = notebook["cells"], notebook.get("metadata", {}).get("mathgames", {})
        title = text_of(cells[0].get("source")).partition("\n")[0] if cells else ""
        work = Work(str(metadata.get("lesson", "")))
        # The title outlives an export that strips the metadata.
        work.solved = metadata.get("solved") is True or bool(re.fullmatch(r"# .* \(solved\)\s*", title))
        read_cells([] if work.solved else cells, work)
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        return Work(problems=["is damaged, or is not a notebook"])
    return work


def read_notebook(path: Path) -> Work:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            return Work(problems=[TOO_LARGE])
        return parse_notebook(path.read_bytes() if path.is_file() else b"")
    except OSError as error:
        return Work(problems=[f"cannot be opened ({error.strerror})"])
