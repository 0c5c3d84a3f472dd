"""Scoring as the course teaches it: pegs pair up, and two tallies count the pairs."""

from typing import NamedTuple

from mathgames.mastermind.rules import Code


def pairs(secret: Code, guess: Code) -> list[tuple[int, int]]:
    """Positions in the secret and the guess that pair up: first the matches, then the close ones."""
    found = [(i, i) for i in range(len(secret)) if secret[i] == guess[i]]
    for j, color in enumerate(guess):
        for i, hidden in enumerate(secret):
            if hidden == color and all(i != a and j != b for a, b in found):
                found.append((i, j))
    return found


def tally_both(secret: Code, guess: Code, colors: int) -> list[list[int]]:
    """The unmatched pegs of the secret, and then of the guess, counted by color."""
    unmatched = [pair for pair in zip(secret, guess, strict=True) if pair[0] != pair[1]]
    return [[sum(pair[side] == color for pair in unmatched) for color in range(colors)] for side in (0, 1)]


class Scoring(NamedTuple):
    """Scoring, part of the way through."""

    x: list[int]
    y: list[int]
    matches: int
    minimums: list[int]  # of the colors that have been compared
    pairs: list[tuple[int, int]]


def scoring_steps(secret: Code, guess: Code, colors: int, steps: int) -> Scoring:
    """The method takes one step for each position, and then one for each color."""
    walked, compared = min(steps, len(secret)), max(0, steps - len(secret))
    x, y = tally_both(secret[:walked], guess[:walked], colors)
    minimums = [min(x[color], y[color]) for color in range(compared)]
    found = [(i, j) for i, j in pairs(secret, guess) if (i < walked if i == j else secret[i] < compared)]
    return Scoring(x, y, walked - sum(x), minimums, found)
