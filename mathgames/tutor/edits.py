"""Small edits to a function. They fix a learner's answer, and they put a bug into a model answer."""

import ast
import builtins
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise, permutations

from mathgames.tutor.program import LOOPS, Block, Program, Span, last_line, names_in

# What is wrong with a line that each kind of edit fixes. Of two that work, the earlier explains better.
KINDS = {
    "plus-after-equals": "`=+` stores a new value, and the old one is lost. It does not add.",
    "compares-for-stores": "`==` only asks a question. It does not store anything.",
    "result-not-stored": "`{}` works out a value, but nothing stores it.",
    "uses-none": "`{}` changes the list, but it returns `None`, and this line uses that `None`.",
    "print-for-return": "`print` only shows the value. The function does not return it.",
    "return-for-yield": "`return` ends the function at the first value. A generator must be able to go on.",
    "unknown-name": "Python knows no `{}` here.",
    "wrong-brackets": "The brackets in `{}` are missing, or are the wrong kind.",
    "early-return": "This `return` is inside the loop, so it ends the function before the loop has finished.",
    "reset-in-loop": "This line is inside the loop, so `{}` starts again each time through the loop.",
    "indented-too-far": "This line is indented too far, so it runs only as a part of the `{}` above it.",
    "indented-too-little": "This line is not indented far enough, so it is not a part of the `{}` above it.",
    "wrong-comparison": "`{}` is not the right comparison here.",
    "wrong-number": "`{}` is not the right value here.",
    "wrong-operator": "`{}` is not the right operation here.",
    "wrong-variable": "`{}` is not the right variable here.",
    "wrong-function": "`{}` does not do what this line needs.",
    "swapped": "Two things in `{}` are the wrong way around.",
    "replaces-total": "This line replaces `{}`, so its earlier value is lost.",
    "fixed-size": "`{}` is a fixed number, but the right number depends on the input.",
    "off-by-one": "`{}` is off by one here.",
    "wrong-keyword": "`{}` is not the right word here.",
    "missing-else": "This line also runs when the `if` above it is true, and it should not.",
    "not-returned": "This line works out a value, but the function does not return it.",
    "missing-return": "The function can get past this line and end with no `return`.",
    "no-starting-value": "`{}` needs a starting value before this line.",
    "wrong-order": "This line runs too early. Something below it must happen first.",
    "set-only-once": "This line runs only once, but `{}` must start again each time through the loop.",
    "needs-a-copy": "This line needs its own list, made from `{}`, which can be changed safely.",
    "item-or-position": "`{}` mixes up the items of a list with their positions.",
    "wrong-part": "`{}` is close to what this line needs, but it has a part too many or too few.",
    "missing-break": "The loop goes on after this line, when it should stop.",
    "empty-input": "This function does not handle an empty `{}`. It needs to deal with that first.",
    "wrong-test": "`{}` is not the right test here.",
    "wrong-loop": "This loop goes over `{}`, and those are not the values that it needs.",
    "wrong-result": "`{}` is not the right thing to return here.",
    "extra-step": "This line does something that should not happen here.",
    "missing-step": "A step is missing after this line.",
    "wrong-step": "This line is in the right place, but it does not do the right thing.",
}
# An edit of one of these kinds is undone by another of the same kind.
TWO_WAY = (
    "wrong-comparison",
    "wrong-number",
    "wrong-operator",
    "wrong-variable",
    "wrong-function",
    "swapped",
)

SIGNS = [
    ("wrong-comparison", ["<", "<=", ">", ">=", "==", "!="]),
    ("wrong-comparison", ["in", "not in"]),
    ("wrong-comparison", ["is", "=="]),
    ("wrong-operator", ["+", "-", "*"]),
    ("wrong-operator", ["*", "/", "//", "%", "**"]),
    ("wrong-operator", ["+=", "-=", "*=", "="]),
    ("wrong-operator", ["and", "or"]),
]
RELATIVES = [("min", "max"), ("any", "all"), ("len", "sum"), ("append", "extend"), ("pop", "remove")]
METHODS = sorted({name for kind in (list, str, dict, set) for name in dir(kind) if name[0] != "_"})
IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort", "add", "update")
TIGHT = (ast.Name, ast.Constant, ast.Call, ast.Subscript, ast.Attribute, ast.List, ast.ListComp)


