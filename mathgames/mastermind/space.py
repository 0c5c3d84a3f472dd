"""All the codes of one board, numbered in ascending order, and their symmetries."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import combinations

from mathgames.mastermind.arrays import Array, np
from mathgames.mastermind.parts import marks_of, sizes_of, traits_of, weights_of
from mathgames.mastermind.rules import Code, Game

Part = tuple[int, ...]  # some codes, by number, in ascending order


class Space:
    """The arrays that every search on one board shares."""

    def __init__(self, game: Game) -> None:
        self.game, self.codes = game, game.codes()
        self.everything: Part = tuple(range(game.size))
        self.pegs = np.array(self.codes)
        self.traits = traits_of(self.pegs)
        self.weights = weights_of(self.traits)
        self.recent_marks = lru_cache(maxsize=2**22 // game.size)(self.marks)

    def number(self, code: Code) -> int:
        """Where the code comes in ascending order."""
        return bisect_left(self.codes, code)

    def marks(self, guess: int) -> bytes:
        """The mark that every code gives the guess."""
        return marks_of(self.traits[guess], self.weights).tobytes()

    def split(self, candidates: Part, guess: int) -> list[Part]:
        """The candidates, grouped by the feedback that they give the guess."""
        marks, parts = self.recent_marks(guess), defaultdict(list)
        for code in candidates:
            parts[marks[code]].append(code)
        return list(map(tuple, parts.values()))

    def sizes(self, candidates: Part, guesses: Array | Part | None = None) -> Array:
        """The part sizes (rows) for each of the guesses (columns), or for every code."""
        weights = self.weights if guesses is None else self.weights.take(guesses, axis=1)
        return sizes_of(self.traits.take(candidates, axis=0), weights)

    @cached_property
    def swaps(self) -> Array:
        """The code that each code (column) becomes when two places or two colors are swapped (row)."""
        pegs, colors = self.game.pegs, self.game.colors
        place_values = colors ** np.arange(pegs)[::-1]
        values = [self.pegs @ place_values[order] for order in swapped(pegs)]
        values += [order[self.pegs] @ place_values for order in swapped(colors)]
        return np.array([np.searchsorted(self.pegs @ place_values, row) for row in values], np.int32)


space_of = lru_cache(maxsize=4)(Space)


def swapped(count: int) -> Iterable[Array]:
    """The numbers below count, with each pair swapped in turn."""
    for a, b in combinations(range(count), 2):
        order = np.arange(count)
        order[a], order[b] = b, a
        yield order


def distinct_guesses(candidates: Part, swaps: Array) -> Array:
    """Skip any guess that becomes a lower one under a swap that leaves the candidates as they are."""
    numbers = np.arange(swaps.shape[1])
    possible = np.zeros(len(numbers), bool)
    possible.put(candidates, True)
    symmetries = swaps[possible[swaps.take(candidates, axis=1)].all(axis=1)]
    return np.flatnonzero((symmetries >= numbers).all(axis=0))
