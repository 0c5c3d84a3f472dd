"""The help under a verdict, which unfolds one step at a time."""

from collections.abc import Sequence
from html import escape

from mathgames.pictures.cards import CODE, block, fold, prose


def help_folds(hints: Sequence[str], solution: str, explanation: str) -> str:
    """Each fold holds the next, so they open one at a time and the solution comes last."""
    listing = f'<pre style="{CODE};margin:6px 0;padding:8px">{escape(solution)}</pre>'
    folds = fold("A solution, explained", listing + block(prose(explanation)))
    for number, hint in reversed(list(enumerate(hints, 1))):
        folds = fold(f"Hint {number} of {len(hints)}", block(prose(hint)) + folds)
    return folds
