"""Runs a learner's function and stops it if it runs away. It guards against accidents: it is no sandbox."""

import dis
import inspect
import io
import linecache
import sys
import sysconfig
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from mathgames.tutor.source import namespace

Function = Callable[..., Any]
Observer = Callable[[FrameType, str, Any], str | None]

STEPS = 1_000_000
CALL_STEPS = 8  # lines inside libraries go uncounted, so a call costs more than a line
SECONDS = 15  # a backstop for code that waits, and so takes few steps
BYTES = 4_000_000
PRINTED = 100_000
YIELDED = 200

LIBRARIES = (
    "<frozen",
    str(Path(__file__).parents[1]),
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
)


class Stop(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


@dataclass
class Outcome:
    """What came of one call. A generator's value is the list of what it yielded."""

    value: Any = None
    printed: str = ""
    generator: bool = False
    error: BaseException | None = None
    stopped: str | None = None  # why we stopped it, as words that follow "it"
    line: str = ""  # the learner's own line, where it raised or was stopped

    @property
    def problem(self) -> str | None:
        """What went wrong, as words that follow "it"."""
        if self.stopped:
            return f"{self.stopped}, so it was stopped"
        if isinstance(self.error, SystemExit):
            return "calls exit(), which tries to end Python itself"
        if self.error is not None:
            return f"raises {traceback.format_exception_only(self.error)[-1].strip()[:200].rstrip('.')}"
        return None

    def complaint(self, name: str) -> str:
        return f"{name} {self.problem}." + (f" Your line: {self.line}" if self.line else "")


def footprint(value: object) -> int:
    """A quick guess at the bytes that a value holds."""
    if type(value) is int:
        return 2 * value.bit_length()  # overstated, since huge integers are slow long before they are large
    if type(value) is list and value:
        return len(value) * (8 + sys.getsizeof(value[-1]))
    return sys.getsizeof(value)


@lru_cache(maxsize=256)
def spins(code: CodeType) -> bool:
    """Does an instruction jump to itself? A one-line `while True: pass` reports no lines on Python 3.11."""
    return any(op.opname == "JUMP_BACKWARD" and op.argval == op.offset for op in dis.get_instructions(code))


class Guard(io.StringIO):
    """Counts the steps of one call, and catches what it prints."""

    def __init__(self, function: Function, steps: int, observer: Observer | None) -> None:
        super().__init__()
        self.home, self.observer = namespace(function), observer
        self.steps, self.bytes = steps, BYTES * max(1, steps // STEPS)
        self.deadline = time.monotonic() + SECONDS * max(1, steps // STEPS)
        self.stopped: str | None = None
        self.size = self.place = self.countdown = 0

    def write(self, text: str) -> int:
        room = max(0, PRINTED - self.tell())
        if len(text) > room:
            self.stopped = self.stopped or "keeps on printing"
        return super().write(text[:room])

    def is_learners(self, frame: FrameType) -> bool:
        return frame.f_globals is self.home or not frame.f_code.co_filename.startswith(LIBRARIES)

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.steps -= CALL_STEPS
        if frame.f_code.co_name == "_find_and_load":
            return self.refund(self.steps)
        if not self.is_learners(frame):
            return None
        frame.f_trace = self.on_line  # 3.13 ignores f_trace_opcodes until this is set
        frame.f_trace_opcodes = spins(frame.f_code)
        return self.on_line(frame, event, arg)

    def refund(self, steps: int) -> Function:
        """A first import takes many steps, and none of them is the learner's doing."""

        def restore(*_: object) -> Function:
            self.steps = steps
            return restore

        return restore

    def on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.steps -= 1
        self.countdown -= 1
        if self.countdown <= 0:
            self.take_stock(frame)
        if self.observer and not self.stopped:
            self.stopped = self.observer(frame, event, arg)
        # Stopping at the top of a loop escapes a bare `except:` in its body.
        if self.stopped and frame.f_lasti <= self.place:
            raise Stop
        self.place = frame.f_lasti
        return self.on_line

    def take_stock(self, frame: FrameType) -> None:
        size = sum(map(footprint, frame.f_locals.values()))
        if size > self.size:
            self.steps -= size // 4096  # a line that copies an ever longer list is ever more work
        self.countdown = 1 if size > 2 * self.size else 12
        self.size = size
        if size > self.bytes:
            self.stopped = self.stopped or "keeps on making a value bigger"
        elif self.steps < 0 or time.monotonic() > self.deadline:
            self.stopped = self.stopped or "keeps on running"

    def learners_line(self, error: BaseException) -> str:
        places = [place for place in traceback.walk_tb(error.__traceback__) if self.is_learners(place[0])]
        if not places:
            return ""
        frame, number = places[-1]
        return linecache.getline(frame.f_code.co_filename, number or 0).strip()[:200]


def no_input(*_: object) -> str:
    raise RuntimeError("nobody can answer input() here; use the function's parameters")


@contextmanager
def unattended(names: dict[str, Any]) -> Iterator[None]:
    """In a notebook `exit()` would end the kernel, and `input()` would wait forever."""
    stand_ins: dict[str, Function] = {"exit": sys.exit, "quit": sys.exit, "input": no_input}
    before = {name: names[name] for name in stand_ins if name in names}
    swapped = {
        name: stand_in
        for name, stand_in in stand_ins.items()
        if name not in before or type(before[name]).__module__.startswith("IPython")
    }
    names.update(swapped)
    try:
        yield
    finally:
        for name in swapped:
            names.pop(name, None)
        names.update({name: before[name] for name in swapped if name in before})


def run(
    function: Function, args: Sequence[Any], steps: int = STEPS, observer: Observer | None = None
) -> Outcome:
    """Call the function, and report how it went. Only Interrupt gets past."""
    outcome, guard, earlier = Outcome(), Guard(function, steps, observer), sys.gettrace()
    with redirect_stdout(guard), redirect_stderr(guard), unattended(guard.home):
        try:
            sys.settrace(guard.on_call)
            try:
                outcome.value = function(*args)
                if inspect.isgenerator(outcome.value):
                    drain(outcome)
            finally:
                sys.settrace(earlier)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            outcome.line = guard.learners_line(error)
            if isinstance(error, RecursionError):
                outcome.stopped = "keeps on calling itself"
            elif not isinstance(error, Stop):
                outcome.error = error.with_traceback(None)
    outcome.printed, outcome.stopped = guard.getvalue(), guard.stopped or outcome.stopped
    return outcome


def drain(outcome: Outcome) -> None:
    values, outcome.value, outcome.generator = outcome.value, [], True
    for value in values:
        outcome.value.append(value)
        if len(outcome.value) >= YIELDED:
            outcome.stopped = "keeps on yielding"
            return
