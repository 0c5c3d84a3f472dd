"""What can be told from a function without running it."""

import ast
import dis
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from types import CodeType
from typing import Any

Function = Callable[..., Any]


def name_of(function: Function) -> str:
    """The name that the learner calls it by. A lambda or a decorator's wrapper has another of its own."""
    own = str(getattr(function, "__name__", "your function"))
    names = [name for name, value in namespace(function).items() if value is function and name[:1] != "_"]
    return own if own in names or not names else names[0]


def innermost(function: Function) -> Any:
    return innermost(function.func) if isinstance(function, partial) else inspect.unwrap(function)


def namespace(function: Function) -> dict[str, Any]:
    return getattr(innermost(function), "__globals__", {})


def code_of(function: Function) -> CodeType | None:
    return getattr(innermost(function), "__code__", None)


def source_of(code: CodeType | None) -> tuple[str, int]:
    """The source and the number of its first line, or nothing if Python has not kept it."""
    try:
        lines, first = inspect.getsourcelines(code) if code else ([], 0)
    except OSError:
        return "", 0
    return textwrap.dedent("".join(lines)), first


def instructions(code: CodeType | None) -> Iterator[dis.Instruction]:
    """Those of the code, and of the comprehensions and functions inside it."""
    if code:
        yield from dis.get_instructions(code)
        for constant in code.co_consts:
            yield from instructions(constant if isinstance(constant, CodeType) else None)


def tree_of(function: Function) -> ast.FunctionDef | None:
    try:
        statements = ast.parse(source_of(code_of(function))[0]).body
    except SyntaxError:  # the line of a lambda need not be a whole statement
        return None
    found = [node for node in statements if isinstance(node, ast.FunctionDef)]
    return found[0] if found else None


def is_blank(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        return is_blank(node.value)
    return isinstance(node, ast.Constant) and node.value is ...


def compiled_blank(code: CodeType | None) -> bool:
    """A line of `...` compiles to nothing but its position: three columns wide, and alone at its indent."""
    # A loop's variable is left out, since it stands in the same column as the loop's body.
    ops = [op for before, op in pairwise(instructions(code)) if before.opname != "FOR_ITER"]
    places = [(op, at) for op in ops if (at := op.positions) and at.col_offset]
    idle = ("NOP", "RETURN_VALUE", "JUMP_BACKWARD", "RETURN_CONST None", "LOAD_CONST None")
    busy = {
        at.lineno for op, at in places if op.opname not in idle and f"{op.opname} {op.argrepr}" not in idle
    }
    return any(op.argval is ... for op in ops) or any(
        at.lineno not in busy
        and (at.end_lineno, at.end_col_offset) == (at.lineno, (at.col_offset or 0) + 3)
        and all(other.lineno == at.lineno for _, other in places if other.col_offset == at.col_offset)
        for _, at in places
    )


def has_blank(function: Function) -> bool:
    """Does `...` still stand for a value or a whole block? A stray one beside real code does not count."""
    if (tree := tree_of(function)) is None:
        return compiled_blank(code_of(function))
    if ast.get_docstring(tree) is not None:
        del tree.body[0]
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr):
            continue
        for _, part in ast.iter_fields(node):
            parts = part if isinstance(part, list) else [part]
            if parts and all(isinstance(each, ast.AST) and is_blank(each) for each in parts):
                return True
    return False


def globals_used(function: Function) -> set[str]:
    """The outside names that the function reads, itself or through the learner's other functions."""
    names: set[str] = set()
    home, waiting = namespace(function), [code_of(function)]
    while waiting:
        new = {op.argval for op in instructions(waiting.pop()) if op.opname == "LOAD_GLOBAL"} - names
        names |= new
        helpers = [home[name] for name in new if inspect.isfunction(home.get(name))]
        waiting += [code_of(helper) for helper in helpers if namespace(helper) is home]
    return names


def as_in_lesson(function: Function) -> str:
    """A model answer as a learner would write it: without decorators or type annotations."""
    tree = tree_of(function)
    assert tree is not None
    lines = source_of(code_of(function))[0].splitlines()[tree.body[0].lineno - 1 :]
    for parameter in tree.args.args:
        parameter.annotation = None
    body = re.sub(r"(?m)^(\s+\w+): [^=\n]+ = ", r"\1 = ", "\n".join(lines))
    return f"def {tree.name}({ast.unparse(tree.args)}):\n{body}"
