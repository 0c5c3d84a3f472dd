"""Names the mistake behind a failure. A wrong diagnosis is worse than none, so each needs firm evidence."""

import ast
import builtins
import inspect
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import accumulate
from types import FunctionType, NoneType
from typing import Any

from mathgames.tutor.edits.program import names_in
from mathgames.tutor.explaining.notes import note_on
from mathgames.tutor.guard import STEPS, Function
from mathgames.tutor.outcome import Reason
from mathgames.tutor.results import kind_of
from mathgames.tutor.source import code_of, globals_used, has_blank, innermost, namespace, tree_of
from mathgames.tutor.trials import Attempt, OutOfTime, Trial, standard_for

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
                f"Your function uses `{name}`, which is not written yet: it still has a gap, `...`. "
                "Finish that one and run its cell."
            )
    return None


def shadowed_builtin(attempt: Attempt, trial: Trial) -> str | None:
    home = namespace(attempt.function)
    if names := sorted(globals_used(attempt.function) & home.keys() & vars(builtins).keys()):
        shadows = {name: home.pop(name) for name in names}
        try:
            without = attempt.trial(trial.case)
        finally:
            home.update(shadows)
        if without.right or (trial.outcome.error and not without.outcome.problem):
            listed = " and ".join(f"`{name}`" for name in names)
            return (
                f"Your function cannot reach Python's own {listed}, because an earlier cell gave the name "
                f"{listed} to something of yours. Choose another name in that cell, run "
                f"`del {', '.join(names)}` once, and check again."
            )
    return None


def needless_decorator(attempt: Attempt, trial: Trial) -> str | None:
    function, tree = attempt.function, tree_of(attempt.function)
    if not (tree and tree.decorator_list and hasattr(function, "__wrapped__")):
        return None
    line = f"`@{ast.unparse(tree.decorator_list[0])}`"
    if (
        "unhashable" in trial.outcome.error_text
        and hasattr(function, "cache_info")
        and not trial.outcome.line
    ):
        return f"Your function cannot be given a list while {line} is above it. Take that line away."
    if is_cured_by(attempt, lambda: innermost(function)):
        return f"Your function is right by itself, but {line} changes what it does. Take that line away."
    return None


def hidden_function(attempt: Attempt, trial: Trial, among: Mapping[str, object]) -> str | None:
    """The name of a function that the failing line calls, but that is also a variable here."""
    code, error = code_of(attempt.function), trial.outcome.error
    if code and (isinstance(error, UnboundLocalError) or "is not callable" in trial.outcome.error_text):
        for name in (*code.co_varnames, *code.co_cellvars):
            if callable(among.get(name)) and re.search(rf"(?<![\w.]){name}\(", trial.outcome.line):
                return name
    return None


def hides_builtin(attempt: Attempt, trial: Trial) -> str | None:
    if name := hidden_function(attempt, trial, vars(builtins)):
        return f"Your variable `{name}` hides Python's own `{name}`. Give the variable another name."
    return None


def hides_function(attempt: Attempt, trial: Trial) -> str | None:
    if name := hidden_function(attempt, trial, namespace(attempt.function)):
        return f"Your variable `{name}` hides the function `{name}`. Give the variable another name."
    return None


