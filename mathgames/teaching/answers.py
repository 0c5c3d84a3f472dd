"""What can be told of a saved answer from its text alone, where no verdict speaks for it."""

import ast
import re
import warnings
from functools import cache

from mathgames.exercises import TASKS
from mathgames.tutor import Exercise
from mathgames.workspace.saved_work import UNCHECKED, Result


def is_as_handed_out(name: str, cell: str) -> bool:
    """Does it still have a gap, or is it still the function with a bug that the learner was given?"""
    python = re.sub(r"(?m)^[%!].*", "", cell)  # IPython's own lines
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(re.sub(r"\A[ \t]+", "", python))
        functions = [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == name]
        if functions and isinstance(task := TASKS.get(name), Exercise):
            return task.is_as_handed_out(ast.unparse(functions[-1]))
    return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(tree))


@cache
def by_reading(name: str, cell: str) -> Result:
    try:
        is_written = bool(cell) and not is_as_handed_out(name, cell)
    except SyntaxError as error:
        message = f"Python cannot read line {error.lineno}: {error.msg}."
        return Result(name, "failed", "does-not-run", message, cell)
    except (MemoryError, RecursionError, ValueError):  # too tangled to read
        is_written = True
    return Result(name, UNCHECKED, code=cell) if is_written else Result(name, "not_started")
