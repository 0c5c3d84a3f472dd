"""Boards that deal at random, and deal alike on every screen that is given the same seed."""

import ipywidgets as widgets

from mathgames.boards.board import Action, Board
from mathgames.dice import Dice, Seed
from mathgames.typed import tidy


def as_seed(seed: Seed) -> str:
    """A seed as a class would copy it from the wall: letter case and stray spaces do not count."""
    Dice(seed)  # refuses what is no seed
    return "" if seed is None else " ".join(tidy(str(seed), limit=200).casefold().split())


class SeededBoard(Board):
    def seed_entry(self, seed: Seed, restart: Action) -> widgets.HBox:
        self.seed = as_seed(seed)

        def use(text: str) -> str:
            self.seed = as_seed(text)
            return restart()

        return self.entry("Class seed", "a number or a word", "Use seed", use, text=self.seed)

    def deal_seed(self, *which: object) -> Seed:
        """The seed for one deal. Each has its own, so that no screen drifts from the others."""
        return f"{self.seed} {which}" if self.seed else None
