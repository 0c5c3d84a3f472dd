"""Names the mistake behind a failure. A wrong diagnosis is worse than none, so each needs firm evidence."""

import ast
import builtins
import dis
import inspect
import re
from collections.abc import Callable
from numbers import Real

from mathgames.tutor.guard import Function
from mathgames.tutor.source import code_of, globals_used, has_blank, namespace, tree_of
from mathgames.tutor.trials import Attempt, Trial

Diagnosis = tuple[str, str]  # the mistake's name, and its message


def kind_of(value: object) -> str:
    """The sort of value this is, in a learner's words."""
    if type(value).__module__ == "numpy":
        value = value.tolist()  # type: ignore[attr-defined]
    kinds = {bool: "True or False", Real: "a number", str: "text", list: "a list", tuple: "a tuple"}
    fallback = "None" if value is None else f"a {type(value).__name__}"
    return next((words for kind, words in kinds.items() if isinstance(value, kind)), fallback)


def results(attempt: Attempt) -> list[object]:
    return [trial.got for trial in attempt.trials if not trial.outcome.problem]


def unfinished_helper(attempt: Attempt, trial: Trial) -> str | None:
    home = namespace(attempt.function)
    for name in sorted(globals_used(attempt.function)):
        if inspect.isfunction(home.get(name)) and has_blank(home[name]):
            return f"Your function relies on `{name}`, which is not written yet. Finish that one and run its cell."
    return None


def shadowed_builtin(attempt: Attempt, trial: Trial) -> str | None:
    home, code = namespace(attempt.function), code_of(attempt.function)
    for name in sorted(globals_used(attempt.function) & home.keys() & vars(builtins).keys()):
        shadow = home.pop(name)
        try:
            mended = not attempt.trial(trial.case).agrees_with(trial)
        finally:
            home[name] = shadow
        if mended:
            return (
                f"An earlier cell gave the name `{name}` to something of yours, which hides Python's own `{name}`. "
                f"Choose another name in that cell, run `del {name}` once, and check again."
            )
    error = trial.outcome.error
    if code and (isinstance(error, UnboundLocalError) or "is not callable" in str(error)):
        for name in (*code.co_varnames, *code.co_cellvars):
            if hasattr(builtins, name) and re.search(rf"(?<![\w.]){name}\(", trial.outcome.line):
                return f"Your variable `{name}` hides Python's own `{name}`. Give the variable another name."
    return None


def prints_instead(attempt: Attempt, trial: Trial) -> str | None:
    if set(map(kind_of, results(attempt))) == {"None"} and any(
        each.outcome.printed for each in attempt.trials
    ):
        return (
            "Your function prints, but it returns nothing. `print` shows a value to a person. "
            "`return` hands it to the code that made the call, and that is what the checker receives."
        )
    return None


def keeps_state(attempt: Attempt, trial: Trial) -> str | None:
    again = (each.agrees_with(attempt.trial(each.case)) for each in reversed(attempt.trials))
    if attempt.complete and not all(again):
        return (
            "Called twice with the same input, your function gave two different results. It depends on something "
            "that outlives a call, most often a variable made outside the function. Make it afresh inside."
        )
    return None


def never_ends(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.stopped:
        return (
            "Your function does not seem to end. Find the test that should end it, "
            "and ask what changes on each pass to bring that moment closer."
        )
    return None


def changes_input(attempt: Attempt, trial: Trial) -> str | None:
    if trial.changed_input and trial.right_value:
        return (
            "The result is right, but your function changes a list that it was given, and the caller may still "
            "need that list. Leave it as it is, and build a new one."
        )
    return None


def with_return_moved_out(function: Function) -> Function | None:
    """A copy of the function in which a `return` inside a loop waits until the loop is over."""
    if (tree := tree_of(function)) is None or not isinstance(loop := tree.body[-1], ast.For | ast.While):
        return None
    returns = [node for node in ast.walk(loop) if isinstance(node, ast.Return)]
    if len(returns) != 1:
        return None

    class Remover(ast.NodeTransformer):
        def visit_Return(self, node: ast.Return) -> ast.AST:
            return ast.Pass()

    tree.body[-1:], tree.decorator_list = [Remover().visit(loop), returns[0]], []
    names = dict(namespace(function))
    try:
        exec(ast.unparse(tree), names)
    except NameError:  # a default value that is out of reach
        return None
    return names[tree.name]  # type: ignore[no-any-return]


def early_return(attempt: Attempt, trial: Trial) -> str | None:
    code = code_of(attempt.function)
    steps = [op.opname for op in dis.get_instructions(code)] if code else []
    never_repeats = "FOR_ITER" in steps and not any("BACKWARD" in step for step in steps)
    mended = with_return_moved_out(attempt.function)
    if never_repeats or (mended and not Attempt(attempt.exercise, mended).failures):
        return (
            "Your loop is cut short. `return` ends the whole function at once, so inside a loop it skips the "
            "passes still to come. Look at how far your `return` is indented."
        )
    return None


def raises_error(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.error is not None:
        return (
            "Your function stops with an error. Read the error, then ask what each name on that line holds."
        )
    return None


def no_return(attempt: Attempt, trial: Trial) -> str | None:
    if trial.got is None:
        return (
            "Your function hands back `None`, which is what happens when it reaches its end without returning "
            "a value. Check that every way through it meets a `return`."
        )
    return None


def returns_text(attempt: Attempt, trial: Trial) -> str | None:
    if set(map(kind_of, results(attempt))) == {"text"} and kind_of(trial.expected) != "text":
        return (
            f"Your function returns text, and the task asks for {kind_of(trial.expected)}. "
            "Text may look right, but other code cannot calculate with it. Return the value itself."
        )
    return None


def wrong_type(attempt: Attempt, trial: Trial) -> str | None:
    wanted, given = kind_of(trial.expected), kind_of(trial.got)
    if not trial.right_form:
        wanted, given = (wanted, "a generator") if trial.outcome.generator else ("a generator", given)
    elif wanted in map(kind_of, results(attempt)) or {wanted, given} == {"a list", "a tuple"}:
        return None
    return f"Your function gives {given}, and the task asks for {wanted}."


def known_mistake(attempt: Attempt) -> Diagnosis | None:
    """The exercise's own mistakes that behave as the answer does on every case."""
    fits = {
        each.name: each.message for each in attempt.exercise.mistakes if attempt.behaves_like(each.behavior)
    }
    return (next(iter(fits)), " Or else: ".join(fits.values())) if fits else None


Sign = Callable[[Attempt, Trial], str | None]

# These can imitate a mistake in logic, so they are ruled out first.
FIRST: dict[str, Sign] = {
    "unfinished-helper": unfinished_helper,
    "shadowed-builtin": shadowed_builtin,
    "prints-instead": prints_instead,
}
LAST: dict[str, Sign] = {
    "keeps-state": keeps_state,
    "never-ends": never_ends,
    "changes-input": changes_input,
    "early-return": early_return,
    "raises-error": raises_error,
    "no-return": no_return,
    "returns-text": returns_text,
    "wrong-type": wrong_type,
}


def diagnose(attempt: Attempt, trial: Trial) -> Diagnosis | None:
    def first_of(signs: dict[str, Sign]) -> Diagnosis | None:
        found = ((name, sign(attempt, trial)) for name, sign in signs.items())
        return next(((name, message) for name, message in found if message), None)

    return first_of(FIRST) or known_mistake(attempt) or first_of(LAST)
