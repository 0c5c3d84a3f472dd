"""`check`: finds an exercise by name, has the tutor judge an answer, logs the verdict and shows it."""

import inspect
import linecache
import re
import sys
from dataclasses import replace
from time import perf_counter
from types import FrameType
from typing import Any

from mathgames.arguments import brief
from mathgames.exercises import find
from mathgames.exercises.registry import TASKS
from mathgames.host import notebook_shell
from mathgames.study.check.verdict import Verdict
from mathgames.study.journal import note
from mathgames.study.kernel.cells import CELLS, Failure
from mathgames.tutor.guard import Function
from mathgames.tutor.judge import NOT_STARTED, Fact, Finding, called_it, judge, new_deadline
from mathgames.tutor.source import code_of, globals_used, name_of, namespace
from mathgames.tutor.tasks import Exercise, Question
from mathgames.workspace.log import Entry

MOST_CODE = 20_000  # characters of an answer that the log keeps

if shell := notebook_shell():
    CELLS.follow(shell)


def check(answer: Any, exercise: str | None = None) -> Verdict:
    """Judge an answer. `exercise` defaults to the name of the function, or of the variable."""
    __tracebackhide__ = True  # IPython then shows the learner's line, and not ours
    caller = sys._getframe(1)
    if exercise is None:
        exercise = name_of(answer) if callable(answer) else name_written(answer, caller)
    if exercise is None:
        return Verdict(None, NOT_STARTED if answer is ... else nameless(answer))
    task = find(exercise)
    used = [name_of(answer), *sorted(helpers_of(answer))] if callable(answer) else [exercise]
    if stale := next(((name, failure) for name in used if (failure := CELLS.stale(name))), None):
        finding, code = does_not_run(*stale), stale[1].source
    else:
        finding, code = judged(task, answer, caller), code_behind(answer, exercise)
    verdict = Verdict(task, finding)
    if verdict.status != "not_started":
        note(as_entry(exercise, verdict, code))
    return verdict


def name_written(answer: object, caller: FrameType) -> str | None:
    """The exercise that `check(color_count)` or `check(stars(3))` means, though it gives only a value."""
    line = linecache.getline(caller.f_code.co_filename, caller.f_lineno)
    written = [name for name in re.findall(r"check\(\s*(\w+)", line) if name in TASKS]
    holding = [name for name in TASKS if name in caller.f_globals and caller.f_globals[name] is answer]
    names = written if line else holding
    return names[0] if len(names) == 1 else None


def nameless(answer: object) -> Finding:
    if isinstance(answer, str) and answer in TASKS:
        return Finding("failed", f"Write the name with no quotes around it: `check({answer})`.", "called-it")
    finding = called_it(answer, "my_function")
    advice = 'If your answer is a value, add the name of its exercise: `check(my_answer, "color_count")`.'
    return replace(finding, message=f"{finding.message} {advice}")


def does_not_run(name: str, failure: Failure) -> Finding:
    words = failure.note or "Read the error under that cell."
    message = (
        f"Your cell for `{name}` stopped with an error at line {failure.number}, so it cannot be checked "
        f"yet. {words} Then run that cell again, and check again."
    )
    return Finding("failed", message, "does-not-run", facts={Fact.LINE: failure.line})


def judged(task: Exercise | Question, answer: Any, caller: FrameType) -> Finding:
    name, deadline = task.name, new_deadline()
    finding = judge(task, answer, deadline)
    if finding.mistake == "called-it" and caller.f_globals.get(name, check) is answer:
        message = (
            f"`{name}` now holds the value `{brief(answer)}`, and not a function. A line such as "
            f"`{name} = {name}(...)` does that. Store the result under another name. Run your `def` again."
        )
        return replace(finding, message=message)
    if finding.case is not None and (helper := failing_helper(answer, name, deadline)):
        advice = f"It calls your `{helper}`, which fails its own check. Fix that first."
        return replace(finding, facts={Fact.NOTE: advice, **finding.facts})
    return finding


def helpers_of(function: Function) -> dict[str, Function]:
    """The learner's other functions that this one calls."""
    home = namespace(function)
    used = {name: home.get(name) for name in sorted(globals_used(function))}
    return {name: each for name, each in used.items() if inspect.isfunction(each) and namespace(each) is home}


def failing_helper(function: Function, name: str, deadline: float) -> str | None:
    """An earlier exercise that the function calls, and that is itself wrong."""
    for other, helper in helpers_of(function).items():
        if other != name and other in TASKS and judge(TASKS[other], helper, deadline).case is not None:
            return other if perf_counter() < deadline else None  # one that was cut short may be right
    return None


def code_behind(answer: Any, name: str) -> str:
    """The answer's whole cell, after the cells of any helpers that have no check of their own."""
    if not callable(answer):
        return f"{name} = {brief(answer)}"
    helpers = [helper for other, helper in helpers_of(answer).items() if other not in TASKS]
    files = dict.fromkeys(code.co_filename for each in (*helpers, answer) if (code := code_of(each)))
    return "\n\n\n".join("".join(linecache.getlines(file)).strip() for file in files)


def as_entry(name: str, verdict: Verdict, code: str) -> Entry:
    return Entry(
        exercise=name,
        status=verdict.status,
        mistake=verdict.mistake or "",
        code=code[:MOST_CODE],
        call="" if verdict.case is None else f"{name}({', '.join(map(brief, verdict.case))})",
        message=str(verdict) if verdict.status == "failed" else "",
    )
