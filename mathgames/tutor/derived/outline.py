"""A model answer as an outline: a comment in plain words for each step. The words are in outline.toml."""

import ast
import textwrap
import tomllib
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

from mathgames.tutor.derived.pieces import INDENT

WIDTH = 80
LONGEST_PHRASE = 44  # a longer one inside another is worked out first, in a step of its own
# What stands inside these is worked out many times, or perhaps never, so it cannot be moved before them.
UNMOVABLE = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.BoolOp, ast.IfExp, ast.Lambda)


def outline(source: str) -> str:
    """The `def` line, the comments, and a gap so that it runs as it is. Names stand in backticks."""
    function: Any = ast.parse(source).body[0]
    steps = function.body[1:] if ast.get_docstring(function) else function.body
    heading = f"def {function.name}({ast.unparse(function.args)}):"
    return "\n".join([heading, *Outliner().block(steps, 1), f"{INDENT}..."])


@cache
def patterns(table: str) -> list[tuple[ast.AST, str]]:
    written = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[table]
    if table == "steps":
        return [(ast.parse(code).body[0], words) for code, words in written.items()]
    return [(ast.parse(code, mode="eval").body, words) for code, words in written.items()]


def fits(pattern: Any, node: Any, gaps: dict[str, ast.expr]) -> bool:
    """Does the code have the pattern's shape? Notes in `gaps` what each capital letter stands for."""
    if isinstance(pattern, ast.Name) and pattern.id.isupper() and isinstance(node, ast.expr):
        return ast.unparse(gaps.setdefault(pattern.id, node)) == ast.unparse(node)
    if type(pattern) is not type(node):
        return False
    if isinstance(pattern, list):
        return len(pattern) == len(node) and all(map(fits, pattern, node, [gaps] * len(node)))
    if isinstance(pattern, ast.AST):
        fields = [name for name in pattern._fields if name != "ctx"]
        return all(fits(getattr(pattern, name), getattr(node, name), gaps) for name in fields)
    return bool(pattern == node)


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]])) or "nothing"


def names_in(node: ast.AST) -> str:
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    return listed(list(dict.fromkeys(f"`{name.id}`" for name in names)))


class Outliner:
    def __init__(self) -> None:
        self.parts = 0
        self.first: list[str] = []  # the steps that work out parts of the step in hand

    def block(self, steps: Sequence[ast.stmt], depth: int, lead: str = "") -> Iterator[str]:
        start = f"{INDENT * depth}# "
        for step in steps:
            self.first = []
            sentence = self.step(step)
            if lead:
                sentence = lead + sentence[0].lower() + sentence[1:]
            for each in [*self.first, sentence]:
                yield textwrap.fill(each, WIDTH, initial_indent=start, subsequent_indent=f"{start}  ")
            yield from self.block(getattr(step, "body", []), depth + 1)
            for handler in getattr(step, "handlers", []):
                yield f"{start}If that gives an error:"
                yield from self.block(handler.body, depth + 1)
            otherwise = getattr(step, "orelse", [])
            if [type(each) for each in otherwise] == [ast.If]:
                yield from self.block(otherwise, depth, "Otherwise, ")
            elif otherwise:
                yield start + ("Otherwise:" if isinstance(step, ast.If) else "If that ran to its end:")
                yield from self.block(otherwise, depth + 1)

    def step(self, step: Any) -> str:
        if hasattr(step, "body"):
            opening = copy(step)
            opening.body, opening.orelse = [ast.Pass()], []
            return self.look_up("steps", opening, movable=False) or "Start a block with these steps:"
        if words := self.look_up("steps", step, movable=True):
            return words
        if isinstance(step, ast.Expr) and isinstance(step.value, ast.Call):
            return f"Call {self.call(step.value, movable=True)}."
        if isinstance(step, ast.Import | ast.ImportFrom):
            return f"Import {listed([f'`{each.name}`' for each in step.names])}."
        return f"Take one more step, which uses {names_in(step)}."

    def look_up(self, table: str, node: ast.AST, movable: bool) -> str:
        for pattern, words in patterns(table):
            gaps: dict[str, ast.expr] = {}
            if fits(pattern, node, gaps):
                return words.format_map(
                    {
                        letter: self.test(gap, False) if letter == "T" else self.part(gap, node, movable)
                        for letter, gap in gaps.items()
                    }
                )
        return ""

    def part(self, node: ast.expr, whole: ast.AST, movable: bool) -> str:
        """A value inside a larger piece of code."""
        movable = movable and not isinstance(whole, UNMOVABLE)
        words = self.value(node, movable)
        if isinstance(whole, ast.stmt):
            return words
        item_of_item = isinstance(node, ast.Subscript) and isinstance(whole, ast.Subscript)
        if movable and (item_of_item or len(words) > LONGEST_PHRASE):
            self.parts += 1
            self.first.append(f"Set `part_{self.parts}` to {words}.")
            return f"`part_{self.parts}`"
        in_brackets = f"({ast.unparse(node)})" in ast.unparse(whole) or isinstance(whole, ast.Subscript)
        return f"({words})" if in_brackets and isinstance(node, ast.BinOp | ast.IfExp) else words

    def test(self, node: ast.expr, movable: bool) -> str:
        if isinstance(node, ast.BoolOp):
            tests = [
                f"({self.test(each, False)})" if isinstance(each, ast.BoolOp) else self.test(each, False)
                for each in node.values
            ]
            return (", and " if isinstance(node.op, ast.And) else ", or ").join(tests)
        if words := self.look_up("tests", node, movable):
            return words
        if isinstance(node, ast.Compare):
            return f"a test of {names_in(node)} is true"
        return f"{self.value(node, movable)} {'is' if isinstance(node, ast.Call) else 'counts as'} true"

    def value(self, node: ast.expr, movable: bool) -> str:
        if isinstance(node, ast.Constant):
            return f'"{repr(node.value)[1:-1]}"' if isinstance(node.value, str) else repr(node.value)
        if isinstance(node, ast.Name | ast.Attribute):
            return f"`{ast.unparse(node)}`"
        if isinstance(node, ast.Compare | ast.BoolOp) or isinstance(getattr(node, "op", None), ast.Not):
            return f"whether {self.test(node, movable)}"
        if words := self.look_up("values", node, movable):
            return words
        if isinstance(node, ast.Call):
            return f"the result of {self.call(node, movable)}"
        if isinstance(node, ast.List | ast.Tuple | ast.Set):
            items = [self.part(item, node, movable) for item in node.elts]
            return f"a {type(node).__name__.lower()} of {listed(items)}"
        if isinstance(node, ast.JoinedStr):
            return f"text that shows {names_in(node)}"
        return f"a value that is worked out from {names_in(node)}"

    def call(self, node: ast.Call, movable: bool) -> str:
        given = [*node.args, *(keyword.value for keyword in node.keywords)]
        arguments = [self.part(each, node, movable) for each in given]
        return f"{self.value(node.func, movable)} with {listed(arguments)}"
