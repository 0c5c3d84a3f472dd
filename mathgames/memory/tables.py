"""The calls in a saved table, list or text. Nothing is left out but a title or a header."""

import re
from itertools import islice, product
from os import PathLike

from mathgames.arguments import Advice, BadTypeError, BadValueError, brief, whole_number
from mathgames.memory import layout
from mathgames.memory.files import Lines, read_lines, rows_of
from mathgames.memory.policies import Call
from mathgames.memory.reading import ITEM, MAX_TEXT, BadItemError, calls_from, parse_calls, sentence_calls
from mathgames.typed import tidy

Column = str | int | None
TOP = 30  # a file's layout is judged from this many lines
DELIMITERS = "\t;,| "
OPENS_A_LIST = re.compile(r"(?:[\w ]+[=:])? *[\[(]")
GOES_ON = re.compile(r" *(?:\d+, )+\d+,")  # a list of numbers that goes on in the next line
TOTAL = re.compile(r"(?i)(?:grand )?(?:totals?|sum)\b")


def read_calls(path: str | PathLike[str], *, column: Column = None) -> list[Call]:
    """The calls in a text or CSV file. In a table, `column` is the name or the position of their column."""
    if not isinstance(column, Column):
        raise BadTypeError(f"column must be a name in quotes, or a position, not {brief(column)}.")
    lines = read_lines(path)
    try:
        if table := find_table(top_of(lines), column):
            delimiter, titles = table
            lines = column_of(without(titles, lines), delimiter, column)
            calls = calls_from(lines.values())
        elif lines:
            set_apart = min(lines) + 1 not in lines
            lines = without(layout.count_titles(top_of(lines), set_apart), lines)
            calls = read_list(lines)
        if not lines or not calls:
            raise BadValueError("It holds no numbers or words.")
    except Advice as error:
        at_fault = (n for n, line in lines.items() if isinstance(error, BadItemError) and error.item in line)
        place = f"In line {number}, " if (number := next(at_fault, None)) else ""
        raise BadValueError(f"Cannot read {brief(str(path))}. {place}{error}") from None
    return calls


def top_of(lines: Lines) -> list[str]:
    return [line[:2000] for line in islice(lines.values(), TOP)]


def without(count: int, lines: Lines) -> Lines:
    return dict(islice(lines.items(), count, None))


def read_list(lines: Lines) -> list[Call]:
    """Words one to a line (`New York` is one), sentences, or a list as a person would type it."""
    top = top_of(lines)
    wordy = [line for line in top if not layout.is_numbers(line)]
    lone = [line for line in wordy if len(ITEM.findall(line)) == 1]
    long = [line for line in top if line.strip().count(" ") > 2 or layout.FULL_STOP.search(line)]
    if len(top) > 2 and len(lone) >= len(top) / 2 and not long:
        return calls_from(cell.strip(";") for _, row in rows_of(lines, ",") for cell in row if cell)
    text = "\n".join(lines.values())
    is_text = any(map(layout.is_sentence, wordy)) and len(wordy) >= len(top) / 2
    is_run = text.removesuffix(".").isalnum()  # as in `ABCA.`
    return sentence_calls(text) if is_text and not is_run else parse_calls(text)


def find_table(top: list[str], column: Column) -> tuple[str, int] | None:
    """A table's delimiter, and the number of lines in its title."""
    places = list(product(DELIMITERS, range(layout.longest_title(top) + 1)))
    is_list = sum(bool(OPENS_A_LIST.match(line)) for line in top) == 1 or any(map(GOES_ON.fullmatch, top))
    tables = [(d, start) for d, start in places if not is_list and layout.is_table(top[start:], d)]
    if column is not None:  # then even a single column is a table
        tables += places
    named = [(d, start) for d, start in tables if positions_named(column, layout.cells_of(top[start], d))]
    return next(iter(named + tables), None)


def positions_named(column: Column, names: list[str]) -> list[int]:
    wanted = tidy(column, MAX_TEXT).casefold() if isinstance(column, str) else None
    return [position for position, name in enumerate(names) if name.casefold() == wanted]


def column_of(lines: Lines, delimiter: str, column: Column) -> Lines:
    """The cells of one column, without its header."""
    top = [row for _, row in islice(rows_of(lines, delimiter), TOP)]
    position = position_of(column, top)
    headers = int(isinstance(column, str) or layout.has_header(top))
    cells, label = {}, ""
    for number, row in islice(rows_of(lines, delimiter), headers, None):
        if position >= len(row) or any(row[len(top[0]) :]) or "\n" in row[position]:
            raise BadValueError(f"Line {number} does not fit the table's columns: {brief(row)}.")
        if row[position]:
            cells[number], label = row[position], row[0]
    values = [int(cell) for cell in cells.values() if cell.isdecimal() and len(cell) < 20]
    if TOTAL.match(label) and len(values) > 2 and sum(values[:-1]) == values[-1]:
        raise BadValueError(f"Line {max(cells)} looks like the total of the lines above. Delete that line.")
    return cells


def position_of(column: Column, top: list[list[str]]) -> int:
    """Where the chosen column is. It needs no choosing if the only other is an index with no name."""
    names, last = top[0], len(top[0]) - 1
    if isinstance(column, int):
        return whole_number("column", column, 0, last)
    found = positions_named(column, names)
    if column is None and layout.has_header(top) and not any(cell for row in top for cell in row[2:]):
        found = [] if names[0] else [1]
    if len(found) == 1:
        return found[0]
    fault = "" if column is None else f"It has {len(found) or 'no'} columns named {brief(column)}. "
    likely = next(filter(layout.HEADER.fullmatch, names), names[-1])
    by_name = "" if layout.has_number(names) else f"by its name, as in column={brief(likely)}, or "
    raise BadValueError(
        f"{fault}It is a table that starts with {brief(names)}. Choose one column {by_name}by its position, "
        f"from column=0 to column={last}. If it is one long list, put [ before it and ] after it."
    )
