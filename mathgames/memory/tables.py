"""Finds the calls in a saved list or table, under any title or header."""

import csv
import re
from collections.abc import Iterator
from itertools import product, takewhile
from os import PathLike
from statistics import median_high, median_low

from mathgames.arguments import BadTypeError, BadValueError, brief
from mathgames.memory.files import read_text
from mathgames.memory.policies import Call
from mathgames.memory.reading import ITEM, LETTER, MAX_TEXT, NUMBER, calls_from, parse_calls
from mathgames.typed import tidy

TOP = 30  # a file's layout is judged from this many lines
WIDE = 2000  # and from this many characters of each
MAX_TITLES = 10
DELIMITERS = "\t;,| "
EMPTY = re.compile(r"""(?i)[\s,;|"'`=_*#-]*|"?sep=.\W*|```\w+""")
HEADER = re.compile(r"(?i)\W*(?:\w+\W+){0,3}(?:call|word|letter|name|item|page|value|url|key)s?\W*")
SET_APART = re.compile(r"([A-Z][a-z]+(?: \w+){1,20})[ :,;\t]*\n[ ,;\t]*\n")  # a phrase, then a blank line
NOT_A_TITLE = re.compile(
    r"""(?ix) [\s"]* -?\d+ "? \s* [,;\t]           # 3, four, 5
    | .* \[ \s* \d+ \s* ,                          # nums = [3,
    | [\w ]+ [:=] \s* \d+ [,; ]+ \d                # Calls: 3, 4
    | \W* (?: nan | n/?a | inf | div/0 ) \W* $     # a spreadsheet's failed number"""
)


def read_calls(path: str | PathLike[str], *, column: str | None = None) -> list[Call]:
    """The calls in a text or CSV file. If it is a table, `column` names the column that holds them."""
    if not isinstance(column, str | None):
        raise BadTypeError(f"column must be a name in quotes, such as 'call', not {brief(column)}.")
    text = tidy(read_text(path), MAX_TEXT)
    if column is None and (title := SET_APART.match(text)) and text.count(title[1]) == 1:
        text = text[title.end() :]
    lines = [line for line in text.split("\n") if not EMPTY.fullmatch(line)]
    try:
        if lines and (calls := find_calls(lines, column)):
            return calls
        raise BadValueError("It holds no calls.")
    except (ValueError, csv.Error) as error:
        raise BadValueError(f"Cannot read {brief(str(path))}. {error}") from None


def find_calls(lines: list[str], column: str | None) -> list[Call]:
    """The calls in the chosen column, in the only named one, or in a plain list."""
    names = column_names(lines[:TOP])
    if column is None and len(names) > 1:
        likely = next(filter(HEADER.fullmatch, names), names[-1])
        raise BadValueError(f"It has the columns {brief(names)}. Choose one, as in column={brief(likely)}.")
    if column is None and not names:
        return read_list(lines)
    return read_column(lines, names[0] if column is None else column, names)


def rows_of(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    """Each line's cells, without their quotes and padding."""
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
        yield [cell.strip() for cell in row]


def column_names(lines: list[str]) -> list[str]:
    """The names above the columns, if these lines begin a table of two columns or more."""
    for delimiter in DELIMITERS:
        rows = list(rows_of([line.rstrip(delimiter)[:WIDE] for line in lines], delimiter))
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


def read_column(lines: list[str], column: str, known: list[str]) -> list[Call]:
    """The calls under the given name."""
    wanted = tidy(column, MAX_TEXT).casefold()
    for delimiter, top in product(DELIMITERS, range(min(TOP, len(lines)))):
        names = [name.casefold() for name in next(rows_of([lines[top][:WIDE]], delimiter))]
        if names.count(wanted) > 1:
            raise BadValueError(f"It has more than one column called {brief(column)}. Rename one of them.")
        if wanted in names and (len(names) > 1 or not known):
            place = names.index(wanted)
            has_total = place > 0 and re.match(r'(?i)"?(?:totals?|sum)\b', lines[-1]) is not None
            rows = rows_of(lines[top + 1 : len(lines) - has_total], delimiter)
            return calls_from([row[place] for row in rows if place < len(row) and row[place]])
    raise BadValueError(f"It has no column called {brief(column)}. It has {brief(known or lines[:1])}.")


def read_list(lines: list[str]) -> list[Call]:
    """The calls in a file that has no named columns."""
    top = lines[:TOP]
    titles = len(list(takewhile(lambda line: not has_numbers(line), top)))
    if titles == len(top) or titles > min(MAX_TITLES, len(set(top[:titles]))):
        return read_words(lines)
    if counts_rows(top[titles:]):
        raise BadValueError("Its first column seems to count the rows. Put a name above each column.")
    return parse_calls("\n".join(lines[titles:]))


def has_numbers(line: str) -> bool:
    """Is this a line of numbers, even a faulty one, rather than a title such as 'Class 7, week 3'?"""
    if not LETTER.search(line) or NOT_A_TITLE.match(line):
        return True
    items = ITEM.findall(line[:WIDE])
    return sum(bool(NUMBER.fullmatch(item)) for item in items) > len(items) * 2 / 3


def counts_rows(lines: list[str]) -> bool:
    """Does each line hold its own number, counting from 0 or 1, and then something more?"""
    firsts = [row[0].rstrip(".:") for line in lines if len(row := ITEM.findall(line[:WIDE])) > 1]
    return len(lines) > 2 and any(firsts == [str(n + first) for n in range(len(lines))] for first in (0, 1))


def read_words(lines: list[str]) -> list[Call]:
    """Letters or words. Any line could be one, so a heading is left out only if it stands out."""
    lines = [line.strip(" \t,;") for line in lines]
    phrases = len(list(takewhile(lambda line: " " in line, lines[:3])))
    tops = range(1, min(phrases + 1, len(lines)) + 1)
    lines = lines[max((top for top in tops if stands_out(lines[top - 1], lines[top:])), default=0) :]
    if len(lines) > 2 and median_low(len(ITEM.findall(line[:WIDE])) for line in lines[:TOP]) == 1:
        return calls_from([cell for row in rows_of(lines, ",") for cell in row if cell])  # "New York" is one
    return parse_calls("\n".join(lines))


def stands_out(line: str, below: list[str]) -> bool:
    """Is this line unlike all below it: a usual header, a word over letters, or a capital over lower case?"""
    items = ITEM.findall("\n".join(below)[:100_000])
    if line.lower() in map(str.lower, below) or not re.search(r"\w\w", line) or re.search(r"[=\[]", line):
        return False
    if HEADER.fullmatch(line) and (below or " " not in line):
        return True
    if len(items) > 2 and all(len(item) == 1 for item in items):
        return True
    return len(below) > 2 and len(below) >= len(items) / 2 and line[0].isupper() and "".join(items).islower()
