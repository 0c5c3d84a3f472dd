"""`check`: finds an exercise by name, has the tutor judge an answer, and shows the verdict."""

import inspect
from dataclasses import replace
from time import perf_counter
from typing import Any

from mathgames.exercises import find
from mathgames.study.verdict import Verdict
from mathgames.tutor.guard import Function
from mathgames.tutor.judge import NOT_STARTED, Fact, called_it, judge, new_deadline
from mathgames.tutor.registry import TASKS
from mathgames.tutor.source import globals_used, name_of, namespace


def failing_helper(function: Function, name: str, deadline: float) -> str | None:
    """An earlier exercise that the function calls, and that is itself wrong."""
    home = namespace(function)
    helpers = [other for other in sorted(globals_used(function) & TASKS.keys()) if other != name]
    written = [other for other in helpers if inspect.isfunction(home.get(other))]
    failing = (other for other in written if judge(TASKS[other], home[other], deadline).case is not None)
    helper = next(failing, None)
    return helper if perf_counter() < deadline else None  # one that was cut short may be right


def check(answer: Any, exercise: str | None = None) -> Verdict:
    """Judge an answer. `exercise` defaults to the name of the function."""
    __tracebackhide__ = True  # IPython then shows the learner's line, and not ours
    if exercise is None and not callable(answer):
        return Verdict(None, NOT_STARTED if answer is ... else called_it(answer, "my_function"))
    name = name_of(answer) if exercise is None else exercise
    task = find(name)
    deadline = new_deadline()
    finding = judge(task, answer, deadline)
    if finding.case is not None and (helper := failing_helper(answer, name, deadline)):
        advice = f"It calls your `{helper}`, which fails its own check. Fix that first."
        finding = replace(finding, facts={Fact.NOTE: advice, **finding.facts})
    return Verdict(task, finding)
