"""Edits within a line: another sign, number or name, or a value with something put on or taken off."""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from mathgames.tutor.edits.borrowing import Pieces
from mathgames.tutor.edits.program import Program, Span

Change = tuple[str, Span, str]  # a kind, the text to replace, and what to put there
Option = tuple[str, str]  # a kind, and what to put in place of a whole expression

SIGNS = [
    ("wrong-comparison", ["<", "<=", ">", ">=", "==", "!="]),
    ("wrong-comparison", ["in", "not in"]),
    ("wrong-comparison", ["is", "=="]),
    ("wrong-operator", ["+", "-", "*"]),
    ("wrong-operator", ["*", "/", "//", "%", "**"]),
    ("wrong-operator", ["+=", "-=", "*=", "="]),
    ("wrong-operator", ["and", "or"]),
]
NEVER_PUT_IN = ("is", "**")  # one is right only by luck, and the other can outrun the guard
RELATIVES = [("min", "max"), ("any", "all"), ("len", "sum"), ("append", "extend"), ("pop", "remove")]
BY_SECOND, BACKWARD = "key=lambda item: item[1]", "reverse=True"
ORDERINGS = {
    "sort": [BACKWARD, BY_SECOND],
    "sorted": [BACKWARD, BY_SECOND],
    "min": [BY_SECOND],
    "max": [BY_SECOND],
}
METHODS = sorted({name for kind in (list, str, dict, set) for name in dir(kind) if name[0] != "_"})
TIGHT = (ast.Name, ast.Constant, ast.Call, ast.Subscript, ast.Attribute, ast.List, ast.ListComp)


