"""An answer may be right and still not do the task, because it has something else do the work."""

import ast
import inspect

from mathgames.tutor.guard import Function
from mathgames.tutor.source import code_of, globals_used, innermost, instructions, namespace, origin, tree_of
from mathgames.tutor.tasks import Exercise

KEYWORDS = {
    "for": (ast.For, ast.comprehension),
    "while": (ast.While,),
    "if": (ast.If, ast.IfExp),
    "in": (ast.In, ast.NotIn),
}


def shortcut(exercise: Exercise, function: Function) -> tuple[str, str] | None:
    """The name of the mistake, and what to say of it."""
    used = tools_used(function, exercise.model)
    if f"mathgames.{exercise.name}" in used - tools_used(exercise.model, None):
        return "uses-course-answer", (
            f"calls the course's own `{exercise.name}`, which does the work for it. "
            "The task is to write those steps yourself."
        )
    for tool in exercise.without:
        if tool in used or f"mathgames.{tool}" in used or (tool in KEYWORDS and has_keyword(function, tool)):
            name = tool.lstrip(".")
            words = f"uses `{name}`. This task asks you to do without it, so that you practice another way."
            return mistake_of_using(tool), words
    return None


def mistake_of_using(tool: str) -> str:
    return f"uses-{tool.lstrip('.').replace('_', '-')}"


def with_helpers(function: Function) -> list[Function]:
    home = namespace(function)
    values = [home.get(name) for name in globals_used(function)]
    return [function, *(value for value in values if callable(value) and namespace(value) is home)]


def tools_used(function: Function, model: Function | None) -> set[str]:
    """Such as `range`, `.count` and `mathgames.score`, under whatever name the learner has for them."""
    home, own = namespace(function), with_helpers(function)
    steps = [step for each in own for step in instructions(code_of(each))]
    members = {step.argval for step in steps if step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM")}
    packages = {step.argval.partition(".")[0] for step in steps if step.opname == "IMPORT_NAME"}
    tools = {f".{name}" for name in members}
    for name in globals_used(function):
        value = home.get(name)
        if name not in home:
            tools.add(name)
        elif inspect.ismodule(value):
            packages.add(origin(value))
        elif callable(value) and not any(value is each for each in own):
            value = innermost(value)
            prefix = "mathgames." if value is model or origin(value) == "mathgames" else ""
            tools.add(prefix + getattr(value, "__name__", ""))
    return tools | {f"mathgames.{name}" for name in members if "mathgames" in packages}


def has_keyword(function: Function, keyword: str) -> bool:
    trees = filter(None, map(tree_of, with_helpers(function)))
    return any(isinstance(node, KEYWORDS[keyword]) for tree in trees for node in ast.walk(tree))
