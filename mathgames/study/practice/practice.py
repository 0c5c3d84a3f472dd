"""`practice`: questions on one lesson, or on all that this learner has met."""

from collections.abc import Iterator

from mathgames.arguments import whole_number
from mathgames.dice import Seed
from mathgames.exercises import NOTEBOOKS
from mathgames.study.course_log import add_to_log, history
from mathgames.study.practice.board import Practice
from mathgames.study.practice.choosing import lesson_problems, weights
from mathgames.tutor import Problem, problems
from mathgames.workspace.log import Entry

LAST_LESSON = max(notebook.lesson or 0 for notebook in NOTEBOOKS)


def practice(lesson: int | None = None, *, seed: Seed = 1) -> Practice:
    """A board of questions. With a lesson, everyone who uses the same seed gets the same ones."""
    __tracebackhide__ = True  # IPython then shows the learner's line, and not ours
    if lesson is None:
        return Practice(own_problems, report, seed)
    last = whole_number("lesson", lesson, 0, LAST_LESSON)
    return Practice(lambda seed: lesson_problems(last, seed), report, seed)


def report(exercise: str, right: bool) -> None:
    add_to_log(Entry(kind="practice", exercise=exercise, status="passed" if right else "failed"))


def own_problems(seed: Seed) -> Iterator[Problem]:
    """Someone who has met nothing that can be asked about gets the first lesson."""
    yield from problems(lambda: weights(history()), seed)
    yield from lesson_problems(0, seed)