def changes(program: Program, statement: ast.stmt, pieces: Pieces) -> Iterator[Change]:
    yield from signs(program, statement)
    yield from swaps(program, statement)
    for node, parent, role in expressions_in(statement):
        yield from signs(program, node)
        yield from swaps(program, node)
        if role == "func":
            yield from functions(program, node)
            continue
        options = [*words(program, node, parent, pieces)]
        if not isinstance(parent, ast.Expr):
            options += unwrapped(program, node)
        if not isinstance(parent, ast.Expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            options += wrapped(program, node, parent, role, pieces)
        yield from ((kind, program.span(node), text) for kind, text in options)


def expressions_in(parent: ast.AST) -> Iterator[tuple[ast.expr, ast.AST, str]]:
    """Each with its parent and its role there, leaving out those of the statements underneath."""
    for role, part in ast.iter_fields(parent):
        for child in part if isinstance(part, list) else [part]:
            if isinstance(child, ast.JoinedStr):  # before Python 3.12 its parts have no true positions
                continue
            if isinstance(child, ast.expr):
                yield child, parent, role
            if isinstance(child, ast.expr | ast.comprehension | ast.keyword):
                yield from expressions_in(child)


def signs(program: Program, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.Compare():
            operands = [node.left, *node.comparators]
        case ast.BinOp(left=left, right=right) | ast.AugAssign(target=left, value=right):
            operands = [left, right]
        case ast.BoolOp():
            operands = node.values
        case _:
            return
    for left, right in pairwise(operands):
        span = start, end = program.sign_between(left, right)
        for kind, family in SIGNS:
            if program.source[start:end] in family:
                unwanted = (*NEVER_PUT_IN, *(("*", "/", "//") if program.text(right) == "1" else ()))
                yield from ((kind, span, sign) for sign in family if sign not in unwanted)


def swaps(program: Program, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.BinOp(op=ast.Mult()) | ast.Call(func=ast.Name(id="min" | "max")):
            return  # the order makes no difference
        case (
            ast.BinOp(left=left, right=right)
            | ast.BoolOp(values=[left, right])
            | ast.Call(args=[left, right])
            | ast.Tuple(elts=[left, right])
            | ast.Assign(targets=[left], value=ast.Name() | ast.Subscript() as right)
        ):
            (start, end), first, second = program.span(node), program.span(left), program.span(right)
            parts = [(start, first[0]), second, (first[1], second[0]), first, (second[1], end)]
            yield "swapped", (start, end), "".join(program.source[slice(*part)] for part in parts)


def functions(program: Program, node: ast.expr) -> Iterator[Change]:
    name = node.attr if isinstance(node, ast.Attribute) else program.text(node)
    end = program.span(node)[1]
    span = end - len(name), end
    yield from (("wrong-function", span, other) for family in RELATIVES if name in family for other in family)
    if isinstance(node, ast.Attribute) and name not in METHODS:
        yield from (("unknown-name", span, other) for other in get_close_matches(name, METHODS, 2))
    if name in ("add", "push", "insert"):
        yield "wrong-function", span, "append"


def words(program: Program, node: ast.expr, parent: ast.AST, pieces: Pieces) -> Iterator[Option]:
    """Another number, name or pair of brackets."""
    text = program.text
    if isinstance(node, ast.Call) and isinstance(parent, ast.Call | ast.keyword):
        yield "called-too-soon", text(node.func)
    if isinstance(node, ast.BinOp | ast.BoolOp):
        alike = [other for other in pieces["wrong-grouping"] if ungrouped(other) == ungrouped(text(node))]
        yield from (("wrong-grouping", other) for other in alike)
    match node:
        case ast.Constant(value=bool(truth)):
            yield "wrong-number", str(not truth)
        case ast.Constant(value=int(number)):
            others = [str(number - 1), str(number + 1), "0", "1", *pieces["wrong-number"]]
            if (
                number > 1 and str(number) not in pieces["wrong-number"]
            ):  # the model answer has no such number
                yield from (("unexpected-number", new) for new in pieces["wrong-number"] if int(new) > 1)
            is_added = isinstance(getattr(parent, "op", None), ast.Add | ast.Sub)
            yield from (("wrong-number", other) for other in others if not (is_added and other == "0"))
            yield from (("fixed-size", f"len({name})") for name in program.parameters if number > 2)
        case ast.Name(id=name) if name in program.variables or isinstance(parent, ast.Subscript):
            alike = [
                other
                for other in program.variables
                if other not in program.types or program.may_be(node, *program.types[other])
            ]
            is_loop_variable = node is getattr(parent, "target", None) and not isinstance(
                parent, ast.AugAssign
            )
            unwanted = program.parameters if is_loop_variable else []
            yield from (("wrong-variable", other) for other in alike if other not in unwanted)
        case ast.Tuple(elts=[] | [_] as items):
            yield "needs-a-list", f"[{''.join(map(text, items))}]"
        case ast.Lambda() if isinstance(parent, ast.Call):
            yield "missing-key", f"key={text(node)}"
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[ast.List(elts=[]) | ast.Tuple(elts=[])]):
            yield "one-kind-of-empty", f"len({text(left)}) == 0"
        case ast.Call(func=ast.Name(id="print"), args=[value]) if isinstance(parent, ast.Return):
            yield "print-for-return", text(value)
        case ast.Attribute():
            yield "not-called", f"{text(node)}()"
        case ast.Subscript(value=ast.Attribute() | ast.Name(id="len" | "range") as function, slice=inside):
            yield "wrong-brackets", f"{text(function)}({text(inside)})"
        case ast.Call(func=ast.Name(id=name), args=[inside]) if name in program.variables:
            yield "wrong-brackets", f"{name}[{text(inside)}]"
        case ast.Call(func=ast.Attribute(attr="pop"), args=[]):
            yield "wrong-function", f"{text(node)[:-1]}0)"
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)) if name in ORDERINGS:
            opening = text(node)[:-1] + (", " if node.args or node.keywords else "")
            yield from (
                ("wrong-function", f"{opening}{option})")
                for option in ORDERINGS[name]
                if option.split("=")[0] not in opening
            )
    match node:
        case (
            ast.Compare(
                left=ast.Name() | ast.Subscript() as left, comparators=[ast.Name() | ast.Subscript() as right]
            )
            | ast.Call(args=[ast.Name() as left, ast.Name() as right])
        ) if program.may_be(left, list, tuple, str):
            start, end = program.span(node)
            cuts = [start, program.span(left)[1], program.span(right)[1], end]
            parts = [program.source[first:last] for first, last in pairwise(cuts)]
            positions = [
                *(name for name in program.variables if program.may_be(ast.Name(name), int)),
                "0",
                "1",
            ]
            yield from (("whole-lists", f"[{position}]".join(parts)) for position in positions)


