"""Decides whether an answer is right, and puts the decision into words."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from time import perf_counter
from typing import Any, Literal

from mathgames.arguments import brief
from mathgames.tutor.explanation import Explanation, explain
from mathgames.tutor.faults import Fault
from mathgames.tutor.following import Parting
from mathgames.tutor.gaps import gap_lines, gaps_in, is_missing_its_gap, may_be_finished
from mathgames.tutor.guard import Function, run
from mathgames.tutor.results import Other, kind_of, plain
from mathgames.tutor.shrink import Case
from mathgames.tutor.source import has_blank, same_body
from mathgames.tutor.tasks import Exercise, Question, same, written
from mathgames.tutor.trials import ANSWERS_LUCK, Attempt, Trial, fresh, luck
from mathgames.tutor.without import shortcut

CHECK_SECONDS = 15

Status = Literal["not_started", "failed", "passed"]


class Fact(StrEnum):
    """The pieces of evidence on a card. The values are their labels, and are only for showing."""

    NOTE = "Worth knowing"
    ANSWER = "Your answer"
    CALL = "We ran"
    TYPED = "We typed"
    PRINTED = "Yours prints"
    SHOULD_PRINT = "It should print"
    YIELDED = "Yours yields"
    RETURNED = "Yours returns"
    PROBLEM = "What happens"
    LINE = "Your line"
    HELPERS_LINE = "That led to this line"
    A_RESULT = "A right result"
    THE_RESULT = "The right result"
    INPUT_AFTER = "The input afterward"
    SHOULD_BECOME = "It should become"
    SHOULD_YIELD = "It should yield"
    TWIN = "Yours is right here"
    NEXT = "After that fix"
    WATCH = "To step through it"


@dataclass(frozen=True)
class Finding:
    status: Status
    message: str
    mistake: str | None = None
    case: Case | None = None
    got: Any = None
    expected: Any = None
    facts: dict[Fact, str] = field(default_factory=dict)
    mended: str | None = None  # the learner's function after the edits that make it pass
    lines: tuple[int, ...] = ()  # those at fault, counting the def line as 1
    pattern: str | None = None  # when the function is right, and when it is wrong
    source: str = ""  # the learner's function, from its def line on
    faults: Sequence[Fault] = ()
    parting: Parting | None = None


NOT_STARTED = Finding(
    "not_started", "Replace every gap, `...`, with your answer. Run that cell, and then run this one."
)
STILL_BROKEN = Finding(
    "not_started",
    "This is still the function that you were given, and it has a bug. "
    "Fix it, run its cell, and then run this one.",
)


def new_deadline() -> float:
    return perf_counter() + CHECK_SECONDS


def judge(task: Exercise | Question, answer: Any, deadline: float | None = None) -> Finding:
    """Several answers that are judged for one check share a deadline."""
    if answer is ...:
        return NOT_STARTED
    if isinstance(task, Question):
        return judge_value(task, plain(answer))
    if not callable(answer):
        return called_it(answer, task.name)
    return judge_function(task, answer, deadline or new_deadline())


def called_it(answer: object, name: str) -> Finding:
    message = (
        f"The checker was given the value `{brief(plain(answer))}`, and it needs the function itself, so "
        f"that it can make calls of its own. Write the name with no parentheses after it: `check({name})`."
    )
    return Finding("failed", message, "called-it")


def has_shape(answer: Any, example: Any, inside: bool = False) -> bool:
    if isinstance(example, list | tuple):
        return isinstance(answer, list | tuple) and all(has_shape(item, example[0], True) for item in answer)
    if inside:
        return type(answer) is type(example)
    return not isinstance(answer, Other) and kind_of(answer) == kind_of(example)


def judge_value(question: Question, answer: Any) -> Finding:
    facts = {Fact.ANSWER: brief(answer)}
    if isinstance(answer, list | tuple) and any(item is ... for item in answer):
        return NOT_STARTED
    if not has_shape(answer, question.answer):
        mistake = "returns-text" if isinstance(answer, str) else "wrong-type"
        return Finding("failed", f"The answer should be {question.shape}.", mistake, facts=facts)
    if question.accepts(answer) if question.accepts else same(answer, question.answer):
        return Finding("passed", f"`{brief(answer)}` is right.")
    for each in question.mistakes:
        if each.behavior(answer):
            return Finding("failed", each.message, each.name, got=answer, facts=facts)
    return Finding(
        "failed", "That is not it. Work through it once more, or open a hint.", got=answer, facts=facts
    )


def judge_function(exercise: Exercise, function: Function, deadline: float) -> Finding:
    if exercise.given and same_body(function, exercise.given):
        return STILL_BROKEN
    if complaint := wrong_parameters(exercise, function):
        return NOT_STARTED if has_blank(function) else Finding("failed", complaint, "wrong-parameters")
    attempt = Attempt(exercise, function, deadline)
    if not attempt.failures and len(attempt.trials) == len(exercise.cases):
        if cheat := shortcut(exercise, function):
            return Finding("failed", f"Your function gives the right results, but it {cheat[1]}", cheat[0])
        return passed(attempt)
    if has_blank(function) and not may_be_finished(function):
        return NOT_STARTED
    if not attempt.failures:
        return too_slow(attempt)
    explanation = explain(attempt)
    if is_missing_its_gap(attempt, explanation):
        return replace(
            NOT_STARTED, source=explanation.source, faults=gaps_in(function), lines=gap_lines(function)
        )
    return failed(attempt, explanation)


def failed(attempt: Attempt, explanation: Explanation) -> Finding:
    trial, repair = explanation.trial, explanation.repair
    facts = evidence(attempt, trial)
    marked = [line for fault in repair.faults for line in fault.lines]
    if facts.get(Fact.LINE) in [explanation.source.split("\n")[line - 1].strip() for line in marked]:
        del facts[Fact.LINE]
    if twin := explanation.twin:
        facts[Fact.TWIN] = f"{attempt.call_on(twin.case)} gives {brief(twin.got)}"
    if repair.left:
        facts[Fact.NEXT] = repair.left.message
    if cheat := shortcut(attempt.exercise, attempt.function):
        facts[Fact.NOTE] = f"Your function {cheat[1]}"
    if not attempt.exercise.typed:
        facts[Fact.WATCH] = f"watch({', '.join([attempt.name, *map(written, trial.case)])})"
    return Finding(
        "failed",
        explanation.message,
        explanation.mistake,
        trial.case,
        None if trial.outcome.problem and not trial.outcome.generator else trial.got,
        trial.expected,
        facts,
        mended=None if cheat else repair.source,  # with a shortcut still in it, it would not pass
        lines=tuple(sorted(set(marked))),
        pattern=explanation.pattern,
        source=explanation.source,
        faults=repair.faults or gaps_in(attempt.function),
        parting=explanation.parting,
    )


def passed(attempt: Attempt) -> Finding:
    exercise, notes = attempt.exercise, []
    for note in exercise.notes:
        with luck(ANSWERS_LUCK):
            outcome = run(attempt.function, fresh(note.case), deadline=attempt.deadline)
        if note.applies(plain(outcome.value, deadline=attempt.deadline)):
            notes.append(note.message)
    message = f"It is right on all {len(attempt.trials)} inputs tried. {exercise.remarks.get('passed', '')}"
    return Finding("passed", message.strip(), facts={Fact.NOTE: " ".join(notes)} if notes else {})


def too_slow(attempt: Attempt) -> Finding:
    right = len(attempt.trials)
    message = (
        f"Your function is right on the first {right} of {len(attempt.exercise.cases)} inputs, but then the "
        f"checker's {CHECK_SECONDS} seconds were over. Look for a loop that does more work than it needs to."
    )
    return Finding("failed", message, "never-ends")


def wrong_parameters(exercise: Exercise, function: Function) -> str | None:
    wanted = exercise.parameters
    try:
        signature = inspect.signature(function)
    except ValueError:  # some built-ins have none
        return None
    try:
        for count in {len(case) for case in exercise.cases}:
            signature.bind(*range(count))
    except TypeError:
        return (
            f"The checker calls `{exercise.name}({', '.join(wanted)})`, but your function takes "
            f"`({', '.join(signature.parameters)})`. The `def` line needs one parameter for each value "
            "that the function is given."
        )
    return None


def evidence(attempt: Attempt, trial: Trial) -> dict[Fact, str]:
    exercise = trial.exercise
    facts = {Fact.CALL: attempt.call_on(trial.case)}
    if typed := exercise.typed_in(trial.case):
        facts[Fact.TYPED] = "\n".join(typed)
    facts |= results(trial)
    if trial.changed_input:
        facts[Fact.INPUT_AFTER] = ", ".join(map(brief, trial.args_after))
    return facts


def results(trial: Trial) -> dict[Fact, str]:
    """What the function did, and what it should have done."""
    exercise, outcome = trial.exercise, trial.outcome
    if exercise.prints and not outcome.problem:
        shown = "\n".join(line[:120] for line in trial.got[:12])
        return {Fact.PRINTED: shown or "nothing", Fact.SHOULD_PRINT: "\n".join(trial.expected) or "nothing"}
    yours = Fact.YIELDED if outcome.generator else Fact.RETURNED
    right = Fact.A_RESULT if exercise.accepts else Fact.THE_RESULT
    if trial.standard.outcome.generator:
        right = Fact.SHOULD_YIELD
    if exercise.in_place:
        yours, right = Fact.INPUT_AFTER, Fact.SHOULD_BECOME
    facts = {}
    if not outcome.problem or (outcome.generator and outcome.value):
        facts[yours] = brief(trial.got)
    if outcome.problem:
        facts[Fact.PROBLEM] = f"It {outcome.problem}."
    if outcome.calling_line:
        facts |= {Fact.LINE: outcome.calling_line, Fact.HELPERS_LINE: outcome.line}
    elif outcome.line:
        facts[Fact.LINE] = outcome.line
    if right is Fact.SHOULD_YIELD and not trial.expected:
        return facts | {right: "nothing"}
    if right is Fact.SHOULD_YIELD and not outcome.generator and len(trial.expected) <= 6:
        return facts | {right: ", then ".join(map(brief, trial.expected))}
    return facts | {right: brief(trial.expected)}
