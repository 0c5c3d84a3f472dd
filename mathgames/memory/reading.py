"""Calls, as people type them."""

import re
import unicodedata
from decimal import Decimal
from sys import intern

from mathgames.arguments import BadValueError, brief
from mathgames.memory.policies import Call
from mathgames.memory.rules import MAX_CALLS
from mathgames.typed import LABEL, tidy

MAX_TEXT = 20_000_000
ITEM = re.compile(r"""[^\s,;|()\[\]{}"'`→]+(?:'[^\W\d]+)*""")
NUMBER = re.compile(r"[-+]?\d{1,100}(?:\.\d{1,100})?(?:[eE][-+]\d\d)?")
LETTER = re.compile(r"[^\W\d_]")


def parse_calls(text: str) -> list[Call]:
    """The calls in text such as '3, 4, 1', '[3 4 1]', '0172', 'ABCA' or 'cat dog cat'."""
    text = re.sub(r"(?m)\.[ \t\r]*$|->", " ", LABEL.sub("", tidy(text, MAX_TEXT)))
    if (run := text.strip().strip("\"'")).isalnum():
        return calls_from(list(run))
    if unclear := comma_in_number(text):
        raise BadValueError(
            f"{brief(unclear)} could be one number or two. For two, put a space after the comma; "
            "for one, write a whole number with no comma."
        )
    return calls_from(ITEM.findall(text))


def comma_in_number(text: str) -> str | None:
    """The first of the likes of 1,000 and 3,5, in a text where a comma may not be what separates calls."""
    pairs = re.findall(r"""(?m)(?:^|(?<=[;\t]))[ "]{0,9}(\d+,\d+)[ "\r]*(?=$|[;\t])""", text)
    if len(pairs) == text.count(",") > 0 and re.search(r"[;\t\n]", text.strip()):
        return str(pairs[0])
    thousands = re.search(r"\b[1-9]\d{0,2},0\d\d\b", text)
    return thousands[0] if thousands else None


def calls_from(items: list[str]) -> list[Call]:
    """The items as whole numbers, as capital letters or as lower-case words, but never as a mixture."""
    if len(items) > MAX_CALLS:
        raise BadValueError(f"That is {len(items):,} calls, and the limit is {MAX_CALLS:,}.")
    others = [item for item in items if not NUMBER.fullmatch(item)]
    if not others:
        return [int(item) if item.isdigit() else whole(item) for item in items]
    if stray := next((item for item in others if not LETTER.search(item)), None):
        raise BadValueError(f"{brief(stray)} is not a call. A call is a whole number, a letter or a word.")
    if number := next(filter(NUMBER.fullmatch, items), None):
        raise BadValueError(
            f"The calls mix {brief(others[0])} with numbers such as {number}. "
            "Use only whole numbers, or only letters or words."
        )
    if all(len(item) == 1 for item in items):
        return [intern(item.upper()) for item in items]
    return [intern(item.rstrip(".!?:").lower()) for item in items]  # one copy of each word saves memory


def whole(item: str) -> int:
    """A whole number that a program wrote as 3.0 or 1.7e+01. But 3.000 may be 3000, and 1E+12 is rounded."""
    number = Decimal(item)
    if number != int(number) or re.search(r"\.000$", item) or int(number.as_tuple().exponent) > 0:
        raise BadValueError(f"{brief(item)} is not a call. Write a whole number in plain digits, such as 3.")
    return int(number)


def words(text: str) -> list[str]:
    """The words of a text, in lower case. Chinese has no spaces, so each of its characters is a word."""
    text = tidy(text, MAX_TEXT).lower()
    spaced = text.translate({ord(character): spacing(character) for character in set(text)})
    return [word for piece in spaced.split() if (word := piece.strip("'"))]


def spacing(character: str) -> str:
    """A character that can be part of a word stays, and any other becomes a space."""
    if unicodedata.name(character, "").startswith("CJK"):
        return f" {character} "
    return character if unicodedata.category(character)[0] in "LM" or character in "'\u200c\u200d" else " "
