"""A learner's function as a board uses it: always the newest version, and always under guard."""

from collections.abc import Callable
from typing import Any

from mathgames.arguments import BadTypeError, BadValueError, brief
from mathgames.tutor.guard import STEPS, Function, run
from mathgames.tutor.source import globals_used, has_blank, name_of, namespace

Budget = Callable[..., int]  # the steps that a call may take, given its arguments


class Supervised:
    """Calling it gives the function's result, or advice if it is unwritten, raises or runs away."""

    def __init__(self, function: Function, budget: Budget | None = None) -> None:
        if not callable(function):
            raise BadTypeError(
                f"Give a function's name, with no parentheses after it, not {brief(function)}."
            )
        self.latest, self.budget = function, budget
        self.name, self.home = name_of(function), namespace(function)
        # A function that was made inside another may share its name with a stranger.
        self.goes_by_name = self.home.get(self.name) is function
        self.depends_on: dict[str, object] = {}
        self.update()

    def update(self) -> bool:
        """Take up the newest version. Has it, or anything that it uses, been defined again?"""
        if self.goes_by_name and callable(self.home.get(self.name)):
            self.latest = self.home[self.name]
        before = self.depends_on
        self.depends_on = {name: self.home.get(name) for name in globals_used(self.latest)}
        self.depends_on[self.name] = self.latest
        self.has_gap = has_blank(self.latest)
        return any(before.get(name) is not value for name, value in self.depends_on.items())

    @property
    def unwritten(self) -> str:
        """What to say if the function still has a gap in it."""
        if not self.has_gap:
            return ""
        return f"{self.name} is not written yet: it has a gap (...). Fill it, run its cell, and try again."

    def __call__(self, *args: Any) -> Any:
        if self.unwritten:
            raise BadValueError(self.unwritten)
        outcome = run(self.latest, args, self.budget(*args) if self.budget else STEPS)
        if outcome.problem:
            raise BadValueError(outcome.complaint(self.name))
        return outcome.value
