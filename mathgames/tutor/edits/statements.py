"""Edits to whole statements: one is reworded, moved, taken out or added."""

import ast
import builtins
import inspect
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from mathgames.tutor.edits.borrowing import Pieces
from mathgames.tutor.edits.kinds import Edit
from mathgames.tutor.edits.program import LOOPS, Block, Program, last_line, names_in

IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort", "add", "update")
LONGEST_CUT = 3  # lines; to take out more would be to change the method


def rewordings(program: Program, statement: ast.stmt, pieces: Pieces) -> Iterator[Edit]:
    whole, text = program.span(statement), program.text

    def instead(kind: str, new: str, about: ast.AST = statement) -> Edit:
        return program.edit(kind, whole, new, text(about))

    def keyword(kind: str, old: str, new: str) -> Edit:
        return program.edit(kind, (whole[0], whole[0] + len(old)), new)

    match statement:
        case ast.Assign(targets=[target], value=ast.UnaryOp(op=ast.UAdd(), operand=value)):
            yield instead("plus-after-equals", f"{text(target)} += {text(value)}")
        case ast.Assign(value=ast.Call(func=ast.Attribute(attr=name)) as call) if name in IN_PLACE:
            yield instead("uses-none", text(call), call)
        case ast.Assign(targets=[target], value=value):
            yield instead("replaces-total", f"{text(target)} += {text(value)}", target)
        case ast.Return(value=ast.Call(func=ast.Attribute(value=owner, attr=name)) as call) if (
            name in IN_PLACE
        ):
            yield instead("uses-none", f"{text(call)}\n{program.margin(statement)}return {text(owner)}", call)
        case ast.Return(value=value):
            yield keyword("return-for-yield", "return", "yield")
            kind = "wrong-result" if value else "bare-return"
            for result in (*pieces["wrong-result"], *program.variables):
                yield instead(kind, f"return {result}", value or statement)
        case ast.Expr(value=ast.Compare(left=target, ops=[ast.Eq()], comparators=[value])):
            yield instead("compares-for-stores", f"{text(target)} = {text(value)}")
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=values)):
            yield from (instead("print-for-return", f"return {text(value)}") for value in values)
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr="append"), args=[value])):
            yield instead("append-for-yield", f"yield {text(value)}")
        case ast.Expr(value=ast.BinOp() | ast.Call() | ast.Name() | ast.Compare() | ast.ListComp() as value):
            for name in filter(program.variables.__contains__, names_in(value)):
                yield instead("result-not-stored", f"{name} = {text(value)}")
            yield instead("not-returned", f"return {text(value)}")
        case ast.For(target=ast.Name(id=name) as target) if name in program.parameters:
            yield program.edit("hides-parameter", program.span(target), "item")
        case ast.If():
            old, others = ("elif", ["if"]) if program.is_elif(statement) else ("if", ["elif", "while"])
            yield from (keyword("wrong-keyword", old, new) for new in others)
            end = last_line(statement.body[-1])
            if old == "elif" and end - statement.lineno < LONGEST_CUT:
                yield Edit(
                    program.spliced((program.rows(statement.lineno, end), "")),
                    statement.lineno,
                    "extra-branch",
                )
        case ast.Break() | ast.Continue() | ast.Pass():
            others = ["break", "continue", *(f"return {name}" for name in program.variables)]
            yield from (instead("wrong-keyword", other) for other in others)
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr | ast.Pass):
        yield from (instead("wrong-step", step) for step in pieces["wrong-step"])


