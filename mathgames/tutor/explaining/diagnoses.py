"""Names the mistake behind a failure. A wrong diagnosis is worse than none, so each needs firm evidence.

`DIAGNOSES`, at the end, has them in order. The first that fits opens the card.
"""

import ast
import builtins
import re
from collections.abc import Callable
from dataclasses import replace
from types import FunctionType, NoneType
from typing import Any

from mathgames.arguments import Function
from mathgames.tutor.explaining.diagnosis import Diagnosis
from mathgames.tutor.explaining.inquiry import STEPS, Inquiry
from mathgames.tutor.explaining.notes import note_on
from mathgames.tutor.running.outcome import Reason
from mathgames.tutor.running.values import kind_of
from mathgames.tutor.trying.attempt import Attempt

Diagnose = Callable[[Inquiry], Diagnosis | None]

WRONG = Diagnosis(None, "Your function gives a wrong result.")


def listed(names: list[str]) -> str:
    return " and ".join(f"`{name}`" for name in names)


def results(inquiry: Inquiry) -> list[Any]:
    return [trial.got for trial in inquiry.attempt.trials if not trial.outcome.problem]


def is_cured_by(attempt: Attempt, mended: Callable[[], Function]) -> bool:
    """Is a mended function, made anew for each call, right on every case? The failures are tried first."""
    cases = [*(trial.case for trial in attempt.failures[:5]), *attempt.exercise.inputs.cases]
    return all(attempt.trial(case, mended()).right for case in cases)


# Causes outside the function's own lines


def unfinished_helper(inquiry: Inquiry) -> Diagnosis | None:
    for name in (name for name, helper in inquiry.code.helpers.items() if helper.has_gap):
        words = (
            f"Your function uses `{name}`, which is not written yet: it still has a gap, `...`. "
            "Finish that one and run its cell."
        )
        return Diagnosis("unfinished-helper", words, is_elsewhere=True)
    return None


def shadowed_builtin(inquiry: Inquiry) -> Diagnosis | None:
    home, before = inquiry.code.home, inquiry.attempt.failures[0]
    if not (names := [name for name in inquiry.code.uses if name in vars(builtins)]):
        return None
    shadows = {name: home.pop(name) for name in names}
    try:
        after = inquiry.attempt.trial(before.case)
    finally:
        home.update(shadows)
    if not (after.right or (before.outcome.error and not after.outcome.problem)):
        return None
    words = (
        f"Your function cannot reach Python's own {listed(names)}, because an earlier cell gave the name "
        f"{listed(names)} to something of yours. Choose another name in that cell, run "
        f"`del {', '.join(names)}` once, and check again."
    )
    return Diagnosis("shadowed-builtin", words, is_elsewhere=True)


def wrong_helper(inquiry: Inquiry) -> Diagnosis | None:
    budget = inquiry.attempt.budget
    for name, exercise in inquiry.helpers_exercises.items():
        failures = Attempt(exercise, inquiry.code.home[name], budget).failures
        budget.spend(0)  # one that was cut short may be right
        if failures:
            words = (
                f"Your function uses your `{name}`, which fails its own check. "
                f"Run `check({name})`, and fix that one first. This one may be right already."
            )
            return Diagnosis("wrong-helper", words, is_elsewhere=True)
    return None


def needless_decorator(inquiry: Inquiry) -> Diagnosis | None:
    code, outcome = inquiry.code, inquiry.attempt.failures[0].outcome
    if not code.decorators or code.inner is code.function:
        return None
    line = f"`{code.decorators.splitlines()[0]}`"
    if "unhashable" in outcome.error_text and hasattr(code.function, "cache_info") and not outcome.line:
        words = f"Your function cannot be given a list while {line} is above it."
    elif is_cured_by(inquiry.attempt, lambda: code.inner):
        words = f"Your function is right by itself, but {line} changes what it does."
    else:
        return None
    return Diagnosis("needless-decorator", f"{words} Take that line away.", is_elsewhere=True)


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


