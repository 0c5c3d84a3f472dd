"""Learn Python through the memory game and Mastermind."""

from contextlib import AbstractContextManager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mathgames import host, meter

if TYPE_CHECKING:
    from mathgames.study.check.check import check
    from mathgames.study.exercise import exercise
    from mathgames.study.practice.practice import practice
    from mathgames.study.progress.progress import progress
    from mathgames.study.save_program import save_program
    from mathgames.study.watch import watch

__all__ = ["check", "exercise", "practice", "progress", "save_program", "watch"]


def __getattr__(name: str) -> Any:
    """Load each on first use, so that importing the package loads no NumPy, matplotlib or widgets."""
    if name not in __all__:
        raise AttributeError(f"module 'mathgames' has no attribute {name!r}")
    module = f"{name}.{name}" if name in ("check", "practice", "progress") else name  # these have folders
    return getattr(import_module(f"mathgames.study.{module}"), name)


def _bar_in_notebooks(label: str, total: int) -> AbstractContextManager[meter.Advance]:
    if not host.notebook_shell():
        return meter.silent(label, total)
    from mathgames.boards.bar import bar_in_cell

    return bar_in_cell(label, total)


meter.meters.append(_bar_in_notebooks)
