"""What came of one call of a function."""

import traceback
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Reason(StrEnum):
    """Why a call was stopped. The values are for showing, as words that follow "it"."""

    RUNNING = "keeps on running"
    LATE = "takes too long"
    GROWING = "keeps on making a value bigger"
    PRINTING = "keeps on printing"
    YIELDING = "keeps on yielding"
    RECURSING = "keeps on calling itself"
    WAITING = "waits for a queue that nothing else can change"
    ASKING = "asks for more input than a player would type"


@dataclass
class Outcome:
    """A generator's value is the list of what it yielded."""

    value: Any = None
    printed: str = ""
    generator: bool = False
    error: BaseException | None = None
    error_text: str = ""  # worked out under the guard, since the error may be of the learner's own class
    stopped: str | None = None  # a Reason, or an observer's own words
    slow: bool = False  # it ran out of steps or time, but only in loops that must come to an end
    line: str = ""  # the learner's own line, where it raised or was stopped
    calling_line: str = ""  # the function's own line, if `line` is in a helper
    steps: int = 0
    import_seconds: float = 0  # by which its deadline was put off

    @property
    def problem(self) -> str | None:
        """What went wrong, as words that follow "it"."""
        if self.stopped:
            return f"{'is very slow' if self.slow else self.stopped}, so it was stopped"
        if isinstance(self.error, SystemExit):
            return "calls exit(), which tries to end Python itself"
        if self.error is not None:
            return f"stops with {self.error_text or describe(self.error)}"
        return None

    def complaint(self, name: str) -> str:
        return f"{name} {self.problem}." + (f" Your line: {self.line}" if self.line else "")


def describe(error: BaseException) -> str:
    """The last line of Python's message. An error of this package goes by the built-in one behind it."""
    text = traceback.format_exception_only(error)[-1].strip()
    kind = type(error)
    if kind.__module__.startswith("mathgames."):
        kind = next(base for base in kind.__mro__[1:] if base.__module__ == "builtins")
        text = f"{kind.__name__}: {error}"
    return text[:200].rstrip(".")
