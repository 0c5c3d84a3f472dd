"""Where one learner stands, going by their log and their saved notebooks."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from mathgames.exercises import CORE, NOTEBOOK_OF, NOTEBOOKS, PATHS, SIDE_TRIPS, TASKS, Notebook
from mathgames.study.progress.card import Mark, Summary
from mathgames.workspace.files import NOTEBOOK_ENDING
from mathgames.workspace.history import NEVER, History
from mathgames.workspace.log import Entry
from mathgames.workspace.saved_work import read_work

NEWER = "#newer"  # the browser edition then opens its own version, beside the learner's older copy


class Saved(NamedTuple):
    """One notebook in the learner's folder."""

    name: str
    landings: dict[str, str]  # for each exercise that it checks, the id of the cell to link to
    entries: list[Entry]  # its saved verdicts, dated by the file
    problems: list[str]


def read_saved(path: Path) -> Saved:
    work = read_work(path)
    problems = [f"{path.name} {problem}." for problem in work.problems]
    if problems and not work.results:
        return Saved(path.name, {}, [], problems)
    time = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    entries = [
        Entry(time=time, exercise=each.exercise, status=each.status, mistake=each.mistake or "")
        for each in work.results
        if each.status != "not_started"
    ]
    return Saved(path.name, work.landings, entries, problems)


def notebooks_in(folder: Path) -> list[Saved]:
    return [read_saved(path) for path in sorted(folder.glob("[!.]*")) if NOTEBOOK_ENDING.search(path.name)]


def with_saved_verdicts(logged: list[Entry], files: list[Saved]) -> list[Entry]:
    """Add the verdicts that only a notebook's outputs hold, as in the first release."""
    known = {(each.exercise, each.status) for each in logged if each.kind == "check"}
    saved = [each for file in files for each in file.entries if (each.exercise, each.status) not in known]
    return sorted([*logged, *saved], key=lambda entry: entry.time)


def copies_of(notebook: Notebook, files: list[Saved]) -> list[Saved]:
    """Those of this version come first."""
    copies = [file for file in files if file.name.startswith(notebook.stem)]
    return sorted(copies, key=lambda file: file.landings.keys() != set(notebook.exercises))


def link_to(name: str, files: list[Saved]) -> str:
    """To the work last edited, or an attempt in another notebook, or the top of a fresh one."""
    copies, original = copies_of(NOTEBOOK_OF[name], files), f"{NOTEBOOK_OF[name].stem}.ipynb"
    attempts = [file for file in files if any(each.exercise == name for each in file.entries)]
    holding = [file for file in files if file in copies and name in file.landings]
    if not holding + attempts:
        return original + NEWER * any(file.name == original for file in copies)
    file = min(holding + attempts, key=lambda file: not file.entries)
    cell = file.landings.get(name) if file.entries else None
    return quote(file.name) + (f"#cell-id={quote(cell)}" if cell else "")


def came_later(name: str, files: list[Saved]) -> bool:
    """Has the learner worked only in a version of its notebook that did not have this exercise yet?"""
    begun = [file for file in copies_of(NOTEBOOK_OF[name], files) if file.entries]
    return bool(begun) and not any(name in file.landings for file in begun)


def next_steps(checked: list[str], waiting: list[str]) -> list[str]:
    """Onward from the last check, or else along a path that was begun, or else into each path left."""

    def on(route: list[Notebook], names: list[str]) -> list[str]:
        return [name for name in names if NOTEBOOK_OF[name] in route]

    order = list(TASKS)
    *_, last = order[0], *(name for name in checked if NOTEBOOK_OF[name] not in SIDE_TRIPS)
    route = next(route for route in (CORE, *PATHS.values()) if NOTEBOOK_OF[last] in route)
    ahead = [name for name in on(route, waiting) if name in order[order.index(last) :]]
    begun = [name for path in PATHS.values() if on(path, checked) for name in on(path, waiting)]
    choices = [name for path in PATHS.values() for name in on(path, waiting)[:1]]
    return ahead[:1] or begun[:1] or choices or on(CORE, waiting)[:1]


def summary(logged: list[Entry], folder: Path) -> Summary:
    files, history = notebooks_in(folder), History(folder)
    files.sort(key=lambda file: history.version_of(file.name).time if file.landings else NEVER, reverse=True)
    checks = [
        each for each in with_saved_verdicts(logged, files) if each.kind == "check" and each.exercise in TASKS
    ]
    passes = [each for each in checks if each.status == "passed"]
    statuses = {each.exercise: each.status for each in checks + passes}
    answers = {each.exercise: each.code for each in passes if each.code}
    marks = {
        name: Mark(name, statuses.get(name, ""), task.stretch, link_to(name, files), answers.get(name, ""))
        for name, task in TASKS.items()
    }
    waiting = [
        name
        for name, mark in marks.items()
        if not mark.stretch and (mark.status == "failed" or not (mark.status or came_later(name, files)))
    ]
    steps = next_steps([each.exercise for each in checks], waiting)
    skipped = [name for name in waiting[:1] if NOTEBOOK_OF[name] in CORE and name not in steps]
    homes = {each.stem: file.name for each in NOTEBOOKS for file in copies_of(each, files)[:1]}
    links = {each.stem: quote(homes.get(each.stem, f"{each.stem}.ipynb")) for each in NOTEBOOKS}
    problems = [problem for file in files for problem in file.problems]
    return Summary(marks, links, steps, skipped, problems[:5])
