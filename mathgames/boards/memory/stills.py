"""A picture of the memory game without controls, for a lesson's cells."""

from collections.abc import Iterable
from typing import Any

from mathgames.arguments import whole_number
from mathgames.boards.memory.numbers import drawable
from mathgames.memory import play
from mathgames.pictures.canvas import Picture
from mathgames.pictures.memory.turns import MOST_SLOTS, timeline


def draw_memory(calls: Iterable[Any], capacity: int = 5, policy: str = "fifo") -> Picture:
    """The memory after each turn."""
    capacity = whole_number("capacity", capacity, 1, MOST_SLOTS)
    return timeline(play(drawable(calls), capacity, policy), capacity)
