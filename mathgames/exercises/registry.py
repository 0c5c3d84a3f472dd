"""Every task that can be checked, by name. The course's and a teacher's come in by the same door."""

from collections.abc import Callable
from typing import Any, TypeVar

from mathgames.tutor.guard import Function
from mathgames.tutor.tasks import Exercise, Question

AnyTask = TypeVar("AnyTask", Exercise, Question)

TASKS: dict[str, Exercise | Question] = {}


def add(task: AnyTask) -> AnyTask:
    """A task takes the place of an earlier one with its name, so that its file can be run again."""
    TASKS[task.name] = task
    return task


def exercise(**options: Any) -> Callable[[Function], Exercise]:
    """Register the decorated function as the model answer of an exercise with its name."""
    return lambda model: add(Exercise(name=model.__name__, model=model, **options))


def question(name: str, **options: Any) -> Question:
    """Register a task whose answer is a value."""
    return add(Question(name=name, **options))
