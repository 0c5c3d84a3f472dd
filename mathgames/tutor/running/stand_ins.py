"""Takes the place of the screen, the keyboard, and whatever would end Python or wait, during one run."""

import builtins
import io
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType
from typing import Any

from mathgames import host
from mathgames.tutor.running.limits import PRINTED, Limits
from mathgames.tutor.running.outcome import Outcome, Reason, Stop

REAL_SLEEP = time.sleep
MISSING = object()
unattended = ContextVar("unattended", default=False)


def sleep(seconds: float) -> None:
    """Other threads still sleep, and so does a module that kept this function after importing it in a run."""
    REAL_SLEEP(min(seconds, 0) if unattended.get() else seconds)


class StandIns(io.StringIO):
    """They replace the things themselves, so that a helper, a decorator or another name meets them too."""

    def __init__(self, outcome: Outcome, limits: Limits, typed: Sequence[str] | None) -> None:
        super().__init__()
        self.outcome = outcome
        self.room = PRINTED * limits.scale
        self.typed = None if typed is None else list(typed)
        self.originals: list[tuple[dict[str, Any], str, object]] = []

    def write(self, text: str) -> int:
        left = max(0, self.room - self.tell())
        if len(text) > left:
            self.outcome.stop(Reason.PRINTING)
        return super().write(text[:left])

    def input(self, prompt: object = "", *_: object, **__: object) -> str:
        if self.typed is None:
            raise RuntimeError("nobody can answer input() here; use the function's parameters")
        if not self.typed:
            self.outcome.stop(Reason.ASKING)
            raise Stop
        last_printed = self.getvalue().rstrip().rpartition("\n")[2]
        self.outcome.prompts.append(str(prompt) if any(map(str.isalnum, str(prompt))) else last_printed)
        return self.typed.pop(0)

    @contextmanager
    def in_place(self) -> Iterator[None]:
        token = unattended.set(True)
        try:
            self.swap(vars(builtins), input=self.input, exit=sys.exit, quit=sys.exit)
            self.swap(vars(sys), stdout=self, stderr=self, breakpointhook=lambda *args, **options: None)
            self.swap(vars(time), sleep=sleep)
            for names, stand_ins in host.ways_out(self.input):
                self.swap(names, **stand_ins)
            yield
        finally:
            for names, name, original in reversed(self.originals):
                names[name] = original
                if original is MISSING:
                    del names[name]
            unattended.reset(token)

    def swap(self, names: dict[str, Any], **stand_ins: object) -> None:
        self.originals += [(names, name, names.get(name, MISSING)) for name in stand_ins]
        names.update(stand_ins)

    def reach_into(self, frame: FrameType) -> None:
        """`from time import sleep` has made a name that still leads to the real one."""
        for name in frame.f_code.co_names:
            if frame.f_globals.get(name) is REAL_SLEEP:
                self.swap(frame.f_globals, **{name: sleep})
        variables = frame.f_locals
        for name in [name for name, value in variables.items() if value is REAL_SLEEP]:
            variables[name] = sleep
