"""What the model answer does on one case, and so what another answer is allowed."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from mathgames.arguments import Function
from mathgames.tutor.code.learner_code import own_copy
from mathgames.tutor.running.growth import footprint
from mathgames.tutor.running.limits import BYTES, PRINTED, STEPS, YIELDS, Limits
from mathgames.tutor.running.run import run
from mathgames.tutor.running.values import MOST_ITEMS, count_items, plain_copy
from mathgames.tutor.trying.cases import Case
from mathgames.tutor.trying.comparing import Comparison

MODEL_ITEMS = 200_000
MARGIN = 10  # an answer may take this many times the model's steps and memory
REAL_SEED = random.Random.seed.__get__(random.random.__self__)  # type: ignore[attr-defined]


@cache
def state_after(seed: str) -> tuple[Any, ...]:
    return random.Random(seed).getstate()


@contextmanager
def fixed_chance(seed: str = "answer") -> Iterator[None]:
    """An answer that uses chance always gets the same verdict. The model has another seed."""
    earlier_state = random.getstate()
    random.seed = REAL_SEED  # `random.seed = 7` is an easy mistake, and would outlast its fix
    random.setstate(state_after(seed))
    try:
        yield
    finally:
        random.setstate(earlier_state)
        random.seed = REAL_SEED


class Expected:
    def __init__(
        self, model: Function, comparison: Comparison, case: Case, typed: Sequence[str] | None, steps: int
    ) -> None:
        args = own_copy(case)
        with fixed_chance("model"):
            self.outcome = outcome = run(model, args, Limits(steps, MODEL_ITEMS), typed=typed)
        self.case, self.typed = case, typed
        self.bytes = footprint([outcome.value, args])
        outcome.value = plain_copy(outcome.value, MODEL_ITEMS)
        self.args_before = plain_copy(case, MODEL_ITEMS)
        self.args_after = plain_copy(args, MODEL_ITEMS)
        self.result = comparison.result_of(outcome, self.args_after)
        self.items = max(map(count_items, (outcome.value, self.args_before, self.args_after)))
        self.room = MOST_ITEMS + self.items
        self.yields = YIELDS + (len(outcome.value) if outcome.generator else 0)
        effort = max(outcome.steps / STEPS, self.bytes / BYTES, len(outcome.printed) / PRINTED)
        self.steps = STEPS * max(1, math.ceil(MARGIN * effort))

    @property
    def problem(self) -> str | None:
        """Why no answer can be judged on this case, as words about the model that follow "it"."""
        if self.items >= MODEL_ITEMS and not self.outcome.problem:
            return f"needs more than the {MODEL_ITEMS:,} items that can be compared"
        return self.outcome.problem
