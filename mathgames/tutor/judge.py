"""Decides whether an answer is right, and puts the decision into words."""

import inspect
import random
from dataclasses import dataclass, field
from typing import Any

from mathgames.arguments import brief
from mathgames.tutor.diagnosis import diagnose
from mathgames.tutor.guard import Function, run
from mathgames.tutor.record import Status
from mathgames.tutor.results import kind_of, plain
from mathgames.tutor.shrink import Case
from mathgames.tutor.source import has_blank, name_of
from mathgames.tutor.tasks import Exercise, Question, same
from mathgames.tutor.trials import Attempt, Trial, fresh


@dataclass(frozen=True)
class Finding:
    status: Status
    message: str
    mistake: str | None = None
    case: Case | None = None
    got: Any = None
    expected: Any = None
    facts: dict[str, str] = field(default_factory=dict)  # a label for each piece of evidence
    mended: str | None = None  # the learner's function after the edits that make it pass
    lines: tuple[int, ...] = ()  # those at fault, counting the def line as 1
    pattern: str | None = None  # when the function is right, and when it is wrong


NOT_STARTED = Finding(
    "not_started", "Replace every `...` with your answer, run that cell, and then run this one."
)


def judge(task: Exercise | Question, answer: Any) -> Finding:
    if answer is ...:
        return NOT_STARTED
    if isinstance(task, Question):
        return judge_value(task, plain(answer))
    if not callable(answer):
        return called_it(answer, task.name)
    state, seed = random.getstate(), random.seed
    try:
        return judge_function(task, answer)
    finally:
        random.setstate(state)
        random.seed = seed  # `random.seed = 7` is an easy slip, and would outlast its mending


def called_it(answer: object, name: str) -> Finding:
    message = (
        f"The checker was given the value `{brief(plain(answer))}`, and it needs the function itself, so "
        f"that it can make calls of its own. Write the name with no parentheses after it: `check({name})`."
    )
    return Finding("failed", message, "called-it")


def has_shape(answer: Any, example: Any, inside: bool = False) -> bool:
    if isinstance(example, list | tuple):
        return isinstance(answer, list | tuple) and all(has_shape(item, example[0], True) for item in answer)
    return type(answer) is type(example) if inside else kind_of(answer) == kind_of(example)


def judge_value(question: Question, answer: Any) -> Finding:
    facts = {"Your answer": brief(answer)}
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


def judge_function(exercise: Exercise, function: Function) -> Finding:
    if complaint := wrong_parameters(exercise, function):
        return NOT_STARTED if has_blank(function) else Finding("failed", complaint, "wrong-parameters")
    attempt = Attempt(exercise, function)
    if not attempt.failures:
        extras = [(note, run(function, fresh(note.case))) for note in exercise.notes]
        notes = [note.message for note, outcome in extras if note.applies(plain(outcome.value))]
        facts = {"Worth knowing": " ".join(notes)} if notes else {}
        message = (
            f"It is right on all {len(attempt.trials)} inputs tried. {exercise.remarks.get('passed', '')}"
        )
        return Finding("passed", message.strip(), facts=facts)
    if has_blank(function):
        return NOT_STARTED
    trial = attempt.smallest_failure()
    mistake, message = diagnose(attempt, trial) or (None, "Here is a small input on which it goes wrong.")
    message = f"{message} {exercise.remarks.get(mistake or 'failed', '')}".strip()
    got = None if trial.outcome.problem and not trial.outcome.generator else trial.got
    return Finding("failed", message, mistake, trial.case, got, trial.expected, evidence(function, trial))


def wrong_parameters(exercise: Exercise, function: Function) -> str | None:
    wanted = exercise.parameters
    try:
        signature = inspect.signature(function)
    except ValueError:  # some built-ins have none
        return None
    try:
        signature.bind(*wanted)
    except TypeError:
        return (
            f"The checker calls `{exercise.name}({', '.join(wanted)})`, but your function takes "
            f"`({', '.join(signature.parameters)})`. The `def` line needs one parameter for each value "
            "passed in."
        )
    return None


def evidence(function: Function, trial: Trial) -> dict[str, str]:
    exercise, outcome = trial.exercise, trial.outcome
    name = name_of(function) if name_of(function).isidentifier() else exercise.name
    args = ", ".join(map(repr, trial.case))
    facts = {"We ran": f"{name}({args})"}
    if exercise.prints and not outcome.problem:
        shown = "\n".join(line[:120] for line in trial.got[:12])
        facts |= {
            "Yours prints": shown or "nothing",
            "It should print": "\n".join(trial.expected) or "nothing",
        }
    else:
        if not outcome.problem or (outcome.generator and outcome.value):
            facts["Yours yields" if outcome.generator else "Yours returns"] = brief(trial.got)
        if outcome.problem:
            facts["What happens"] = f"It {outcome.problem}."
        if outcome.line:
            facts["Your line"] = outcome.line
        facts["A right result" if exercise.accepts else "The right result"] = brief(trial.expected)
    if trial.changed_input:
        facts["The input afterward"] = ", ".join(map(brief, trial.args_after))
    return facts | {"To step through it": f"watch({name}, {args})"}
