"""Boards to play and pictures to look at. Put one on the last line of a cell to show it."""

from mathgames.boards.codebreaker import Codebreaker
from mathgames.boards.drills import MemoryDrill, ScoringDrill
from mathgames.boards.explorers import CodeGrid, DecisionTree, Parts, Tallies
from mathgames.boards.guessing import Coach, Dodger, Mastermind
from mathgames.boards.memory import ForgettingGame, MemoryReplay
from mathgames.boards.policies import CapacityChart, Race, Simulation
from mathgames.boards.python import Generator, NumberLine
from mathgames.boards.stills import (
    draw_candidates,
    draw_game,
    draw_memory,
    draw_parts,
    draw_score,
    draw_tallies,
    show_chart,
)
from mathgames.boards.tournament import Tournament

__all__ = [
    "CapacityChart",
    "Coach",
    "CodeGrid",
    "Codebreaker",
    "DecisionTree",
    "Dodger",
    "ForgettingGame",
    "Generator",
    "Mastermind",
    "MemoryDrill",
    "MemoryReplay",
    "NumberLine",
    "Parts",
    "Race",
    "ScoringDrill",
    "Simulation",
    "Tallies",
    "Tournament",
    "draw_candidates",
    "draw_game",
    "draw_memory",
    "draw_parts",
    "draw_score",
    "draw_tallies",
    "show_chart",
]