def moves(program: Program, block: Block, statement: ast.stmt) -> Iterator[Edit]:
    """The statement in another place, at another depth, or gone."""
    place, line, end = block.body.index(statement), statement.lineno, last_line(statement)
    above, below = block.body[:place], block.body[place + 1 :]
    margin, owner = program.margin(statement), block.owner
    stored = "".join(names_in(statement, ast.Store)[:1]) if isinstance(statement, ast.Assign) else ""
    # The only statement under an `else` takes the `else` along.
    empties_else = block.body == getattr(owner, "orelse", None) == [statement]
    gone = program.rows(line - 1 if empties_else else line, end), ""

    def to(kind: str, after: int, margin: str, about: str = "", last: ast.stmt = statement) -> Edit:
        added = program.rows(after + 1, after), program.copied(statement, last, margin)
        removed = gone if last is statement else (program.rows(line, last_line(last)), "")
        return Edit(program.spliced(removed, added), line, kind, about)

    def word(header: ast.stmt) -> str:
        return program.text(header).split()[0]

    if not (above or below or empties_else):
        yield program.edit("extra-step", program.span(statement), "pass")
        return
    if end - line < LONGEST_CUT:
        yield Edit(program.spliced(gone), line, "extra-step")
    for loop in block.loops:
        if stored and stored not in names_in(statement, ast.Load):  # `n = n + 1` starts nothing again
            yield to("reset-in-loop", loop.lineno - 1, program.margin(loop), stored)
        if isinstance(statement, ast.Return):
            yield to("early-return", last_line(loop), program.margin(loop))
    if owner is not program.tree:
        for last in (statement, block.body[-1]):
            yield to("indented-too-far", last_line(owner), program.margin(owner), word(owner), last)
    for last in block.body[place:] if above else ():
        for inner in program.blocks:
            if inner.owner.lineno >= above[-1].lineno and last_line(inner.body[-1]) == last_line(above[-1]):
                yield to(
                    "indented-too-little", line - 1, program.margin(inner.body[0]), word(inner.owner), last
                )
        if isinstance(above[-1], ast.If):
            branch = f"{margin}else:\n{program.copied(statement, last, margin + program.step)}"
            yield Edit(program.spliced((program.rows(line, last_line(last)), branch)), line, "missing-else")
    for later in below:
        yield to("wrong-order", last_line(later), margin)
        if stored and isinstance(later, LOOPS):
            yield to("set-only-once", later.body[0].lineno - 1, program.margin(later.body[0]), stored)


def additions(program: Program, block: Block, statement: ast.stmt, pieces: Pieces) -> Iterator[Edit]:
    """A new statement beside this one."""
    margin, end, is_last = program.margin(statement), last_line(statement), statement is block.body[-1]
    steps = [step.replace("    ", program.step) for step in pieces["missing-step"]]

    def after(kind: str, text: str) -> Edit:
        return Edit(program.inserted(end, margin, text), end, kind, "after")

    for step in steps:
        yield Edit(
            program.inserted(statement.lineno - 1, margin, step), statement.lineno, "missing-step", "before"
        )
    if isinstance(statement, ast.If) and not statement.orelse:
        yield from (
            after("missing-step", f"else:\n{program.step}{step}") for step in steps if "\n" not in step
        )
        if block.loops:
            yield Edit(
                program.inserted(end, margin, f"else:\n{program.step}break"), statement.lineno, "no-way-out"
            )
    if not is_last or isinstance(statement, ast.Return | ast.Break | ast.Continue):
        return
    if block.loops:
        yield after("missing-break", "break")
    elif end == last_line(program.tree) or block.owner is program.tree.body[-1]:
        results = [*program.variables, *pieces["wrong-result"]]
        word = "loop" if isinstance(statement, LOOPS) else "`if`" if isinstance(statement, ast.If) else "line"
        for result in results:
            yield Edit(
                program.inserted(end, margin, f"return {result}"), statement.lineno, "missing-return", word
            )
    else:
        steps += [f"return {name}" for name in names_in(statement, ast.Store)]
    if isinstance(block.owner, ast.While):
        counters = filter(program.variables.__contains__, names_in(block.owner.test))
        steps += [f"{name} {sign}= 1" for name in counters for sign in "+-"]
    yield from (after("missing-step", step) for step in steps)


