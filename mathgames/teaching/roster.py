"""Reads a teacher's list of a class, and matches hand-ins to it. A doubtful match is asked, never guessed."""

import csv
import io
import re
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from mathgames.arguments import brief
from mathgames.memory.files import read_text
from mathgames.teaching.names import CLASS, is_part_of, plain_words, printable
from mathgames.typed import plain_characters

MOST_NAMES = 2000
WHOSE = r"(?:students?|learners?|pupils?|legal|full|display)?s?"
HEADINGS = {
    "first": re.compile(rf"{WHOSE}(?:first|given|fore|f)(?:names?)?|vorname|prenom|nombres?"),
    "last": re.compile(rf"{WHOSE}(?:last|family|sur|l)(?:names?)?|nachname|familienname|apellidos?"),
    "whole": re.compile(rf"{WHOSE}(?:full)?(?:names?)?|nameof{WHOSE}|nom|lastfirst|lastnamefirstname"),
}
NOT_A_NAME = re.compile(
    r"(?i)^#|^sep=|:|\b(?:class|year|period|list|roster|register|total|points possible)\b"
)
LIST_MARK = re.compile(r"^(?:[-*•]|\d+[.)])\s+")


def rows_in(path: Path) -> list[list[str]]:
    text = plain_characters(read_text(path), 1_000_000)
    lines = [line for line in text.split("\n") if line.strip()]
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise ValueError(f"{path} cannot be read at line {reader.line_num}: {error}.") from None
    return [row for row in rows if any(map(str.isalpha, "".join(row)))]


def name_columns(row: list[str]) -> list[int]:
    """Where the names are, if this row is a header."""
    headings = ["".join(plain_words(re.sub(r"\(.*\)", "", cell))) for cell in row]
    found = {
        kind: [at for at, heading in enumerate(headings) if heading and pattern.fullmatch(heading)]
        for kind, pattern in HEADINGS.items()
    }
    # A column called "Name" beside "Surname" holds first names, and beside "First name" last names.
    first, last, whole = found["first"][:1], found["last"][:1], found["whole"][-1:]
    return (first or whole) + (last or whole) if (first or last) else whole


def name_cells(row: list[str], columns: list[int], path: Path) -> list[str]:
    if columns:
        cells = [row[at] for at in columns if at < len(row)] if len(row) > 1 else row
    else:
        cells = [
            cell
            for cell in row
            if any(map(str.isalpha, cell)) and "@" not in cell and not CLASS.fullmatch(cell)
        ]
    if len(cells) > 2 or "\n" in "".join(cells):
        raise ValueError(
            f"In {path}, it is unclear which part of {brief(', '.join(row))} is the name. Put one name on "
            "each line, or add a header row with Name, or with First name and Last name."
        )
    return [cell for cell in cells if cell]


def read_roster(path: Path) -> list[str]:
    rows = rows_in(path)
    header = next((at for at, row in enumerate(rows[:20]) if name_columns(row)), None)
    columns = [] if header is None else name_columns(rows[header])
    if header is not None:
        # Under a lone "Name", a comma is a part of the name.
        columns = columns if len(rows[header]) > 1 else []
        rows = [row for row in rows[header + 1 :] if row != rows[header]]
    names = [printable(LIST_MARK.sub("", " ".join(name_cells(row, columns, path)))) for row in rows]
    names = [name for name in names if any(map(str.isalpha, name)) and not NOT_A_NAME.search(name)]
    if not 0 < len(names) <= MOST_NAMES:
        raise ValueError(f"{path} holds {len(names):,} names, and a roster needs from 1 to {MOST_NAMES:,}.")
    return names


@cache
def spellings(name: str) -> set[str]:
    """Its letters run together, with the first name first or last, as in `leeann`."""
    words = plain_words(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def is_surely(name: str, listed: str) -> bool:
    return "".join(plain_words(name)) in spellings(listed)


def may_be(name: str, listed: str) -> bool:
    """One shares a word with the other, or a word's beginning, or is the other with a letter or two wrong."""
    own, theirs = plain_words(name), plain_words(listed)
    letters = "".join(own)
    if is_part_of(name, listed) or any(len(word) > 2 and word in letters for word in theirs):
        return True
    if any(len(short) > 2 and word.startswith(short) for short in own for word in theirs):
        return True
    return any(SequenceMatcher(None, letters, each).ratio() >= 0.75 for each in spellings(listed))


def match(names: list[str], roster: list[str]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The sure matches, one to one, and for every other name the free places that it may fill."""
    fits = {name: [listed for listed in roster if is_surely(name, listed)] for name in names}
    claimed = [listed for each in fits.values() for listed in each]
    sure = {name: each[0] for name, each in fits.items() if len(each) == 1 and claimed.count(each[0]) == 1}
    free = [listed for listed in roster if listed not in sure.values()]
    doubtful = {
        name: fits[name] or [listed for listed in free if may_be(name, listed)]
        for name in names
        if name not in sure
    }
    return sure, doubtful
