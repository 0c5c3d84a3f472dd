"""Scoring as the course teaches it: pegs pair up, and two tallies count the pairs."""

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
