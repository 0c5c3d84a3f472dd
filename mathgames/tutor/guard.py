"""Runs a learner's function and stops it if it runs away. It guards against accidents: it is no sandbox."""

import dis
import inspect
import io
import linecache
import math
import os
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from itertools import islice
from time import perf_counter
from types import CodeType, FrameType
from typing import Any

from mathgames.tutor.outcome import Outcome, Reason, describe
from mathgames.tutor.sizes import Growth, exponents, takes_vast_power
from mathgames.tutor.source import code_of, may_loop_forever, namespace
from mathgames.tutor.stand_ins import StandIns

Function = Callable[..., Any]
Observer = Callable[[FrameType, str, Any], str | None]

STEPS = 1_000_000
CALL_STEPS = 8  # lines inside libraries go uncounted, so a call costs more than a line
YIELDED = 200

# A call that is allowed more steps is allowed more of each of these too.
SECONDS = 15
GROWING_SECONDS = 4  # a line that copies an ever longer list takes ever longer, but is only one step
BYTES = 16_000_000
PRINTED = 100_000

STOCK_SECONDS = 0.001
LONGEST_REST = 0.02
STACK_ROOM = 60  # calls that the guard keeps free for itself

LIBRARIES = (
    "<frozen",
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    os.path.dirname(inspect.unwrap.__code__.co_filename) + os.sep,  # a zip file, in the browser
    *(sysconfig.get_path(kind) + os.sep for kind in ("stdlib", "purelib", "platlib")),
)


