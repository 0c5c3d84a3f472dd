"""Slips that are plain to see in the code, however many others stand beside them. None needs a search."""

import ast
import builtins
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sized
from dataclasses import dataclass, replace
from typing import Any

from mathgames.tutor.code.definition import Definition
from mathgames.tutor.code.source import LOOPS, last_line, names_in
from mathgames.tutor.explaining.diagnosis import Diagnosis

GIVE_NONE = ("append", "extend", "insert", "remove", "reverse", "sort")  # they change a list instead
ONLY_GIVE = {  # a value, and change nothing
    *("abs", "float", "int", "len", "list", "max", "min", "round", "sorted", "str", "sum", "tuple"),
    *(".copy", ".count", ".index", ".keys", ".lower", ".replace", ".split", ".strip", ".upper", ".values"),
}
METHODS = {*GIVE_NONE, "pop", "items", *(name[1:] for name in ONLY_GIVE if name[0] == ".")}


@dataclass(frozen=True)
class Reading:
    """A function's text, with what is known about the names in it."""

    own: Definition
    model: Definition | None
    outside: Mapping[str, Any]  # the notebook's names
    only_give: Collection[str]  # those of its functions that change nothing
    arguments: Mapping[str, Collection[Any]]  # all that each parameter is given

    @property
    def models_values(self) -> set[object]:
        nodes = self.model.nodes if self.model else []
        return {0, 1, *(each.value for each in nodes if isinstance(each, ast.Constant))}

    def is_function(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Name) and node.id not in self.own.own_names:
            value = self.outside.get(node.id, vars(builtins).get(node.id))
            return callable(value) and not issubclass(type(value), type)
        return isinstance(node, ast.Attribute) and node.attr in METHODS

    def sequence_kind(self, node: ast.Name) -> str:
        """Of a parameter that is always given a list, or always a tuple."""
        kinds = {type(value).__name__ for value in self.arguments.get(node.id, ())}
        return kinds.pop() if kinds in ({"list"}, {"tuple"}) else ""

    def slip(self, name: str, node: Any, words: str) -> Diagnosis:
        """The words quote the node where they have `{}`."""
        return Diagnosis(name, words.replace("{}", " ".join(self.own.text_of(node).split())), (node.lineno,))


def not_called(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    """A function may be handed to another, or be given a second name. Anywhere else a value is needed."""
    if not reading.is_function(node) or not reading.own.text_of(node):
        return
    parent = reading.own.parent[node]
    is_handed_on = isinstance(parent, ast.Call | ast.keyword | ast.Attribute)
    if isinstance(parent, ast.Assign):
        calls = [each for each in reading.own.nodes if isinstance(each, ast.Call)]
        is_handed_on = any(name in names_in(call) for call in calls for name in names_in(parent.targets[0]))
    is_own_argument = isinstance(node, ast.Attribute) and node in getattr(parent, "args", ())
    if not is_handed_on or is_own_argument:
        words = "`{}` is only the name of a function. It does not run, and gives no result, without `( )` after it."
        yield reading.slip("not-called", node, words)


def result_lost(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    lost = "This line works out `{}`, and then throws the result away. Nothing stores it or returns it."
    match node:
        case ast.Expr(value=ast.Compare(ops=[ast.Eq()]) as value):
            yield reading.slip(
                "result-lost", value, "`==` only asks a question. It stores nothing, and returns nothing."
            )
        case ast.Expr(
            value=ast.BinOp() | ast.Compare() | ast.Subscript() | ast.Tuple() | ast.JoinedStr() as value
        ):
            yield reading.slip("result-lost", value, lost)
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr=name)) as value) if f".{name}" in ONLY_GIVE:
            yield reading.slip("result-lost", value, lost)
        case ast.Expr(value=ast.Call(func=ast.Name(id=name)) as value):
            if name in (reading.only_give if name in reading.outside else ONLY_GIVE):
                yield reading.slip("result-lost", value, lost)
        case ast.Assign(value=ast.UnaryOp(op=ast.UAdd())):
            yield reading.slip(
                "result-lost", node, "`=+` does not add. It stores a new value, and the old one is lost."
            )


