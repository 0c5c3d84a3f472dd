"""A `...` may be a gap that is still to be filled, or may be left over in an answer that is finished."""

import ast

from mathgames.tutor.explanation import Explanation
from mathgames.tutor.faults import Fault
from mathgames.tutor.guard import Function
from mathgames.tutor.source import has_blank, is_blank, tree_of
from mathgames.tutor.trials import Attempt


def nodes_of(function: Function) -> list[ast.AST]:
    tree = tree_of(function)
    return list(ast.walk(tree)) if tree else []


def gap_lines(function: Function) -> tuple[int, ...]:
    """Counting the def line as 1."""
    tree = tree_of(function)
    gaps = [node for node in nodes_of(function) if isinstance(node, ast.Constant) and is_blank(node)]
    return tuple(sorted({gap.lineno - tree.lineno + 1 for gap in gaps})) if tree else ()


def gaps_in(function: Function) -> list[Fault]:
    lines = gap_lines(function)
    return [Fault(lines, "gap", "This line is still a gap, and `...` does nothing.")] if lines else []


def may_be_finished(function: Function) -> bool:
    """Is the only gap a whole branch of an `if`? That is also a way to say "do nothing here"."""
    branches = [
        part for node in nodes_of(function) if isinstance(node, ast.If) for part in (node.body, node.orelse)
    ]
    has_result = any(isinstance(node, ast.Return | ast.Yield) for node in nodes_of(function))
    return (
        has_result
        and len(gap_lines(function)) == 1
        and any(len(part) == 1 and is_blank(part[0]) for part in branches)
    )


def is_missing_its_gap(attempt: Attempt, explanation: Explanation) -> bool:
    """Does the repair put a step where a gap is? With no repair, is it shorter than the model answer?"""
    function, repair = attempt.function, explanation.repair
    if repair.source:
        filled = [line for fault in repair.faults if fault.kind.endswith("-step") for line in fault.lines]
        was_kept = repair.source.count("...") == explanation.source.count("...")
        return any(abs(line - gap) <= 1 for line in filled for gap in gap_lines(function)) or not was_kept
    return has_blank(function) and statement_count(function) < statement_count(attempt.exercise.model)


def statement_count(function: Function) -> int:
    statements = [node for node in nodes_of(function) if isinstance(node, ast.stmt)]
    return sum(
        not isinstance(getattr(node, "value", None), ast.Constant) or not isinstance(node, ast.Expr)
        for node in statements
    )