@dataclass(frozen=True)
class Edit:
    source: str  # the whole function afterward
    line: int  # in the function before the edit, counting the def line as 1
    kind: str
    about: str = ""  # the piece of the line that the sentence names

    @property
    def sentence(self) -> str:
        return KINDS[self.kind].format(" ".join(self.about.split()))


Change = tuple[str, Span, str]  # a kind, the text to replace, and what to put there


def edits(
    source: str,
    model: str | None = None,
    *,
    results: Sequence[str] = (),
    known: Collection[str] = (),
    ran: Collection[int] | None = None,
) -> list[Edit]:
    """Every small edit, best explanation first. A few do not compile.

    Pieces may be borrowed from the `model`. `results` are values worth returning, and `known` the names made
    outside the function. With `ran`, only statements that start on those lines are reworded."""
    program = Program(source)
    pieces = list(borrowed(Program(model), program)) if model else []
    found = [*renamings(program, known), *empty_guards(program, results)]
    for block in program.blocks:
        for statement in block.body:
            if program.stands_alone(statement):
                found += moves(program, block, statement)
            if ran is None or statement.lineno in ran:
                found += rewordings(program, statement, pieces, results)
                found += additions(program, block, statement, pieces, results)
    rank = {kind: place for place, kind in enumerate(KINDS)}
    distinct = {program.source: Edit(source, 0, "")}
    for edit in sorted(found, key=lambda edit: rank[edit.kind]):
        distinct.setdefault(edit.source, edit)
    return list(distinct.values())[1:]


def bugs(source: str) -> list[Edit]:
    """Edits within one line, each with a sentence that is true of the edited line if it now fails."""
    program, found = Program(source), {}
    for statement in (statement for block in program.blocks for statement in block.body):
        for kind, span, text in changes(program, statement):
            if kind in TWO_WAY and (edit := reworded(program, kind, span, text)).source != program.source:
                found[edit.source] = replace(edit, about=text)
    return list(found.values())


def reworded(program: Program, kind: str, span: Span, text: str, about: str | None = None) -> Edit:
    line = program.source.count("\n", 0, span[0]) + 1
    return Edit(program.spliced((span, text)), line, kind, about or program.source[slice(*span)])


def own_nodes(node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each expression of a statement with its parent, leaving out the statements under it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr | ast.comprehension | ast.keyword):
            yield child, node
            if not isinstance(child, ast.JoinedStr):  # before Python 3.12 its parts have no true positions
                yield from own_nodes(child)


def changes(program: Program, statement: ast.stmt) -> Iterator[Change]:
    yield from signs(program, statement)
    for node, parent in own_nodes(statement):
        if isinstance(node, ast.expr):
            yield from signs(program, node)
            yield from swaps(program, node)
            yield from words(program, node, parent)
            if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) and not isinstance(parent, ast.Expr):
                yield from wrappings(program, node, parent)


