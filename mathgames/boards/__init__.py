"""Boards to play and pictures to look at. Put one on the last line of a cell to show it."""

from mathgames.boards.chart import show_chart
from mathgames.boards.mastermind.codebreaker import Codebreaker
from mathgames.boards.mastermind.drill import ScoringDrill
from mathgames.boards.mastermind.explorers import DecisionTree, Parts, Tallies
from mathgames.boards.mastermind.games import Coach, Dodger, Mastermind
from mathgames.boards.mastermind.grid import CodeGrid
from mathgames.boards.mastermind.pairs import Pairs
from mathgames.boards.mastermind.stills import (
    draw_candidates,
    draw_game,
    draw_parts,
    draw_score,
    draw_tallies,
)
from mathgames.boards.mastermind.tournament import Tournament
from mathgames.boards.memory.drill import MemoryDrill
from mathgames.boards.memory.forgetting import ForgettingGame
from mathgames.boards.memory.policies import CapacityChart, Race, Simulation
from mathgames.boards.memory.replay import MemoryReplay, draw_memory
from mathgames.boards.python.stepping import Generator, NumberLine
from mathgames.boards.words import WordGame, draw_marks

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
    "Pairs",
    "Parts",
    "Race",
    "ScoringDrill",
    "Simulation",
    "Tallies",
    "Tournament",
    "WordGame",
    "draw_candidates",
    "draw_game",
    "draw_marks",
    "draw_memory",
    "draw_parts",
    "draw_score",
    "draw_tallies",
    "show_chart",
]
