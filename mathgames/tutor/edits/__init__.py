"""Small edits to a function. They fix a learner's answer, and they put a bug into a model answer."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from mathgames.tutor.edits.borrowing import borrowed
from mathgames.tutor.edits.expressions import Change, changes
from mathgames.tutor.edits.kinds import KINDS, TELLING, TWO_WAY, Edit
from mathgames.tutor.edits.program import Program
from mathgames.tutor.edits.statements import additions, guards, moves, renamings, rewordings, whole_items

__all__ = ["KINDS", "Edit", "bugs", "edits"]

RANKS = {kind: rank for rank, kind in enumerate(KINDS)}
REPEATED = {
    "fixed-size",
    "wrong-comparison",
    "unexpected-number",
    "wrong-number",
    "needs-a-list",
    "part-of-item",
}


def edits(
    source: str,
    model: str | None = None,
    *,
    results: Sequence[str] = (),
    known: Mapping[str, object] | None = None,
    ran: Collection[int] | None = None,
    types: Mapping[str, set[type]] | None = None,
    kinds: Collection[str] = KINDS,
) -> list[Edit]:
    """Every small edit, best explanation first. A few do not compile.

    Pieces may be borrowed from the `model`. `results` are values worth returning, and `known` the names made
    outside the function. With `ran`, only the statements that start on those lines are changed within.
    The `types` that variables were seen to hold rule out edits that could only raise an error."""
    program = Program(source, types)
    pieces = borrowed(model, program)
    pieces["wrong-result"][:0] = [*results, *(f"len({name})" for name in program.parameters)]
    found = [*renamings(program, known or {}), *guards(program, results), *whole_items(program)]
    within: list[Change] = []
    anywhere: list[Change] = []
    for block, statement in program.statements:
        if program.stands_alone(statement) and not set(kinds) <= TELLING.keys():  # none of these is telling
            found += moves(program, block, statement)
            found += additions(program, block, statement, pieces)
        own = list(changes(program, statement, pieces))
        anywhere += own
        if ran is None or statement.lineno in ran:
            found += rewordings(program, statement, pieces)
            within += own
    found += everywhere(program, anywhere)
    found += [program.edit(*change) for change in within if change[0] in kinds]
    found = [edit for edit in found if edit.kind in kinds]
    distinct = {program.source: Edit(source, 0, "")}
    if model and "yield" not in model:
        found = [edit for edit in found if not edit.kind.endswith("-for-yield")]
    for edit in sorted(found, key=lambda edit: RANKS[edit.kind]):
        distinct.setdefault(edit.source, edit)
    return list(distinct.values())[1:]


def everywhere(program: Program, within: list[Change]) -> Iterator[Edit]:
    """One mistake that was made in several places, changed in all of them."""
    places = defaultdict(set)
    for kind, (start, end), text in within:
        if kind in REPEATED:
            places[kind, program.source[start:end], text].add((start, end))
    for (kind, old, new), spans in places.items():
        if len(spans) > 1:
            first, *others = sorted(map(program.line_of, spans))
            yield Edit(program.spliced(*((span, new) for span in spans)), first, kind, old, tuple(others))


def bugs(source: str) -> list[Edit]:
    """Edits within one line, each with a sentence that is true of the edited line if it now fails."""
    program, found = Program(source), {}
    for _, statement in program.statements:
        for kind, span, text in changes(program, statement, borrowed(None, program)):
            edit = program.edit(kind, span, text)
            if kind in TWO_WAY and edit.source != program.source:
                found[edit.source] = replace(edit, about=text)
    return list(found.values())