def signs(program: Program, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.Compare():
            operands = [node.left, *node.comparators]
        case ast.BinOp(left=left, right=right) | ast.AugAssign(target=left, value=right):
            operands = [left, right]
        case ast.BoolOp():
            operands = node.values
        case _:
            return
    for left, right in pairwise(operands):
        span = program.sign_between(left, right)
        for kind, family in SIGNS:
            if program.source[slice(*span)] in family:
                yield from ((kind, span, sign) for sign in family if sign != "is")


def swaps(program: Program, node: ast.AST) -> Iterator[Change]:
    match node:
        case (
            ast.BinOp(left=left, right=right)
            | ast.Call(args=[left, right])
            | ast.Tuple(elts=[left, right])
            | ast.Assign(targets=[left], value=ast.Name() | ast.Subscript() as right)
        ):
            (start, end), first, second = program.span(node), program.span(left), program.span(right)
            parts = [(start, first[0]), second, (first[1], second[0]), first, (second[1], end)]
            yield "swapped", (start, end), "".join(program.source[slice(*part)] for part in parts)


def words(program: Program, node: ast.expr, parent: ast.AST) -> Iterator[Change]:
    """Another number, name or pair of brackets."""
    span, text = program.span(node), program.text(node)
    called = isinstance(parent, ast.Call) and parent.func is node
    match node:
        case ast.Constant(value=bool(truth)):
            yield "wrong-number", span, str(not truth)
        case ast.Constant(value=int(number)):
            yield from (("wrong-number", span, str(other)) for other in (number - 1, number + 1, 0, 1))
            if number > 1:
                yield from (("fixed-size", span, f"len({name})") for name in program.parameters)
        case ast.Name(id=name) if name in program.variables and not called:
            yield from (("wrong-variable", span, other) for other in program.variables)
        case ast.Name(id=name) | ast.Attribute(attr=name) if called:
            others = [other for family in RELATIVES if name in family for other in family]
            if isinstance(node, ast.Attribute) and name not in METHODS:
                others += get_close_matches(name, METHODS, 2) + ["append"]
            yield from (("wrong-function", (span[1] - len(name), span[1]), other) for other in others)
        case ast.Attribute():
            yield "wrong-brackets", span, f"{text}()"
        case ast.Subscript(value=ast.Attribute() | ast.Name(id="len" | "range") as function, slice=inside):
            yield "wrong-brackets", span, f"{program.text(function)}({program.text(inside)})"
        case ast.Call(func=ast.Name(id=name), args=[inside]) if name in program.variables:
            yield "wrong-brackets", span, f"{name}[{program.text(inside)}]"
        case ast.Call(func=ast.Attribute(attr="pop"), args=[]):
            yield "wrong-part", span, f"{text[:-1]}0)"


def wrappings(program: Program, node: ast.expr, parent: ast.AST) -> Iterator[Change]:
    """The value with something put around it, or with something taken off."""
    span, text = program.span(node), program.text(node)
    role = next(name for name, part in ast.iter_fields(parent) if part is node or node in as_list(part))
    tight = text if isinstance(node, TIGHT) else f"({text})"
    match node:
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=ast.Constant(value=1)):
            yield "off-by-one", span, program.text(left)
        case ast.Subscript(value=whole, slice=ast.Slice(lower=None, upper=None, step=None)):
            yield "needs-a-copy", span, f"list({program.text(whole)})"
        case ast.Call(func=ast.Attribute(value=whole, attr="copy")):
            yield "needs-a-copy", span, f"list({program.text(whole)})"
        case ast.Call(func=ast.Name(id="range"), args=[ast.Call(func=ast.Name(id="len"), args=[whole])]):
            yield "item-or-position", span, program.text(whole)
        case ast.BoolOp(values=parts) | ast.Call(args=[_] as parts) | ast.List(elts=[_] as parts):
            yield from (("wrong-part", span, program.text(part)) for part in parts)
        case ast.BinOp(left=left, right=right):
            yield from (("wrong-part", span, program.text(part)) for part in (left, right))
        case ast.Subscript(value=inner) | ast.UnaryOp(operand=inner):
            yield "wrong-part", span, program.text(inner)
    if role == "test":
        yield "wrong-test", span, f"not {tight}"
    elif role == "iter":
        yield "item-or-position", span, f"range(len({text}))"
        yield "wrong-loop", span, f"range({text})"
        yield "needs-a-copy", span, f"list({text})"
    elif role != "func" and isinstance(node, ast.Name | ast.Subscript | ast.Call | ast.BinOp):
        if isinstance(parent, ast.Attribute) or (isinstance(parent, ast.Subscript) and role == "value"):
            return
        loose = isinstance(parent, ast.BinOp | ast.UnaryOp)
        yield from (
            ("off-by-one", span, f"({text} {by})" if loose else f"{text} {by}") for by in ("+ 1", "- 1")
        )
        forms = [f"len({text})", f"[{text}]", f"{tight}[0]", f"{tight}[1]"]
        if isinstance(parent, ast.Return):
            forms += [f"{tight}[::-1]", f"list({text})", f"sum({text})"]
        elif isinstance(parent, ast.Assign):
            yield "needs-a-copy", span, f"list({text})"
        if isinstance(node, ast.Name):
            yield from (("item-or-position", span, f"{name}[{text}]") for name in program.parameters)
        yield from (("wrong-part", span, form) for form in forms)