def ungrouped(text: str) -> str:
    return re.sub(r"[()\s]", "", text)


def unwrapped(program: Program, node: ast.expr) -> Iterator[Option]:
    text = program.text
    match node:
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=ast.Constant(value=1)):
            yield "off-by-one", text(left)
        case (
            ast.Subscript(value=whole, slice=ast.Slice(lower=None, upper=None, step=None))
            | ast.Call(func=ast.Attribute(value=whole, attr="copy"))
        ):
            yield "copy-is-no-list", f"list({text(whole)})"
        case ast.Call(func=ast.Name(id="range"), args=[ast.Call(func=ast.Name(id="len"), args=[whole])]):
            yield "item-or-position", text(whole)
        case ast.BoolOp(values=parts) | ast.Call(args=[_] as parts) | ast.List(elts=[_] as parts):
            yield from (("wrong-value", text(part)) for part in parts)
        case ast.BinOp(left=left, right=right):
            yield from (("wrong-value", text(part)) for part in (left, right))
        case ast.UnaryOp(operand=inner):
            yield "wrong-value", text(inner)
        case ast.Subscript(value=whole, slice=position):
            yield "part-of-item", text(whole)
            if isinstance(position, ast.Name):
                yield "item-or-position", position.id
                yield "wrong-value", f"{text(whole)}[:{position.id}]"


def wrapped(program: Program, node: ast.expr, parent: ast.AST, role: str, pieces: Pieces) -> Iterator[Option]:
    text = program.text(node)
    tight = text if isinstance(node, TIGHT) else f"({text})"
    is_owner = role == "value" and isinstance(parent, ast.Attribute | ast.Subscript)
    if role in ("test", "ifs"):
        yield from (("wrong-test", test) for test in (f"not {tight}", *pieces["wrong-test"]))
    elif role == "iter":
        yield "item-or-position", f"range(len({text}))"
        yield "needs-a-list", f"list({text})"
        yield from (
            ("wrong-loop", values)
            for values in (f"range({text})", f"enumerate({text})", *pieces["wrong-loop"])
        )
    elif isinstance(node, ast.Name | ast.Subscript | ast.Call | ast.BinOp) and not is_owner:
        form = "({} {} 1)" if isinstance(parent, ast.BinOp | ast.UnaryOp) else "{} {} 1"
        if program.may_be(node, int, float):
            yield from (("off-by-one", form.format(text, sign)) for sign in "+-")
        if program.may_be(node, list, tuple, str, set, dict) and not isinstance(node, ast.BinOp):
            yield from (("whole-item", f"{tight}[{position}]") for position in (0, 1))
            yield "wrong-value", f"len({text})"
        if isinstance(parent, ast.AugAssign):
            yield "wrong-value", "1"
        if isinstance(parent, ast.BinOp | ast.AugAssign | ast.Return):
            yield "one-for-list", f"[{text}]"
        if isinstance(parent, ast.Return | ast.Assign):
            yield "needs-a-list", f"list({text})"
        if isinstance(parent, ast.Return):
            yield from (("wrong-result", form) for form in (f"{tight}[::-1]", f"sum({text})"))
            yield from (("whole-item", f"{tight}[:{name}]") for name in program.parameters)
        if isinstance(node, ast.Name) and program.may_be(node, int):
            yield from (("item-or-position", f"{name}[{text}]") for name in program.parameters)