class Stop(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


class Rearm:
    """When a tracer raises, Python stops tracing and drops the frame's tracer. Dropping this starts it again.

    So every `except:` and `finally:` that meets a Stop is itself stopped, at its first line.
    """

    def __init__(self, guard: "Guard", frame: FrameType) -> None:
        self.guard, self.frame = guard, frame

    def __del__(self) -> None:
        self.frame.f_trace = self.guard.on_line
        sys.settrace(self.guard.on_call)


@lru_cache(maxsize=256)
def spins(code: CodeType) -> bool:
    """Does an instruction jump to itself? A one-line `while True: pass` reports no lines on Python 3.11."""
    if not any(bytes([dis.opmap["JUMP_BACKWARD"], short]) in code.co_code for short in (1, 2)):
        return False  # taking the code apart costs more than a short call does
    return any(op.opname == "JUMP_BACKWARD" and op.argval == op.offset for op in dis.get_instructions(code))


def has_room(calls: int) -> bool:
    """Can the stack take this many more calls?"""
    try:
        return calls == 0 or has_room(calls - 1)
    except RecursionError:
        return False


def waits_for_queue(frame: FrameType) -> bool:
    caller = frame.f_back.f_code.co_qualname if frame.f_back else ""
    return caller in ("Queue.get", "Queue.put") and frame.f_locals.get("timeout") is None


class Guard(io.StringIO):
    """Follows one call: counts its steps, catches what it prints, and answers what it asks."""

    def __init__(
        self,
        function: Function,
        steps: int,
        observer: Observer | None,
        deadline: float,
        typed: Sequence[str] | None,
    ) -> None:
        super().__init__()
        self.home = namespace(function)
        self.observer = observer
        self.typed = None if typed is None else list(typed)
        self.stand_ins = StandIns(self.answer_input)
        self.stopped: str | None = None
        self.slow = False
        self.is_over = False
        self.steps_left = steps
        self.is_brief = steps < STEPS // 10  # so running out of steps tells nothing about the loop
        self.scale = max(1, steps // STEPS)
        self.started = perf_counter()
        self.deadline = min(deadline, self.started + SECONDS * self.scale)
        self.import_began = self.import_seconds = 0.0
        self.next_stock = self.started + STOCK_SECONDS
        self.growth = Growth()
        self.peak = 0
        self.calls = 0
        self.has_powers = False
        self.entered: set[CodeType] = set()

    def stop(self, reason: str | None) -> None:
        self.stopped = self.stopped or reason

    def clock(self) -> float:
        return perf_counter() - self.import_seconds

    def write(self, text: str) -> int:
        room = max(0, PRINTED * self.scale - self.tell())
        if len(text) > room:
            self.stop(Reason.PRINTING)
        return super().write(text[:room])

    def answer_input(self, *_: object, **__: object) -> str:
        if self.typed is None:
            raise RuntimeError("nobody can answer input() here; use the function's parameters")
        if not self.typed:
            self.stop(Reason.ASKING)
            raise Stop
        return self.typed.pop(0)

    def is_learners(self, frame: FrameType) -> bool:
        names, file = frame.f_globals, frame.f_code.co_filename
        return names is self.home or not (file.startswith(LIBRARIES) or "_tuple_new" in names)  # namedtuple

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.steps_left -= CALL_STEPS
        self.calls += 1
        # A RecursionError inside the tracer would switch it off.
        if self.calls % 8 == 0 and not has_room(STACK_ROOM):
            self.stop(Reason.RECURSING)
        if not self.is_learners(frame):
            return self.on_library_call(frame)
        frame.f_trace = self.on_line  # 3.13 ignores f_trace_opcodes until this is set
        frame.f_trace_opcodes = spins(frame.f_code)
        self.on_line(frame, event, arg)
        # This comes last: before Python 3.13, any later read of the frame's variables would undo it.
        if frame.f_code not in self.entered:
            self.entered.add(frame.f_code)
            self.has_powers |= bool(exponents(frame.f_code))
            self.stand_ins.reach_into(frame)
        return self.on_line

    def on_library_call(self, frame: FrameType) -> Any:
        name = frame.f_code.co_qualname
        if name == "_find_and_load":
            sys.settrace(lambda *_: None)
            self.import_began = perf_counter()
            return self.on_import
        if name == "Condition.wait" and waits_for_queue(frame):
            self.stop(Reason.WAITING)
            self.interrupt(frame)
        if self.steps_left < 0 and not self.stopped and self.clock() > self.deadline:
            self.run_out(Reason.LATE, frame)
            self.interrupt(frame)
        return None

    def on_import(self, frame: FrameType, event: str, arg: Any) -> Any:
        """A first import takes many steps, and in the browser a download. Neither is the learner's doing."""
        if event == "return":
            self.import_seconds += perf_counter() - self.import_began
            sys.settrace(self.on_call)
        return self.on_import

    def on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.steps_left -= 1
        if not self.stopped:
            if self.steps_left < 0:
                self.run_out(Reason.RUNNING, frame)
            elif self.has_powers and event == "line" and takes_vast_power(frame):
                self.stop(Reason.GROWING)
            elif perf_counter() > self.next_stock:
                self.take_stock(frame)
        if self.observer and not self.stopped:
            self.stop(self.observer(frame, event, arg))
        if self.stopped and event in ("line", "opcode"):
            self.interrupt(frame)
        return self.on_line

    def interrupt(self, frame: FrameType) -> None:
        if self.is_over:
            return  # a generator that was left unfinished still reports here, during some later call
        frame.f_trace = Rearm(self, frame)  # type: ignore[assignment]
        raise Stop

    def take_stock(self, frame: FrameType) -> None:
        """Filling memory takes time, so a look by the clock catches even a value that doubles."""
        began, now = perf_counter(), self.clock()
        grown = self.growth.measure(self.learners_frames(frame))
        is_growing = grown > self.peak
        if grown > BYTES * self.scale:
            self.stop(Reason.GROWING)
        elif now > self.deadline:
            self.run_out(Reason.LATE, frame)
        elif is_growing and now - self.started > GROWING_SECONDS * self.scale:
            self.run_out(Reason.RUNNING, frame)
        # Measuring is kept to a small share of the time, except while a value is shooting up.
        cost = perf_counter() - began
        rest = 0 if grown > 2 * self.peak else min(8 * cost, LONGEST_REST)
        self.next_stock = perf_counter() + STOCK_SECONDS + rest
        self.peak = max(self.peak, grown)

    def run_out(self, reason: Reason, frame: FrameType) -> None:
        self.stop(reason)
        if self.is_brief:
            return
        frames = self.learners_frames(frame)
        recurses = len({each.f_code for each in frames}) < len(frames)
        self.slow = not recurses and not any(map(may_loop_forever, frames))

    def learners_frames(self, frame: FrameType | None) -> list[FrameType]:
        frames = []
        while frame and frame.f_code is not call.__code__:
            if self.is_learners(frame):
                frames.append(frame)
            frame = frame.f_back
        return frames

    def learners_lines(self, error: BaseException, function: Function) -> tuple[str, str]:
        """The last line that ran, and the function's own line if that is another one."""
        while isinstance(error, Stop) and isinstance(error.__context__, Stop):
            error = error.__context__  # the first Stop, before any `except:` met it
        places = [place for place in traceback.walk_tb(error.__traceback__) if self.is_learners(place[0])]
        own = [place for place in places if place[0].f_code is code_of(function)]
        last, calling = (text_at(*found[-1]) if found else "" for found in (places, own))
        return last, "" if calling == last else calling


def text_at(frame: FrameType, number: int | None) -> str:
    return linecache.getline(frame.f_code.co_filename, number or 0).strip()[:200]


def run(
    function: Function,
    args: Sequence[Any],
    steps: int = STEPS,
    observer: Observer | None = None,
    *,
    yields: int = YIELDED,
    deadline: float = math.inf,
    typed: Sequence[str] | None = None,
) -> Outcome:
    """Call the function, and report how it went. Only Interrupt gets past.

    The deadline is a time on `perf_counter`. `typed` holds the lines with which `input()` is answered.
    """
    guard = Guard(function, steps, observer, deadline, typed)
    with redirect_stdout(guard), redirect_stderr(guard), guard.stand_ins:
        [outcome] = follow(guard, function, args, yields)
    outcome.printed = guard.getvalue()
    outcome.stopped = guard.stopped or outcome.stopped
    outcome.import_seconds = guard.import_seconds
    outcome.slow = guard.slow
    outcome.steps = steps - guard.steps_left
    return outcome


def follow(guard: Guard, function: Function, args: Sequence[Any], yields: int) -> Iterator[Outcome]:
    """A generator, since each has its own "error being handled".

    A Stop that is raised while a `with` or an `except` is being left stays there,
    and would show above every later traceback.
    """
    outcome = Outcome()
    earlier_tracer = sys.gettrace()
    try:
        sys.settrace(guard.on_call)
        try:
            call(function, args, yields, outcome)
        finally:
            sys.settrace(earlier_tracer)
            guard.is_over = True
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        outcome.line, outcome.calling_line = guard.learners_lines(error, function)
        if isinstance(error, RecursionError | MemoryError):
            guard.stop(Reason.RECURSING if isinstance(error, RecursionError) else Reason.GROWING)
        elif not guard.stopped:
            outcome.error = error.with_traceback(None)
    yield outcome


def call(function: Function, args: Sequence[Any], yields: int, outcome: Outcome) -> None:
    """All that may run the learner's code: the call, its generator, and an error's own `__str__`."""
    try:
        outcome.value = function(*args)
        if inspect.isgenerator(outcome.value):
            drain(outcome, yields)
    except BaseException as error:
        outcome.error_text = "" if isinstance(error, Stop | RecursionError) else describe(error)
        raise


def drain(outcome: Outcome, yields: int) -> None:
    generator = outcome.value
    outcome.generator = True
    outcome.value = []
    outcome.value.extend(islice(generator, yields))
    if len(outcome.value) == yields:
        outcome.stopped = Reason.YIELDING
