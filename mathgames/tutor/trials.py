"""Tries a function on an exercise's cases."""

import inspect
import io
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from mathgames.arguments import brief
from mathgames.tutor.guard import Function, Outcome, footprint, run
from mathgames.tutor.shrink import Case, smaller_cases
from mathgames.tutor.tasks import Exercise

SHRINK_TRIES = 400
HUGE_RESULT = 200_000  # bytes; far beyond any right answer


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
        self.exercise, self.case, self.args_after = exercise, case, fresh(case)
        self.outcome: Outcome = run(function, self.args_after)
        self.got = lines(self.outcome.printed) if exercise.prints else self.outcome.value
        self.shown = brief(self.got)  # now, since a later call may change a list that the function keeps
        self.expected = right_result(exercise, case)
        self.changed_input = repr(self.args_after) != repr(case) and not exercise.may_change_input
        self.right_form = self.outcome.generator == inspect.isgeneratorfunction(exercise.model)
        self.right_value = not self.outcome.problem and self.right_form and self.is_accepted()
        self.right = self.right_value and not self.changed_input

    def is_accepted(self) -> bool:
        if self.exercise.accepts:
            return self.exercise.accepts(*self.case, self.got)
        return self.exercise.alike(self.got, self.expected)

    @property
    def costly(self) -> bool:
        """Would more calls like this one take too long, or too much memory?"""
        return self.outcome.stopped not in (None, "keeps on yielding") or footprint(self.got) > HUGE_RESULT

    def agrees_with(self, other: "Trial") -> bool:
        mine, theirs = self.outcome, other.outcome
        endings = [(type(each.error), each.stopped, each.generator) for each in (mine, theirs)]
        alike = self.shown == other.shown or self.exercise.alike(self.got, other.got)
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
        best, tries = self.failures[0], 0
        waiting = smaller_cases(best.case)
        while not best.costly and tries < SHRINK_TRIES and (case := next(waiting, None)):
            if self.exercise.valid(*case):
                tries += 1
                if not (trial := self.trial(case)).right:
                    best, waiting = trial, smaller_cases(case)
        return best
