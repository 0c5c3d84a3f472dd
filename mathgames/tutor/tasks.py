"""The two things a lesson can ask for: a function (an Exercise) or a value (a Question)."""

import inspect
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mathgames.arguments import brief
from mathgames.dice import Dice
from mathgames.tutor.guard import Function
from mathgames.tutor.results import plain
from mathgames.tutor.shrink import Case, size, unlike
from mathgames.tutor.source import as_in_lesson


def same(got: Any, expected: Any) -> bool:
    """Are two plain values equal in all that matters? A list may stand for a tuple."""
    if isinstance(expected, list | tuple):
        return isinstance(got, list | tuple) and len(got) == len(expected) and all(map(same, got, expected))
    if isinstance(expected, dict) and isinstance(got, dict):
        return got.keys() == expected.keys() and all(same(got[key], expected[key]) for key in expected)
    if isinstance(expected, float) and isinstance(got, int | float):
        return math.isclose(got, expected, abs_tol=1e-9) or (math.isnan(got) and math.isnan(expected))
    return bool(got == expected)


def written(value: Any) -> str:
    """A value as Python would write it, unless it is too long to read."""
    with suppress(ValueError):  # Python refuses to write an integer with thousands of digits
        if len(text := repr(value)) <= 2000:
            return text
    return brief(value)


def identity(case: Case) -> object:
    """Two cases with one identity need not both be tried. One that is hard to compare is always kept."""
    with suppress(ValueError):
        if plain(case) == case:
            return repr(case)
    return id(case)


@dataclass(frozen=True)
class Mistake:
    """For an Exercise, `behavior` is a wrong answer that runs. For a Question, it is a test of the answer."""

    name: str
    message: str
    behavior: Function
    # Two other proofs of it: an edit of this kind helps, or this test of a case and its result is once true.
    fixed_by: str | None = None
    shown_by: Callable[..., bool] | None = None


@dataclass(frozen=True)
class Note:
    """A remark on a right answer, made when its result on one extra case (None if it fails) calls for it."""

    case: Case
    applies: Callable[[Any], bool]
    message: str


@dataclass(kw_only=True, eq=False)
class Task:
    name: str
    hints: Sequence[str]
    explanation: str
    stretch: bool = False
    draw: Function | None = None
    mistakes: list[Mistake] = field(default_factory=list)

    def add_mistake(self, name: str, message: str, behavior: Function, **proofs: Any) -> None:
        self.mistakes.append(Mistake(name, " ".join(message.split()), behavior, **proofs))

    def mistake(self, name: str, **proofs: Any) -> Callable[[Function], None]:
        """Add a mistake whose docstring is its message. A second form of the same mistake needs none."""

        def add(behavior: Function) -> None:
            message = behavior.__doc__ or next(each.message for each in self.mistakes if each.name == name)
            self.add_mistake(name, message, behavior, **proofs)

        return add


@dataclass(kw_only=True, eq=False)
class Question(Task):
    """`draw` takes the learner's value. `accepts` is for a question with many right answers."""

    answer: Any
    shape: str  # what kind of value is wanted, in words
    accepts: Callable[[Any], bool] | None = None

    @property
    def solution(self) -> str:
        return f"{self.name} = {self.answer!r}"

    def reply(self, name: str, value: Any, message: str) -> None:
        self.add_mistake(name, message, lambda answer: same(answer, value))


@dataclass(kw_only=True, eq=False)
class Exercise(Task):
    """`valid` takes a case's arguments. `draw` and `accepts` take those, then the learner's plain result.

    `typed` takes them too, and gives the lines with which `input()` is answered.
    """

    model: Function
    examples: Sequence[Case]
    deal: Callable[[Dice], Case]
    count: int = 150
    rare: int = 0  # how many more cases to pick, for their shape, where nobody has chosen them with care
    large: Sequence[Case] = ()  # inputs on which an answer may be too slow to finish, but may not be wrong
    valid: Callable[..., bool] = lambda *case: True
    shrinks: bool = True
    accepts: Callable[..., bool] | None = None
    any_order: bool = False
    prints: bool = False  # what it prints is its result
    in_place: bool = False  # what becomes of its arguments is its result
    may_change_input: bool = False
    typed: Callable[..., Sequence[str]] | None = None
    given: Function | None = None  # a function with a bug, from which the learner starts
    notes: Sequence[Note] = ()
    without: Sequence[
        str
    ] = ()  # what the task forbids: "range", ".count", "for", or a function of the course
    situations: dict[str, Callable[..., bool]] = field(
        default_factory=dict
    )  # by words that can follow "when"
    parts: Sequence[str] = ()  # what each item of the result is called
    follows: Sequence[str] = ()  # the model's lists that a card may draw beside the learner's
    # What to add to a general mistake's message, by its name, or to one that is plain "passed" or "failed".
    remarks: dict[str, str] = field(default_factory=dict)
    standards: dict[int, Any] = field(default_factory=dict, init=False, repr=False)  # see trials.standard_for

    def __call__(self, *args: Any) -> Any:
        """Lets one model answer call another by name, as the solved lesson does."""
        return self.model(*args)

    def broken(self, name: str) -> Callable[[Function], None]:
        """Add a mistake, which is also the function that the learner is given to fix."""

        def add(behavior: Function) -> None:
            self.mistake(name)(behavior)
            self.given = behavior

        return add

    def typed_in(self, case: Case) -> Sequence[str] | None:
        return self.typed(*case) if self.typed else None

    @property
    def solution(self) -> str:
        return as_in_lesson(self.model)

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.model).parameters)

    @cached_property
    def cases(self) -> list[Case]:
        """The inputs that every answer is tried on, smallest first."""
        dice = Dice(self.name)
        cases = [*self.examples, *(self.deal(dice) for _ in range(self.count))]
        cases += unlike(cases, self.pool, self.rare) if self.rare else []
        return sorted({identity(case): case for case in cases}.values(), key=size)

    @cached_property
    def pool(self) -> list[Case]:
        dice = Dice(f"spare {self.name}")
        return [self.deal(dice) for _ in range(self.count * (12 if self.rare else 3))]

    @cached_property
    def spare_cases(self) -> list[Case]:
        """Other inputs, which put a repair or a pattern to the test."""
        cases = [*unlike(self.cases, self.pool, self.count), *self.pool[: 2 * self.count]]
        known = set(map(identity, self.cases))
        return [case for key, case in {identity(case): case for case in cases}.items() if key not in known]

    def alike(self, got: Any, expected: Any) -> bool:
        if self.any_order and isinstance(expected, list) and isinstance(got, list | tuple):
            try:
                got, expected = sorted(got), sorted(expected)
            except TypeError:
                return False
        return same(got, expected)
