"""Which exercises the questions come from."""

from collections.abc import Iterator, Sequence

from mathgames.dice import Seed
from mathgames.exercises import TASKS, tasks_of
from mathgames.tutor import Exercise, Problem, Question, problems
from mathgames.workspace.log import Entry

REVIEW = 1e-6  # the weight of a lesson, beside the one after it
MOST_MISTAKES = 3  # that still add to an exercise's weight


def lesson_problems(lesson: int, seed: Seed) -> Iterator[Problem]:
    """Earlier lessons fill in where this one would have to repeat itself."""
    ages = {task: age for age in range(lesson + 1) for task in tasks_of(lesson - age) if not task.stretch}
    return problems(lambda: {task: REVIEW**age for task, age in ages.items()}, seed)


def weights(entries: Sequence[Entry]) -> dict[Exercise | Question, float]:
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
