"""Finds a smaller input on which an answer still fails."""

from collections.abc import Iterator
from typing import Any

Case = tuple[Any, ...]


def numbers_in(value: Any) -> list[int]:
    if isinstance(value, list | tuple):
        return [number for item in value for number in numbers_in(item)]
    return [value] if isinstance(value, int) else []


def size(case: Case) -> tuple[int, int]:
    """Fewer numbers come first, and then lower ones."""
    numbers = numbers_in(case)
    return len(numbers), sum(map(abs, numbers))


def renumbered(value: Any, old: int, new: int) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(renumbered(item, old, new) for item in value)
    return new if value == old else value


def simpler(value: Any) -> Iterator[Any]:
    """Copies of a value with one item dropped from a list, or one number lowered."""
    if isinstance(value, list):
        yield from (value[:i] + value[i + 1 :] for i in range(len(value)))
    if isinstance(value, list | tuple):
        for i, item in enumerate(value):
            yield from (type(value)([*value[:i], other, *value[i + 1 :]]) for other in simpler(item))
    elif isinstance(value, int) and value:
        yield from dict.fromkeys([0, int(value / 2), value - 1 if value > 0 else value + 1])


def smaller_cases(case: Case) -> Iterator[Case]:
    # Sequences of one length are usually walked side by side, so they lose a position together.
    if len(case) > 1 and set(map(type, case)) in ({list}, {tuple}):
        for i in range(len(case[0])):
            yield tuple(arg[:i] + arg[i + 1 :] for arg in case)
    yield from simpler(case)
    used = sorted(set(numbers_in(case)))
    yield from (renumbered(case, old, new) for old in used for new in range(min(old, 10)) if new not in used)
