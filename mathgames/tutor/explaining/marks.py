"""The lines to mark in a learner's function, each with the reason."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from mathgames.tutor.explaining.diagnosis import Diagnosis
from mathgames.tutor.explaining.inquiry import Inquiry
from mathgames.tutor.explaining.moment import (
    Moment,
    Run,
    Table,
    first_list_to_differ,
    first_parting,
    names_held,
)
from mathgames.tutor.repairing.program import Edit
from mathgames.tutor.repairing.search import Repair
from mathgames.tutor.trying.cases import Case
from mathgames.tutor.trying.expected import fixed_chance
from mathgames.tutor.watching.record import record_lines
from mathgames.tutor.watching.recorder import Act

MOST_LINES = 400  # of a recorded run
STEPS, CALL_STEPS = 150_000, 20_000  # to look for a case on which one fault shows
NO_REASON = "This line needs a change."


def marks_of(inquiry: Inquiry) -> list[Diagnosis]:
    """Those of the repair, or else the plain slips."""
    slips, repair = [slip for slip in inquiry.slips if slip.lines], inquiry.repair
    if not repair:
        return sorted(slips, key=lambda slip: slip.lines)
    first = parting(inquiry, repair, (), inquiry.trial.case)
    marks = []
    for group in by_line(repair.edits):
        lines = sorted({line for edit in group for line in edit.lines})
        ideas = [slip.words for slip in slips if set(slip.lines) & set(lines)] or [
            edit.words for edit in group
        ]
        words = " ".join(filter(None, dict.fromkeys(ideas)))
        if first and first.words and first.line in lines:
            lines, evidence = [first.line, *(line for line in lines if line != first.line)], first.words
        else:
            evidence = "" if words else evidence_alone(inquiry, repair, group)
        marks.append(Diagnosis(group[0].kind, words, tuple(lines), evidence or ("" if words else NO_REASON)))
    return sorted(marks, key=lambda mark: mark.lines)


def by_line(edits: Sequence[Edit]) -> list[list[Edit]]:
    groups: list[list[Edit]] = []
    for edit in edits:
        sharing = [group for group in groups if any(set(each.lines) & set(edit.lines) for each in group)]
        groups = [group for group in groups if group not in sharing]
        groups.append([*(each for group in sharing for each in group), edit])
    return groups


def recorded(inquiry: Inquiry, repair: Repair, edits: Sequence[Edit], case: Case) -> Run:
    function = inquiry.code.rebuilt(repair.program.edited(*edits))
    with fixed_chance():
        steps, _ = record_lines(function, case, MOST_LINES, inquiry.exercise.expected(case).typed)
    return Run(steps, repair.program.origins(*edits))


def parting(inquiry: Inquiry, repair: Repair, made: Sequence[Edit], case: Case) -> Moment | None:
    """Where the function, with some of the edits made, first does what it would not do with them all."""
    return first_parting(recorded(inquiry, repair, made, case), recorded(inquiry, repair, repair.edits, case))


def evidence_alone(inquiry: Inquiry, repair: Repair, group: list[Edit]) -> str:
    """The moment at which this one fault shows. Another fault may hide it, so the others are fixed first."""
    others = [edit for edit in repair.edits if edit not in group]
    attempt, inputs, shown = inquiry.attempt, inquiry.exercise.inputs, inquiry.trial.case
    with attempt.budget.of(STEPS), suppress(SyntaxError):  # one edit may need another
        function = inquiry.code.rebuilt(repair.program.edited(*others))
        cases = (shown, *inputs.cases, *inputs.spare)
        case = next((case for case in cases if not attempt.trial(case, function, CALL_STEPS).right), shown)
        if moment := parting(inquiry, repair, others, case):
            setting = [
                "once the rest is fixed" if others else "",
                "" if case is shown else f"in `{attempt.call_on(case)}`",
                "" if any(moment.line in edit.lines for edit in group) else f"it shows at line {moment.line}",
            ]
            opening = ", ".join(filter(None, setting))
            sentences = [f"{opening[0].upper()}{opening[1:]}:" if opening else "", moment.error, moment.words]
            return " ".join(filter(None, sentences))
    return ""


def table_of(inquiry: Inquiry) -> Table | None:
    repair, case = inquiry.repair, inquiry.trial.case
    if not repair:
        return None
    return first_list_to_differ(
        recorded(inquiry, repair, (), case), recorded(inquiry, repair, repair.edits, case)
    )


def held_at_error(inquiry: Inquiry, case: Case) -> str:
    """What the names held on the function's own line, when it stopped with an error."""
    if not inquiry.code.definition:
        return ""
    with fixed_chance():
        steps, _ = record_lines(
            inquiry.code.function, case, MOST_LINES, inquiry.exercise.expected(case).typed
        )
    return names_held(steps[-1]) if steps and steps[-1].act is Act.RAISES else ""
