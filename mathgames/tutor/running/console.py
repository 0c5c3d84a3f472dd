"""The screen and the keyboard of a function that runs unattended."""

import io
from collections.abc import Sequence

from mathgames.tutor.running.limits import PRINTED, Limits
from mathgames.tutor.running.outcome import Outcome, Reason, Stop


class Console(io.StringIO):
    def __init__(self, outcome: Outcome, limits: Limits, typed: Sequence[str] | None) -> None:
        super().__init__()
        self.outcome = outcome
        self.room = PRINTED * limits.scale
        self.typed = None if typed is None else list(typed)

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
