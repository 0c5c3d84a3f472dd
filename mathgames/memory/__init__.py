"""The memory game: its rules, ways to forget, and calls to play it on."""

from mathgames.memory.rules import Turn, get_memory_score, play

__all__ = ["Turn", "get_memory_score", "play"]
