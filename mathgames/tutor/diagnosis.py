"""Names the mistake behind a failure. A wrong diagnosis is worse than none, so each needs firm evidence."""

import ast
import builtins
import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FunctionType, NoneType
from typing import Any

from mathgames.tutor.errors import advice_on
from mathgames.tutor.guard import Function, run
from mathgames.tutor.outcome import Reason
from mathgames.tutor.results import kind_of
from mathgames.tutor.source import code_of, globals_used, has_blank, namespace, tree_of
from mathgames.tutor.trials import Attempt, OutOfTime, Trial

Diagnosis = tuple[str, str]  # the mistake's name, and its message


def types_given(attempt: Attempt) -> set[type]:
    return {type(trial.got) for trial in attempt.trials if not trial.outcome.problem}


def kinds_given(attempt: Attempt) -> set[str]:
    return {kind_of(trial.got) for trial in attempt.trials if not trial.outcome.problem}


def is_cured_by(attempt: Attempt, mended: Callable[[], Function]) -> bool:
    """Is a mended function, made anew for each call, right on every case? The failures are tried first."""
    cases = [*(trial.case for trial in attempt.failures[:5]), *attempt.exercise.cases]
    return all(attempt.trial(case, mended()).right for case in cases)


def unfinished_helper(attempt: Attempt, trial: Trial) -> str | None:
    home = namespace(attempt.function)
    for name in sorted(globals_used(attempt.function)):
        if inspect.isfunction(home.get(name)) and has_blank(home[name]):
            return (
                f"Your function relies on `{name}`, which is not written yet. "
                "Finish that one and run its cell."
            )
    return None


def shadowed_builtin(attempt: Attempt, trial: Trial) -> str | None:
    home, code = namespace(attempt.function), code_of(attempt.function)
    if names := sorted(globals_used(attempt.function) & home.keys() & vars(builtins).keys()):
        shadows = {name: home.pop(name) for name in names}
        try:
            without = attempt.trial(trial.case)
        finally:
            home.update(shadows)
        if without.right or (trial.outcome.error and not without.outcome.problem):
            listed = " and ".join(f"`{name}`" for name in names)
            return (
                f"An earlier cell gave the name {listed} to something of yours, which hides Python's own "
                f"{listed}. Choose another name in that cell, run `del {', '.join(names)}` once, and check "
                "again."
            )
    error = trial.outcome.error
    if code and (isinstance(error, UnboundLocalError) or "is not callable" in str(trial.outcome.problem)):
        for name in (*code.co_varnames, *code.co_cellvars):
            if hasattr(builtins, name) and re.search(rf"(?<![\w.]){name}\(", trial.outcome.line):
                return f"Your variable `{name}` hides Python's own `{name}`. Give the variable another name."
    return None


def prints_instead(attempt: Attempt, trial: Trial) -> str | None:
    if types_given(attempt) == {NoneType} and any(each.outcome.printed for each in attempt.trials):
        verb = "yield" if trial.standard.outcome.generator else "return"
        return (
            f"Your function prints, but it {verb}s nothing. `print` shows a value to a person. "
            f"`{verb}` hands it to the code that made the call, and that is what the checker receives."
        )
    return None


def with_clean_slate(function: Any, zeros: bool) -> Function:
    """A copy of the function, for which each list, set and dict that outlives a call is empty, or zeros."""

    def wiped(value: Any) -> Any:
        if type(value) is list and zeros:
            return [0] * len(value)
        return type(value)() if type(value) in (list, set, dict) else value

    home = function.__globals__
    names = home | {name: wiped(home[name]) for name in function.__code__.co_names if name in home}
    defaults = tuple(map(wiped, function.__defaults__ or ()))
    return FunctionType(function.__code__, names, None, defaults, function.__closure__)


def keeps_state(attempt: Attempt, trial: Trial) -> str | None:
    function, again = attempt.function, reversed(attempt.trials[:40])
    if not attempt.complete:
        return None
    if not all(each.agrees_with(attempt.trial(each.case)) for each in again):
        return (
            "Called twice with the same input, your function gave two different results. It depends on "
            "something besides its input, most often a variable made outside the function. Make it afresh "
            "inside."
        )
    # After one check, a list of the numbers seen holds them all, and the results no longer vary.
    slates = [partial(with_clean_slate, function, zeros) for zeros in (False, True)]
    if inspect.isfunction(function) and any(is_cured_by(attempt, slate) for slate in slates):
        return (
            "Your function still holds what earlier calls left behind, most often in a variable made "
            "outside the function. Make it afresh inside."
        )
    return None


