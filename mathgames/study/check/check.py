"""`check`: finds an exercise by name, has the tutor judge an answer, logs the verdict and shows it."""

import ast
import sys
from dataclasses import replace
from difflib import get_close_matches
from types import FrameType
from typing import Any

import mathgames.study.kernel  # noqa: F401 (importing it turns on the help)
from mathgames.arguments import BadValueError, brief
from mathgames.exercises import find
from mathgames.exercises.registry import BY_NAME
from mathgames.host import first_argument
from mathgames.origins import doubt_about
from mathgames.study.check.verdict import Verdict, stored_name
from mathgames.study.course_log import add_to_log
from mathgames.tutor import Diagnosis, Exercise, Fact, Finding, LearnerCode, Question, judge
from mathgames.workspace.log import Entry

MOST_CODE = 20_000  # characters of an answer that the log keeps
MISSING = object()
MOVE_IT_OUT = "This `check` is indented, so it is a part of your function. Move it out, to a cell of its own."


def check(answer: Any, exercise: str | None = None) -> Verdict:
    """Judge an answer. `exercise` defaults to the name of the function, or of the variable.

    An exercise's name alone, in quotes, stands for an answer that may not exist yet.
    """
    __tracebackhide__ = True  # IPython then shows the learner's line, and not ours
    caller = sys._getframe(1)
    if exercise is None and is_a_name(answer) and not name_written(answer, caller):
        exercise, answer = answer, caller.f_globals.get(answer, MISSING)
    code = LearnerCode(answer) if callable(answer) else None
    if code and caller.f_code is code.code:
        raise BadValueError(MOVE_IT_OUT.replace("`", ""))
    if exercise is None:
        exercise = code.name if code else name_written(answer, caller)
    if exercise is None:
        return Verdict(None, nameless(answer))
    task = find(exercise)
    finding, written = judged(task, answer, code, caller)
    verdict = Verdict(task, finding)
    if verdict.status != "not_started":
        add_to_log(as_entry(task, verdict, written))
    return verdict


def judged(
    task: Exercise | Question, answer: Any, code: LearnerCode | None, caller: FrameType
) -> tuple[Finding, str]:
    """The finding, and the code that it is about."""
    doubt = doubt_about(code.name if code else task.name, None if answer is MISSING else answer)
    if doubt and doubt.stale:
        facts = {Fact.LINE: doubt.line} if doubt.line else {}
        return Finding("failed", doubt.words, "does-not-run", facts=facts), doubt.cell
    if answer is MISSING:
        return not_written(task.name, caller.f_globals), ""
    if code:
        finding = with_check_inside(code, judge(task, answer, BY_NAME))
        message = f"{doubt.words} {finding.message}" if doubt else finding.message
        return replace(finding, message=message), cells_of(code)
    return judged_value(task, answer, caller), f"{task.name} = {brief(answer)}"


def is_a_name(answer: object) -> bool:
    return isinstance(answer, str) and answer in BY_NAME


def name_written(answer: object, caller: FrameType) -> str | None:
    """The exercise that `check(color_count)` or `check(stars(3))` means, though it gives only a value."""
    match first_argument(caller):
        case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)):
            return name if name in BY_NAME else None
        case None:  # Python has kept no source, as at its own prompt
            holding = [name for name in BY_NAME if caller.f_globals.get(name, check) is answer]
            return holding[0] if len(holding) == 1 else None
    return None


def nameless(answer: object) -> Finding:
    finding = judge(None, answer)
    advice = 'If your answer is a value, add the name of its exercise: `check(my_answer, "color_count")`.'
    return replace(finding, message=f"{finding.message} {advice}") if finding.mistake else finding


def not_written(name: str, names: dict[str, Any]) -> Finding:
    own = [each for each, value in names.items() if LearnerCode(value).home is names and each not in BY_NAME]
    message = f"Python knows no `{name}` yet. Write it, run its cell, and then run this one."
    for near in get_close_matches(name, own, n=1, cutoff=0.8):
        message += f" You have a function named `{near}`. Is its name spelled as in the task?"
    return Finding("not_started", message)


def judged_value(task: Exercise | Question, answer: Any, caller: FrameType) -> Finding:
    name, finding = task.name, judge(task, answer)
    if finding.mistake != "called-it" or caller.f_globals.get(name, check) is not answer:
        return finding
    message = (
        f"`{name}` now holds the value `{brief(answer)}`, and not a function. A line such as "
        f"`{name} = {name}(...)` does that. Store the result under another name. Run your `def` again."
    )
    return replace(finding, message=message)


def with_check_inside(code: LearnerCode, finding: Finding) -> Finding:
    """A `check` that has slipped into the function makes it fail, whatever else it does."""
    if finding.status != "failed" or code.uses.get("check") is not check or not code.definition:
        return finding
    lines = [
        node.lineno for node in code.definition.nodes if isinstance(node, ast.Name) and node.id == "check"
    ]
    marks = [Diagnosis(None, MOVE_IT_OUT, (line,)) for line in lines]
    message = "Your function calls `check`, so it cannot be checked yet."
    return Finding("failed", message, "raises-error", source=code.definition.text, marks=marks)


def cells_of(code: LearnerCode) -> str:
    """The answer's whole cell, after the cells of any helpers that have no check of their own."""
    helpers = [helper for name, helper in code.helpers.items() if name not in BY_NAME]
    return "\n\n\n".join(dict.fromkeys(each.cell.strip() for each in (*helpers, code)))


def as_entry(task: Exercise | Question, verdict: Verdict, code: str) -> Entry:
    return Entry(
        exercise=stored_name(task),
        status=verdict.status,
        mistake=verdict.mistake or "",
        code=code[:MOST_CODE],
        call="" if verdict.case is None else f"{task.name}({', '.join(map(brief, verdict.case))})",
        message=str(verdict) if verdict.status == "failed" else "",
    )
