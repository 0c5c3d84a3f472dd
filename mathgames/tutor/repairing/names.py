"""Edits to a name wherever it stands: another name throughout, or a starting value."""

import ast
import builtins
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from mathgames.tutor.code.harmless import BUILTINS
from mathgames.tutor.code.source import last_line, names_in
from mathgames.tutor.repairing.program import Edit, Program

UNKNOWN = "Python does not know the name `{}` here."
OUTSIDE = "`{}` comes from outside your function, so it does not change with the input."
NO_START = "`{}` needs a starting value before this line."
ONE_PART = "`{}` holds only one part of an item, and your function needs the whole item later."
AFTER_LOOP = "`{}` is used after its loop is over, so it holds only the last value."


def renamed(program: Program, kind: str, uses: list[ast.Name], new: str, words: str) -> Edit:
    lines = tuple(sorted({use.lineno for use in uses}))
    return Edit(kind, tuple((program.span(use), new) for use in uses), lines, words.format(uses[0].id))


def uses_of(program: Program, name: str) -> list[ast.Name]:
    uses = [node for node in program.nodes if isinstance(node, ast.Name) and node.id == name]
    return sorted((use for use in uses if program.text_of(use) == name), key=program.span)


def outside_names(program: Program, home: Mapping[str, object], offered: list[str]) -> Iterator[Edit]:
    """For a name that is not the function's own. `offered` are the functions that the model answer calls."""
    for name in names_in(program.function):
        uses = uses_of(program, name)
        if not uses or name in program.own_names:
            continue
        if name not in home and name not in vars(builtins):
            near = get_close_matches(name, [*offered, *sorted(BUILTINS), "True", "False", "None"], 2)
            yield from (
                renamed(program, "unknown-name", uses, new, UNKNOWN) for new in (*near, *program.variables)
            )
        elif name in home and not callable(home[name]):
            yield from (renamed(program, "outside-variable", uses, new, OUTSIDE) for new in program.variables)


def own_names(program: Program) -> Iterator[Edit]:
    called = [node.func for node in program.nodes if isinstance(node, ast.Call)]
    for name in program.variables[len(program.parameters) :]:
        uses = uses_of(program, name)
        if any(use in called for use in uses):
            yield renamed(
                program, "hides-function", [use for use in uses if use not in called], f"my_{name}", ""
            )
    for block, loop in program.statements:
        if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
            later = range(last_line(loop) + 1, last_line(block.body[-1]) + 1)
            uses = [use for use in uses_of(program, loop.target.id) if use.lineno in later]
            if uses and all(isinstance(use.ctx, ast.Load) for use in uses):
                yield from (
                    renamed(program, "after-its-loop", uses, new, AFTER_LOOP) for new in program.variables
                )


def starting_values(program: Program) -> Iterator[Edit]:
    """For a counter or a list that is first met inside a loop or an `if`."""
    grown = [
        node.value for node in program.nodes if isinstance(node, ast.Attribute) and node.attr == "append"
    ]
    for name in dict.fromkeys([*program.variables, *map(ast.unparse, grown)]):
        for use in uses_of(program, name)[:1] if name not in program.parameters else ():
            first = next(each for each in program.function.body if last_line(each) >= use.lineno)
            for value in ("0", "[]") if not isinstance(first, ast.Assign) else ():
                added = program.inserting(first.lineno - 1, program.indent, f"{name} = {value}")
                yield Edit("no-starting-value", (added,), (use.lineno,), NO_START.format(name))


def whole_items(program: Program) -> Iterator[Edit]:
    """A variable that holds one part of an item holds the whole item instead, and its tests pick the part."""
    for name in program.own_names:
        stores = [
            node
            for node in program.nodes
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name
        ]
        picks = [each.value for each in stores if isinstance(each.value, ast.Subscript)]
        if len(picks) == len(stores) > 1:
            tests = [use for use in uses_of(program, name) if isinstance(program.parent[use], ast.Compare)]
            changes = [(program.span(pick), program.text_of(pick.value)) for pick in picks]
            changes += [(program.span(use), f"{name}[{program.text_of(picks[0].slice)}]") for use in tests]
            lines = tuple(sorted(pick.lineno for pick in picks))
            yield Edit("part-for-item", tuple(changes), lines, ONE_PART.format(name))
