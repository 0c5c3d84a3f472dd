"""Runs a learner's function and stops it if it runs away. It guards against accidents: it is no sandbox."""

import dis
import inspect
import io
import linecache
import os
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
    f"{Path(__file__).parents[1]}{os.sep}",
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
)


class Stop(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""

    def __init__(self, guard: "Guard", frame: FrameType) -> None:
        self.guard, self.frame = guard, frame

    def __del__(self) -> None:
        """Python stops tracing when a tracer raises. If a bare `except:` has swallowed this, start again."""
        if self.guard.running:
            self.frame.f_trace = self.guard.on_line
            sys.settrace(self.guard.on_call)


@dataclass
class Outcome:
    """What came of one call. A generator's value is the list of what it yielded."""

    value: Any = None
    printed: str = ""
    generator: bool = False
    error: BaseException | None = None
    stopped: str | None = None  # why we stopped it, as words that follow "it"
    line: str = ""  # the learner's own line, where it raised or was stopped
    steps: int = 0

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


def footprint(value: Any, depth: int = 2) -> int:
    """A quick guess at the bytes that a value holds, going by its last item."""
    if type(value) is int:
        # Small integers are shared, and huge ones are slow long before they are large.
        bits = value.bit_length()
        return 0 if bits <= 8 else 32 if bits <= 64 else 16 * bits
    if depth and type(value) in (list, tuple, dict) and value:
        items = value.values() if isinstance(value, dict) else value
        return len(items) * (8 + footprint(next(reversed(items)), depth - 1))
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
        self.running = True
        self.size = self.peak = self.wary = self.countdown = 0
        self.first_sizes: dict[CodeType, int] = {}

    def write(self, text: str) -> int:
        room = max(0, PRINTED - self.tell())
        if len(text) > room:
            self.stopped = self.stopped or "keeps on printing"
        return super().write(text[:room])

    def is_learners(self, frame: FrameType) -> bool:
        names, file = frame.f_globals, frame.f_code.co_filename
        return names is self.home or not (file.startswith(LIBRARIES) or "_tuple_new" in names)  # namedtuple

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.steps -= CALL_STEPS
        if frame.f_code.co_name == "_find_and_load":
            sys.settrace(lambda *_: None)
            return self.on_import
        if not self.is_learners(frame):
            return None
        frame.f_trace = self.on_line  # 3.13 ignores f_trace_opcodes until this is set
        frame.f_trace_opcodes = spins(frame.f_code)
        return self.on_line(frame, event, arg)

    def on_import(self, frame: FrameType, event: str, arg: Any) -> Any:
        """A first import takes many steps, and none of them is the learner's doing."""
        if event == "return":
            sys.settrace(self.on_call)
        return self.on_import

    def on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.steps -= 1
        self.countdown -= 1
        if self.countdown <= 0:
            self.take_stock(frame)
        if self.observer and not self.stopped:
            self.stopped = self.observer(frame, event, arg)
        if self.stopped:
            raise Stop(self, frame)
        return self.on_line

    def take_stock(self, frame: FrameType) -> None:
        """Only growth counts, so a large argument or a large table outside the function costs nothing."""
        held = [*frame.f_locals.values(), *map(frame.f_globals.get, frame.f_code.co_names)]
        size = sum(map(footprint, held))
        size -= self.first_sizes.setdefault(frame.f_code, size)
        if size > self.size:
            self.steps -= size // 1024  # a line that copies an ever longer list is ever more work
        # A value that doubles goes from small to vast in a few lines, so sudden growth gets a closer watch.
        self.wary = 24 if size > 1.5 * self.peak + 200 else self.wary - 1
        self.countdown = 1 if self.wary > 0 else 12
        self.size, self.peak = size, max(size, self.peak)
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
                guard.running = False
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
    outcome.steps = steps - guard.steps
    return outcome


def drain(outcome: Outcome) -> None:
    values, outcome.value, outcome.generator = outcome.value, [], True
    for value in values:
        outcome.value.append(value)
        if len(outcome.value) >= YIELDED:
            outcome.stopped = "keeps on yielding"
            return
