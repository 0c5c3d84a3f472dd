"""Finds what a function's failures have in common. Every claim holds on every input that was tried."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from mathgames.tutor.shrink import Case, nearby_cases
from mathgames.tutor.situations import Test, situations
from mathgames.tutor.tasks import Mistake, same
from mathgames.tutor.trials import CALL_COST, Attempt, OutOfTime, Trial

BUDGET = 100_000  # steps
CHANCE = 1e-5  # a split that luck would give more often than this is no pattern
FEWEST = 5  # inputs on which a claim may rest
NEIGHBORS = 80
VAGUE = ("is wrong", "is too high", "is too low", "returns `None`")  # alone, one failure says as much


@dataclass(frozen=True)
class Pattern:
    sentence: str
    situation: Test | None = None  # it holds wherever the function fails


def is_true(test: Test, case: Case) -> bool | None:
    with suppress(Exception):
        return test(case)
    return None


def find_pattern(attempt: Attempt, shown: Trial) -> Pattern | None:
    if not attempt.complete or shown.right_value:
        return None
    trials = [*attempt.trials, shown, *further_trials(attempt, shown)]
    wrong = [trial for trial in trials if not trial.right_value]
    right = [trial for trial in trials if trial.right_value]
    right_parts, subject, how = what_differs(attempt, wrong)
    if found := narrowest(attempt, wrong, right):
        words, test, always = found
        return Pattern(right_parts + claim(subject, how, words, always), test)
    if (right_parts or how not in VAGUE) and not any(trial.outcome.problem for trial in wrong):
        return Pattern(f"{right_parts}{subject} {how_often(how, 'sometimes' if right else 'always')}.")
    # The failures may be of two sorts. Those that end as the one on show does may still share something.
    if (ending := ending_of(shown)) is not None:
        alike = [trial for trial in wrong if ending_of(trial) == ending]
        if found := narrowest(attempt, alike, [trial for trial in trials if ending_of(trial) != ending]):
            words, test, always = found
            return Pattern(claim("Your function", ending, words, always), test)
    return None


def claim(subject: str, how: str, situation: str, always: bool) -> str:
    if always:
        return f"{subject} {how} whenever {situation}, and only then."
    return f"{subject} {how_often(how, 'sometimes')}, but only when {situation}."


def how_often(how: str, often: str) -> str:
    return f"is {often} {how.removeprefix('is ')}" if how.startswith("is ") else f"{often} {how}"


def ending_of(trial: Trial) -> str | None:
    if trial.outcome.error:
        return "stops with an error"
    return (
        "returns `None`" if trial.got is None and not (trial.outcome.problem or trial.right_value) else None
    )


def further_trials(attempt: Attempt, shown: Trial) -> Iterator[Trial]:
    """New inputs, and those nearest to the failure on show, which are the likeliest to spoil a claim."""
    budget = BUDGET
    for case in (*neighbors(attempt, shown.case), *attempt.exercise.spare_cases):
        trial = attempt.trial(case)
        if not trial.standard.outcome.problem:
            yield trial
        budget -= trial.outcome.steps + trial.standard.outcome.steps + CALL_COST
        if budget < 0 or trial.costly:
            return


def neighbors(attempt: Attempt, case: Case) -> Iterator[Case]:
    legal = filter(attempt.is_legal, nearby_cases(case)) if attempt.exercise.shrinks else ()
    return islice(legal, NEIGHBORS)


def what_differs(attempt: Attempt, wrong: list[Trial]) -> tuple[str, str, str]:
    """A sentence on the parts that are always right, then what is wrong, and how."""
    endings = set(map(ending_of, wrong))
    if len(endings) == 1 and (ending := endings.pop()):
        return "", "Your function", ending
    if any(trial.outcome.problem or not trial.right_form for trial in wrong) or attempt.exercise.accepts:
        return "", "Your result", "is wrong"
    parts, pairs = attempt.exercise.parts, [(trial.got, trial.expected) for trial in wrong]
    if parts and all(isinstance(got, list | tuple) and len(got) == len(parts) for got, _ in pairs):
        columns = {name: [(got[i], right[i]) for got, right in pairs] for i, name in enumerate(parts)}
        bad = [name for name, column in columns.items() if not all(same(*pair) for pair in column)]
        good = "".join(f"Your {name} is always right. " for name in parts if name not in bad)
        if len(bad) == 1:
            return good, f"Your {bad[0]}", direction(columns[bad[0]])
    return "", "Your result", direction(pairs)


def direction(pairs: Sequence[tuple[Any, Any]]) -> str:
    if all(type(value) in (int, float) for pair in pairs for value in pair):
        gaps = {got - right for got, right in pairs}
        amount = f"{abs(min(gaps)):g} " if len(gaps) == 1 and len(pairs) >= 4 * FEWEST else ""
        return (
            f"is {amount}too high"
            if min(gaps) > 0
            else f"is {amount}too low"
            if max(gaps) < 0
            else "is wrong"
        )
    if all(type(got) in (list, tuple) and type(right) is list for got, right in pairs):
        tallies = [(Counter(map(repr, got)), Counter(map(repr, right))) for got, right in pairs]
        if all(got == right for got, right in tallies):
            return "has the right items in the wrong order"
        if all(got < right for got, right in tallies):
            return "leaves out items that belong in it"
        if all(got > right for got, right in tallies):
            return "has extra items"
    return "is wrong"


def narrowest(attempt: Attempt, wrong: list[Trial], right: list[Trial]) -> tuple[str, Test, bool] | None:
    """The situation that holds every failure and the fewest successes, and whether it holds none of those."""
    best, fewest = None, math.inf
    for words, test in situations(attempt.exercise).items():
        if not all(is_true(test, trial.case) for trial in wrong):
            continue
        truths = [is_true(test, trial.case) for trial in right]
        inside = truths.count(True)
        # How likely is it that failures which fell at random would all land inside?
        luck = math.comb(inside + len(wrong), len(wrong)) / math.comb(len(right) + len(wrong), len(wrong))
        # That an empty input works says nothing about, for example, where the largest item is.
        outside = sum(
            truth is False and not is_empty(trial) for truth, trial in zip(truths, right, strict=True)
        )
        is_clear = outside >= FEWEST and (luck < CHANCE or inside == 0)
        # The exercise's own words say more, so a general situation has to be much narrower.
        width = inside if words in attempt.exercise.situations else 2 * inside
        if None not in truths and is_clear and width < fewest:
            best, fewest = (words, test, inside == 0), width
    return best


def is_empty(trial: Trial) -> bool:
    return any(value in ([], (), "") for value in trial.standard.args_before)


def twin(attempt: Attempt, shown: Trial, pattern: Pattern) -> Trial | None:
    """An input that differs from the failing one in one thing, and on which the function is right."""
    cases = list(neighbors(attempt, shown.case))
    cases = cases or [case for case in attempt.exercise.cases if differs_once(case, shown.case)]
    if situation := pattern.situation:
        cases.sort(key=lambda case: bool(is_true(situation, case)))
    trials = map(attempt.trial, cases)
    return next((trial for trial in trials if trial.right and not trial.standard.outcome.problem), None)


def differs_once(case: Case, other: Case) -> bool:
    return repr(case) in map(repr, nearby_cases(other)) or repr(other) in map(repr, nearby_cases(case))


def mistake_within(attempt: Attempt) -> tuple[str, Mistake] | None:
    """A known mistake that the function makes in one of the exercise's own situations."""
    for words, test in attempt.exercise.situations.items():
        inside = [trial for trial in attempt.trials if test(*trial.case)]
        results = {repr(trial.got) for trial in inside if not trial.right and not trial.outcome.problem}
        if attempt.complete and len(results) >= FEWEST:
            with suppress(OutOfTime):
                for mistake in attempt.exercise.mistakes:
                    if attempt.behaves_like(mistake.behavior, inside):
                        return words, mistake
    return None
