"""Keeps a loop that prints without end from freezing the page and swelling the notebook."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.display import display

from mathgames.pictures.canvas import GOLD
from mathgames.pictures.cards import card, prose
from mathgames.study.journal import IN_BROWSER

MOST_LINES, MOST_CHARACTERS = 3000, 300_000
WHY = "This cell has printed so much that the rest is hidden. It may have a loop that never ends."
WHAT_TO_PRESS = "If so, it will stop by itself." if IN_BROWSER else "To stop it, press ■ in the toolbar."


def help_is_on() -> bool:
    return os.environ.get("MATHGAMES_HELP", "").strip().lower() != "off"


class PrintLimit:
    """Stands in for the `write` of both output streams while a cell runs."""

    def __init__(self) -> None:
        self.writes: dict[Any, Callable[[str], object]] = {}
        self.lines = self.characters = 0

    @property
    def reached(self) -> bool:
        return self.lines > MOST_LINES or self.characters > MOST_CHARACTERS

    def start(self, *_: object) -> None:
        self.lines = self.characters = 0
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
            write("".join(lines[: MOST_LINES - self.lines]))
            self.lines += text.count("\n")
            self.characters += len(text)
            if self.reached:
                words = f"{WHY} {WHAT_TO_PRESS}"
                notice = {"text/html": card(GOLD, prose(words)), "text/plain": words}
                display(notice, raw=True)
        return len(text)
