"""Puts together all that can be said of a wrong answer: what it does, at which lines, and when."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from mathgames.tutor.diagnosis import (
    CLUES,
    EARLY_RETURN,
    OUTSIDE,
    PLAIN,
    SYMPTOMS,
    Diagnosis,
    first_of,
    known_mistakes,
)
from mathgames.tutor.faults import Fault, Repair
from mathgames.tutor.following import Parting, parting
from mathgames.tutor.patterns import find_pattern, mistake_within, twin
from mathgames.tutor.repair import BUDGET, Search
from mathgames.tutor.trials import Attempt, Coverage, OutOfTime, Trial
from mathgames.tutor.workshop import Workshop

WRONG = "Your function gives a wrong result."
NO_REPAIR = Repair(None, [])
# These faults are about a line that does not run, so the input to show need not reach it.
ABSENCES = ("empty-input", "missing-return", "no-starting-value")


@dataclass(frozen=True)
class Explanation:
    trial: Trial  # the failure to show
    mistake: str | None
    message: str
    source: str = ""  # the learner's function
    repair: Repair = NO_REPAIR
    pattern: str | None = None
    twin: Trial | None = None  # a like input, on which the function is right
    parting: Parting | None = None


def explain(attempt: Attempt) -> Explanation:
    trial = attempt.smallest_failure()
    if outside := first_of(OUTSIDE, attempt, trial):
        return Explanation(trial, *outside)
    plain = first_of(PLAIN, attempt, trial)
    known = [plain] if plain else known_mistakes(attempt)
    within = None if known else mistake_within(attempt)
    workshop = Workshop(attempt.function, attempt.exercise.model)
    repair = NO_REPAIR
    if workshop.is_safe:
        search = Search(
            attempt, workshop, budget_for(attempt, is_known=bool(within or (known and not plain)))
        )
        repair = search.repair(halves=bool(plain or not known)) or NO_REPAIR
    trial = attempt.smallest_failure(
        proof_of(attempt, known) or showing(attempt, repair.faults, workshop.decorators)
    )
    mistake, message = opening(attempt, trial, known, repair)
    if within and not (repair.source or repair.left):
        situation, other = within
        mistake = mistake if repair.faults and mistake else other.name
        message = joined(message, f"When {situation}, {other.message[0].lower()}{other.message[1:]}")
    explanation = Explanation(trial, mistake, message, workshop.source, repair)
    with suppress(OutOfTime):
        explanation = replace(explanation, parting=parting(attempt, trial.case))
        is_explained = repair.source or (mistake and repair.left)
        if not is_explained and (pattern := find_pattern(attempt, trial)):
            message = joined(message, pattern.sentence)
            like = twin(attempt, trial, pattern)
            explanation = replace(explanation, message=message, pattern=pattern.sentence, twin=like)
    return explanation


def budget_for(attempt: Attempt, is_known: bool) -> int:
    """The search gets less where something else explains the answer, or has used up the wait."""
    if is_known:
        return BUDGET // 10
    if not attempt.complete:
        return BUDGET // 4
    return BUDGET // 2 if attempt.exercise.situations else BUDGET


def joined(message: str, pattern: str) -> str:
    """A pattern takes the place of a first sentence that says less."""
    first, _, rest = message.partition(". ")
    repeats = pattern.replace(" sometimes", "").startswith(first.rstrip(".").partition(",")[0])
    says_more = repeats or (message.startswith(WRONG) and pattern.startswith("Your"))
    return f"{pattern} {rest}".strip() if says_more else f"{message} {pattern}"


def proof_of(attempt: Attempt, known: list[Diagnosis]) -> Callable[[Trial], bool] | None:
    """A mistake that was recognized from one result is shown with such a result."""
    tests = [each.shown_by for each in attempt.exercise.mistakes if (each.name, each.message) in known]
    if test := next(filter(None, tests), None):
        return lambda trial: not trial.outcome.problem and test(*trial.case, trial.got)
    return None


def showing(attempt: Attempt, faults: list[Fault], decorators: str) -> Callable[[Trial], bool]:
    """Which failures show the mistake? An empty input often fails for a reason that it does not show."""
    kinds = {fault.kind for fault in faults}
    lines = {line for fault in faults for line in fault.lines if fault.kind not in ABSENCES}
    is_generator = attempt.trials[0].standard.outcome.generator
    enough = min(2, max(len(trial.expected) for trial in attempt.failures)) if is_generator else 0

    def shows(trial: Trial) -> bool:
        if is_generator and not trial.right_form and not trial.outcome.problem:
            return len(trial.expected) >= enough
        if trial.outcome.stopped:
            return False  # it is mentioned in any case
        if not lines:
            return trial.got is not None or bool(trial.outcome.problem or kinds)
        coverage = Coverage(attempt.function, decorators)
        attempt.trial(trial.case, observer=coverage)
        return bool(coverage.lines & lines)

    return shows


def opening(attempt: Attempt, trial: Trial, known: list[Diagnosis], repair: Repair) -> tuple[str | None, str]:
    """The mistake's name, and a message that starts with what the function does."""
    kinds = {fault.kind for fault in repair.faults}
    proven = [(each.name, each.message) for each in attempt.exercise.mistakes if each.fixed_by in kinds]
    if "early-return" in kinds and not trial.outcome.problem:
        proven.append(("early-return", EARLY_RETURN))
    named = [*proven, *known] if "early-return" in kinds else [*known, *proven]
    signs = CLUES | SYMPTOMS
    if repair.source:  # the edits have shown the cause
        signs = {name: sign for name, sign in SYMPTOMS.items() if name != "early-return" or name in kinds}
    name, message = next(iter(named), None) or first_of(signs, attempt, trial) or (None, WRONG)
    message, _, advice = message.partition("\n")
    if repair.source and "unknown-name" not in kinds:
        advice = ""  # the marked line says it better
    remark = "" if name and repair.source else attempt.exercise.remarks.get(name or "failed", "")
    sentences = [message, advice, remark]
    endless = next((each for each in attempt.failures if each.outcome.stopped), None)
    if endless and not trial.outcome.stopped:
        sentences.append(f"Also, `{attempt.call_on(endless.case)}` never ends: it {endless.outcome.stopped}.")
    return name, " ".join(filter(None, sentences))
