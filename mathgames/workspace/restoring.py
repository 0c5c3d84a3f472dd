"""Brings packed work back under its own names. What it replaces is untouched, or was packed before."""

import os
import re
import sys
from datetime import timedelta
from itertools import islice
from pathlib import Path

from mathgames.workspace.files import write_whole
from mathgames.workspace.history import NEVER, History
from mathgames.workspace.log import LOG, Entry, append, as_entry, learner_name, log_of, parse_log
from mathgames.workspace.saved_work import parse_work
from mathgames.workspace.versions import fingerprint, names_beside

UNDATED = NEVER + timedelta(days=1)  # release 1.1 packed no dates


class Restore:
    """`written` names the files that came back, and `news` is what else the learner must know."""

    def __init__(self, files: dict[str, bytes], folder: Path) -> None:
        self.files, self.folder = files, folder
        self.carried = parse_log(files[LOG], ["file"])
        self.history = History(folder, self.carried)
        self.written: list[str] = []
        self.news: list[str] = []

    def bring(self, name: str, content: bytes) -> None:
        path = self.folder / name
        if not os.path.lexists(path):
            return self.write(name, content)
        mine, theirs = self.history.version_of(name), self.history.version(name, content, UNDATED)
        if theirs == mine or theirs.time == NEVER:
            return
        if mine.time == NEVER:
            if parse_work(path.read_bytes()).landings.keys() - parse_work(content).landings.keys():
                beside = self.put_beside(name, path.read_bytes(), "new")
                self.news.append(f"{beside} has exercises that your {name} does not have.")
            self.write(name, content)
        elif mine in self.carried:
            self.write(name, content)
        elif theirs in self.history.versions:
            self.news.append(
                f"Your {name} is newer, so it stays. To get the old one, rename yours and restore again."
            )
        else:
            if theirs.time > mine.time:
                beside = self.put_beside(name, path.read_bytes(), "earlier")
                self.write(name, content)
            else:
                beside = self.put_beside(name, content, "restored")
            self.history.remember(mine, theirs)
            self.news.append(f"You changed {name} in two places. The other version is {beside}.")

    def write(self, name: str, content: bytes) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.folder / name, content)
        self.written.append(name)

    def put_beside(self, name: str, content: bytes, mark: str) -> str:
        def is_free(place: str) -> bool:
            path = self.folder / place
            other = path.read_bytes() if os.path.lexists(path) else self.files.get(place, content)
            return fingerprint(other) == fingerprint(content)

        place = next(filter(is_free, islice(names_beside(name, mark), 1, None)))
        write_whole(self.folder / place, content)
        return place


def restore(files: dict[str, bytes], folder: Path) -> Restore:
    """Takes what `unpacked` gives. A learner who has given a name keeps it."""
    done, failed = Restore(files, folder), []
    for name in sorted(files.keys() - {LOG}):
        try:
            done.bring(re.sub(r'[<>:"|?*\\]', "_", name) if sys.platform == "win32" else name, files[name])
        except (OSError, ValueError):
            failed.append(name)
            done.news.append(f"{name} could not be written here. It is still in the zip.")
    log = log_of(folder)
    known, is_named = set(log.splitlines()), learner_name(parse_log(log))

    def is_wanted(line: bytes) -> bool:
        entry = as_entry(line) or Entry()
        return not (entry.name in failed or (entry.kind == "name" and is_named))

    append(
        folder, [line for line in files[LOG].splitlines() if line and line not in known and is_wanted(line)]
    )
    return done
