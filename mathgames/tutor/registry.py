"""Every task that can be checked, by name. The course's and a teacher's come in by the same door."""

from collections.abc import Callable
from typing import Any

from mathgames.tutor.guard import Function
from mathgames.tutor.tasks import Exercise, Question

TASKS: dict[str, Exercise | Question] = {}


def exercise(**options: Any) -> Callable[[Function], Exercise]:
    """Register the decorated function as the model answer of an exercise with its name."""

    def register(model: Function) -> Exercise:
        task = Exercise(name=model.__name__, model=model, **options)
        TASKS[task.name] = task
        return task

    return register


def question(name: str, **options: Any) -> Question:
    """Register a task whose answer is a value."""
    task = Question(name=name, **options)
    TASKS[name] = task
    return task
