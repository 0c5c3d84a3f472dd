"""Where one learner stands, going by their log and their saved notebooks."""

from datetime import UTC, datetime
from pathlib import Path

from mathgames.classroom.log import Entry, log_of, parse_log
from mathgames.classroom.records import read_notebook


def with_saved_verdicts(logged: list[Entry], folder: Path) -> list[Entry]:
    """Add the verdicts that only a notebook's outputs hold, dated by their file."""
    entries, known = list(logged), {(each.exercise, each.status) for each in logged if each.kind == "check"}
    for path in sorted(folder.glob("[!.]*.ipynb")):
        for result in read_notebook(path).results:
            if result.status != "not_started" and (result.exercise, result.status) not in known:
                saved = datetime.fromtimestamp(path.stat().st_mtime, UTC)
                entries.append(
                    Entry(
                        time=saved,
                        exercise=result.exercise,
                        status=result.status,
                        mistake=result.mistake or "",
                    )
                )
    return sorted(entries, key=lambda entry: entry.time)


def entries_in(folder: Path) -> list[Entry]:
    return with_saved_verdicts(parse_log(log_of(folder)), folder)
