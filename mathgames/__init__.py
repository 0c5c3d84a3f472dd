"""Learn Python through the memory game and Mastermind."""

import sys
from contextlib import AbstractContextManager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mathgames import meter

if TYPE_CHECKING:
    from mathgames.boards.python import watch
    from mathgames.exercises.checker import check
    from mathgames.overview import progress

__all__ = ["check", "progress", "watch"]

# Loaded on first use, so that importing the package loads no NumPy, matplotlib or widgets.
_HOMES = {"check": "exercises.checker", "progress": "overview", "watch": "boards.python"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mathgames' has no attribute {name!r}")
    return getattr(import_module(f"mathgames.{_HOMES[name]}"), name)


def _bar_in_notebooks(label: str, total: int) -> AbstractContextManager[meter.Advance]:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not hasattr(shell, "kernel"):
        return meter.silent(label, total)
    from mathgames.boards.bar import bar_in_cell

    return bar_in_cell(label, total)


meter.meters.append(_bar_in_notebooks)