def keeps_state(inquiry: Inquiry) -> Diagnosis | None:
    attempt, function = inquiry.attempt, inquiry.code.function
    if not attempt.complete:
        return None
    sample = [each for each in attempt.trials if each.outcome.steps < STEPS // 1000] or attempt.trials[:1]
    if not all(each.agrees_with(attempt.trial(each.case)) for each in sample[:: -(len(sample) // 30 + 1)]):
        words = (
            "Your function gave two different results when we called it twice with the same input. "
            "So it depends on something besides its input."
        )
    # After one check, a list of the numbers seen holds them all, and the results no longer vary.
    elif type(function) is FunctionType and (
        is_cured_by(attempt, lambda: with_clean_slate(function, zeros=False))
        or is_cured_by(attempt, lambda: with_clean_slate(function, zeros=True))
    ):
        words = "Your function still holds values from the last time that it ran."
    else:
        return None
    if names := [name for name, value in inquiry.code.uses.items() if type(value) in (int, list, set, dict)]:
        words += f" It uses {listed(names)} from outside the function."
    words += " A variable that must start again on each call belongs inside the function."
    return Diagnosis("keeps-state", words, is_elsewhere=True)


# Causes inside it


def slip(name: str) -> Diagnose:
    """A plain slip that has a public name."""
    return lambda inquiry: next((each for each in inquiry.slips if each.name == name), None)


def prints_instead(inquiry: Inquiry) -> Diagnosis | None:
    has_printed = any(trial.outcome.printed for trial in inquiry.attempt.trials)
    if not has_printed or set(map(type, results(inquiry))) != {NoneType}:
        return None
    verb = inquiry.exercise.verb
    words = (
        f"Your function prints, but it {verb}s nothing. `print` shows a value to a person. "
        f"`{verb}` gives it to the program that called the function, and the checker needs that."
    )
    return Diagnosis("prints-instead", words)


EARLY_RETURN = Diagnosis("early-return", "Your function leaves its loop too early.")


def return_in_loop(inquiry: Inquiry) -> Diagnosis | None:
    is_proven = (
        inquiry.repair and "early-return" in inquiry.kinds_of_fault and not inquiry.trial.outcome.problem
    )
    return EARLY_RETURN if is_proven else None


def single_pass(inquiry: Inquiry) -> Diagnosis | None:
    return EARLY_RETURN if slip("early-return")(inquiry) and not inquiry.trial.outcome.error else None


def known_mistake(inquiry: Inquiry) -> Diagnosis | None:
    proven = (
        each
        for each in inquiry.exercise.mistakes
        if each.fixed_by and each.fixed_by in inquiry.kinds_of_fault
    )
    mistake = inquiry.known_mistake or next(proven, None)
    return Diagnosis(mistake.name, mistake.message) if mistake else None


# What the function does on the input that the card shows


def asks_too_often(inquiry: Inquiry) -> Diagnosis | None:
    words = "Your function calls `input()` again after the player has typed all that it should need."
    return Diagnosis("asks-too-often", words) if inquiry.trial.outcome.stopped is Reason.ASKING else None


def never_ends(inquiry: Inquiry) -> Diagnosis | None:
    outcome, definition = inquiry.trial.outcome, inquiry.code.definition
    if not outcome.stopped:
        return None
    words, advice = "Your function does not seem to end.", ""
    if outcome.slow:
        words, advice = (
            "Your function is too slow to check.",
            "Look for a loop that does more work than it needs to.",
        )
    elif outcome.stopped is Reason.RECURSING:
        words = "Your function calls itself again and again, and never stops."
        advice = "Each call starts another before it can reach a `return` that gives a result."
    elif definition and any(isinstance(node, ast.While) for node in definition.nodes):
        advice = "Find the test that should end the loop. Does the loop change anything that this test reads?"
    return Diagnosis("never-ends", words, advice=advice)


def wrong_prompt(inquiry: Inquiry) -> Diagnosis | None:
    if inquiry.trial.right_value and not inquiry.trial.right_prompts:
        return Diagnosis(
            "wrong-prompt", "Your function shows the player a wrong question when it asks for input."
        )
    return None


def changes_input(inquiry: Inquiry) -> Diagnosis | None:
    if not (inquiry.trial.changed_input and inquiry.trial.right_value):
        return None
    words = (
        "Your function gives the right result, but it changes a value that it was given. "
        "The rest of the program may still need that value."
    )
    return Diagnosis("changes-input", words, advice="Leave it as it is, and build a new one.")


def changes_tuple(inquiry: Inquiry) -> Diagnosis | None:
    changes = r"'tuple' object (does.* support item|has no attribute '(copy|append|remove|pop|sort|insert)')"
    if not (found := re.search(changes, inquiry.trial.outcome.error_text)):
        return None
    verb = "copy a tuple with `copy`, which only a list has" if found[2] == "copy" else "change a tuple"
    words = (
        f"Your function tries to {verb}. A tuple cannot change, and a part or a copy of one is still "
        "a tuple. `list(...)` makes a list from it, and a list can change."
    )
    return Diagnosis("changes-tuple", words)


def raises_error(inquiry: Inquiry) -> Diagnosis | None:
    outcome = inquiry.trial.outcome
    if outcome.error is None:
        return None
    # Inside a helper that passes its check, a note would be about the wrong line.
    is_own = not (outcome.calling_line and inquiry.code.helpers.keys() == inquiry.helpers_exercises.keys())
    note = note_on(outcome.error, outcome.place, taught=inquiry.tasks) if is_own else None
    return Diagnosis("raises-error", "Your function stops with an error.", advice=note or "")


def no_return(inquiry: Inquiry) -> Diagnosis | None:
    if inquiry.trial.got is not None:
        return None
    advice = f"Every way through the function must reach a `{inquiry.exercise.verb}` with a value."
    return Diagnosis("no-return", "Your function returns `None`, which means no value.", advice=advice)


def not_a_generator(inquiry: Inquiry) -> Diagnosis | None:
    trial = inquiry.trial
    if trial.right_form or not trial.expected.outcome.generator:
        return None
    words = (
        f"Your function returns {kind_of(trial.got)}, so it is not a generator. "
        "A generator gives its values one at a time, with `yield`."
    )
    return Diagnosis("not-a-generator", words)


def returns_text(inquiry: Inquiry) -> Diagnosis | None:
    right = inquiry.trial.expected.result
    if set(map(type, results(inquiry))) != {str} or isinstance(right, str):
        return None
    words = (
        f"Your function returns a string, and the task asks for {kind_of(right)}. "
        "A string may look right, but a program cannot calculate with it. Return the value itself."
    )
    return Diagnosis("returns-text", words)


def wrong_type(inquiry: Inquiry) -> Diagnosis | None:
    trial, comparison = inquiry.trial, inquiry.exercise.comparison
    right = trial.expected.result
    if comparison.prints or comparison.in_place or right is None:
        return None
    is_ever_right = kind_of(right) in map(kind_of, results(inquiry))
    may_stand_for_it = {type(trial.got), type(right)} == {list, tuple} and not comparison.accepts
    if trial.right_form and (is_ever_right or may_stand_for_it):
        return None
    given = kind_of(trial.got) if trial.right_form else "a generator"
    return Diagnosis("wrong-type", f"Your function returns {given}, and the task asks for {kind_of(right)}.")


DIAGNOSES: list[Diagnose] = [
    # These can imitate a mistake in logic, and no edit to the function's own lines would be the true fix.
    unfinished_helper,
    shadowed_builtin,
    wrong_helper,
    needless_decorator,
    keeps_state,
    # These explain more than a known mistake that acts in the same way.
    slip("shadowed-builtin"),
    slip("hides-function"),
    prints_instead,
    return_in_loop,
    known_mistake,
    slip("removes-while-looping"),
    # These only say what happens. Each may take it that those before it do not fit.
    asks_too_often,
    never_ends,
    wrong_prompt,
    changes_input,
    single_pass,
    changes_tuple,
    raises_error,
    no_return,
    not_a_generator,
    returns_text,
    wrong_type,
    slip("ignores-parameter"),
]


def diagnosis_of(inquiry: Inquiry) -> Diagnosis:
    """One that needs more trials than there is time for is left out."""
    for diagnose in DIAGNOSES:
        with inquiry.attempt.budget.of(STEPS):
            if diagnosis := diagnose(inquiry):
                return replace(diagnosis, lines=())
    return WRONG
