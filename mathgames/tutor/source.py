"""What can be told from a function without running it."""

import ast
import dis
import inspect
import itertools
import sys
import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, FrameType
from typing import Any

Function = Callable[..., Any]

DOES_NOTHING = (lambda: None).__code__
ENDLESS = {"count", "cycle", "repeat"}  # in itertools


def name_of(function: Function) -> str:
    """The name that the learner calls it by. A lambda or a decorator's wrapper has another of its own."""
    own = str(getattr(function, "__name__", "your function"))
    known = vars(sys.modules["__main__"]) | namespace(function)  # the wrapper may come from another module
    names = [name for name, value in known.items() if value is function and name[:1] != "_"]
    return own if own in names or not names else names[0]


def innermost(function: Function) -> Any:
    return innermost(function.func) if isinstance(function, partial) else inspect.unwrap(function)


def namespace(function: Function) -> dict[str, Any]:
    return getattr(innermost(function), "__globals__", {})


def origin(value: Any) -> str:
    """The package that a value comes from."""
    name = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
    return str(name or type(value).__module__).partition(".")[0].lstrip("_")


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


def parsed(source: str) -> ast.FunctionDef | None:
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # the line of a lambda need not be a whole statement
        return None
    return next((node for node in statements if isinstance(node, ast.FunctionDef)), None)


def tree_of(function: Function) -> ast.FunctionDef | None:
    return parsed(source_of(code_of(function))[0])


def statements_of(tree: ast.FunctionDef) -> list[ast.stmt]:
    """The body, less its docstring."""
    return tree.body if ast.get_docstring(tree) is None else tree.body[1:]


def is_blank(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        return is_blank(node.value)
    return isinstance(node, ast.Constant) and node.value is ...


def has_blank(function: Function) -> bool:
    tree = tree_of(function)
    return has_gap(tree) if tree else looks_blank(code_of(function))


def has_gap(tree: ast.FunctionDef) -> bool:
    """Does `...` still stand for a value or a whole block? A stray one beside real code does not count."""
    tree.body = statements_of(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr):
            continue
        for _, part in ast.iter_fields(node):
            parts = part if isinstance(part, list) else [part]
            if parts and all(isinstance(each, ast.AST) and is_blank(each) for each in parts):
                return True
    return False


def looks_blank(code: CodeType | None) -> bool:
    """With no source, as at Python's own prompt: is `...` used as a value, or is there no body at all?"""
    values = [op.argval for op in instructions(code) if op.opname != "NOP"]
    return ... in values or values == [op.argval for op in instructions(DOES_NOTHING)]


def may_loop_forever(frame: FrameType) -> bool:
    """A `for` loop comes to an end, unless itertools feeds it. Of a `while` loop nothing is certain."""
    names = frame.f_code.co_names
    used = [frame.f_globals.get(name) for name in names]
    if "itertools" in names and ENDLESS & set(names):
        return True
    if any(value is getattr(itertools, name) for value in used for name in ENDLESS):
        return True
    source, first = source_of(frame.f_code)
    if (tree := parsed(source)) is None:
        return not frame.f_code.co_name.startswith("<")  # a lambda or a comprehension holds no `while`
    line = (frame.f_lineno or first) - first + 1
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    return any(loop.lineno <= line <= (loop.end_lineno or line) for loop in loops)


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
    """A function as a learner would write it: without decorators or type annotations."""
    source = source_of(code_of(function))[0]
    if (tree := parsed(source)) is None:
        return source.rstrip()
    lines = [line.encode() for line in source.split("\n")]  # the tree counts columns in bytes
    annotated = [node for node in ast.walk(tree) if isinstance(node, ast.AnnAssign) and node.value]
    for node in sorted(annotated, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        if node.annotation.end_lineno == node.lineno:
            line = lines[node.lineno - 1]
            lines[node.lineno - 1] = (
                line[: node.target.end_col_offset] + line[node.annotation.end_col_offset :]
            )
    for parameter in ast.walk(tree.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    return f"def {tree.name}({ast.unparse(tree.args)}):\n{body_in(lines, tree.body[0])}"


def body_in(lines: list[bytes], first: ast.stmt) -> str:
    start = min(node.lineno for node in [first, *getattr(first, "decorator_list", [])]) - 1
    if lines[start][: first.col_offset].strip():  # it shares the line of the `def`
        lines[start] = b"    " + lines[start][first.col_offset :]
    else:
        while lines[start - 1].lstrip().startswith(b"#"):
            start -= 1
    return b"\n".join(lines[start:]).decode().rstrip()


def same_body(function: Function, other: Function) -> bool:
    """Are the two written alike, but for docstrings, annotations, comments and spacing?"""
    trees = [parsed(as_in_lesson(each)) for each in (function, other)]
    bodies = [list(map(ast.dump, statements_of(tree))) for tree in trees if tree]
    return len(bodies) == 2 and bodies[0] == bodies[1]
