"""The steps of one run."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mathgames.tutor.watching.variables import (
    Variable,
    written,
)
from mathgames.tutor.watching.working import Row

MOST_LINES = 1000


@dataclass(frozen=True)
class Step:
    """One moment in a run."""

    source: Sequence[str]
    line: int | None  # an index into source
    note: str
    count: int = 0  # how many lines have begun; the steps of one line share it
    rows: tuple[Row, ...] = ()
    variables: tuple[Variable, ...] = ()
    printed: str = ""
    yielded: tuple[str, ...] = ()


class Recorder:
    """The steps of one run, which the calls in it add."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.count = 0
        self.listening = True
        self.running: Any = None  # the call that reported last
        self.yielded: tuple[str, ...] = ()
        self.paused: Step | None = None
        self.raised: tuple[BaseException, Step] | None = None  # the latest error, and where it began

    def __call__(self, handler: Callable[..., None], *details: Any) -> None:
        """Handle a report, out of the guard's sight: our work is not the learner's."""
        if not self.listening or self.reason_to_stop():
            return
        tracer = sys.gettrace()
        sys.settrace(None)
        self.listening = False
        try:
            handler(*details)
        finally:
            self.listening = True
            sys.settrace(tracer)

    def reason_to_stop(self, *_: object) -> str | None:
        return f"is still running after {MOST_LINES:,} steps" if self.count > MOST_LINES else None

    def listed(self, values: Iterable[Any]) -> Iterator[Any]:
        """Note what the outermost generator yields."""
        for value in values:
            self(self.receives, value)
            yield value

    def receives(self, value: object) -> None:
        self.yielded += (written(value),)
        if self.steps and self.steps[-1] is self.paused:
            self.steps[-1] = replace(self.steps[-1], yielded=self.yielded)
        elif self.steps:
            note = f"The generator yields {written(value)} and pauses."
            self.steps.append(replace(self.steps[-1], note=note, yielded=self.yielded))
