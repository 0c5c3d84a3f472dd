"""The class report: who has passed what, and which mistakes hold the others up."""

import csv
import io
import os
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from mathgames.classroom.files import NOTEBOOK_ENDING
from mathgames.classroom.names import learner_of, lesson_named, printable
from mathgames.classroom.records import LESSON_OF, Result, Work, best, read_notebook
from mathgames.exercises import LESSONS

MARKS = {"passed": "pass", "failed": "FAIL", "not_started": "-"}
LEGEND = "- not started    ? no saved result    * stretch"


@dataclass
class Learner:
    name: str
    lessons: set[str] = field(default_factory=set)
    results: dict[str, Result] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def left_untouched(self, lesson: str) -> bool:
        statuses = {each.status for each in self.results.values() if LESSON_OF[each.exercise] == lesson}
        return statuses == {"not_started"}


def is_skipped(name: str) -> bool:
    """Is this a file or folder that holds nobody's work?"""
    return name.startswith(".") or name.lower() in {"solutions", "__macosx"} or "-checkpoint." in name


def handed_in(entry: Path) -> list[Path]:
    """The files at or under a path that look meant as work, with `name` ahead of `name (1)`."""
    files = [] if entry.is_dir() else [entry]
    for place, folders, names in os.walk(entry):
        folders[:] = [name for name in folders if not is_skipped(name)]
        files += [Path(place, name) for name in names if not is_skipped(name)]
    meant = [f for f in files if NOTEBOOK_ENDING.search(f.name) or lesson_named(f.name) or f.suffix == ".zip"]
    return sorted(meant, key=lambda path: path.with_suffix(""))


def remarks(work: Work) -> list[str]:
    """What a teacher should know about one file."""
    if work.solved:
        return ["is a copy of the solutions, and is not counted"]
    if work.results or work.problems:
        return work.problems
    return ["has no saved results: run it and save it" if work.lesson else "is not a lesson of this course"]


def read_learner(name: str, paths: list[Path], folder: Path) -> Learner:
    """One learner's results, over all their files."""
    learner, copies = Learner(name, notes=[] if paths else [f"{name} holds no notebook."]), defaultdict(list)
    for path in paths:
        work, shown = read_notebook(path), printable(path.relative_to(folder).as_posix())
        learner.notes += [f"{shown} {remark}." for remark in remarks(work)]
        learner.results = best([*learner.results.values(), *work.results])
        lessons = {LESSON_OF[result.exercise] for result in work.results}
        learner.lessons.update(lessons or filter(None, [work.lesson]))
        for lesson in lessons:
            copies[lesson].append(shown)
    for files in copies.values():
        if len(files) > 1:
            learner.notes.append(f"{' and '.join(files)} count as one learner's work, at its best.")
    return learner


def read_class(folder: Path) -> list[Learner]:
    """Every learner who has a file or a folder here, in the order of their names."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder: give the folder that holds the handed-in notebooks.")
    groups: dict[str, tuple[str, list[Path]]] = {}
    entries = [entry for entry in folder.iterdir() if not is_skipped(entry.name)]
    for entry in sorted(entries, key=lambda path: path.with_suffix("")):
        if (paths := handed_in(entry)) or entry.is_dir():
            name = learner_of(entry, folder)
            groups.setdefault(unicodedata.normalize("NFD", name.casefold()), (name, []))[1].extend(paths)
    if not any(paths for _, paths in groups.values()):
        raise ValueError(f"There are no notebooks in {folder} (solutions and checkpoints are skipped).")
    return [read_learner(name, paths, folder) for _, (name, paths) in sorted(groups.items())]


def width(text: str) -> int:
    """How many columns a terminal gives the text."""
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)


def lesson_table(lesson: str, learners: list[Learner]) -> list[str]:
    """Learners against numbered exercises, under a list of what the numbers mean."""
    key, rows = [], [[""], *([each.name] for each in learners)]
    for number, exercise in enumerate(LESSONS[lesson], 1):
        results = [learner.results.get(exercise.name) for learner in learners]
        marks = [MARKS[result.status] if result else "?" for result in results]
        label, counts = f"{number}{'*' * exercise.stretch}", (marks.count("pass"), marks.count("FAIL"))
        key.append("  {:<4}{:<28}{:>3} passed{:>4} failed".format(label, exercise.name, *counts))
        for row, mark in zip(rows, [label, *marks], strict=True):
            row.append(f"{mark:<4}")
    widest = max(width(row[0]) for row in rows)
    table = ["  ".join(["", name + " " * (widest - width(name)), *rest]).rstrip() for name, *rest in rows]
    return [*key, "", *table] if learners else []


def lesson_part(lesson: str, learners: list[Learner]) -> list[str]:
    """A table of those who worked on a lesson, and the names of those who did not."""
    absent = [each.name for each in learners if lesson not in each.lessons]
    untouched = [each.name for each in learners if each.left_untouched(lesson)]
    table = lesson_table(lesson, [each for each in learners if each.name not in absent + untouched])
    others = {"Handed in untouched": untouched, "Not handed in": absent}
    lists = [f"  {label}: {', '.join(names)}" for label, names in others.items() if names]
    return [f"{lesson}: {len(learners) - len(absent)} handed in", *table, *lists]


def common_mistakes(learners: list[Learner]) -> list[str]:
    """The ten named mistakes that stop the most learners, and whom they stop."""
    stuck = defaultdict(list)
    for learner in learners:
        for exercise, _, mistake in learner.results.values():
            if mistake:
                stuck[f"{mistake} in {exercise}"].append(learner.name)
    ranked = sorted(stuck.items(), key=lambda item: (-len(item[1]), item[0]))[:10]
    return [f"  {len(names):>2}  {what}: {', '.join(names)}" for what, names in ranked] or ["  None named."]


def as_text(learners: list[Learner]) -> str:
    """A table for each lesson that was handed in, the common mistakes, and notes on the files."""
    known = [learner for learner in learners if learner.lessons]
    parts = [lesson_part(name, known) for name in LESSONS if any(name in each.lessons for each in known)]
    if parts:
        parts += [[LEGEND], ["Most common mistakes", *common_mistakes(learners)]]
    if notes := [f"  {note}" for learner in learners for note in learner.notes]:
        parts.append(["Notes", *notes])
    return "\n\n".join("\n".join(part) for part in parts)


def as_csv(learners: list[Learner]) -> bytes:
    """A row for each learner. The byte order mark is what tells a spreadsheet how to read accents."""
    names = [name for name, lesson in LESSON_OF.items() if any(lesson in each.lessons for each in learners)]
    rows = [["learner", *names, "mistakes", "notes"]]
    for learner in learners:
        results = [learner.results.get(name) for name in names]
        statuses = [result.status.replace("_", " ") if result else "" for result in results]
        mistakes = ", ".join(
            f"{each.mistake} in {each.exercise}" for each in results if each and each.mistake
        )
        rows.append([learner.name, *statuses, mistakes, " ".join(learner.notes)])
    sheet = io.StringIO()
    as_typed = [["'" + cell if cell.startswith(tuple("=+-@")) else cell for cell in row] for row in rows]
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows(as_typed)
    return sheet.getvalue().encode("utf-8-sig")
