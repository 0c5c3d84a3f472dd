"""Takes the place of whatever would end Python or wait, for as long as a function runs unattended."""

import builtins
import getpass
import io
import os
import sys
import time
from collections.abc import Callable
from contextvars import ContextVar
from types import FrameType
from typing import Any

from mathgames import host

REAL_SLEEP = time.sleep
MISSING = object()
unattended = ContextVar("unattended", default=False)


def sleep(seconds: float) -> None:
    """Other threads still sleep, and so does a module that kept this function after importing it in a run."""
    REAL_SLEEP(min(seconds, 0) if unattended.get() else seconds)


class Keyboard(io.TextIOBase):
    def __init__(self, answer: Callable[[], str]) -> None:
        self.answer = answer

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self.answer() + "\n"


class StandIns:
    """They replace the things themselves, so that a helper, a decorator or another name meets them too."""

    def __init__(self, answer_input: Callable[..., str]) -> None:
        self.answer_input = answer_input
        self.originals: list[tuple[dict[str, Any], str, object]] = []

    def __enter__(self) -> "StandIns":
        self.token = unattended.set(True)
        self.swap(vars(builtins), input=self.answer_input, exit=sys.exit, quit=sys.exit)
        self.swap(vars(sys), stdin=Keyboard(self.answer_input), breakpointhook=lambda *args, **options: None)
        self.swap(vars(getpass), getpass=self.answer_input)
        self.swap(vars(os), _exit=sys.exit)
        self.swap(vars(time), sleep=sleep)
        for names, stand_ins in host.ways_out(self.answer_input):
            self.swap(names, **stand_ins)
        return self

    def __exit__(self, *_: object) -> None:
        for names, name, original in reversed(self.originals):
            names[name] = original
            if original is MISSING:
                del names[name]
        unattended.reset(self.token)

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
