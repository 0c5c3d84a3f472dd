"""What can be told from a function without running it."""

import ast
import dis
import inspect
import re
import textwrap
from collections.abc import Callable
from types import CodeType
from typing import Any

Function = Callable[..., Any]


def name_of(function: Function) -> str:
    return str(getattr(function, "__name__", "your function"))


def namespace(function: Function) -> dict[str, Any]:
    return getattr(inspect.unwrap(function), "__globals__", {})


def code_of(function: Function) -> CodeType | None:
    return getattr(inspect.unwrap(function), "__code__", None)


def text_of(code: CodeType | None) -> str:
    """The source, or nothing if Python has not kept it."""
    try:
        return textwrap.dedent(inspect.getsource(code)) if code else ""
    except OSError:
        return ""


def tree_of(function: Function) -> ast.FunctionDef | None:
    try:
        statements = ast.parse(text_of(code_of(function))).body
    except SyntaxError:  # the line of a lambda need not be a whole statement
        return None
    found = [node for node in statements if isinstance(node, ast.FunctionDef)]
    return found[0] if found else None


def is_blank(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        return is_blank(node.value)
    return isinstance(node, ast.Constant) and node.value is ...


def has_blank(function: Function) -> bool:
    """Does `...` still stand for a value or a whole block? A stray one beside real code does not count."""
    tree, code = tree_of(function), code_of(function)
    if tree is None:
        nothing = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
        return code is not None and all(
            op.opname in nothing and (op.opname == "RESUME" or op.argval in (None, ...))
            for op in dis.get_instructions(code)
        )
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
        if code := waiting.pop():
            new = {op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL"} - names
            names |= new
            waiting += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
            helpers = [home[name] for name in new if inspect.isfunction(home.get(name))]
            waiting += [code_of(helper) for helper in helpers if namespace(helper) is home]
    return names


def as_in_lesson(function: Function) -> str:
    """A model answer as a learner would write it: without decorators or type annotations."""
    tree = tree_of(function)
    assert tree is not None
    lines = text_of(code_of(function)).splitlines()[tree.body[0].lineno - 1 :]
    for parameter in tree.args.args:
        parameter.annotation = None
    body = re.sub(r"(?m)^(\s+\w+): [^=\n]+ = ", r"\1 = ", "\n".join(lines))
    return f"def {tree.name}({ast.unparse(tree.args)}):\n{body}"
