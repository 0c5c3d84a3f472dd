"""Tries a function on an exercise's cases."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from time import perf_counter
from types import FrameType
from typing import Any

from mathgames.tutor.guard import BYTES, PRINTED, STEPS, YIELDED, Function, Observer, run
from mathgames.tutor.outcome import Outcome, Reason
from mathgames.tutor.results import MOST_ITEMS, count_items, plain
from mathgames.tutor.shrink import Case, smaller_cases
from mathgames.tutor.sizes import footprint
from mathgames.tutor.source import code_of, name_of
from mathgames.tutor.tasks import Exercise, same, written

SHRINK_TRIES = 400
SHOW_TRIES = 40
CALL_COST = 100  # the steps that it takes to set up one call
ITEM_COST = 10  # the steps that it takes to copy and compare one item of an input
LARGE_STEPS = 20_000
MODEL_STEPS = 20 * STEPS
MODEL_ITEMS = 200_000
FAIR_SECONDS = 5  # a trial that had less time than this says nothing by running out of it
MARGIN = 10  # an answer may take this many times the model's steps and memory
HUGE_RESULT = 200_000  # bytes beyond that margin

# With these, an answer that uses chance always gets the same verdict, and cannot agree by luck alone.
ANSWERS_LUCK = random.Random("luck").getstate()
MODELS_LUCK = random.Random("other luck").getstate()
REAL_SEED = random.Random.seed.__get__(random.random.__self__)  # type: ignore[attr-defined]


class OutOfTime(Exception):
    """The check's deadline came before a trial could end, so that trial shows nothing."""


def fresh(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(fresh, value))
    return value if type(value) is int else deepcopy(value)


def lines(printed: str) -> list[str]:
    return [line.rstrip() for line in printed.splitlines() if line.strip()]


@contextmanager
def luck(state: tuple[Any, ...]) -> Iterator[None]:
    earlier_state = random.getstate()
    random.seed = REAL_SEED  # `random.seed = 7` is an easy mistake, and would outlast its fix
    random.setstate(state)
    try:
        yield
    finally:
        random.setstate(earlier_state)
        random.seed = REAL_SEED


def result_of(exercise: Exercise, outcome: Outcome, args_after: Case) -> Any:
    """The part of a call that is judged."""
    if exercise.prints:
        return lines(outcome.printed)
    if exercise.in_place:
        return args_after[0] if len(args_after) == 1 else args_after
    return outcome.value


class Standard:
    """What the model answer does on one case, and so what another answer is allowed."""

    def __init__(self, exercise: Exercise, case: Case, steps: int) -> None:
        args = fresh(case)
        with luck(MODELS_LUCK):
            outcome = run(exercise.model, args, steps, yields=MODEL_ITEMS, typed=exercise.typed_in(case))
        self.case = case
        self.outcome = outcome
        self.bytes = footprint([outcome.value, args])
        outcome.value = plain(outcome.value, MODEL_ITEMS)
        self.args_before = plain(case, MODEL_ITEMS)
        self.args_after = plain(args, MODEL_ITEMS)
        self.result = result_of(exercise, outcome, self.args_after)
        self.items = max(map(count_items, (outcome.value, self.args_before, self.args_after)))
        self.room = MOST_ITEMS + self.items
        self.yields = YIELDED + (len(outcome.value) if outcome.generator else 0)
        effort = max(outcome.steps / STEPS, self.bytes / BYTES, len(outcome.printed) / PRINTED)
        self.steps = STEPS * max(1, math.ceil(MARGIN * effort))


def standard_for(exercise: Exercise, case: Case) -> Standard:
    """It is kept for each of the exercise's own cases. On any other, the model may fail or never end."""
    if id(case) in exercise.standards:
        return exercise.standards[id(case)]  # type: ignore[no-any-return]
    is_own = id(case) in map(id, [*exercise.cases, *exercise.large])
    if not is_own and id(case) not in map(id, exercise.spare_cases):
        return Standard(exercise, case, STEPS)
    standard = exercise.standards[id(case)] = Standard(exercise, case, MODEL_STEPS)
    return standard


def right_result(exercise: Exercise, case: Case) -> Any:
    return standard_for(exercise, case).result


class Trial:
    """One call of a function on fresh copies of a case's arguments."""

    def __init__(
        self,
        exercise: Exercise,
        function: Function,
        case: Case,
        deadline: float = math.inf,
        steps: int | None = None,
        observer: Observer | None = None,
    ) -> None:
        self.exercise = exercise
        self.case = case
        self.standard = standard_for(exercise, case)
        self.expected = self.standard.result
        self.outcome, self.args_after = self.call(function, deadline, steps or self.standard.steps, observer)
        self.got = result_of(exercise, self.outcome, self.args_after)
        self.right_value = self.outcome.problem is None and self.right_form and self.is_accepted()
        self.right = self.right_value and not self.changed_input

    def call(
        self, function: Function, deadline: float, steps: int, observer: Observer | None
    ) -> tuple[Outcome, Case]:
        """The outcome and the arguments afterward, both as plain values."""
        standard, args = self.standard, fresh(self.case)
        typed = self.exercise.typed_in(self.case)
        with luck(ANSWERS_LUCK):
            outcome = run(
                function, args, steps, observer, yields=standard.yields, deadline=deadline, typed=typed
            )
        self.bytes = footprint([outcome.value])
        outcome.value = plain(outcome.value, standard.room, deadline)
        return outcome, plain(args, standard.room, deadline)

    @property
    def costly(self) -> bool:
        """Would more calls like this one take too long, or too much memory?"""
        ran_away = self.outcome.stopped not in (None, Reason.YIELDING, Reason.ASKING)
        is_huge = self.bytes > HUGE_RESULT + MARGIN * self.standard.bytes
        return ran_away or (is_huge and not self.right)

    @property
    def changed_input(self) -> bool:
        return not self.exercise.may_change_input and self.args_after != self.standard.args_before

    @property
    def right_form(self) -> bool:
        return self.outcome.generator == self.standard.outcome.generator

    def is_accepted(self) -> bool:
        if self.exercise.accepts:
            return self.exercise.accepts(*self.case, self.got)
        return self.exercise.alike(self.got, self.expected)

    @property
    def ending(self) -> tuple[object, ...]:
        return type(self.outcome.error), self.outcome.stopped, self.outcome.generator

    def agrees_with(self, other: "Trial") -> bool:
        alike = same(self.got, other.got) or self.exercise.alike(self.got, other.got)
        return self.ending == other.ending and alike