def as_list(part: object) -> list[object]:
    return part if isinstance(part, list) else []


Piece = tuple[str, str]  # a part of the model answer in the learner's names: the kind of part, and its text


def rewordings(
    program: Program, statement: ast.stmt, pieces: list[Piece], results: Sequence[str]
) -> Iterator[Edit]:
    """Edits that stay within one statement."""
    whole, text = program.span(statement), program.text

    def instead(kind: str, new: str, about: ast.AST = statement) -> Edit:
        return reworded(program, kind, whole, new, text(about))

    def keyword(kind: str, old: str, new: str) -> Edit:
        return reworded(program, kind, (whole[0], whole[0] + len(old)), new)

    def borrowing(kind: str, node: ast.AST, more: Sequence[str] = ()) -> list[Edit]:
        options = [*(piece for part, piece in pieces if part == kind), *more]
        return [reworded(program, kind, program.span(node), option) for option in options]

    for change in (*changes(program, statement), *swaps(program, statement)):
        yield reworded(program, *change)
    match statement:
        case ast.Assign(targets=[target], value=ast.UnaryOp(op=ast.UAdd(), operand=value)):
            yield instead("plus-after-equals", f"{text(target)} += {text(value)}")
        case ast.Assign(value=ast.Call(func=ast.Attribute(attr=method)) as call) if method in IN_PLACE:
            yield instead("uses-none", text(call), call)
        case ast.Assign(targets=[target], value=value):
            yield instead("replaces-total", f"{text(target)} += {text(value)}", target)
        case ast.Return(value=ast.Call(func=ast.Attribute(value=owner, attr=name)) as call) if (
            name in IN_PLACE
        ):
            yield instead("uses-none", f"{text(call)}\n{program.margin(statement)}return {text(owner)}", call)
        case ast.Return(value=value):
            yield keyword("return-for-yield", "return", "yield")
            options = [*results, *(f"len({name})" for name in program.parameters)]
            yield from borrowing("wrong-result", value, options) if value else ()
        case ast.Expr(value=ast.Compare(left=target, ops=[ast.Eq()], comparators=[value])):
            yield instead("compares-for-stores", f"{text(target)} = {text(value)}")
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=values)):
            yield from (instead("print-for-return", f"return {text(value)}") for value in values)
        case ast.Expr(value=ast.BinOp() | ast.Call() | ast.Name() | ast.Compare() as value):
            for name in (name for name in names_in(value) if name in program.variables):
                yield instead("result-not-stored", f"{name} = {text(value)}")
            yield instead("not-returned", f"return {text(value)}")
        case ast.If(test=test):
            old, others = ("elif", ["if"]) if program.is_elif(statement) else ("if", ["elif", "while"])
            yield from (keyword("wrong-keyword", old, new) for new in others)
            yield from borrowing("wrong-test", test)
        case ast.While(test=test):
            yield from borrowing("wrong-test", test)
        case ast.For(iter=values):
            yield from borrowing("wrong-loop", values)
        case ast.Break() | ast.Continue():
            yield from (instead("wrong-keyword", other) for other in ("break", "continue"))
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr):
        yield from borrowing("wrong-step", statement)


