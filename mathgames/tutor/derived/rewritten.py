"""Runs a model answer whose source has been changed: a puzzle in some order, or a function with a bug."""

import inspect
import warnings
from typing import Any

from mathgames.arguments import brief
from mathgames.tutor.guard import Function
from mathgames.tutor.shrink import Case
from mathgames.tutor.source import innermost, namespace
from mathgames.tutor.tasks import Exercise
from mathgames.tutor.trials import Trial


def surroundings(task: Exercise) -> dict[str, Any]:
    """The outside names that the model answer can use."""
    return namespace(task.model) | dict(inspect.getclosurevars(innermost(task.model)).nonlocals)


def define(task: Exercise, source: str) -> Function:
    names = surroundings(task)
    with warnings.catch_warnings(action="ignore"):  # Python warns of such things as `3 (x)`
        exec(compile(source, "<rewritten>", "exec"), names)
    function: Function = names[task.name]
    return function


def first_failure(task: Exercise, source: str, *likely: Case) -> Trial | None:
    function = define(task, source)
    trials = (Trial(task, function, case) for case in (*likely, *task.cases))
    return next((trial for trial in trials if not trial.right), None)


def call_of(name: str, trial: Trial) -> str:
    return f"{name}({', '.join(map(brief, trial.case))})"


def verb_of(task: Exercise) -> str:
    return "print" if task.prints else "yield" if inspect.isgeneratorfunction(task.model) else "return"


def what_went_wrong(trial: Trial) -> str:
    task = trial.exercise
    call, verb = call_of(task.name, trial), verb_of(task)
    if trial.outcome.problem:
        return f"`{call}` {trial.outcome.problem}."
    if trial.right_value:
        return f"`{call}` changes what it was given, and it should not."
    right = "One right result is" if task.accepts else f"It should {verb}"
    return f"`{call}` {verb}s `{brief(trial.got)}`. {right} `{brief(trial.expected)}`."
