"""Keeps a loop that prints without end from freezing the page and swelling the notebook."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.display import clear_output, display

from mathgames.pictures.html import card, prose
from mathgames.pictures.palette import GOLD

MOST_LINES, MOST_CHARACTERS = 3000, 300_000
NOTICE = (
    "This cell has printed so much that it will show no more. It may have a loop that never ends. "
    "To stop it, press ■ in the toolbar."
)


def help_is_on() -> bool:
    return os.environ.get("MATHGAMES_HELP", "").strip().lower() != "off"


class PrintLimit:
    """Stands in for the `write` of both output streams while a cell runs."""

    def __init__(self) -> None:
        self.writes: dict[Any, Callable[[str], object]] = {}
        self.shown: list[str] = []
        self.lines = self.characters = 0

    @property
    def reached(self) -> bool:
        return self.lines > MOST_LINES or self.characters > MOST_CHARACTERS

    def start(self, *_: object) -> None:
        self.shown, self.lines, self.characters = [], 0, 0
        for stream in {sys.stdout, sys.stderr} - self.writes.keys() if help_is_on() else ():
            self.writes[stream] = stream.write
            stream.write = partial(self.write, stream.write)  # type: ignore[method-assign]

    def stop(self, *_: object) -> None:
        while self.writes:
            stream, write = self.writes.popitem()
            stream.write = write

    def write(self, write: Callable[[str], object], text: str) -> int:
        if not self.reached:
            lines = text[: MOST_CHARACTERS - self.characters].splitlines(keepends=True)
            self.shown.append("".join(lines[: MOST_LINES - self.lines]))
            write(self.shown[-1])
            self.lines += text.count("\n")
            self.characters += len(text)
            if self.reached:
                self.give_notice(write)
        return len(text)

    def give_notice(self, write: Callable[[str], object]) -> None:
        """At both ends of the output, which is many screens long: either may be the one in sight."""
        notice = {"text/html": card(GOLD, prose(NOTICE)), "text/plain": NOTICE}
        sys.stdout.flush()
        clear_output(wait=True)  # type: ignore[no-untyped-call]
        display(notice, raw=True)  # type: ignore[no-untyped-call]
        write("".join(self.shown))
        display(notice, raw=True)  # type: ignore[no-untyped-call]
