"""Small pieces of a model answer, rewritten in the learner's own names."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from mathgames.tutor.edits.program import Program, last_line, names_in

Pieces = defaultdict[str, list[str]]  # by the kind of edit that can use them
MOST_NAMES = 3
ROLES = ("list", "loop", "number")


def borrowed(model_source: str | None, program: Program) -> Pieces:
    """The commonest steps of any loop, and then pieces of the model and of any functions that follow it."""
    pieces: Pieces = defaultdict(list)
    if not model_source:
        return pieces
    own_roles = roles(program)
    lists, items, counts = ([name for name in own_roles if own_roles[name] == role] for role in ROLES)
    pieces["missing-step"] += [f"{name}.append({item})" for name in lists for item in items]
    pieces["missing-step"] += [f"{name} += 1" for name in counts]
    model, *helpers = map(Program, re.split(r"\n(?=def )", model_source))
    found = [*fitted(model, program, dict(zip(model.parameters, program.parameters, strict=False)))]
    for helper in helpers:
        if helper.tree.name not in names_in(program.tree):  # the learner has written its steps out
            found = [(kind, text) for kind, text in found if helper.tree.name not in text]
            found += [(kind, text) for kind, text in fitted(helper, program, {}) if kind != "wrong-result"]
    for kind, text in dict.fromkeys(found):
        # An added `yield` would make the learner's own `return` count for nothing.
        if not (kind == "missing-step" and "yield" in text and "return" in program.source):
            pieces[kind].append(text)
    return pieces


def fitted(model: Program, program: Program, parameters: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each piece, once for each way in which the learner's variables can stand for the model's."""
    own = [name for name in program.variables if name not in program.parameters]
    model_roles, own_roles = roles(model), roles(program)

    def can_stand_for(theirs: str, mine: str) -> bool:
        return theirs not in model_roles or own_roles.get(mine) in (None, model_roles[theirs])

    for kind, node in parts_of(model):
        needed = [name for name in names_in(node) if name in model.variables and name not in parameters]
        for chosen in permutations(own, len(needed)) if len(needed) <= MOST_NAMES else ():
            if all(map(can_stand_for, needed, chosen)):
                yield kind, renamed(node, parameters | dict(zip(needed, chosen, strict=True)))


def roles(program: Program) -> dict[str, str]:
    """What each variable starts as, where that is plain to see."""
    found: dict[str, str] = {}
    for node in ast.walk(program.tree):
        match node:
            case ast.For(target=target) | ast.comprehension(target=target):
                found = dict.fromkeys(names_in(target), "loop") | found
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant()):
                found.setdefault(name, "number")
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.List() | ast.BinOp(left=ast.List())):
                found.setdefault(name, "list")
    return found


def parts_of(model: Program) -> Iterator[tuple[str, ast.AST]]:
    for node in ast.walk(model.tree):
        match node:
            case ast.If(test=test, body=[first, *_]) | ast.While(test=test, body=[first, *_]):
                yield "wrong-test", test
                # An added `return` would answer in place of the learner's own lines.
                if last_line(node) == node.lineno + 1 and not isinstance(first, ast.Return):
                    yield "missing-step", node
            case ast.For(iter=values):
                yield "wrong-loop", values
            case ast.comprehension(iter=values, ifs=tests):
                yield "wrong-loop", values
                yield from (("wrong-test", test) for test in tests)
            case ast.Return(value=ast.expr() as value) if len(model.tree.body) > 1:
                yield "wrong-result", value
            case ast.Assign() | ast.AugAssign() | ast.Expr(value=ast.Call() | ast.Yield()):
                yield "missing-step", node
                yield "wrong-step", node
            case ast.BinOp() | ast.BoolOp():
                yield "wrong-grouping", node
            case ast.Constant(value=number) if type(number) is int:
                yield "wrong-number", node


def renamed(node: ast.AST, names: dict[str, str]) -> str:
    copy = ast.parse(ast.unparse(node))
    for each in ast.walk(copy):
        if isinstance(each, ast.Name):
            each.id = names.get(each.id, each.id)
    return ast.unparse(copy)
