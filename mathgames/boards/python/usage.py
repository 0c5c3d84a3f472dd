"""Says how to write a call of `watch` or `Generator` that is in the wrong form."""

import inspect
import re
import traceback
from collections.abc import Sequence
from typing import Any

from mathgames.arguments import BadTypeError
from mathgames.pictures.canvas import counted
from mathgames.tutor.source import name_of
from mathgames.tutor.watching.variables import written


class WrongFormError(BadTypeError):
    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback."""
        return [str(self)]


def insist_on_form(tool: str, function: Any, args: Sequence[Any]) -> None:
    if not callable(function):
        raise WrongFormError(not_a_function(tool, function))
    try:
        signature = inspect.signature(function, follow_wrapped=not inspect.isfunction(function))
    except ValueError:  # some of Python's own functions do not say what they take
        return
    try:
        signature.bind(*args)
    except TypeError:
        name, parameters = name_of(function), signature.parameters
        raise WrongFormError(
            f"{name} has {counted(len(parameters), 'parameter')}, "
            f"but you gave {counted(len(args), 'value')}. Write {tool}({', '.join([name, *parameters])})"
            + (", with a value in place of each parameter." if parameters else ".")
        ) from None


def not_a_function(tool: str, value: object) -> str:
    """Only the learner's own line tells `watch(stars(3))` from `watch("***")`."""
    lines = "\n".join(frame.line or "" for frame in traceback.extract_stack())
    opening = rf"\b{re.escape(tool)}\(\s*"
    if called := re.search(opening + r"([\w.]+)\((.*)\)\s*\)", lines):
        right = ", ".join(filter(None, called.groups()))
        return f"Give the function's name with no parentheses, and then its arguments. Write {tool}({right})."
    if quoted := re.search(opening + r"""["'](\w+)["'](.*)\)""", lines):
        return f"Give the function's name with no quotes. Write {tool}({quoted[1]}{quoted[2]})."
    if named := re.search(opening + r"([^\W\d]\w*)\s*[,)]", lines):
        return (
            f"{named[1]} holds {written(value)}, which is not a function. If it was a function before, "
            "run the cell with its def again, and store its result under another name."
        )
    return f"Give a function's name with no parentheses, and then its arguments, as in {tool}(stars, 3)."
