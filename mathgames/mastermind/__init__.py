"""Mastermind: its rules, and solvers that play it."""

from mathgames.mastermind.parts import best_guess, part_sizes
from mathgames.mastermind.rules import Feedback, Game, eliminate, score
from mathgames.mastermind.solvers import Evaluation, Move, evaluate, solve

__all__ = [
    "Evaluation",
    "Feedback",
    "Game",
    "Move",
    "best_guess",
    "eliminate",
    "evaluate",
    "part_sizes",
    "score",
    "solve",
]
