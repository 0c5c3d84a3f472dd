"""Every task that can be checked, by name. The course's and a teacher's come in by the same door."""

from collections.abc import Callable
from typing import Any, TypeVar

from mathgames import mastermind, memory
from mathgames.arguments import Function
from mathgames.tutor import Exercise, Question

AnyTask = TypeVar("AnyTask", Exercise, Question)

LIBRARY = (memory, mastermind)
BY_NAME: dict[str, Exercise | Question] = {}


def add(task: AnyTask) -> AnyTask:
    """A task takes the place of an earlier one with its name, so that its file can be run again."""
    BY_NAME[task.name] = task
    return task


def exercise(**options: Any) -> Callable[[Function], Exercise]:
    """Register the decorated function as the model answer of an exercise with its name."""
    return lambda model: add(Exercise.of(model, library=LIBRARY, **options))


def question(name: str, **options: Any) -> Question:
    """Register a task whose answer is a value."""
    return add(Question(name=name, **options))
