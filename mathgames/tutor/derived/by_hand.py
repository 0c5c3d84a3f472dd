"""Works out one call as a learner would in their head, and gives up if that is too much to ask."""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import KeysView, ValuesView
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from types import CodeType
from typing import Any

from mathgames.tutor.derived.pieces import values_in
from mathgames.tutor.derived.rewritten import surroundings
from mathgames.tutor.guard import Function
from mathgames.tutor.results import plain
from mathgames.tutor.shrink import Case
from mathgames.tutor.tasks import Exercise

MOST_STEPS = 36
MOST_HELPER_CALLS = 3
LONGEST_VALUE = 48  # characters
LONGEST_CALL = 76
HARD_NUMBER = re.compile(r"\d\d[1-9]|\d{4}")  # 120 is easy, but 125 and 0.125 are not


def written(value: object) -> str:
    """A value as a learner would type it. Raises an error if it is long, or is not plain data."""
    text = repr(plain(list(value) if isinstance(value, KeysView | ValuesView) else value))
    if len(text) > LONGEST_VALUE or HARD_NUMBER.search(text):
        raise OverflowError(text)
    ast.literal_eval(text)
    return text


def call_text(name: str, arguments: Case) -> str:
    text = f"{name}({', '.join(map(written, arguments))})"
    if len(text) > LONGEST_CALL:
        raise OverflowError(text)
    return text


@lru_cache(maxsize=16)
def reporting(source: str) -> CodeType:
    """The function, made to report each step. Python's own tracing counts differently in each version."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    told = [node.test for node in nodes if isinstance(node, ast.If)]
    for result in (node.value for node in nodes if isinstance(node, ast.Return) and node.value):
        told += [part for part in values_in(result) if any(values_in(part))]

    class Reporter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            self.generic_visit(node)
            if isinstance(node, ast.stmt) and node not in tree.body:
                return [*ast.parse(f"_step({node.lineno}, locals())").body, node]
            if isinstance(node, ast.expr) and node in told:
                text = ast.Constant(ast.get_source_segment(source, node))
                return ast.Call(ast.Name("_value", ast.Load()), [text, node], [])
            return node

    return compile(ast.fix_missing_locations(Reporter().visit(tree)), "<working>", "exec")


def outside_names(task: Exercise) -> dict[str, Any]:
    """The helpers and constants that the model answer uses."""
    names = [node for node in ast.walk(ast.parse(task.solution)) if isinstance(node, ast.Name)]
    own = {task.name, *task.parameters, *(name.id for name in names if isinstance(name.ctx, ast.Store))}
    known = surroundings(task)
    return {name.id: known[name.id] for name in names if name.id in known and name.id not in own}


class Working:
    """What happened in one call."""

    def __init__(self, task: Exercise, source: str, case: Case) -> None:
        self.case, self.call = case, call_text(task.name, case)
        self.lines: list[int] = []
        self.variables = dict(zip(task.parameters, ([written(each)] for each in case), strict=False))
        self.values: dict[str, list[str]] = defaultdict(list)
        self.given: dict[str, str] = {}  # what a learner must be told: each helper's result, and constants
        names: dict[str, Any] = {name: self.shown(name, value) for name, value in outside_names(task).items()}
        names |= {"_step": self.step, "_value": self.value}
        exec(reporting(source), names)
        result = names[task.name](*deepcopy(case))
        self.result = plain(list(result) if inspect.isgenerator(result) else result)
        self.answer = written(self.result)

    def shown(self, name: str, value: Function) -> object:
        def helper(*arguments: Any) -> Any:
            call = call_text(name, arguments)
            result = value(*arguments)
            self.given[call] = written(result)
            if len(self.given) > MOST_HELPER_CALLS:
                raise OverflowError(name)
            return result

        if callable(value):
            return helper
        self.given[name] = written(value)
        return value

    def step(self, line: int, variables: dict[str, object]) -> None:
        self.lines.append(line)
        if len(self.lines) > MOST_STEPS:
            raise OverflowError(line)
        for name, value in variables.items():
            history = self.variables.setdefault(name, [])
            if history[-1:] != [written(value)]:
                history.append(written(value))

    def value(self, text: str, value: object) -> object:
        self.values[text].append(written(value))
        return value


def worked_out(task: Exercise, source: str, case: Case) -> Working | None:
    """None if the call is too much for one head, raises an error, or returns nothing."""
    with suppress(Exception):
        working = Working(task, source, case)
        return None if working.result is None else working
    return None
