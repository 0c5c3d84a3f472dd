"""What can be told of a saved answer from its text alone, where no verdict speaks for it."""

import ast
import re
import warnings
from functools import cache

from mathgames.exercises import TASKS
from mathgames.tutor.source import as_in_lesson, has_gap
from mathgames.tutor.tasks import Exercise
from mathgames.workspace.records import UNCHECKED, Result


def tree_of_cell(cell: str) -> ast.Module:
    python = re.sub(r"(?m)^[%!].*", "", cell)  # IPython's own lines
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(re.sub(r"\A[ \t]+", "", python))


def is_as_handed_out(name: str, tree: ast.Module) -> bool:
    """Does it still have a gap, or is it still the function with a bug that the learner was given?"""
    task = TASKS.get(name)
    for node in reversed(tree.body):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            given = as_in_lesson(task.given) if isinstance(task, Exercise) and task.given else ""
            return has_gap(node) or (bool(given) and body_of(node) == body_of(ast.parse(given).body[0]))
    return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(tree))


def body_of(function: ast.stmt) -> list[str]:
    """Its statements, but for a docstring."""
    statements = getattr(function, "body", [])
    return [ast.dump(each) for each in statements if not ast.dump(each).startswith("Expr(value=Constant")]


@cache
def by_reading(name: str, cell: str) -> Result:
    try:
        is_written = bool(cell) and not is_as_handed_out(name, tree_of_cell(cell))
    except SyntaxError as error:
        message = f"Python cannot read line {error.lineno}: {error.msg}."
        return Result(name, "failed", "does-not-run", message, cell)
    except (MemoryError, RecursionError, ValueError):  # too tangled to read
        is_written = True
    return Result(name, UNCHECKED, code=cell) if is_written else Result(name, "not_started")
