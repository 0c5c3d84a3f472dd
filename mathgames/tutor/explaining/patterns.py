"""Finds what a function's failures have in common. Every claim holds on every input that was tried."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from mathgames.tutor.explaining.situations import Test, situations
from mathgames.tutor.trying.attempt import Attempt
from mathgames.tutor.trying.comparing import same
from mathgames.tutor.trying.neighbors import nearby_cases
from mathgames.tutor.trying.shrinking import has_empty_input
from mathgames.tutor.trying.trial import Trial

STEPS = 150_000
CHANCE = 1e-5  # a split that luck would give more often than this is no pattern
FEWEST = 5  # inputs on which a claim may rest
NEIGHBORS = 80


class Pattern(NamedTuple):
    sentence: str
    twin: Trial | None  # on an input that differs from the failing one in one thing, and is right


class How(NamedTuple):
    """Words that follow "Your result", as in "is" and "too high". An empty `quality` says nothing."""

    verb: str
    quality: str

    def said(self, often: str = "") -> str:
        words = [self.verb, often] if self.verb == "is" else [often, self.verb]
        return " ".join(filter(None, [*words, self.quality or "wrong"]))


def find_pattern(attempt: Attempt, shown: Trial) -> Pattern | None:
    if not attempt.complete or shown.right_value:
        return None
    near, spare = further_trials(attempt, shown)
    trials = [trial for trial in (*attempt.trials, shown, *near, *spare) if not trial.expected.problem]
    wrong = [trial for trial in trials if not trial.right_value]
    right = [trial for trial in trials if trial.right_value]
    right_parts, subject, how = what_differs(attempt, wrong)
    twins = [trial for trial in near if trial.right and not trial.expected.problem]
    if found := narrowest(attempt, wrong, right):
        words, test, always = found
        twins.sort(key=lambda trial: bool(is_true(test, trial)))
        claim = (
            f"{how.said()} whenever {words}, and only then"
            if always
            else f"{how.said('sometimes')}, but only when {words}"
        )
    elif right_parts or how.quality:
        claim = how.said("sometimes" if right else "always")
    else:
        return None
    return Pattern(f"{right_parts}Your {subject} {claim}.", next(iter(twins), None))


def further_trials(attempt: Attempt, shown: Trial) -> tuple[list[Trial], list[Trial]]:
    """The inputs nearest to the failure on show, which are the likeliest to spoil a claim, and new ones."""
    inputs, steps = attempt.exercise.inputs, 10 * max(trial.outcome.steps for trial in attempt.trials) + 1000
    near: list[Trial] = []
    spare: list[Trial] = []
    with attempt.budget.of(STEPS):
        for case in islice(filter(inputs.allows, nearby_cases(shown.case)), NEIGHBORS):
            near.append(attempt.trial(case, steps=steps))
        for case in inputs.spare:
            spare.append(attempt.trial(case, steps=steps))
    return near, spare


def what_differs(attempt: Attempt, wrong: list[Trial]) -> tuple[str, str, How]:
    """Sentences on the parts that are always right, then what is wrong, and how."""
    comparison = attempt.exercise.comparison
    if any(trial.outcome.problem or not trial.right_form for trial in wrong) or comparison.accepts:
        return "", "function", How("is", "")
    parts, pairs = comparison.parts, [(trial.got, trial.expected.result) for trial in wrong]
    if parts and all(isinstance(got, list | tuple) and len(got) == len(parts) for got, _ in pairs):
        columns = {name: [(got[i], right[i]) for got, right in pairs] for i, name in enumerate(parts)}
        bad = [name for name, column in columns.items() if not all(same(*pair) for pair in column)]
        if len(bad) == 1:
            good = "".join(f"Your {name} is always right. " for name in parts if name not in bad)
            return good, bad[0], direction(columns[bad[0]])
    return "", "result", direction(pairs)


def direction(pairs: Sequence[tuple[Any, Any]]) -> How:
    if all(type(value) in (int, float) for pair in pairs for value in pair):
        gaps = {got - right for got, right in pairs}
        amount = f"{abs(min(gaps)):g} " if len(gaps) == 1 and len(pairs) >= 4 * FEWEST else ""
        if min(gaps) > 0 or max(gaps) < 0:
            return How("is", f"{amount}too {'high' if min(gaps) > 0 else 'low'}")
    if all(type(got) in (list, tuple) and type(right) is list for got, right in pairs):
        tallies = [(Counter(map(repr, got)), Counter(map(repr, right))) for got, right in pairs]
        if all(got == right for got, right in tallies):
            return How("has", "the right items in the wrong order")
        if all(got < right for got, right in tallies):
            return How("leaves out", "items that belong in it")
        if all(got > right for got, right in tallies):
            return How("has", "extra items")
    return How("is", "")


def is_true(test: Test, trial: Trial) -> bool | None:
    with suppress(Exception):
        return test(trial.case)
    return None


def narrowest(attempt: Attempt, wrong: list[Trial], right: list[Trial]) -> tuple[str, Test, bool] | None:
    """The situation that holds every failure and the fewest successes, and whether it holds none of those."""
    best, fewest = None, math.inf
    for words, test in situations(attempt.exercise).items():
        if not all(is_true(test, trial) for trial in wrong):
            continue
        truths = [is_true(test, trial) for trial in right]
        inside = truths.count(True)
        # How likely is it that failures which fell at random would all land inside?
        luck = math.comb(inside + len(wrong), len(wrong)) / math.comb(len(right) + len(wrong), len(wrong))
        # That an empty input works says nothing about, for example, where the largest item is.
        outside = [trial for truth, trial in zip(truths, right, strict=True) if truth is False]
        is_clear = sum(not has_empty_input(trial) for trial in outside) >= FEWEST and (
            luck < CHANCE or not inside
        )
        # The exercise's own words say more, so a general situation has to be much narrower.
        width = inside if words in attempt.exercise.inputs.situations else 2 * inside
        if None not in truths and is_clear and width < fewest:
            best, fewest = (words, test, inside == 0), width
    return best
