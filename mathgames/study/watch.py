"""`watch`: a function in slow motion."""

from typing import Any

from mathgames.arguments import Function
from mathgames.boards.python.stepping import Watch
from mathgames.boards.python.usage import WrongFormError


def watch(function: Function, *args: Any, **named: Any) -> Watch:
    """Run function(*args), and step through the run one small piece at a time."""
    if named:
        raise WrongFormError(f"Give watch the values in order, and leave out {min(named)}= before a value.")
    return Watch(function, *args)
