"""Runs, judges, explains and records any function. It knows no game, no course and no notebook.

This file is its only door: the rest of the package imports nothing from the modules inside.
"""

from mathgames.tutor.code.learner_code import LearnerCode
from mathgames.tutor.explaining.diagnosis import Diagnosis
from mathgames.tutor.explaining.finding import Fact, Finding
from mathgames.tutor.explaining.notes import note_on
from mathgames.tutor.judge import judge
from mathgames.tutor.practice.pieces import Pieces
from mathgames.tutor.practice.problems import Problem, problems
from mathgames.tutor.running.limits import Limits
from mathgames.tutor.running.outcome import Outcome
from mathgames.tutor.running.run import run
from mathgames.tutor.running.values import plain_copy
from mathgames.tutor.trying.cases import Conversation
from mathgames.tutor.trying.comparing import same
from mathgames.tutor.trying.exercise import Exercise, Question
from mathgames.tutor.watching.record import record_steps
from mathgames.tutor.watching.recorder import Step
from mathgames.tutor.watching.variables import Box, Variable

__all__ = [
    "Box",
    "Conversation",
    "Diagnosis",
    "Exercise",
    "Fact",
    "Finding",
    "LearnerCode",
    "Limits",
    "Outcome",
    "Pieces",
    "Problem",
    "Question",
    "Step",
    "Variable",
    "judge",
    "note_on",
    "plain_copy",
    "problems",
    "record_steps",
    "run",
    "same",
]
