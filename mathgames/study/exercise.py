"""`exercise`: makes a teacher's function the model answer of an exercise like the course's own."""

import inspect
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from mathgames.arguments import brief
from mathgames.dice import Dice
from mathgames.exercises import TASKS
from mathgames.tutor import registry
from mathgames.tutor.guard import Function
from mathgames.tutor.judge import judge
from mathgames.tutor.shrink import Case
from mathgames.tutor.source import innermost
from mathgames.tutor.tasks import Exercise

Model = TypeVar("Model", bound=Function)


def exercise(
    *,
    examples: Sequence[Case],
    deal: Callable[[Random], Case] | None = None,
    valid: Callable[..., bool] | None = None,
    hints: Sequence[str] = (),
    explanation: str = "",
    may_change_input: bool = False,
) -> Callable[[Model], Model]:
    """Register the decorated function as a model answer. `check` then knows an exercise by its name."""
    are_texts = isinstance(hints, list | tuple) and all(isinstance(hint, str) for hint in hints)
    require(isinstance(examples, list | tuple), "examples", "a list of tuples of arguments", examples)
    require(deal is None or callable(deal), "deal", "a function that takes a random.Random", deal)
    require(valid is None or callable(valid), "valid", "a function that takes the model's arguments", valid)
    require(are_texts, "hints", "a list of texts", hints)
    require(isinstance(explanation, str), "explanation", "text", explanation)
    require(isinstance(may_change_input, bool), "may_change_input", "True or False", may_change_input)
    if not examples:
        raise ValueError("examples must hold at least one tuple of arguments, and it is empty.")

    def register(model: Model) -> Model:
        def deal_one(dice: Dice) -> Case:
            if deal is None:
                return dice.choice(examples)
            return legal(call("deal", deal, Random(dice.random())), "What deal returns", model, valid)

        task = Exercise(
            name=free_name(model),
            model=model,
            examples=[legal(case, "Each example", model, valid) for case in examples],
            deal=deal_one,
            valid=valid or (lambda *case: True),
            shrinks=valid is not None,
            hints=list(hints),
            explanation=explanation,
            may_change_input=may_change_input,
        )
        registry.add(proven(task))
        return model

    return register


def require(holds: bool, what: str, wanted: str, value: object) -> None:
    if not holds:
        raise TypeError(f"{what} must be {wanted}, not {brief(value)}.")


def call(option: str, function: Function, *args: Any) -> Any:
    try:
        return function(*args)
    except Exception as error:
        raise ValueError(f"The function given as {option} raises {error!r}.") from error


def free_name(model: Function) -> str:
    name = str(getattr(model, "__name__", ""))
    is_def = name.isidentifier() and inspect.isfunction(innermost(model))
    require(is_def, "The model answer", "a function made with def", model)
    if name in TASKS:
        raise ValueError(f"The name {name!r} belongs to the course. Give your function another name.")
    return name


def legal(case: Case, what: str, model: Function, valid: Function | None) -> Case:
    require(isinstance(case, tuple), what, "a tuple of arguments, such as (3,) or ([1, 2], 3)", case)
    signature = inspect.signature(model)
    try:
        signature.bind(*case)
    except TypeError:
        raise ValueError(
            f"{what} must fit {model.__name__}{signature}, but {brief(case)} does not."
        ) from None
    if valid and not call("valid", valid, *case):
        raise ValueError(f"{what} must be legal, but valid refuses {brief(case)}.")
    return case


def proven(task: Exercise) -> Exercise:
    finding = judge(task, task.model)
    if finding.status != "passed":
        raise ValueError(f"The model answer {task.name} fails its own check. {finding.message}")
    return task
