"""Mastermind: its rules, and solvers that play it."""

from mathgames.mastermind.rules import Feedback, Game, eliminate, score

__all__ = ["Feedback", "Game", "eliminate", "score"]
