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
from mathgames.tutor.guard import Function, drain, run
from mathgames.tutor.source import code_of, name_of, source_of

MOST_STEPS = 1000
COMPREHENSIONS = {"<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>"}
RESUMES = "Asked for another value, it resumes where it paused."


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
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.sources: dict[CodeType, tuple[list[str], int]] = {}
        self.last_seen: dict[FrameType, dict[str, str]] = {}
        self.yielded: tuple[str, ...] = ()
        self.raised: tuple[BaseException, Step] | None = None  # the latest error, and where it began
        self.unwinding = False

    def __call__(self, frame: FrameType, event: str, arg: Any) -> str | None:
        owner = frame  # a comprehension is shown as part of the learner's function that runs it
        while owner.f_code.co_name in COMPREHENSIONS and (caller := owner.f_back):
            if caller.f_trace != frame.f_trace:
                break
            owner = caller
        if event == "line" or (event == "opcode" and operation(frame) == "JUMP_BACKWARD"):  # see guard.spins
            self.steps.append(self.step(frame, owner, "About to run the marked line."))
        elif event == "exception" and arg[0] is GeneratorExit and self.steps[-1].note == RESUMES:
            self.steps.pop()  # it was woken only to be thrown away
        elif event == "exception" and not (self.raised and self.raised[0] is arg[1]):
            self.raised = arg[1], self.step(frame, owner, "")
        elif owner is frame and event == "call" and frame in self.last_seen:
            self.steps.append(self.step(frame, owner, RESUMES))
        elif owner is frame and event == "return" and (note := self.leaving(frame, arg)):
            self.steps.append(self.step(frame, owner, note))
        self.unwinding = event == "exception" and arg[0] is not StopIteration
        return f"is still running after {MOST_STEPS:,} steps" if len(self.steps) >= MOST_STEPS else None

    def leaving(self, frame: FrameType, value: object) -> str | None:
        """Python reports a return, a yield and an error on its way out alike."""
        code, last = frame.f_code, operation(frame)
        if last.startswith("RETURN") and code.co_flags & inspect.CO_GENERATOR:
            return f"{code.co_name} has reached its end: there are no more values."
        if last.startswith("RETURN"):
            return f"{code.co_name} returns {brief(value)}."
        if self.unwinding or last not in ("YIELD_VALUE", "RESUME"):
            return None
        if frame.f_back and frame.f_back.f_code is drain.__code__:
            self.yielded += (brief(value),)
        return f"{code.co_name} yields {brief(value)} and pauses."

    def step(self, frame: FrameType, owner: FrameType, note: str) -> Step:
        if (code := owner.f_code) not in self.sources:
            text, first = source_of(code)
            self.sources[code] = text.splitlines(), first
        source, first = self.sources[code]
        held = {**owner.f_locals, **frame.f_locals}
        # Python versions order a frame's variables differently; the order of first appearance is the same.
        before = self.last_seen.get(owner, {})
        names = [name for name in {**before, **held} if name in held and name.isidentifier()]
        now = self.last_seen[owner] = {name: describe(held[name]) for name in names}
        changed = frozenset(name for name in now if now[name] != before.get(name))
        printed = sys.stdout.getvalue()[-400:] if isinstance(sys.stdout, io.StringIO) else ""
        line = (frame.f_lineno or code.co_firstlineno) - first if source else None
        return Step(source, line, note, now, changed, printed, self.yielded)


def operation(frame: FrameType) -> str:
    return dis.opname[frame.f_code.co_code[frame.f_lasti]]


def describe(value: object) -> str:
    return f"the function {value.__name__}" if inspect.isroutine(value) else brief(value)


def record_steps(function: Function, args: Sequence[Any]) -> list[Step]:
    """Run the function on copies of the arguments. The last step tells how the run ended."""
    recorder = Recorder()
    copies = [deepcopy(arg) if isinstance(arg, list | tuple | dict | set) else arg for arg in args]
    outcome = run(function, copies, observer=recorder)
    steps, name = recorder.steps, name_of(function)
    if outcome.problem:
        last = steps[-1] if steps else Step(source_of(code_of(function))[0].splitlines(), None, "")
        last = recorder.raised[1] if recorder.raised and recorder.raised[0] is outcome.error else last
        steps.append(replace(last, note=f"{name} {outcome.problem}.", changed=frozenset()))
    return steps or [
        Step([], None, f"{name} returns {brief(outcome.value)}. It has no Python lines to show.")
    ]