class Coverage:
    """An observer that notes which of a function's lines run, counting the def line as 1."""

    def __init__(self, function: Function, decorators: str, notes_types: bool = False) -> None:
        self.notes_types = notes_types
        self.lines: set[int] = set()
        self.types: dict[str, set[type]] = defaultdict(set)  # what each variable has held
        self.code = code_of(function)
        self.skipped = self.code.co_firstlineno - 1 + decorators.count("\n") if self.code else 0

    def __call__(self, frame: FrameType, event: str, arg: Any) -> None:
        code = frame.f_code
        is_own = (
            self.code
            and code.co_filename == self.code.co_filename
            and code.co_qualname.startswith(self.code.co_qualname)
        )
        if is_own and frame.f_lineno:
            self.lines.add(frame.f_lineno - self.skipped)
            for name, value in frame.f_locals.items() if self.notes_types else ():
                self.types[name].add(type(value))


@dataclass
class Attempt:
    """A function, tried on every case until one proves too costly, or the deadline comes."""

    exercise: Exercise
    function: Function
    deadline: float = math.inf

    def __post_init__(self) -> None:
        began = perf_counter()
        for case in self.exercise.cases:
            standard_for(self.exercise, case)
        self.deadline += perf_counter() - began  # the model's time is not the learner's
        self.trials: list[Trial] = []
        for case in self.exercise.cases:
            time_left = self.deadline - perf_counter()
            trial = Trial(self.exercise, self.function, case, self.deadline)
            self.deadline += trial.outcome.import_seconds
            if self.trials and perf_counter() > self.deadline and time_left < FAIR_SECONDS:
                break
            self.trials.append(trial)
            if trial.costly:
                break
        self.failures = [trial for trial in self.trials if not trial.right]
        self.complete = len(self.trials) == len(self.exercise.cases) and not self.trials[-1].costly
        if self.complete and not self.failures:
            self.failures = self.large_failures(self.function)
            self.trials += self.failures
            self.complete = not self.failures  # more trials of that size would take too long

    def large_failures(self, function: Function) -> list[Trial]:
        for case in self.exercise.large:
            trial = Trial(self.exercise, function, case, self.deadline, LARGE_STEPS)
            if trial.outcome.stopped in (Reason.RUNNING, Reason.LATE, Reason.RECURSING):
                break  # the next ones are larger still
            if not trial.right:
                return [trial]
        return []

    def trial(
        self,
        case: Case,
        function: Function | None = None,
        steps: int | None = None,
        observer: Observer | None = None,
    ) -> Trial:
        """One more trial, of this function or of another. Past the deadline it raises OutOfTime."""
        if perf_counter() < self.deadline:
            trial = Trial(self.exercise, function or self.function, case, self.deadline, steps, observer)
            if perf_counter() < self.deadline:
                return trial
        raise OutOfTime

    @property
    def name(self) -> str:
        name = name_of(self.function)
        return name if name.isidentifier() else self.exercise.name

    def call_on(self, case: Case) -> str:
        return f"{self.name}({', '.join(map(written, case))})"

    def behaves_like(self, other: Function, trials: list[Trial] | None = None) -> bool:
        """On these trials, or on all. The largest failures come first, since they are the hardest to copy."""
        telling = sorted(
            reversed(trials or self.trials), key=lambda trial: trial.right or bool(trial.outcome.error)
        )
        return self.complete and all(trial.agrees_with(self.trial(trial.case, other)) for trial in telling)

    def is_legal(self, case: Case) -> bool:
        with suppress(Exception):  # `valid` need not expect an input such as an empty list
            return self.exercise.valid(*case)
        return False

    def smallest_failure(self, shows: Callable[[Trial], bool] = lambda trial: True) -> Trial:
        """The first failure that shows the mistake, if any does, shrunk until no simpler input fails so."""
        # A wrong result teaches more than a right one that changed its input.
        failures = sorted(self.failures, key=lambda trial: trial.right_value)
        best = failures[0]
        with suppress(OutOfTime):
            if shown := next(filter(shows, failures[:SHOW_TRIES]), None):
                return self.shrunk(shown, shows)
        return self.shrunk(best, lambda trial: True)

    def shrunk(self, best: Trial, shows: Callable[[Trial], bool]) -> Trial:
        if not self.exercise.shrinks:
            return best
        budget = STEPS
        waiting = smaller_cases(best.case)
        with suppress(OutOfTime):
            while not best.costly and budget > 0 and (case := next(waiting, None)):
                budget -= ITEM_COST * best.standard.items
                if not self.is_legal(case):
                    continue
                trial = self.trial(case)
                budget -= max(trial.outcome.steps, trial.standard.outcome.steps, STEPS // SHRINK_TRIES)
                fails_as_badly = not trial.right and trial.right_value <= best.right_value
                if fails_as_badly and not trial.standard.outcome.problem and shows(trial):
                    best = trial
                    waiting = smaller_cases(case)
        return best
