"""Reads the verdicts saved in notebooks. Nothing in a notebook is ever run."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mathgames.arguments import brief
from mathgames.classroom.files import NOTEBOOK_ENDING
from mathgames.classroom.names import lesson_named, printable
from mathgames.exercises import LESSONS
from mathgames.tutor.record import MIME, STATUSES, VERSION

MAX_MEGABYTES = 25
LESSON_OF = {exercise.name: lesson for lesson, exercises in LESSONS.items() for exercise in exercises}


class Result(NamedTuple):
    exercise: str
    status: str
    mistake: str | None


@dataclass
class Work:
    """What one file shows. Each problem finishes a sentence that begins with the file's name."""

    lesson: str | None = None
    solved: bool = False
    results: list[Result] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def best(results: Iterable[Result]) -> dict[str, Result]:
    """The furthest that each exercise has got; among equals, the last."""
    return {each.exercise: each for each in sorted(results, key=lambda each: STATUSES.index(each.status))}


def load(path: Path) -> tuple[dict[str, Any], list[Any]]:
    """A notebook's course metadata and its raw records."""
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise ValueError(f"is over the limit of {MAX_MEGABYTES} MB: clear its longest outputs and save it")
    if not (path.is_file() and (raw := path.read_bytes())):
        raise ValueError("is empty")
    try:
        notebook = json.loads(raw.decode(json.detect_encoding(raw), errors="replace"))
        data = [output.get("data", {}) for cell in notebook["cells"] for output in cell.get("outputs", [])]
        return dict(notebook.get("metadata", {}).get("mathgames", {})), [d[MIME] for d in data if MIME in d]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise ValueError("is damaged, or is not a notebook") from None


def as_result(record: Any) -> Result:
    """The record as a Result, provided that this release knows what it means."""
    match record:
        case {"version": int(version)} if version > VERSION:
            raise ValueError("has results from a newer mathgames, which are not counted: update this one")
        case {"version": 1, "exercise": str(exercise)} if exercise not in LESSON_OF:
            raise ValueError(f"has a result for {brief(exercise)}, which is no exercise of this course")
        case {"version": 1, "exercise": str(exercise), "status": status} if status in STATUSES:
            mistake = str(record.get("mistake"))
            named = status == "failed" and record.get("mistake") and re.fullmatch(r"[\w-]{1,60}", mistake)
            return Result(exercise, status, mistake if named else None)
    raise ValueError("has a damaged result, which is not counted")


def read_notebook(path: Path) -> Work:
    """Everything that can be learned from one file, however broken it is."""
    work = Work(lesson_named(path.name))
    try:
        metadata, records = load(path)
    except (OSError, ValueError) as error:
        work.problems.append(
            f"cannot be opened ({error.strerror})" if isinstance(error, OSError) else str(error)
        )
        return work
    work.lesson = lesson_named(str(metadata.get("lesson"))) or work.lesson
    work.solved = metadata.get("solved") is True
    for record in [] if work.solved else records:
        try:
            work.results.append(as_result(record))
        except ValueError as error:
            if str(error) not in work.problems and len(work.problems) < 5:
                work.problems.append(str(error))
    return work


def read_folder(folder: Path) -> tuple[dict[str, str], list[str]]:
    """Each exercise's status in one learner's folder, and a sentence for each file that could not be read."""
    paths = sorted(path for path in folder.glob("[!.]*") if NOTEBOOK_ENDING.search(path.name))
    works = {printable(path.name): read_notebook(path) for path in paths}
    results = best(result for work in works.values() for result in work.results)
    problems = [f"{name} {problem}." for name, work in works.items() for problem in work.problems]
    return {name: result.status for name, result in results.items()}, problems
