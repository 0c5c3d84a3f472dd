"""Random inputs that several lessons share, and tests of whether a shrunken input still makes sense."""

from collections.abc import Sequence

from mathgames.dice import Dice
from mathgames.mastermind.rules import Code, Game


def deal_calls(dice: Dice) -> tuple[list[int]]:
    numbers = dice.sample(range(10), dice.between(5, 10))
    return ([dice.choice(numbers) for _ in range(dice.between(1, 30))],)


def deal_turn(dice: Dice) -> tuple[list[int], int]:
    return dice.sample(range(10), dice.choice([0, 1, 2, 3, 4, 5, 5, 5])), dice.below(10)


def is_turn(memory: list[int], number: int) -> bool:
    return distinct(memory)


def deal_pair(dice: Dice, pegs: Sequence[int] = (3, 4, 5), colors: int = 6) -> tuple[Code, Code]:
    """A secret and a guess, often from few colors, so that they repeat."""
    length, palette = dice.choice(pegs), dice.sample(range(colors), dice.between(2, 6))
    secret, guess = (tuple(dice.choice(palette) for _ in range(length)) for _ in range(2))
    return secret, guess


def is_pair(secret: Code, guess: Code, *_: object) -> bool:
    return len(secret) == len(guess) >= 3


def deal_position(dice: Dice) -> tuple[list[Code], list[Code]]:
    """Some candidates, and all the codes of their small board."""
    codes = dice.choice([Game(2, 3), Game(2, 3), Game(2, 4), Game(3, 2), Game(3, 3)]).codes()
    return sorted(dice.sample(codes, dice.between(1, 9))), codes


def is_position(candidates: list[Code], codes: list[Code]) -> bool:
    in_order = candidates == sorted(set(candidates)) and codes == sorted(set(codes))
    return bool(candidates) and in_order and set(candidates) <= set(codes)


def distinct(items: Sequence[object]) -> bool:
    return len(set(items)) == len(items)
