"""`check`: finds an exercise by name, has the tutor judge an answer, and shows the verdict."""

import inspect
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from mathgames.arguments import brief
from mathgames.exercises import TASKS
from mathgames.pictures.canvas import Picture
from mathgames.pictures.cards import help_folds, verdict_card
from mathgames.pictures.values import compared
from mathgames.tutor.guard import Function
from mathgames.tutor.judge import NOT_STARTED, Finding, called_it, judge
from mathgames.tutor.record import MIME, record
from mathgames.tutor.source import globals_used, name_of, namespace
from mathgames.tutor.tasks import Exercise, Question


class Verdict:
    """What `check` found: `status`, the smallest failing `case`, and the name of the `mistake`."""

    def __init__(self, task: Exercise | Question | None, finding: Finding) -> None:
        self.status, self.case, self.mistake = finding.status, finding.case, finding.mistake
        self._task, self._finding, self._name = task, finding, task.name if task else ""

    def __repr__(self) -> str:
        heading = f"{self.status.replace('_', ' ').capitalize()}: {self._name}".strip(": ")
        facts = [f"{label}: {text}" for label, text in self._finding.facts.items()]
        return "\n".join([f"{heading}. {self._finding.message}", *facts])

    def _picture(self) -> Picture | None:
        task, finding = self._task, self._finding
        if isinstance(task, Exercise) and finding.case is not None:
            if task.draw:
                return task.draw(*finding.case, finding.got)  # type: ignore[no-any-return]
            return compared(
                dict(zip(task.parameters, finding.case, strict=True)), finding.got, finding.expected
            )
        if isinstance(task, Question) and task.draw and finding.got is not None:
            return task.draw(finding.got)  # type: ignore[no-any-return]
        return None

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        if (task := self._task) is None:
            return {"text/html": verdict_card("", self._finding, None, "")}
        folds = help_folds([] if self.status == "passed" else task.hints, task.solution, task.explanation)
        return {
            "text/html": verdict_card(task.name, self._finding, self._picture(), folds),
            MIME: record(task.name, self.status, self.mistake),
        }


def failing_helper(function: Function, name: str) -> str | None:
    """An earlier exercise that the function calls, and that is itself wrong."""
    home = namespace(function)
    helpers = [other for other in sorted(globals_used(function) & TASKS.keys()) if other != name]
    written = [other for other in helpers if inspect.isfunction(home.get(other))]
    return next((other for other in written if judge(TASKS[other], home[other]).case is not None), None)


def check(answer: Any, exercise: str | None = None) -> Verdict:
    """Judge an answer. `exercise` defaults to the name of the function."""
    __tracebackhide__ = True  # IPython then shows the learner's line, and not ours
    if exercise is None and not callable(answer):
        return Verdict(None, NOT_STARTED if answer is ... else called_it(answer, "my_function"))
    name = name_of(answer) if exercise is None else exercise
    if not isinstance(name, str):
        raise TypeError(f"The exercise's name must be text in quotes, not {brief(name)}.")
    if name not in TASKS:
        near = get_close_matches(name[:80], TASKS, n=1)
        advice = f"Did you mean {near[0]!r}?" if near else f"The exercises are: {', '.join(TASKS)}."
        raise ValueError(f"There is no exercise called {brief(name)}. {advice}")
    finding = judge(TASKS[name], answer)
    if finding.case is not None and (helper := failing_helper(answer, name)):
        advice = f"It calls your `{helper}`, which fails its own check. Mend that first."
        finding = replace(finding, facts={"Worth knowing": advice, **finding.facts})
    return Verdict(TASKS[name], finding)
