"""Tries a function on an exercise's cases."""

import inspect
import io
import random
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from mathgames.tutor.guard import STEPS, Function, footprint, run
from mathgames.tutor.results import plain
from mathgames.tutor.shrink import Case, smaller_cases
from mathgames.tutor.tasks import Exercise

SHRINK_TRIES = 400
HUGE_RESULT = 200_000  # bytes; far beyond any right answer
LUCK = random.Random("luck").getstate()


def fresh(value: Any) -> Any:
    return type(value)(map(fresh, value)) if isinstance(value, list | tuple) else value


def lines(printed: str) -> list[str]:
    return [line.rstrip() for line in printed.splitlines() if line.strip()]


def right_result(exercise: Exercise, case: Case) -> Any:
    with redirect_stdout(io.StringIO()) as printed:
        value = exercise.model(*fresh(case))
    if exercise.prints:
        return lines(printed.getvalue())
    return list(value) if inspect.isgenerator(value) else value


class Trial:
    """One call of a function on fresh copies of a case's arguments."""

    def __init__(self, exercise: Exercise, function: Function, case: Case) -> None:
        self.exercise, self.case, args = exercise, case, fresh(case)
        random.setstate(LUCK)  # so that an answer that uses chance always gets the same verdict
        self.outcome = outcome = run(function, args)
        # Would more calls like this one take too long, or too much memory?
        self.costly = (
            outcome.stopped not in (None, "keeps on yielding") or footprint(outcome.value) > HUGE_RESULT
        )
        outcome.value, self.args_after = plain(outcome.value), plain(args)
        self.got = lines(outcome.printed) if exercise.prints else outcome.value
        self.expected = right_result(exercise, case)
        self.changed_input = self.args_after != case and not exercise.may_change_input
        self.right_form = self.outcome.generator == inspect.isgeneratorfunction(exercise.model)
        self.right_value = not self.outcome.problem and self.right_form and self.is_accepted()
        self.right = self.right_value and not self.changed_input

    def is_accepted(self) -> bool:
        if self.exercise.accepts:
            return self.exercise.accepts(*self.case, self.got)
        return self.exercise.alike(self.got, self.expected)

    def agrees_with(self, other: "Trial") -> bool:
        mine, theirs = self.outcome, other.outcome
        endings = [(type(each.error), each.stopped, each.generator) for each in (mine, theirs)]
        alike = self.exercise.alike(self.got, other.got) or repr(self.got) == repr(other.got)  # for NaN
        return endings[0] == endings[1] and alike


@dataclass
class Attempt:
    """A function, tried on every case until one proves too costly."""

    exercise: Exercise
    function: Function

    def __post_init__(self) -> None:
        self.trials: list[Trial] = []
        for case in self.exercise.cases:
            self.trials.append(self.trial(case))
            if self.trials[-1].costly:
                break
        self.failures = [trial for trial in self.trials if not trial.right]
        self.complete = not self.trials[-1].costly

    def trial(self, case: Case) -> Trial:
        return Trial(self.exercise, self.function, case)

    def behaves_like(self, other: Function) -> bool:
        agreements = (trial.agrees_with(Trial(self.exercise, other, trial.case)) for trial in self.trials)
        return self.complete and all(agreements)

    def smallest_failure(self) -> Trial:
        """The first failure, shrunk until no simpler input fails."""
        # A wrong result teaches more than a right one that changed its input.
        best, budget = min(self.failures, key=lambda trial: trial.right_value), STEPS
        waiting = smaller_cases(best.case) if self.exercise.shrinks else iter(())
        while not best.costly and budget > 0 and (case := next(waiting, None)):
            if self.exercise.valid(*case):
                trial = self.trial(case)
                budget -= max(trial.outcome.steps, STEPS // SHRINK_TRIES)
                if not trial.right and trial.right_value <= best.right_value:
                    best, waiting = trial, smaller_cases(case)
        return best
