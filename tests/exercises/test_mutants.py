"""No wrong answer passes because the cases are weak: every small change to a model answer is tried."""

import ast
import copy

import pytest

from mathgames.dice import Dice
from mathgames.exercises import TASKS
from mathgames.tutor import guard, trials
from mathgames.tutor.trials import Trial
from tests.exercises.learner import EXERCISES, written

COMPARISONS = [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE]
ARITHMETIC = [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv]
MUTANT_STEPS = 100_000  # several times what any model answer takes


def variants(node):
    """What could stand in place of one node."""

    def changed(**fields):
        return type(node)(**(dict(ast.iter_fields(node)) | fields))

    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn() as old]):
            yield changed(ops=[ast.NotIn() if isinstance(old, ast.In) else ast.In()])
        case ast.Compare(ops=[old]):
            yield from (changed(ops=[new()]) for new in COMPARISONS if not isinstance(old, new))
        case ast.BinOp(op=old) | ast.AugAssign(op=old):
            yield from (changed(op=new()) for new in ARITHMETIC if not isinstance(old, new))
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(new) for new in {number - 1, number + 1, 0} - {number})
        case ast.Name(id="min" | "max" as old):
            yield changed(id="max" if old == "min" else "min")
        case ast.UnaryOp(operand=operand):
            yield operand
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    if isinstance(node, ast.stmt):
        yield ast.Pass()
    if isinstance(node, ast.If):
        yield changed(test=ast.Constant(True))


def mutants(source):
    tree = ast.parse(source)
    for statement in tree.body[0].body:
        for node in ast.walk(statement):
            for variant in variants(node):
                yield ast.unparse(ast.fix_missing_locations(copy.deepcopy(tree, {id(node): variant})))


def test_mutants_cover_each_kind_of_change():
    bodies = {source.partition("\n")[2].strip() for source in mutants("def f(n):\n    return n + 1 < 5")}
    assert {"return n + 1 <= 5", "return n - 1 < 5", "return n + 1 < 6", "return n < 5", "pass"} <= bodies


@pytest.mark.parametrize("name", EXERCISES)
def test_a_mutant_that_passes_every_case_is_right_on_500_other_inputs(name, monkeypatch):
    monkeypatch.setattr(trials, "run", lambda function, args: guard.run(function, args, MUTANT_STEPS))
    exercise, dice = TASKS[name], Dice(f"other inputs for {name}")
    others = list({repr(case): case for case in (exercise.deal(dice) for _ in range(500))}.values())

    def first_failure(source, cases):
        function = written(name, source)
        return next((case for case in cases if not Trial(exercise, function, case).right), None)

    assert first_failure(exercise.solution, others) is None
    sources = sorted(set(mutants(exercise.solution)))
    survivors = [source for source in sources if first_failure(source, exercise.cases) is None]
    assert len(survivors) < len(sources)
    for source in survivors:
        assert first_failure(source, others) is None, source