def uses_none(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    match node:
        case ast.Call(func=ast.Attribute(attr=name)) if name in GIVE_NONE:
            if isinstance(reading.own.parent[node], ast.Assign | ast.Return):
                words = (
                    f"`{name}` changes the list itself, and its result is `None`. This line uses that `None`."
                )
                yield reading.slip("uses-none", node, words)


def half_a_comparison(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    match node:
        case ast.BoolOp(values=[ast.Compare(), *others], op=op):
            word = "and" if isinstance(op, ast.And) else "or"
            for side in (
                each for each in others if isinstance(each, ast.Constant) and type(each.value) in (int, str)
            ):
                words = (
                    f"Each side of `{word}` must be a whole comparison. Here `{{}}` is compared with nothing."
                )
                yield reading.slip("half-a-comparison", side, words)


def missing_f(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        is_a_value = not isinstance(reading.own.parent[node], ast.Attribute | ast.Expr | ast.JoinedStr)
        if is_a_value and set(re.findall(r"{(\w+)}", node.value)) & set(reading.own.variables):
            yield reading.slip(
                "missing-f", node, "Python fills in braces only in a string with `f` before its quote."
            )


def hides_function(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    match node:
        case ast.Assign(targets=[ast.Name(id=name) as target], value=value) if not isinstance(
            value, ast.Lambda
        ):
            is_called = any(
                isinstance(each, ast.Call) and ast.unparse(each.func) == name for each in reading.own.nodes
            )
            if is_called and name in vars(builtins):
                words = "Your variable `{}` hides Python's own `{}`. Give the variable another name."
                yield reading.slip("shadowed-builtin", target, words)
            elif is_called and callable(reading.outside.get(name)):
                words = "Your variable `{}` hides the function `{}`. Give the variable another name."
                yield reading.slip("hides-function", target, words)


def first_use(own: Definition, name: str) -> ast.Name | None:
    """In the order in which Python meets them, so the right side of `=` comes before the left."""
    uses = [node for node in own.nodes if isinstance(node, ast.Name) and node.id == name]
    return min(uses, key=lambda use: (use.lineno, isinstance(use.ctx, ast.Store)), default=None)


def overwrites_parameter(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    own = reading.own
    if isinstance(node, ast.Name) and node.id in own.parameters and node is first_use(own, node.id):
        statement = own.parent[node]
        if (
            isinstance(node.ctx, ast.Store)
            and isinstance(statement, ast.Assign | ast.For)
            and statement in own.body
        ):
            words = "The call has already stored a value in `{}`. This line replaces it before it is used."
            yield reading.slip("overwrites-parameter", node, words)


def never_started(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    own = reading.own
    if not (isinstance(node, ast.Name) and node.id in own.variables and node.id not in own.parameters):
        return
    statement = next(each for each in own.around(node) if isinstance(each, ast.stmt))
    stores = isinstance(statement, ast.Assign) and node.id in names_in(statement.targets[0], ast.Store)
    builds_on_itself = node is getattr(statement, "target", None) or (
        stores and isinstance(node.ctx, ast.Load)
    )
    is_declared = any(isinstance(each, ast.Global | ast.Nonlocal) for each in own.nodes)
    is_counted = isinstance(statement, ast.AugAssign | ast.Assign) and not callable(
        reading.outside.get(node.id)
    )
    if is_counted and builds_on_itself and node is first_use(own, node.id) and not is_declared:
        starts = [
            each
            for each in own.body
            if ast.unparse(each).startswith(f"{node.id} = ") and each is not statement
        ]
        if starts:
            words = f"`{node.id}` gets its starting value here, but line {node.lineno} needs it earlier."
            yield reading.slip("never-started", starts[0], words)
        else:
            words = (
                "This line builds on `{}`, but no earlier line of your function gives `{}` a starting value."
            )
            yield reading.slip("never-started", node, words)


def one_variable_for_two_loops(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
        outer = [each for each in reading.own.around(node) if isinstance(each, ast.For)]
        is_read = any(node.target.id in names_in(each, ast.Load) for each in node.body)
        if is_read and any(ast.unparse(loop.target) == node.target.id for loop in outer):
            words = "Both loops use `{}`, so this one replaces the outer loop's value. Each needs its own variable."
            yield reading.slip("one-variable-two-loops", node.target, words)


def whole_list(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    """A list that was given is used as a number, as a position, or as the item of a loop over it."""
    own = reading.own
    if not isinstance(node, ast.Name) or not (kind := reading.sequence_kind(node)):
        return
    if node.id in names_in(own.function, ast.Store) or not own.text_of(node):
        return
    parent = own.parent[node]
    beside = [
        each for each in ast.iter_child_nodes(parent) if isinstance(each, ast.expr) and each is not node
    ]
    signs = [*getattr(parent, "ops", ()), getattr(parent, "op", None)]
    is_calculated = any(isinstance(sign, ast.cmpop | ast.operator) for sign in signs)
    is_calculated &= not any(isinstance(sign, ast.In | ast.NotIn) for sign in signs)
    meets_number = is_calculated and any(type(getattr(each, "value", None)) is int for each in beside)
    is_repeated = isinstance(getattr(parent, "op", None), ast.Mult)
    is_position = node is getattr(parent, "slice", None) and kind == "list"
    loop = loop_over(own, node)
    is_item = loop is not None and (
        ast.unparse(parent).endswith(f".append({node.id})")
        or (is_ignored(own, loop) and (is_calculated or re.match(r"(min|max)\(\w+, ", ast.unparse(parent))))
    )
    if is_item or (is_position and loop) or (meets_number and not is_repeated):
        wanted = "one item at a time" if loop else "one number"
        yield reading.slip("whole-list", node, f"`{{}}` is the whole {kind}, and this line needs {wanted}.")


def loop_over(own: Definition, node: ast.Name) -> ast.For | ast.comprehension | None:
    """The loop around this use of a list that goes over the same list, or over its positions."""
    loops = [each for holder in own.around(node) for each in (holder, *getattr(holder, "generators", ()))]
    for loop in loops:
        if isinstance(loop, ast.For | ast.comprehension) and loop.iter is not node:
            if re.fullmatch(rf"{node.id}|range\((\d, )?len\({node.id}\)\)", ast.unparse(loop.iter)):
                return loop
    return None


def is_ignored(own: Definition, loop: ast.For | ast.comprehension) -> bool:
    """Does nothing read the loop's variable?"""
    whole = loop if isinstance(loop, ast.For) else own.parent[loop]
    return set(names_in(loop.target)).isdisjoint(names_in(whole, ast.Load))


def always_returns(block: list[ast.stmt]) -> bool:
    choices = [node for node in block if isinstance(node, ast.If)]
    in_each_branch = any(always_returns(node.body) and always_returns(node.orelse) for node in choices)
    return in_each_branch or any(isinstance(node, ast.Return) for node in block)


def early_return(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    should_yield = reading.model and any(isinstance(each, ast.Yield) for each in reading.model.nodes)
    if isinstance(node, LOOPS) and always_returns(node.body) and not should_yield:
        inside = list(ast.walk(node))
        if not any(isinstance(each, ast.Continue | ast.Break) for each in inside):
            last = max((each for each in inside if isinstance(each, ast.Return)), key=last_line)
            words = "`return` ends the whole function at once, so the loop never goes on to a second time."
            yield reading.slip("early-return", last, words)


def removes_while_looping(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    match node:
        case (
            ast.Call(func=ast.Attribute(value=ast.Name() as items, attr="remove" | "pop"))
            | ast.Delete(targets=[ast.Subscript(value=ast.Name() as items)])
        ):
            loop = loop_over(reading.own, items)
            if loop and not any(isinstance(each, ast.Break | ast.Return) for each in ast.walk(loop)):
                words = (
                    "Your function takes items out of `{}` while a loop goes over it. The later items then move "
                    "forward, so the loop skips some, or runs past the end. Build a new list instead."
                )
                slip = reading.slip("removes-while-looping", items, words)
                yield replace(slip, lines=(items.lineno, loop.target.lineno))


def fixed_size(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    match node:
        case ast.For(
            target=ast.Name(id=position), iter=ast.Call(ast.Name("range"), [*_, ast.Constant() as size])
        ):
            picks = [each for each in ast.walk(node) if isinstance(each, ast.Subscript)]
            for name in (ast.unparse(each.value) for each in picks if ast.unparse(each.slice) == position):
                lengths = {
                    len(value) for value in reading.arguments.get(name, ()) if isinstance(value, Sized)
                }
                if len(lengths) > 1 and size.value not in reading.models_values:
                    yield reading.slip(
                        "fixed-size", size, f"`{{}}` is a fixed number, but `{name}` can have any length."
                    )


def ignores_parameter(reading: Reading, node: ast.AST) -> Iterator[Diagnosis]:
    """A line is blamed only if it is the one place where a fixed value may stand in for the parameter."""
    own, model = reading.own, reading.model
    if node is not own.function or model is None:
        return
    pairs = zip(own.parameters, model.parameters, strict=False)
    unused = [
        mine for mine, theirs in pairs if mine not in names_in(node) and theirs in names_in(model.function)
    ]
    if unused:
        yield Diagnosis("ignores-parameter", f"Your function never uses `{unused[0]}`.")
        fixed = [each for each in own.nodes if stands_in(reading, each) and own.text_of(each)]
        if len({getattr(each, "lineno", 0) for each in fixed}) == 1:
            words = f"`{{}}` is the same on every call. Each call gives its own value in `{unused[0]}`."
            yield reading.slip("copied-value", fixed[0], words)


def stands_in(reading: Reading, node: ast.AST) -> bool:
    """Is it a value that the model answer lacks, or one of the notebook's variables?"""
    if isinstance(node, ast.Name) and node.id in reading.outside and node.id not in reading.own.variables:
        return type(reading.outside[node.id]) in (int, float, str, list, tuple, dict)
    if isinstance(node, ast.List | ast.Tuple):
        return any(stands_in(reading, each) for each in node.elts if isinstance(each, ast.Constant))
    return (
        isinstance(node, ast.Constant)
        and type(node.value) in (int, float)
        and node.value not in reading.models_values
    )


SLIPS: list[Callable[[Reading, ast.AST], Iterator[Diagnosis]]] = [
    hides_function,
    not_called,
    result_lost,
    uses_none,
    overwrites_parameter,
    ignores_parameter,
    never_started,
    fixed_size,
    one_variable_for_two_loops,
    half_a_comparison,
    whole_list,
    missing_f,
    early_return,
    removes_while_looping,
]


def slips_in(reading: Reading) -> list[Diagnosis]:
    """At most one for each line."""
    found: dict[tuple[int, ...], Diagnosis] = {}
    for slip in (each for find in SLIPS for node in reading.own.nodes for each in find(reading, node)):
        found.setdefault(slip.lines, slip)
    return list(found.values())
