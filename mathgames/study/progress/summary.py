"""Where one learner stands, going by their log and their saved notebooks."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from mathgames.exercises import NOTEBOOK_OF, NOTEBOOKS, TASKS, Notebook
from mathgames.study.progress.card import Mark, NotebookRow, Summary
from mathgames.workspace.files import NOTEBOOK_ENDING
from mathgames.workspace.log import Entry
from mathgames.workspace.saved_work import read_work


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


def next_exercise(checks: list[Entry], passed: set[str]) -> str | None:
    """The one last tried if it has not passed, or else the first after it. Stretches come last."""
    names = list(TASKS)
    last = names.index(checks[-1].exercise) if checks else 0
    waiting = [name for name in names[last:] + names[:last] if name not in passed]
    return min(waiting, key=lambda name: TASKS[name].stretch and name != names[last], default=None)


def home_of(notebook: Notebook, files: list[Saved]) -> Saved:
    """Among the copies of a notebook, one of this version: that with the most work, or the last added."""

    def merit(file: Saved) -> tuple[bool, int, str]:
        return file.landings.keys() == set(notebook.exercises), len(file.entries), file.name

    copies = [file for file in files if file.name.startswith(notebook.stem)]
    return max(copies, key=merit, default=Saved(f"{notebook.stem}.ipynb", {}, [], []))


def link_to(name: str, files: list[Saved]) -> str:
    """To the learner's own attempt wherever it is, or to the top of a notebook that they have not begun."""
    home = home_of(NOTEBOOK_OF[name], files)
    attempts = (file for file in [home, *files] if any(each.exercise == name for each in file.entries))
    file = next(attempts, home)
    cell = file.landings.get(name) if file.entries else None
    return quote(file.name) + (f"#cell-id={quote(cell)}" if cell else "")


def summary(logged: list[Entry], folder: Path) -> Summary:
    files = notebooks_in(folder)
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
    rows = [
        NotebookRow(
            each.title,
            each.lesson,
            quote(home_of(each, files).name),
            [marks[name] for name in each.exercises],
        )
        for each in NOTEBOOKS
        if each.exercises
    ]
    next_up = next_exercise(checks, {each.exercise for each in passes})
    problems = [problem for file in files for problem in file.problems]
    return Summary(rows, marks[next_up] if next_up else None, problems[:5])
