"""Gives a learner their own copy of the lessons, and opens it in JupyterLab."""

import hashlib
import json
import os
from pathlib import Path

from mathgames.classroom.files import write_whole

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the lessons inside the package; a checkout keeps them beside it.
ORIGINALS = PACKAGE / "notebooks" if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent / "notebooks"
FIRST_LESSON = "00_start_here.ipynb"
LEDGER = ".mathgames-copied.json"


def handouts(originals: Path) -> list[str]:
    """The relative names of the files that a learner gets."""
    names = sorted(path.relative_to(originals).as_posix() for path in originals.rglob("*") if path.is_file())
    return [name for name in names if not name.startswith((".", "source/")) and "/." not in name]


def read_ledger(folder: Path) -> dict[str, str]:
    """The hash that each original had when it was copied. Losing these costs only the news of changes."""
    try:
        return dict(json.loads((folder / LEDGER).read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def copy_lessons(originals: Path, folder: Path) -> list[str]:
    """Copy what the folder lacks, and return the names whose original has changed since it was copied."""
    if not (originals / FIRST_LESSON).is_file():
        raise ValueError(f"The lessons are missing from {originals}: install the course again.")
    if folder.is_relative_to(originals):
        raise ValueError(f"The original lessons are kept in {originals}: choose a folder outside it.")
    ledger, changed = read_ledger(folder), []
    for name in handouts(originals):
        content, copy = (originals / name).read_bytes(), folder / name
        digest = hashlib.sha256(content).hexdigest()
        if not os.path.lexists(copy):
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_whole(copy, content)
        if copy.is_file() and copy.stat().st_size == len(content) and copy.read_bytes() == content:
            ledger[name] = digest
        elif ledger.get(name, digest) != digest:
            changed.append(name)
    write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
    return changed


def start(folder: Path, options: list[str]) -> None:
    """Bring the folder up to date and serve it until the learner stops JupyterLab."""
    folder = Path(os.path.realpath(folder.expanduser()))
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file: name a folder for your work.")
    for name in copy_lessons(ORIGINALS, folder):
        print(f"{name} has changed since it was copied. To get the new one, rename yours and start again.")
    print(f"Your work is in {folder}")
    print(
        "Opening JupyterLab. Leave this window open while you work; press Ctrl+C twice to stop.", flush=True
    )

    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    ours = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    quiet = ["--ServerApp.log_level=WARN"]  # or Jupyter's chatter would scroll the lines above away
    LabApp.launch_instance(ours + (options or quiet))  # type: ignore[no-untyped-call]