def asks_too_often(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.stopped is Reason.ASKING:
        return "Your function calls `input()` again after the player has typed all that it should need."
    return None


def never_ends(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.slow:
        return "Your function is too slow to check. Look for a loop that does more work than it needs to."
    if trial.outcome.stopped:
        return (
            "Your function does not seem to end, or else it is very slow. Find the test that should end it, "
            "and ask what changes each time through the loop to bring that moment closer."
        )
    return None


def changes_input(attempt: Attempt, trial: Trial) -> str | None:
    if trial.changed_input and trial.right_value:
        return (
            "The result is right, but your function changes a value that it was given, and the caller may "
            "still need that value. Leave it as it is, and build a new one."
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
        code = compile(ast.unparse(tree), "<mended>", "exec")
    except SyntaxError:  # it relies on a function around it
        return None
    # Its default values are worked out again, and they are the learner's code too.
    return None if run(exec, [code, names]).problem else names[tree.name]


def always_returns(block: list[ast.stmt]) -> bool:
    branches = [node for node in block if isinstance(node, ast.If)]
    return any(isinstance(node, ast.Return) for node in block) or any(
        always_returns(node.body) and always_returns(node.orelse) for node in branches
    )


def has_single_pass(function: Function) -> bool:
    """Is there a `for` loop that meets a `return` on every way through it?"""
    tree = tree_of(function)
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For)] if tree else []
    return any(
        always_returns(loop.body)
        and not any(isinstance(node, ast.Continue | ast.Break) for node in ast.walk(loop))
        for loop in loops
    )


def early_return(attempt: Attempt, trial: Trial) -> str | None:
    mended = with_return_moved_out(attempt.function)
    cut_short = has_single_pass(attempt.function) and not trial.outcome.error
    if cut_short or (mended and is_cured_by(attempt, lambda: mended)):
        return (
            "Your loop is cut short. `return` ends the whole function at once, so inside a loop it skips the "
            "passes still to come. Look at how far your `return` is indented."
        )
    return None


def raises_error(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.error is not None:
        return f"Your function stops with an error. {advice_on(trial.outcome)}"
    return None


def no_return(attempt: Attempt, trial: Trial) -> str | None:
    if trial.got is None:
        appends = "append" in getattr(code_of(attempt.function), "co_names", ())
        return (
            "Your function hands back `None`, which is what happens when it reaches its end without "
            "returning a value. Check that every way through it meets a `return`."
        ) + " Remember that `append` changes a list, but itself gives `None`." * appends
    return None


def returns_text(attempt: Attempt, trial: Trial) -> str | None:
    if types_given(attempt) == {str} and not isinstance(trial.expected, str):
        return (
            f"Your function returns text, and the task asks for {kind_of(trial.expected)}. "
            "Text may look right, but other code cannot calculate with it. Return the value itself."
        )
    return None


def wrong_type(attempt: Attempt, trial: Trial) -> str | None:
    wanted, given = kind_of(trial.expected), kind_of(trial.got)
    if (
        attempt.exercise.prints
        or attempt.exercise.in_place
        or trial.expected is None
        or trial.outcome.problem
    ):
        return None
    if not trial.right_form:
        wanted, given = (wanted, "a generator") if trial.outcome.generator else ("a generator", given)
    elif wanted in kinds_given(attempt) or {type(trial.got), type(trial.expected)} == {list, tuple}:
        return None
    return f"Your function gives {given}, and the task asks for {wanted}."


def known_mistake(attempt: Attempt) -> Diagnosis | None:
    """The exercise's own mistakes that behave as the answer does on every case."""
    fits = {}
    with suppress(OutOfTime):
        for each in attempt.exercise.mistakes:
            if attempt.behaves_like(each.behavior):
                fits[each.name] = each.message
    return (next(iter(fits)), " Or else: ".join(fits.values())) if fits else None


Sign = Callable[[Attempt, Trial], str | None]

# These can imitate a mistake in logic, so they are ruled out first.
FIRST: dict[str, Sign] = {
    "unfinished-helper": unfinished_helper,
    "shadowed-builtin": shadowed_builtin,
    "prints-instead": prints_instead,
    "keeps-state": keeps_state,
}
LAST: dict[str, Sign] = {
    "asks-too-often": asks_too_often,
    "never-ends": never_ends,
    "changes-input": changes_input,
    "early-return": early_return,
    "raises-error": raises_error,
    "no-return": no_return,
    "returns-text": returns_text,
    "wrong-type": wrong_type,
}


def diagnose(attempt: Attempt, trial: Trial) -> Diagnosis | None:
    """A sign that needs more trials than there is time for is left out."""

    def first_of(signs: dict[str, Sign]) -> Diagnosis | None:
        for name, sign in signs.items():
            with suppress(OutOfTime):
                if message := sign(attempt, trial):
                    return name, message
        return None

    return first_of(FIRST) or known_mistake(attempt) or first_of(LAST)
