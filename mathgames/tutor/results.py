"""Turns whatever a learner hands over into plain values, which are safe to compare, keep and draw."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from mathgames.arguments import brief

MOST_ITEMS = 5000  # far beyond any right answer
DEEPEST = 4


@dataclass(frozen=True)
class Other:
    """Stands for a value that no task asks for."""

    kind: str
    text: str

    def __repr__(self) -> str:
        return self.text


CUT = Other("too much", "...")


def plain(value: Any) -> Any:
    """A copy of bounded size, made of numbers, text, None, lists, tuples, dicts and Others."""
    room = MOST_ITEMS

    def copies(items: Any, depth: int) -> Iterator[Any]:
        nonlocal room
        for item in items:
            room -= 1
            if room < 0 or depth > DEEPEST:
                yield CUT
                return
            yield copy(item, depth + 1)

    def copy(value: Any, depth: int) -> Any:
        with suppress(Exception):  # any method of a learner's own class may raise
            if is_array := type(value).__module__ == "numpy":
                value, is_array = (value, True) if value.ndim else (value.item(), False)
            if value is None or value is ... or isinstance(value, bool):
                return value
            if isinstance(value, int | Integral):
                return int(value) if int(value).bit_length() < 200 else Other("a huge number", brief(value))
            if isinstance(value, Real | Decimal):
                return float(value)
            if isinstance(value, str):
                return str(value[:MOST_ITEMS])
            if is_array or isinstance(value, list | tuple | deque):
                return (tuple if isinstance(value, tuple) else list)(copies(value, depth))
            if isinstance(value, Mapping):
                return dict(zip(copies(value, depth), copies(value.values(), depth), strict=False))
        name = type(value).__name__
        text = re.sub(r" at 0x\w+", "", brief(value))  # an address would make two like objects differ
        return Other(f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}", text)

    return copy(value, 0)


def kind_of(value: object) -> str:
    """The sort of value that a plain one is, in a learner's words."""
    if isinstance(value, Other):
        return value.kind
    kinds = {
        bool: "True or False",
        Real: "a number",
        str: "text",
        list: "a list",
        tuple: "a tuple",
        dict: "a dict",
    }
    return next((words for kind, words in kinds.items() if isinstance(value, kind)), repr(value))
