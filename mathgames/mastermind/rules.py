"""The rules of Mastermind in plain Python: codes, boards, scoring and elimination."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from mathgames.arguments import brief, whole_number

Code = tuple[int, ...]

MAX_PEGS, MAX_COLORS, MAX_CODES = 8, 10, 1_000_000
COLORS = frozenset(range(MAX_COLORS))
NUMBER_NAMES = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Feedback(NamedTuple):
    """How many pegs have the right color in the right place, and how many in a wrong place."""

    matches: int
    close: int


@dataclass(frozen=True)
class Game:
    """A board: how many pegs, how many colors, and whether a code may repeat a color."""

    pegs: int = 4
    colors: int = 6
    repeats: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "pegs", whole_number("pegs", self.pegs, 2, MAX_PEGS))
        object.__setattr__(self, "colors", whole_number("colors", self.colors, 2, MAX_COLORS))
        if not isinstance(self.repeats, bool):
            raise TypeError(f"repeats must be True or False, not {brief(self.repeats)}.")
        if self.size == 0:
            raise ValueError(f"Without repeats, {self.pegs} pegs need {self.pegs} colors, not {self.colors}.")
        if self.size > MAX_CODES:
            raise ValueError(f"{self} has {self.size:,} codes, and the limit is {MAX_CODES:,}.")

    @property
    def size(self) -> int:
        """How many codes there are."""
        return int(self.colors**self.pegs) if self.repeats else math.perm(self.colors, self.pegs)

    def codes(self) -> list[Code]:
        """Every code, in ascending order."""
        if self.repeats:
            return list(itertools.product(range(self.colors), repeat=self.pegs))
        return list(itertools.permutations(range(self.colors), self.pegs))

    def feedbacks(self) -> list[Feedback]:
        """Every feedback that some guess gets from some secret, in ascending order."""
        return sorted(possible_feedbacks(self))

    def code(self, value: Sequence[int]) -> Code:
        """The value as a tuple, provided that it is a code on this board."""
        code = as_code("A code", value, self.colors)
        if len(code) != self.pegs:
            needed = NUMBER_NAMES[self.pegs]
            raise ValueError(f"On this board {needed} pegs are needed, but {brief(code)} has {len(code)}.")
        if not self.repeats and len(set(code)) < len(code):
            raise ValueError(f"On this board no color may repeat, but one does in {code}.")
        return code

    def feedback(self, value: Sequence[int]) -> Feedback:
        """The value as a Feedback, provided that it can occur on this board."""
        feedback = as_feedback(value)
        if feedback not in possible_feedbacks(self):
            matches, close = map(brief, feedback)
            raise ValueError(f"On this board no code gives that feedback: matches {matches}, close {close}.")
        return feedback

    def parse_code(self, text: str) -> Code:
        """The code that a person typed, such as `0011` or `red red green green`."""
        from mathgames.mastermind.reading import read_pegs

        return self.code(read_pegs(text))

    def parse_feedback(self, text: str) -> Feedback:
        """The feedback that a person typed, such as `2 1` or `2 black 1 white`."""
        from mathgames.mastermind.reading import read_counts

        return self.feedback(read_counts(text))


def score(secret: Sequence[int], guess: Sequence[int]) -> Feedback:
    """The matches and close that the guess earns against the secret."""
    return Feedback(*compare(as_code("The secret", secret), as_code("The guess", guess)))


def eliminate(
    candidates: Iterable[Sequence[int]], guess: Sequence[int], feedback: Sequence[int]
) -> list[Code]:
    """The candidates that would have given this feedback to this guess, in their order."""
    guess, feedback = as_code("The guess", guess), as_feedback(feedback)
    return [code for code in as_codes("candidates", candidates) if compare(code, guess) == feedback]


def compare(secret: Code, guess: Code) -> tuple[int, int]:
    """Count the matches, tally the other pegs by color, and sum the smaller tallies."""
    if len(secret) != len(guess):
        raise ValueError(f"{brief(secret)} and {brief(guess)} must have the same number of pegs.")
    matches, x, y = 0, [0] * MAX_COLORS, [0] * MAX_COLORS
    for hidden, guessed in zip(secret, guess, strict=False):
        if hidden == guessed:
            matches += 1
        else:
            x[hidden] += 1
            y[guessed] += 1
    return matches, sum(map(min, x, y))


@cache
def possible_feedbacks(game: Game) -> frozenset[Feedback]:
    """Try every secret against one guess of each shape: the order of pegs and colors changes nothing."""
    ascending = itertools.combinations_with_replacement(range(game.colors), game.pegs)
    shapes = {tuple(sorted(map(code.count, set(code)))): code for code in ascending}
    guesses = [code for shape, code in shapes.items() if game.repeats or max(shape) == 1]
    return frozenset(Feedback(*compare(secret, guess)) for secret in game.codes() for guess in guesses)


def is_ordered(value: object) -> bool:
    """Can the value stand for a row of things? Text, sets and dicts cannot."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Set | Mapping)


def as_code(name: str, value: Any, colors: int = MAX_COLORS) -> Code:
    """The value as a tuple of plain ints, provided that each is a color."""
    if type(value) is tuple and value and all([type(peg) is int and 0 <= peg < colors for peg in value]):
        return value
    if not (is_ordered(value) and hasattr(value, "__len__")):
        raise TypeError(f"{name} must be a tuple of pegs, such as (0, 0, 1, 1), not {brief(value)}.")
    if len(value) == 0:
        raise ValueError(f"{name} needs some pegs, but {brief(value)} has none.")
    for peg in value:
        if isinstance(peg, bool) or not hasattr(peg, "__index__"):
            raise TypeError(f"Each peg must be a whole number, but {brief(value)} has {brief(peg)}.")
        if not 0 <= peg < colors:
            raise ValueError(f"The colors run from 0 to {colors - 1}, but {brief(value)} has {brief(peg)}.")
    return tuple(map(int, value))


def as_codes(name: str, values: Any) -> list[Code]:
    """The values as a list of codes."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list of codes, not {brief(values)}.")
    each = f"Each of the {name}"
    return [as_code(each, value) for value in values]


def as_feedback(value: Any) -> Feedback:
    """The value as a Feedback, provided that it is a pair of counts."""
    if not (is_ordered(value) and hasattr(value, "__len__") and len(value) == 2):
        raise TypeError(f"Feedback must be a pair (matches, close), such as (2, 1), not {brief(value)}.")
    return Feedback(whole_number("matches", value[0], 0), whole_number("close", value[1], 0))