def prints_instead(attempt: Attempt, trial: Trial) -> str | None:
    if types_given(attempt) == {NoneType} and any(each.outcome.printed for each in attempt.trials):
        verb = "yield" if trial.standard.outcome.generator else "return"
        return (
            f"Your function prints, but it {verb}s nothing. `print` shows a value to a person. "
            f"`{verb}` gives it to the program that called the function, and the checker needs that."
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
    function = attempt.function
    if not attempt.complete:
        return None
    sample = attempt.trials[:: len(attempt.trials) // 30 + 1]
    steps = accumulate(each.outcome.steps for each in sample)
    again = [each for each, spent in zip(sample, steps, strict=True) if spent < STEPS // 10]
    if not all(each.agrees_with(attempt.trial(each.case)) for each in reversed(again or attempt.trials[:1])):
        return (
            "Your function gave two different results when we called it twice with the same input. "
            f"So it depends on something besides its input.{outside_variables(function)}"
        )
    # After one check, a list of the numbers seen holds them all, and the results no longer vary.
    slates = [partial(with_clean_slate, function, zeros) for zeros in (False, True)]
    if inspect.isfunction(function) and any(is_cured_by(attempt, slate) for slate in slates):
        return (
            f"Your function still holds values from the last time that it ran.{outside_variables(function)}"
        )
    return None


def outside_variables(function: Function) -> str:
    home = namespace(function)
    names = [
        name for name in sorted(globals_used(function)) if type(home.get(name)) in (int, list, set, dict)
    ]
    listed = " and ".join(f"`{name}`" for name in names)
    made = f" It uses {listed} from outside the function." if names else ""
    return f"{made} A variable that must start again on each call belongs inside the function."


def asks_too_often(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.stopped is Reason.ASKING:
        return "Your function calls `input()` again after the player has typed all that it should need."
    return None


def never_ends(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.slow:
        return "Your function is too slow to check.\nLook for a loop that does more work than it needs to."
    if trial.outcome.stopped:
        return (
            "Your function does not seem to end.\nFind the test that should end it. "
            "Does anything change each time through the loop, so that this test can come out differently?"
        )
    return None


def changes_input(attempt: Attempt, trial: Trial) -> str | None:
    if trial.changed_input and trial.right_value:
        return (
            "Your function gives the right result, but it changes a value that it was given. "
            "The rest of the program may still need that value.\nLeave it as it is, and build a new one."
        )
    return None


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


EARLY_RETURN = (
    "Your function leaves its loop too early. `return` ends the whole function at once, "
    "even inside a loop.\nLook at how far your `return` is indented."
)


def early_return(attempt: Attempt, trial: Trial) -> str | None:
    return EARLY_RETURN if has_single_pass(attempt.function) and not trial.outcome.error else None


def removes_while_looping(attempt: Attempt, trial: Trial) -> str | None:
    tree = tree_of(attempt.function)
    for loop in (node for node in ast.walk(tree) if isinstance(node, ast.For)) if tree else ():
        found = re.fullmatch(r"(?:range\((?:0, )?len\(|enumerate\()?(\w+)\)*", ast.unparse(loop.iter))
        body = "\n".join(map(ast.unparse, loop.body))
        removes = found and re.search(rf"\b{found[1]}\.(remove|pop)\(|del {found[1]}\[", body)
        if found and removes and not re.search(r"\b(break|return)\b", body):
            return (
                f"Your function takes items out of `{found[1]}` while a loop goes over it. The later items "
                "then move forward, so the loop skips some, or runs past the end. Build a new list instead."
            )
    return None


def not_a_generator(attempt: Attempt, trial: Trial) -> str | None:
    if trial.standard.outcome.generator and not (
        trial.right_form or trial.outcome.problem or trial.got is None
    ):
        return (
            f"Your function returns {kind_of(trial.got)}, so it is not a generator. "
            "A generator gives its values one at a time, with `yield`."
        )
    return None


def changes_tuple(attempt: Attempt, trial: Trial) -> str | None:
    changes = r"'tuple' object (does.* support item|has no attribute '(copy|append|remove|pop|sort|insert)')"
    if found := re.search(changes, trial.outcome.error_text):
        verb = "copy a tuple with `copy`, which only a list has" if found[2] == "copy" else "change a tuple"
        return (
            f"Your function tries to {verb}. A tuple cannot change, and a part or a copy of one is still "
            "a tuple. `list(...)` makes a list from it, and a list can change."
        )
    return None


def raises_error(attempt: Attempt, trial: Trial) -> str | None:
    if trial.outcome.error is not None:
        note = note_on(trial.outcome.error) or "Read the error, then ask what each name on that line holds."
        return f"Your function stops with an error.\n{note}"
    return None


def no_return(attempt: Attempt, trial: Trial) -> str | None:
    if trial.got is not None:
        return None
    advice = "Every way through the function must end at a `return` with a value."
    if "append" in getattr(code_of(attempt.function), "co_names", ()):
        advice += " Remember that `append` changes a list, but itself gives `None`."
    return f"Your function returns `None`, which means no value.\n{advice}"


def returns_text(attempt: Attempt, trial: Trial) -> str | None:
    if types_given(attempt) == {str} and not isinstance(trial.expected, str):
        return (
            f"Your function returns text, and the task asks for {kind_of(trial.expected)}. "
            "Text may look right, but a program cannot calculate with it. Return the value itself."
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
    return f"Your function returns {given}, and the task asks for {wanted}."


def ignores_parameter(attempt: Attempt, trial: Trial) -> str | None:
    tree, exercise = tree_of(attempt.function), attempt.exercise
    if tree is None or exercise.accepts or exercise.typed:
        return None
    for place, parameter in enumerate(tree.args.args[: len(trial.case)]):
        if parameter.arg not in names_in(tree) and matters(attempt, trial, place):
            return f"Your function never uses `{parameter.arg}`, and the right result depends on it."
    return None


def matters(attempt: Attempt, trial: Trial, place: int) -> bool:
    """Does another value for this one argument change the right result?"""
    values = [case[place] for case in attempt.exercise.cases[:30] if len(case) > place]
    cases = filter(
        attempt.is_legal, ((*trial.case[:place], value, *trial.case[place + 1 :]) for value in values)
    )
    standards = (standard_for(attempt.exercise, case) for case in cases)
    return any(not each.outcome.problem and each.result != trial.expected for each in standards)


def known_mistakes(attempt: Attempt) -> list[Diagnosis]:
    """Those that a result gives away, or else those that act as the answer does on every case."""
    mistakes, returned = (
        attempt.exercise.mistakes,
        [each for each in attempt.failures if not each.outcome.problem],
    )
    found = [
        each for each in mistakes if each.shown_by and any(each.shown_by(*t.case, t.got) for t in returned)
    ]
    with suppress(OutOfTime):
        found = found or [each for each in mistakes if attempt.behaves_like(each.behavior)]
    return [(each.name, each.message) for each in found]


Sign = Callable[[Attempt, Trial], str | None]

# These can imitate a mistake in logic, and no edit to the function's own lines would be the true fix.
OUTSIDE: dict[str, Sign] = {
    "unfinished-helper": unfinished_helper,
    "shadowed-builtin": shadowed_builtin,
    "needless-decorator": needless_decorator,
    "keeps-state": keeps_state,
}
# These explain more than a known mistake that acts in the same way.
PLAIN: dict[str, Sign] = {
    "shadowed-builtin": hides_builtin,
    "hides-function": hides_function,
    "prints-instead": prints_instead,
}
# This is the likeliest cause, unless an edit has shown another.
CLUES: dict[str, Sign] = {"removes-while-looping": removes_while_looping}
# After a line break, a message says where to look. That part is left out when a line can be marked.
SYMPTOMS: dict[str, Sign] = {
    "asks-too-often": asks_too_often,
    "never-ends": never_ends,
    "changes-input": changes_input,
    "early-return": early_return,
    "changes-tuple": changes_tuple,
    "raises-error": raises_error,
    "no-return": no_return,
    "not-a-generator": not_a_generator,
    "returns-text": returns_text,
    "wrong-type": wrong_type,
    "ignores-parameter": ignores_parameter,
}


def first_of(signs: dict[str, Sign], attempt: Attempt, trial: Trial) -> Diagnosis | None:
    """A sign that needs more trials than there is time for is left out."""
    for name, sign in signs.items():
        with suppress(OutOfTime):
            if message := sign(attempt, trial):
                return name, message
    return None
