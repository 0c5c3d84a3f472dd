"""The course's exercises: model answers, cases, hints and known mistakes, in a folder for each lesson."""

import json
import pkgutil
import re
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path

from mathgames.arguments import brief
from mathgames.exercises import registry
from mathgames.tutor import Exercise, Question


@dataclass(frozen=True)
class Notebook:
    """A line of the course's contents, which the build copies from the notebook's source."""

    stem: str
    title: str
    lesson: int | None  # None for a notebook that stands beside the lessons
    minutes: int
    exercises: list[str]
    from_nothing: list[str]  # those of them that start from an empty cell

    @property
    def number(self) -> str:
        """Such as "1b". A notebook beside the lessons has none."""
        return "" if self.lesson is None else self.stem.partition("_")[0].removeprefix("0")


for module in pkgutil.walk_packages(__path__, f"{__name__}."):
    import_module(module.name)

CONTENTS = Path(__file__).with_name("contents.json")
NOTEBOOKS = [Notebook(**line) for line in json.loads(CONTENTS.read_bytes())]
for each in NOTEBOOKS:  # a teacher's file of exercises may be gone, until the next build
    each.exercises[:] = [name for name in each.exercises if name in registry.BY_NAME]
NOTEBOOK_OF = {name: notebook for notebook in NOTEBOOKS for name in notebook.exercises}
TASKS = {name: registry.BY_NAME[name] for name in NOTEBOOK_OF}


def numbered(numbers: str) -> list[Notebook]:
    return [each for each in NOTEBOOKS if each.number in numbers.split()]


def in_lessons(*lessons: int) -> list[Notebook]:
    return [each for each in NOTEBOOKS if each.lesson in lessons and each not in SIDE_TRIPS]


# The ways through the course. The paths come after the core, in any order.
SIDE_TRIPS = numbered("2d 6b")
CORE = in_lessons(0, 1, 2, 3, 4)
PATHS = {
    "Words": in_lessons(9),
    "Better guesses": in_lessons(5, 6),
    "Chance and forgetting": in_lessons(7, 8),
}
SHORT_ROUTE = numbered("1 1a 1c 3 3b 3c 4b 4c")  # three hours, for someone who can already program


def route_to(notebook: Notebook) -> list[Notebook]:
    """All that a learner needs before this notebook, and then the notebook itself."""
    if notebook in SIDE_TRIPS:
        return [*route_to(NOTEBOOKS[NOTEBOOKS.index(notebook) - 1]), notebook]
    route = CORE + next((path for path in PATHS.values() if notebook in path), [])
    return route[: route.index(notebook) + 1]


def tasks_of(lesson: int | None) -> list[Exercise | Question]:
    return [task for name, task in TASKS.items() if NOTEBOOK_OF[name].lesson == lesson]


# A lesson goes by the name of its first notebook, the one with no letter after its number.
LESSONS = {each.stem: tasks_of(each.lesson) for each in NOTEBOOKS if re.match(r"\d\d_", each.stem)}


def find(name: object) -> Exercise | Question:
    """The task with this name, be it the course's or a teacher's."""
    if not isinstance(name, str):
        raise TypeError(f"The exercise's name must be a string, in quotes, not {brief(name)}.")
    if name not in registry.BY_NAME:
        near = get_close_matches(name[:80], registry.BY_NAME, n=1)
        advice = (
            f"Did you mean {near[0]!r}?" if near else f"The exercises are: {', '.join(registry.BY_NAME)}."
        )
        raise ValueError(f"There is no exercise called {brief(name)}. {advice}")
    return registry.BY_NAME[name]
