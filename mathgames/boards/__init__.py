"""Boards to play and pictures to look at. Put one on the last line of a cell to show it."""

from mathgames.boards.drills import MemoryDrill, ScoringDrill
from mathgames.boards.mastermind.codebreaker import Codebreaker
from mathgames.boards.mastermind.explorers import CodeGrid, DecisionTree, Parts, Tallies
from mathgames.boards.mastermind.guessing import Coach, Dodger, Mastermind
from mathgames.boards.mastermind.tournament import Tournament
from mathgames.boards.memory.policies import CapacityChart, Race, Simulation
from mathgames.boards.memory.replay import ForgettingGame, MemoryReplay
from mathgames.boards.python.stepping import Generator, NumberLine
from mathgames.boards.stills import (
    draw_candidates,
    draw_game,
    draw_memory,
    draw_parts,
    draw_score,
    draw_tallies,
    show_chart,
)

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
