"""Compares an edited function with the learner's own: which lines were at fault, and how much is left."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from mathgames.tutor.edits import Edit
from mathgames.tutor.edits.program import LOOPS, Program
from mathgames.tutor.tasks import Mistake


@dataclass(frozen=True)
class Fault:
    lines: tuple[int, ...]  # in the learner's own function, counting the def line as 1
    kind: str
    sentence: str


@dataclass(frozen=True)
class Repair:
    """With no `source`, the faults are real but are not the only ones, and `left` may name the other."""

    source: str | None
    faults: list[Fault]
    left: Mistake | None = None


def stripped(source: str) -> list[str]:
    return [line.strip() for line in source.split("\n")]


def origins(original: str, edited: str) -> list[int]:
    """For each line of the edited text, the number of the line that it came from, or was put in at."""
    old, new = stripped(original), stripped(edited)
    found = []
    for verb, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for place in range(first, last):
            was_moved = verb != "equal" and old.count(new[place]) == 1
            nearest = min(start + place - first, max(start, end - 1), len(old) - 2)
            found.append(1 + (old.index(new[place]) if was_moved else nearest))
    return found


def faults_of(original: str, edits: Sequence[Edit]) -> list[Fault]:
    faults: list[Fault] = []
    for edit, before in zip(edits, [original, *(edit.source for edit in edits)], strict=False):
        came_from = origins(original, before)
        lines = tuple(sorted({came_from[line - 1] for line in (edit.line, *edit.also)}))
        # A second edit to a piece that the first one wrote would speak of code that the learner never saw.
        if edit.about in original or edit.about not in before:
            faults.append(Fault(lines, edit.kind, edit.sentence))
    return sorted(dict.fromkeys(faults), key=lambda fault: fault.lines)


def changed_lines(before: str, after: str) -> tuple[Counter[str], Counter[str]]:
    old, new = Counter(before.split("\n")), Counter(after.split("\n"))
    return old - new, new - old


def share_kept(original: str, edited: str) -> float:
    old, new = (re.findall(r"\w+|\S", text) for text in (original, edited))
    kept = sum(block.size for block in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks())
    return kept / max(len(old), len(new))


def bypasses(original: str, ran_before: Collection[int], edited: str, runs_now: Collection[int]) -> bool:
    """Is a line that used to run still there, but never reached?"""
    old, new = stripped(original), stripped(edited)
    used = {old[line - 1] for line in ran_before if line <= len(old)}
    reached = {new[line - 1] for line in runs_now if line <= len(new)}
    idle = re.compile(r"(continue|pass|\.\.\.)$|['\"]")
    return not all(map(idle.match, used.intersection(new) - reached))


def without_each_loop(source: str) -> Iterator[str]:
    program = Program(source)
    for statement in program.tree.body:
        if isinstance(statement, LOOPS):
            yield program.spliced((program.span(statement), "pass"))