def moves(program: Program, block: Block, statement: ast.stmt) -> Iterator[Edit]:
    """The statement in another place, at another depth, or gone."""
    place, line, end = block.body.index(statement), statement.lineno, last_line(statement)
    margin, alone = program.margin(statement), len(block.body) == 1
    above, below = block.body[:place], block.body[place + 1 :]
    stored = "".join(names_in(statement, ast.Store)[:1]) if isinstance(statement, ast.Assign) else ""

    def to(kind: str, after: int, margin: str, about: str = "", last: ast.stmt = statement) -> Edit:
        return Edit(program.moved(statement, last, after, margin), line, kind, about)

    def word(header: ast.stmt) -> str:
        return program.text(header).split()[0].rstrip(":")

    if not alone:
        yield Edit(program.spliced((program.rows(line, end), "")), line, "extra-step")
    elif block.body is getattr(block.owner, "orelse", None):
        header = max(last_line(block.owner.body[-1]) + 1, line - 1)  # type: ignore[attr-defined]
        yield Edit(program.spliced((program.rows(header, end), "")), line, "extra-step")
        if isinstance(statement, ast.Return) and block.loops:
            after, outer = last_line(block.loops[-1]), program.margin(block.loops[-1])
            moved = (program.rows(after + 1, after), f"{outer}{program.text(statement)}\n")
            yield Edit(program.spliced((program.rows(header, end), ""), moved), line, "early-return")
    else:
        yield reworded(program, "extra-step", program.span(statement), "pass")
    for loop in block.loops if not alone else ():
        if stored:
            yield to("reset-in-loop", loop.lineno - 1, program.margin(loop), stored)
        kind = "early-return" if isinstance(statement, ast.Return) else "indented-too-far"
        yield to(kind, last_line(loop), program.margin(loop), word(loop))
    if above and block.owner is not program.tree:
        owner = block.owner
        yield to("indented-too-far", last_line(owner), program.margin(owner), word(owner), block.body[-1])
    for last in block.body[place:] if above else ():
        for inner in program.blocks:
            if inner.owner.lineno >= above[-1].lineno and last_line(inner.body[-1]) == last_line(above[-1]):
                yield to(
                    "indented-too-little", line - 1, program.margin(inner.body[0]), word(inner.owner), last
                )
        if isinstance(above[-1], ast.If):
            source = program.moved(statement, last, line - 1, margin + program.step, f"{margin}else:\n")
            yield Edit(source, line, "missing-else")
    for later in below:
        yield to("wrong-order", last_line(later), margin)
        if stored and isinstance(later, LOOPS):
            yield to("set-only-once", later.body[0].lineno - 1, program.margin(later.body[0]), stored)


def additions(
    program: Program, block: Block, statement: ast.stmt, pieces: list[Piece], results: Sequence[str]
) -> Iterator[Edit]:
    """A new statement beside this one."""
    if not program.stands_alone(statement):
        return
    margin, end, is_last = program.margin(statement), last_line(statement), statement is block.body[-1]
    steps = [piece.replace("    ", program.step) for part, piece in pieces if part == "missing-step"]
    if block.loops and isinstance(block.loops[-1], ast.While) and is_last:
        steps += [f"{name} += 1" for name in names_in(block.loops[-1].test) if name in program.variables]

    def after(line: int, kind: str, text: str) -> Edit:
        return Edit(program.inserted(line, margin, text), line, kind)

    if statement is block.body[0]:
        yield from (after(statement.lineno - 1, "missing-step", step) for step in steps)
    if isinstance(statement, ast.Return | ast.Break | ast.Continue):
        return
    yield from (after(end, "missing-step", step) for step in steps)
    if isinstance(statement, ast.If) and not statement.orelse:
        simple = [step for step in steps if "\n" not in step]
        yield from (after(end, "missing-step", f"else:\n{program.step}{step}") for step in simple)
    if is_last and block.loops:
        yield after(end, "missing-break", "break")
    if is_last and not block.loops:
        lengths = [f"len({name})" for name in program.parameters]
        returned = [piece for part, piece in pieces if part == "wrong-result"]
        for value in (*program.variables, *returned, *lengths, *results):
            yield after(end, "missing-return", f"return {value}")


