"""`watch`: a function in slow motion."""

from typing import Any

from mathgames.boards.python.stepping import Watch
from mathgames.tutor.guard import Function


def watch(function: Function, *args: Any) -> Watch:
    """Run function(*args), and step through the run line by line."""
    return Watch(function, *args)
