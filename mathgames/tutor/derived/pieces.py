"""Cuts a model answer into pieces to be put in order, and joins them again."""

import ast
import io
import tokenize
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile

from mathgames.dice import Dice
from mathgames.tutor.derived.rewritten import first_failure, what_went_wrong
from mathgames.tutor.tasks import Exercise, Question

INDENT = "    "
ENOUGH_PARTS = 5
DEPTHS = {tokenize.INDENT: 1, tokenize.DEDENT: -1}

Piece = tuple[int, str]  # how many levels it is indented, and its text


@dataclass(frozen=True)
class Pieces:
    """A function's lines under its `def` line. If it has only one, they are the parts of that line."""

    heading: str
    pieces: Sequence[Piece]
    in_a_row: bool

    @property
    def source(self) -> str:
        if self.in_a_row:
            return f"{self.heading}\n{INDENT}" + " ".join(text for _, text in self.pieces)
        return "\n".join([self.heading, *(INDENT * depth + text for depth, text in self.pieces)])

    def shuffled(self, dice: Dice) -> "Pieces":
        """With no indentation, and with both ends out of place, so that it starts unsolved."""
        order = list(range(len(self.pieces)))
        while len(order) > 1 and (order[0] == 0 or order[-1] == len(order) - 1):
            order = dice.sample(order, len(order))
        return replace(self, pieces=[(1, self.pieces[position][1]) for position in order])


def puzzle_of(task: Exercise | Question) -> Pieces | None:
    """The same shuffle on every run, since it is saved with the notebook."""
    if isinstance(task, Question) or not task.solution:  # Python keeps no source for a model made by exec
        return None
    pieces = cut(task.solution)
    is_given_away = pieces.in_a_row and len(pieces.pieces) < 3  # `return` and one more part
    return None if is_given_away else pieces.shuffled(Dice(task.name))


def cut(source: str) -> Pieces:
    (_, heading), *body = lines_of(source)
    if not body:  # it stands on the `def` line
        (_, heading), *body = lines_of(ast.unparse(ast.parse(source)))
    if len(body) == 1:
        return Pieces(heading, [(1, part) for part in parts_of(body[0][1])], in_a_row=True)
    return Pieces(heading, body, in_a_row=False)


def lines_of(source: str) -> Iterator[Piece]:
    """Each line, without comments and docstrings. A line that runs on inside brackets stays whole."""
    starts = [0, *accumulate(map(len, io.StringIO(source)))]
    depth = 0
    tokens: list[tokenize.TokenInfo] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type in DEPTHS:
            depth += DEPTHS[token.type]
        elif token.type == tokenize.NEWLINE:
            first, last = (starts[row - 1] + column for row, column in (tokens[0].start, tokens[-1].end))
            if any(each.type != tokenize.STRING for each in tokens):
                yield depth, source[first:last]
            tokens = []
        elif token.type not in (tokenize.COMMENT, tokenize.NL):
            tokens.append(token)


def parts_of(line: str) -> list[str]:
    """Split the longest part of a line into its own parts, again and again, until there are enough."""
    if "\n" in line:
        line = ast.unparse(ast.parse(line))
    text = line.encode()  # a tree counts its columns in bytes
    cuts, parts = {0, len(text)}, [line]
    whole: list[ast.stmt | ast.expr] = [*ast.parse(line).body]
    while whole and len(parts) < ENOUGH_PARTS:
        longest = max(whole, key=lambda node: (node.end_col_offset or 0) - node.col_offset)
        whole.remove(longest)
        for part in values_in(longest):
            whole.append(part)
            cuts |= {part.col_offset, part.end_col_offset or 0}
        between = (text[start:stop].decode().strip() for start, stop in pairwise(sorted(cuts)))
        parts = [part for part in between if part]
    return parts


def values_in(node: ast.AST) -> Iterator[ast.expr]:
    """The values that a line or a value is made from. A call keeps its name, and an f-string stays whole."""
    for child in () if isinstance(node, ast.JoinedStr) else ast.iter_child_nodes(node):
        if isinstance(child, ast.expr) and child is not getattr(node, "func", None):
            yield child
        else:
            yield from values_in(child)


def fault(task: Exercise, order: Pieces) -> str | None:
    """Why this order does not work, or None if it does. It is judged by running it."""
    lines = [(0, order.heading), *order.pieces, (0, "")]
    for (depth, text), (next_depth, next_text) in () if order.in_a_row else pairwise(lines):
        if text.endswith(":") and next_depth <= depth:
            return f"`{text}` ends with a colon, so it needs a line under it that is further to the right."
        if not text.endswith(":") and next_depth > depth:
            return f"`{next_text}` is further to the right than the line above it, which has no colon."
    try:
        failure = first_failure(task, order.source)
    except SyntaxError as error:
        if order.in_a_row:
            return f"Python cannot read the parts in this order. {good_start(task, order)}"
        line = order.source.splitlines()[(error.lineno or 0) - 1].strip()
        return f"Python cannot read `{line}` in that place. Look at what is above it, and at its indentation."
    return what_went_wrong(failure) if failure else None


def good_start(task: Exercise, order: Pieces) -> str:
    pairs = zip(order.pieces, cut(task.solution).pieces, strict=True)
    agreed = [text for (_, text), _ in takewhile(lambda pair: pair[0][1] == pair[1][1], pairs)]
    return f"`{' '.join(agreed)}` is a good start." if agreed else "Which part can start a line?"
