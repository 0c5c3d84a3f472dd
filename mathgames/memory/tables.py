"""Finds the calls in a saved list or table, under any title or header."""

import csv
import re
from collections.abc import Iterator
from itertools import product, takewhile
from os import PathLike
from statistics import median_high

from mathgames.arguments import brief, one_of
from mathgames.memory.files import read_text
from mathgames.memory.policies import Call
from mathgames.memory.reading import ITEM, LETTER, MAX_TEXT, NUMBER, calls_from, parse_calls
from mathgames.typed import LABEL, tidy

TOP = 30  # a file's layout is judged from this many lines
DELIMITERS = "\t;,| "
EMPTY = re.compile(r"""(?i)[\s,;|"'=_*#-]*|"?sep=.\W*""")
HEADER = re.compile(r"(?i)\W*(?:\w+\W+){0,3}(?:call|word|letter|name|item|page|value|url|key)s?\W*")


def read_calls(path: str | PathLike[str], *, column: str | None = None) -> list[Call]:
    """The calls in a text or CSV file. If it is a table, `column` names the column that holds them."""
    if not isinstance(column, str | None):
        raise TypeError(f"column must be a name in quotes, such as 'call', not {brief(column)}.")
    lines = [line for line in tidy(read_text(path), MAX_TEXT).split("\n") if not EMPTY.fullmatch(line)]
    try:
        if column is not None:
            return read_column(lines, column)
        if not (names := column_names(lines[:TOP])):
            return read_list(lines)
        if len(names) == 1:
            return read_column(lines, names[0])
        raise ValueError(f"It has the columns {brief(names)}. Choose one, as in column={brief(names[-1])}.")
    except (ValueError, csv.Error) as error:
        raise ValueError(f"Cannot read {brief(str(path))}. {error}") from None


def rows_of(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """Each line's cells, without their quotes and padding."""
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
        yield [cell.strip() for cell in row]


def column_names(lines: list[str]) -> list[str]:
    """The names above the columns, if these lines begin a table of two columns or more."""
    for delimiter in DELIMITERS:
        rows = list(rows_of([line.rstrip(delimiter)[:2000] for line in lines], delimiter))
        numbered = [any(map(NUMBER.fullmatch, row)) for row in rows]
        # Names stand just above the first numbers. Failing that, they are the first row as wide as the rest.
        tops = [numbered.index(True) - 1] if any(numbered) else [0, 1, 2, 3] if delimiter != " " else []
        for top in tops:
            if 0 <= top < len(rows) - 1 and stands_over(rows[top], rows[top + 1 :], delimiter):
                return [name for name in rows[top] if name]
    return []


def stands_over(names: list[str], rows: list[list[str]], delimiter: str) -> bool:
    """Are these the names of the rows' columns, rather than a title or the first of the calls?"""
    cells = [cell for row in rows for cell in row if cell]
    width = median_high(map(len, rows))
    if median_high(sum(map(bool, row)) for row in rows) < 2 or set(names) & set(cells):
        return False
    if all(LETTER.fullmatch(cell) for cell in names + cells):
        return False
    return width <= len(names) if delimiter != " " else width == len(names) and len(rows) > 1


def read_column(lines: list[str], column: str) -> list[Call]:
    """The calls under the given name."""
    wanted = tidy(column, MAX_TEXT).casefold()
    for delimiter, top in product(DELIMITERS, range(min(TOP, len(lines)))):
        names = [name.casefold() for name in next(rows_of([lines[top][:2000]], delimiter))]
        if names.count(wanted) > 1:
            raise ValueError(f"It has more than one column called {brief(column)}. Rename one of them.")
        if wanted in names and (len(names) > 1 or not column_names(lines[:TOP])):
            place = names.index(wanted)
            rows = rows_of(lines[top + 1 :], delimiter)
            return calls_from([row[place] for row in rows if place < len(row) and row[place]])
    names = column_names(lines[:TOP])
    raise ValueError(f"It has no column called {brief(column)}. It has {brief(names or lines[:1])}.")


def read_list(lines: list[str]) -> list[Call]:
    """The calls in a file that has no named columns."""
    top = len(list(takewhile(is_heading, lines[:TOP])))
    if top < min(TOP, len(lines)) and not any(map(is_heading, lines[top : top + 2])):
        lines = lines[top:]
    else:  # every line could be a heading, so the calls are words, and only a telling name is left out
        headers = [n for n, line in enumerate(lines[:3]) if HEADER.fullmatch(line) and lines.count(line) == 1]
        lines = lines[max(headers, default=-1) + 1 :]
    if not lines:
        raise ValueError("It holds no calls.")
    return parse_calls("\n".join(lines))


def is_heading(line: str) -> bool:
    """Could this line be a title, such as 'Calls for week 3'?"""
    items = ITEM.findall(line[:200])
    calls = [item for item in items if NUMBER.fullmatch(item) or LETTER.fullmatch(item)]
    return "[" not in line and bool(LETTER.search(line)) and len(calls) <= len(items) / 2
