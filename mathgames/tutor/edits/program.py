"""A function's source as text that can be cut and joined, so that comments and spacing survive an edit."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from mathgames.tutor.edits.kinds import Edit

Span = tuple[int, int]
LOOPS = (ast.For, ast.While)


@dataclass(frozen=True)
class Block:
    """The statements under one header. `loops` are those around them, outermost first."""

    owner: ast.stmt
    body: list[ast.stmt]
    loops: tuple[ast.stmt, ...]


def blocks_in(owner: ast.stmt, loops: tuple[ast.stmt, ...] = ()) -> Iterator[Block]:
    for part in ("body", "orelse"):
        if body := getattr(owner, part, None):
            around = (*loops, owner) if isinstance(owner, LOOPS) and part == "body" else loops
            yield Block(owner, body, around)
            for statement in body:
                yield from blocks_in(statement, around)


def names_in(node: ast.AST, use: type[ast.expr_context] = ast.expr_context) -> list[str]:
    found = (each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, use))
    return list(dict.fromkeys(found))


def last_line(node: ast.stmt) -> int:
    return node.end_lineno or node.lineno


class Program:
    """It never changes: each method that edits gives a whole new source. Lines count from 1."""

    def __init__(self, source: str, types: Mapping[str, set[type]] | None = None) -> None:
        self.types = types or {}
        self.source = source.rstrip() + "\n"
        self.lines = re.findall(r".*\n", self.source)
        self.starts = [0, *accumulate(map(len, self.lines))]
        self.tree = next(node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
        self.blocks = list(blocks_in(self.tree))
        self.statements = [(block, statement) for block in self.blocks for statement in block.body]
        self.parameters = [parameter.arg for parameter in self.tree.args.args]
        self.variables = list(dict.fromkeys([*self.parameters, *names_in(self.tree, ast.Store)]))
        self.step = self.margin(self.tree.body[0]) or "    "

    def may_be(self, node: ast.AST, *kinds: type) -> bool:
        held = self.types.get(node.id) if isinstance(node, ast.Name) else None
        return not held or not held.isdisjoint(kinds)

    def offset(self, line: int, column: int) -> int:
        return self.starts[line - 1] + len(
            self.lines[line - 1].encode()[:column].decode()
        )  # ast counts bytes

    def span(self, node: Any) -> Span:
        return self.offset(node.lineno, node.col_offset), self.offset(node.end_lineno, node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.source[start:end]

    def sign_between(self, left: ast.AST, right: ast.AST) -> Span:
        """Where the operator stands, without the spaces and parentheses around it."""
        start, end = self.span(left)[1], self.span(right)[0]
        gap = self.source[start:end]
        return end - len(gap.lstrip(") \n\\")), start + len(gap.rstrip("( \n\\"))

    def margin(self, statement: ast.stmt) -> str:
        line: str = self.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def stands_alone(self, statement: ast.stmt) -> bool:
        """Does it start a line? The body of `if x: return` does not, and an `elif` belongs to its `if`."""
        return len(self.margin(statement)) == statement.col_offset and not self.is_elif(statement)

    def is_elif(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.If) and self.text(statement).startswith("elif")

    def spliced(self, *changes: tuple[Span, str]) -> str:
        source = self.source
        for (start, end), text in sorted(changes, reverse=True):
            source = source[:start] + text + source[end:]
        return source

    def line_of(self, span: Span) -> int:
        return self.source.count("\n", 0, span[0]) + 1

    def edit(self, kind: str, span: Span, text: str, about: str | None = None) -> Edit:
        old = self.source[span[0] : span[1]]
        return Edit(self.spliced((span, text)), self.line_of(span), kind, about or old)

    def rows(self, first: int, last: int) -> Span:
        return self.starts[first - 1], self.starts[last]

    def inserted(self, after: int, margin: str, text: str) -> str:
        return self.spliced((self.rows(after + 1, after), indented(text, margin)))

    def copied(self, first: ast.stmt, last: ast.stmt, margin: str) -> str:
        """The lines of a run of statements, at another margin."""
        start, end = self.rows(first.lineno, last_line(last))
        return indented(re.sub(f"(?m)^{self.margin(first)}", "", self.source[start:end]), margin)


def indented(text: str, margin: str) -> str:
    return "".join(f"{margin}{line}\n" if line else "\n" for line in text.rstrip("\n").split("\n"))