def renamings(program: Program, known: Collection[str]) -> Iterator[Edit]:
    """For a name that has no value when it is read: another name throughout, or a starting value."""
    nodes = sorted((node for node in ast.walk(program.tree) if isinstance(node, ast.Name)), key=program.span)
    for name in names_in(program.tree):
        uses = [node for node in nodes if node.id == name]
        if name in program.parameters or (name not in program.variables and hasattr(builtins, name)):
            continue
        if name not in program.variables and name not in known and name != program.tree.name:
            for other in (*program.variables, *get_close_matches(name, [*known, *dir(builtins)], 2)):
                source = program.spliced(*((program.span(use), other) for use in uses))
                yield Edit(source, uses[0].lineno, "unknown-name", name)
        first = next((each for each in program.tree.body if last_line(each) >= uses[0].lineno), None)
        if first and name not in known and not isinstance(first, ast.Assign):
            for value in ("0", "[]"):
                source = program.inserted(first.lineno - 1, program.step, f"{name} = {value}")
                yield Edit(source, first.lineno, "no-starting-value", name)


def empty_guards(program: Program, results: Sequence[str]) -> Iterator[Edit]:
    body = program.tree.body
    first = body[1] if ast.get_docstring(program.tree) and len(body) > 1 else body[0]
    for name in program.parameters:
        for value in results:
            guard = f"if len({name}) == 0:\n{program.step}return {value}"
            yield Edit(
                program.inserted(first.lineno - 1, program.step, guard), first.lineno, "empty-input", name
            )


def roles(program: Program) -> dict[str, str]:
    """What each variable starts as, where that is plain to see."""
    found: dict[str, str] = {}
    for node in ast.walk(program.tree):
        match node:
            case ast.For(target=target) | ast.comprehension(target=target):
                found = dict.fromkeys(names_in(target), "loop") | found
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant()):
                found.setdefault(name, "number")
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.List() | ast.BinOp(left=ast.List())):
                found.setdefault(name, "list")
    return found


def borrowed(model: Program, program: Program) -> Iterator[Piece]:
    """Statements, tests and loop sources of the model, in each way that fits the learner's names."""
    parameters = dict(zip(model.parameters, program.parameters, strict=False))
    own = [name for name in program.variables if name not in program.parameters]
    model_roles, own_roles = roles(model), roles(program)

    def fits(theirs: str, mine: str) -> bool:
        return theirs not in model_roles or own_roles.get(mine) in (None, model_roles[theirs])

    for kind, node in parts_of(model):
        needed = [name for name in names_in(node) if name in model.variables and name not in parameters]
        for chosen in permutations(own, len(needed)) if len(needed) <= 3 else ():
            if all(map(fits, needed, chosen)):
                yield kind, renamed(node, parameters | dict(zip(needed, chosen, strict=True)))


def parts_of(model: Program) -> Iterator[tuple[str, ast.AST]]:
    for statement in (statement for block in model.blocks for statement in block.body):
        match statement:
            case ast.If(test=test) | ast.While(test=test):
                yield "wrong-test", test
                if last_line(statement) == statement.lineno + 1:
                    yield "missing-step", statement
            case ast.For(iter=values):
                yield "wrong-loop", values
            case ast.Return(value=ast.expr() as value) if len(model.tree.body) > 1:
                yield "wrong-result", value
            case ast.Assign() | ast.AugAssign() | ast.Expr(value=ast.Call() | ast.Yield()):
                yield from (("missing-step", statement), ("wrong-step", statement))


def renamed(node: ast.AST, names: dict[str, str]) -> str:
    copy = ast.parse(ast.unparse(node))
    for each in ast.walk(copy):
        if isinstance(each, ast.Name):
            each.id = names.get(each.id, each.id)
    return ast.unparse(copy)
