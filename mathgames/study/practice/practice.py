"""`practice`: questions on one lesson, or on all that this learner has met."""

from collections.abc import Iterator, Sequence

from mathgames.arguments import whole_number
from mathgames.dice import Seed
from mathgames.exercises import NOTEBOOKS, TASKS, tasks_of
from mathgames.study.journal import history, note
from mathgames.study.practice.board import Practice
from mathgames.tutor.derived.problems import Problem, lesson_problems, problems
from mathgames.tutor.tasks import Task
from mathgames.workspace.log import Entry

LAST_LESSON = max(notebook.lesson or 0 for notebook in NOTEBOOKS)
MOST_MISTAKES = 3  # that still add to an exercise's weight


def practice(lesson: int | None = None, *, seed: Seed = 1) -> Practice:
    """A board of questions. With a lesson, everyone who uses the same seed gets the same ones."""
    __tracebackhide__ = True  # IPython then shows the learner's line, and not ours
    if lesson is None:
        return Practice(own_problems, report, seed)
    last = whole_number("lesson", lesson, 0, LAST_LESSON)
    lessons = [tasks_of(number) for number in range(last + 1)]
    return Practice(lambda seed: lesson_problems(lessons, seed), report, seed)


def report(exercise: str, right: bool) -> None:
    note(Entry(kind="practice", exercise=exercise, status="passed" if right else "failed"))


def own_problems(seed: Seed) -> Iterator[Problem]:
    """Someone who has met nothing that can be asked about gets the first lesson."""
    yield from problems(lambda: weights(history()), seed)
    yield from lesson_problems([tasks_of(0)], seed)


def weights(entries: Sequence[Entry]) -> dict[Task, float]:
    """For each exercise met: more for each mistake not yet made up for, and more the longer ago it was."""
    mistakes: dict[str, int] = {}  # in the order last met
    for entry in entries:
        count = mistakes.pop(entry.exercise, 0)
        if entry.status == "failed":
            count = min(count + 1, MOST_MISTAKES)
        elif entry.kind == "practice":
            count = max(count - 1, 0)
        if entry.exercise in TASKS:
            mistakes[entry.exercise] = count
    newest_first = enumerate(reversed(mistakes))
    return {
        TASKS[name]: (1 + 2 * mistakes[name]) * (1 + 3 * age / len(mistakes)) for age, name in newest_first
    }
