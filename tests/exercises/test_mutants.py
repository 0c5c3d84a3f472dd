"""No wrong answer passes because the cases are weak: every small change to a model answer is tried."""

import random
import warnings
from contextlib import suppress
from unittest.mock import patch

import pytest
from mathgames.tutor.edits import bugs, edits
from mathgames.tutor.trials import Trial, standard_for

from mathgames.exercises import TASKS
from mathgames.tutor import guard, trials
from tests.exercises.answers import EQUIVALENT
from tests.exercises.learner import EXERCISES, written

OTHER_INPUTS = 150


def crossed(value, other, chance):
    """A value of the same form as both, with parts of each."""
    if isinstance(value, list | str) and chance.random() < 0.5:
        return value[: chance.randint(0, len(value))] + other[chance.randint(0, len(other)) :]
    if isinstance(value, list | tuple) and value and other:
        position = chance.randrange(len(value))
        partner = other[min(position, len(other) - 1)] if isinstance(value, tuple) else chance.choice(other)
        return type(value)(
            [*value[:position], crossed(value[position], partner, chance), *value[position + 1 :]]
        )
    if type(value) is int and type(other) is int:
        return chance.randint(*sorted([value, other]))
    return other


def other_inputs(exercise):
    """Legal inputs that `deal` did not make: they are bred from the cases, over many generations."""
    chance, bred = random.Random(exercise.name), list(exercise.cases)
    larger = [tuple(2 * arg if type(arg) is int else arg for arg in case) for case in bred]
    known = set(map(repr, bred))
    for _ in range(10 * OTHER_INPUTS):
        with suppress(Exception):  # two cases need not have the same form
            case = crossed(chance.choice(bred), chance.choice(chance.choice([bred, larger])), chance)
            if (
                repr(case) not in known
                and exercise.valid(*case)
                and not standard_for(exercise, case).outcome.problem
            ):
                bred.append(case)
            known.add(repr(case))
        if len(bred) == len(exercise.cases) + OTHER_INPUTS:
            break
    return bred[len(exercise.cases) :]


def mutants(exercise):
    """For each one's source, its changed line, or `no` and the line that it lacks."""
    lines = exercise.solution.splitlines()
    changed = {
        edit.source: edit.source.splitlines()[edit.line - 1].strip() for edit in bugs(exercise.solution)
    }
    deletions = [edit for edit in edits(exercise.solution) if edit.kind == "extra-step"]
    return changed | {edit.source: f"no {lines[edit.line - 1].strip()}" for edit in deletions}


def first_failure(exercise, source, cases):
    function = written(exercise.name, source)
    return next((case for case in cases if not Trial(exercise, function, case).right), None)


@pytest.mark.slow
@pytest.mark.capped
@pytest.mark.parametrize("name", EXERCISES)
def test_every_mutant_dies_or_is_equivalent(name):
    exercise = TASKS[name]
    limit = 5000 + 10 * max(standard_for(exercise, case).outcome.steps for case in exercise.cases)
    with (
        patch.object(trials, "run", lambda f, args, *_, **options: guard.run(f, args, limit, **options)),
        warnings.catch_warnings(action="ignore", category=SyntaxWarning),
    ):
        try_mutants(exercise)


def try_mutants(exercise):
    changes = mutants(exercise)
    assert changes and first_failure(exercise, exercise.solution, exercise.cases) is None

    survivors = [source for source in changes if first_failure(exercise, source, exercise.cases) is None]
    explained = [line for lines in EQUIVALENT.get(exercise.name, {}).values() for line in lines]
    unexplained = [changes[source] for source in survivors if changes[source] not in explained]
    assert not unexplained, f"Add an example that these fail, or list them in EQUIVALENT: {unexplained}"
    others = other_inputs(exercise) if survivors else []
    for source in survivors:
        assert others and first_failure(exercise, source, others) is None, source


def test_the_other_inputs_reach_what_deal_never_gives():
    assert max(n for (n,) in other_inputs(TASKS["count_up"])) > 30
    assert max(len(numbers) for (numbers,) in other_inputs(TASKS["count_repeats"])) > 30
