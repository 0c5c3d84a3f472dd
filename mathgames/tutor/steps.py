"""Records a run of a function, line by line."""

import dis
import inspect
import io
import sys
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from types import CodeType, FrameType
from typing import Any

from mathgames.arguments import brief
from mathgames.tutor.guard import Function, run
from mathgames.tutor.source import code_of, name_of, text_of

MOST_STEPS = 1000
COMPREHENSIONS = {"<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>"}


@dataclass(frozen=True)
class Step:
    """One moment in a run."""

    source: Sequence[str]
    line: int | None  # an index into source
    note: str
    variables: dict[str, str] = field(default_factory=dict)
    changed: frozenset[str] = frozenset()
    printed: str = ""
    yielded: tuple[str, ...] = ()


class Recorder:
    def __init__(self, top: CodeType | None) -> None:
        self.top = top
        self.steps: list[Step] = []
        self.sources: dict[CodeType, list[str]] = {}
        self.last_seen: dict[FrameType, dict[str, str]] = {}
        self.yielded: tuple[str, ...] = ()
        self.raising = False

    def __call__(self, frame: FrameType, event: str, arg: Any) -> str | None:
        owner = frame
        while owner.f_code.co_name in COMPREHENSIONS and owner.f_back and owner.f_code is not self.top:
            owner = owner.f_back
        if event != "return":
            self.raising = event == "exception"
        if event == "line":
            self.add(frame, owner, "About to run the marked line.")
        elif owner is frame and event == "call" and frame in self.last_seen:
            self.add(frame, owner, "Asked for another value, it resumes where it paused.")
        elif owner is frame and event == "return" and not self.raising:
            self.add(frame, owner, self.leaving(frame, arg))
        return f"is still running after {MOST_STEPS:,} steps" if len(self.steps) >= MOST_STEPS else None

    def leaving(self, frame: FrameType, value: object) -> str:
        code = frame.f_code
        if not code.co_flags & inspect.CO_GENERATOR:
            return f"{code.co_name} returns {brief(value)}."
        if dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN"):
            return f"{code.co_name} has reached its end: there are no more values."
        if code is self.top:
            self.yielded += (brief(value),)
        return f"{code.co_name} yields {brief(value)} and pauses."

    def add(self, frame: FrameType, owner: FrameType, note: str) -> None:
        code = owner.f_code
        if code not in self.sources:
            self.sources[code] = text_of(code).splitlines()
        held = {**owner.f_locals, **frame.f_locals}
        # Python versions order a frame's variables differently; the order of first appearance is the same.
        before = self.last_seen.get(owner, {})
        names = [name for name in {**before, **held} if name in held and name.isidentifier()]
        now = self.last_seen[owner] = {name: describe(held[name]) for name in names}
        changed = frozenset(name for name in now if now[name] != before.get(name))
        printed = sys.stdout.getvalue()[-400:] if isinstance(sys.stdout, io.StringIO) else ""
        line = (frame.f_lineno or code.co_firstlineno) - code.co_firstlineno
        self.steps.append(Step(self.sources[code], line, note, now, changed, printed, self.yielded))


def describe(value: object) -> str:
    return f"the function {value.__name__}" if inspect.isroutine(value) else brief(value)


def record_steps(function: Function, args: Sequence[Any]) -> list[Step]:
    """Run the function on copies of the arguments. The last step tells how the run ended."""
    recorder = Recorder(code_of(function))
    copies = [deepcopy(arg) if isinstance(arg, list | tuple | dict | set) else arg for arg in args]
    outcome = run(function, copies, observer=recorder)
    steps, name = recorder.steps, name_of(function)
    if outcome.problem:
        last = steps[-1] if steps else Step(text_of(recorder.top).splitlines(), None, "")
        steps.append(replace(last, note=f"{name} {outcome.problem}.", changed=frozenset()))
    return steps or [
        Step([], None, f"{name} returns {brief(outcome.value)}. It has no Python lines to show.")
    ]
