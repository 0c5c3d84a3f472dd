"""Follows a list of the learner's through their first loop, beside the one in the model answer."""

import ast
from collections import deque
from dataclasses import dataclass
from itertools import permutations
from types import FrameType
from typing import Any

from mathgames.tutor.guard import Function
from mathgames.tutor.shrink import Case, numbers_in
from mathgames.tutor.source import code_of, source_of, tree_of
from mathgames.tutor.trials import Attempt

History = list[list[int]]  # what a list holds at the start, and after each time through the loop
LONGEST = 12


@dataclass(frozen=True)
class Parting:
    name: str  # of the learner's variable
    yours: History
    right: History
    turn: int  # the first after which the two differ; 0 is the start
    is_tally: bool


def histories(attempt: Attempt, function: Function, case: Case) -> dict[str, History]:
    """Of each variable that holds a short list of whole numbers whenever the first loop is at its top."""
    code, tree = code_of(function), tree_of(function)
    loop = next((node for node in tree.body if isinstance(node, ast.For)), None) if tree else None
    if not (code and loop):
        return {}
    top = source_of(code)[1] + loop.lineno - 1
    moments: list[dict[str, list[Any]]] = []

    def look(frame: FrameType, event: str, arg: Any) -> None:
        if frame.f_code is code and event == "line" and frame.f_lineno == top and len(moments) < 50:
            lists = {name: value for name, value in frame.f_locals.items() if type(value) in (list, deque)}
            moments.append({name: list(value) for name, value in lists.items() if len(value) <= LONGEST})

    attempt.trial(case, function, observer=look)
    own = [name for name in code.co_varnames[code.co_argcount :] if all(name in moment for moment in moments)]
    found = {name: [moment[name] for moment in moments] for name in own if moments}
    return {
        name: rows for name, rows in found.items() if all(type(item) is int for row in rows for item in row)
    }


def parting(attempt: Attempt, case: Case) -> Parting | None:
    """Only where each list that the exercise follows has exactly one counterpart of its own sort."""
    if not attempt.exercise.follows:
        return None
    model = histories(attempt, attempt.exercise.model, case)
    wanted = [model[name] for name in attempt.exercise.follows if name in model]
    if not wanted:
        return None
    is_tally = bool(wanted[0][0])

    def is_that_sort(rows: History) -> bool:
        if is_tally:
            return len(rows[0]) > 2 and not any(rows[0]) and len({len(row) for row in rows}) == 1
        return {item for row in rows for item in row} <= {*numbers_in(case), *rows[0]} and len(rows[0]) <= 5

    def first_difference(yours: History, right: History) -> int:
        essence = counts_in if is_tally else sorted  # newest first is as good a memory as oldest first
        turns = (
            turn
            for turn, rows in enumerate(zip(yours, right, strict=True))
            if essence(rows[0]) != essence(rows[1])
        )
        return next(turns, len(right))

    own = histories(attempt, attempt.function, case)
    own = {name: rows for name, rows in own.items() if len(rows) == len(wanted[0]) and is_that_sort(rows)}
    if len(own) != len(wanted):
        return None
    matchings = [
        [
            Parting(name, own[name], right, first_difference(own[name], right), is_tally)
            for name, right in zip(names, wanted, strict=True)
        ]
        for names in permutations(own)
    ]
    closest = max(matchings, key=lambda matching: sum(each.turn for each in matching))
    first = min(closest, key=lambda each: each.turn)
    return first if first.turn < len(first.right) else None


def counts_in(tally: list[int]) -> list[tuple[int, int]]:
    """A longer tally with only zeros at its end is the same tally."""
    return [(position, count) for position, count in enumerate(tally) if count]
