"""The rules that tell sentences, tables and titles apart. They see only a file's first lines."""

import csv
import re
from itertools import takewhile

from mathgames.memory.reading import ITEM, LETTER, NUMBER

MAX_TITLES = 10
WORD = r"""["(]?[^\0-@\[-`{-~][^\0-&(-,.-@\[-`{-~]*"""  # any script, with no digit and no sign but ' and -
TWO_WORDS = re.compile(rf"""(?<!\S){WORD}[:!?.]? +(?:- )?{WORD}(?![^\s.,;:!?")])""")
FULL_STOP = re.compile(r"""[^\0-@][.!?]["')]*\s*$""")
BARE_DELIMITER = re.compile(r'(?ia)\S[\t|]|[,;]"?[a-z]|\D[,;]\d')  # in a sentence, a space follows a comma
HEADER = re.compile(r"(?i)\W*(?:\w+\W+)?(?:call|number|word|letter|name|item|page|value|url|key)s?\W*")
PHRASE = re.compile(r"\W*[A-Z][a-z]+(?:,? \w+){1,20}[\s\":,;]*")
NOT_A_TITLE = re.compile(
    r"""(?mx) ^ \W* (?!(?:19|20)\d\d\ ) \d+ [\s,;]   # 3 hit
    | ^ \w+\W+\d+ \n \w+\W+\d+ $                     # hit 3, and under it miss 4
    | ^ [a-z]+ \n [a-z]+ (?:\W+\d+)? $               # cat, and under it dog
    | ^ \w+ \n \w+ \n \w+ $                          # Ann, Bob and Cy
    | ^ (?:0x)? (?=.*\d) [\da-fA-F]{3,} $            # 0041f7a0
    | ^ \W* (?i: nan | n/?a | inf | div/0 ) \W* $    # a spreadsheet's failed number"""
)


def cells_of(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def has_number(cells: list[str]) -> bool:
    return any(map(NUMBER.fullmatch, cells))


def is_sentence(line: str, delimiter: str = " ") -> bool:
    """It has two words side by side, or a full stop. But `Ann Lee,UK` and `Ann Lee, 3` are rows."""
    if delimiter != " " and BARE_DELIMITER.search(line):
        return False
    is_row = delimiter != " " and has_number(cells_of(line, delimiter))
    return bool(FULL_STOP.search(line) or (TWO_WORDS.search(line) and not is_row))


def is_numbers(line: str) -> bool:
    """It is a list of numbers, even a faulty one. `Class 7, week 3` is not."""
    if re.match(r"[\w ]+[:=]\s*(?:\[\s*\d|\d+[,; ]+\d)", line):
        return True
    items = ITEM.findall(line)
    mostly = sum(bool(NUMBER.fullmatch(item)) for item in items) > len(items) * 2 / 3
    starts = re.match(r'[\s"]*-?\d+"?\s*[,;\t]', line)
    return bool(mostly or starts or not LETTER.search(line)) and not TWO_WORDS.search(line)


def is_letters(line: str) -> bool:
    return all(LETTER.fullmatch(item) for item in ITEM.findall(line))


def is_table(lines: list[str], delimiter: str) -> bool:
    """Most lines are rows as wide as the first. Under a header, a row may leave out its last cells."""
    first, *rows = (cells_of(line, delimiter) for line in lines)
    if not any(first[1:]) or not rows:
        return False
    if is_sentence(lines[0], delimiter) and not (has_number(rows[0]) and len(rows) > 1):
        return False
    widths = range(len(first) if has_number(first) else 2, len(first) + 1)
    fitting = [line for line, row in zip(lines[1:], rows, strict=True) if len(row) in widths]
    return sum(not is_sentence(line, delimiter) for line in fitting) > len(rows) / 2


def has_header(rows: list[list[str]]) -> bool:
    """The first row has a usual name, a word over numbers, or the numbers that pandas gives to columns."""
    for name, *cells in zip(*rows, strict=False):
        if HEADER.fullmatch(name) or (LETTER.search(name) and all(map(NUMBER.fullmatch, cells))):
            return True
    return rows[0] == ["", *map(str, range(len(rows[0]) - 1))]


def longest_title(top: list[str]) -> int:
    """How many lines come before the first that could be data."""
    for count, line in enumerate(top[:MAX_TITLES]):
        if is_numbers(line) or NOT_A_TITLE.search("\n".join(top[: count + 1])):
            return count
    return min(MAX_TITLES, len(top) - 1)


def count_titles(top: list[str], set_apart: bool, is_sheet: bool) -> int:
    """Any text over numbers or letters is a title. Over words, a title or a header must stand out."""
    for is_data in (is_numbers, is_letters):
        first = next((count for count, line in enumerate(top) if is_data(line)), len(top))
        below = top[first:]
        if sum(map(is_data, below)) > len(below) / 2 and len(ITEM.findall(" ".join(below))) > 1:
            return min(first, longest_title(top))
    count = len(list(takewhile(lambda line: line.startswith("# "), top[:-1])))
    if not count and len(top) > 1 and PHRASE.fullmatch(top[0]) and (set_apart or top[1].isdigit()):
        count = 1
    if HEADER.fullmatch(top[count]) and top[count] not in top[count + 1 :]:
        count += 1
        if is_sheet:
            return count
    sentences = filter(TWO_WORDS.search, top[count:])
    written = [line for line in sentences if line[0].isupper() or FULL_STOP.search(line)]
    return 0 if len(written) >= len(top[count:]) / 2 > 0 else count  # a story keeps its first line