def renamings(program: Program, known: Mapping[str, object]) -> Iterator[Edit]:
    """For a name that may not hold what it should: another name throughout, or a starting value."""
    nodes = sorted((node for node in ast.walk(program.tree) if isinstance(node, ast.Name)), key=program.span)
    called = [node.func for node in ast.walk(program.tree) if isinstance(node, ast.Call)]
    outside = vars(builtins) | dict(known)

    def renamed(kind: str, uses: list[ast.Name], new: str) -> Edit:
        source = program.spliced(*((program.span(use), new) for use in uses))
        return Edit(source, uses[0].lineno, kind, uses[0].id, tuple(use.lineno for use in uses[1:]))

    for block, loop in program.statements:
        if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
            later = range(last_line(loop) + 1, last_line(block.body[-1]) + 1)
            uses = [node for node in nodes if node.id == loop.target.id and node.lineno in later]
            if len(uses) > 1 and all(isinstance(use.ctx, ast.Load) for use in uses):
                yield from (renamed("after-its-loop", uses, other) for other in program.variables)
    for name in names_in(program.tree):
        uses = [node for node in nodes if node.id == name]
        line = uses[0].lineno
        if name in program.parameters:
            continue
        if name in program.variables:
            if name in outside and any(use in called for use in uses):
                yield renamed("hides-function", [use for use in uses if use not in called], f"my_{name}")
        elif name not in outside:
            for other in (*program.variables, *get_close_matches(name, list(outside), 2)):
                yield renamed("unknown-name", uses, other)
        elif callable(outside[name]) or inspect.ismodule(outside[name]):
            continue
        else:
            yield from (renamed("outside-variable", uses, other) for other in program.variables)
        first = next((each for each in program.tree.body if last_line(each) >= line), None)
        if first and not isinstance(first, ast.Assign):
            for value in ("0", "[]"):
                source = program.inserted(first.lineno - 1, program.step, f"{name} = {value}")
                yield Edit(source, first.lineno, "no-starting-value", name)


def whole_items(program: Program) -> Iterator[Edit]:
    """Store or move whole items in place of one part of each, and leave the parts to the tests."""
    nodes = list(ast.walk(program.tree))
    stores = [node for node in nodes if isinstance(node, ast.Assign)]
    compared = [
        side for node in nodes if isinstance(node, ast.Compare) for side in (node.left, *node.comparators)
    ]

    def edit(parts: list[ast.expr], name: str = "") -> Iterator[Edit]:
        picks = [
            part for part in parts if isinstance(part, ast.Subscript) and isinstance(part.slice, ast.Constant)
        ]
        if len(picks) == len(parts) > 1:
            changes = [(program.span(pick), program.text(pick.value)) for pick in picks]
            tests = [side for side in compared if isinstance(side, ast.Name) and side.id == name]
            changes += [(program.span(side), f"{name}[{program.text(picks[0].slice)}]") for side in tests]
            first, *others = sorted(pick.lineno for pick in picks)
            yield Edit(
                program.spliced(*changes), first, "part-for-item", program.text(picks[0]), tuple(others)
            )

    for name in program.variables:
        yield from edit([store.value for store in stores if program.text(store.targets[0]) == name], name)
    for store in stores:
        yield from edit([*getattr(store.targets[0], "elts", ()), *getattr(store.value, "elts", ())])


def guards(program: Program, results: Sequence[str]) -> Iterator[Edit]:
    body = program.tree.body
    line = (body[1] if ast.get_docstring(program.tree) and len(body) > 1 else body[0]).lineno
    for name in program.parameters:
        for test, words in ((f"len({name}) == 0", f"`{name}` is empty"), (f"{name} == 0", f"`{name}` is 0")):
            for result in results:
                guard = f"if {test}:\n{program.step}return {result}"
                yield Edit(program.inserted(line - 1, program.step, guard), line, "empty-input", words)
