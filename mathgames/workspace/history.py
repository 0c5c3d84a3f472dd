"""Which versions of its files a folder has had. The log holds them, so they travel with each pack."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from mathgames.workspace.log import Entry, append, log_of, parse_log
from mathgames.workspace.starting import read_ledger
from mathgames.workspace.versions import fingerprint, is_untouched

NEVER = datetime.fromtimestamp(0, UTC)  # when an untouched lesson was last edited


class History:
    def __init__(self, folder: Path, carried: Sequence[Entry] = ()) -> None:
        self.folder = folder
        self.versions = parse_log(log_of(folder), ["file"])
        self.edited = {each.code: each.time for each in [*carried, *self.versions]}
        self.handed_out = {copy.cells for copy in read_ledger(folder).values()}

    def version(self, name: str, content: bytes, saved: datetime) -> Entry:
        """A known version keeps its date, since running or restoring a file saves it too."""
        code = fingerprint(content)
        time = NEVER if is_untouched(content, self.handed_out) else self.edited.get(code, saved)
        return Entry(kind="file", name=name, code=code, time=time)

    def version_of(self, name: str) -> Entry:
        path = self.folder / name
        return self.version(name, path.read_bytes(), datetime.fromtimestamp(path.stat().st_mtime, UTC))

    def remember(self, *versions: Entry) -> None:
        with suppress(OSError):  # a full disk must not stop a pack
            append(self.folder, [each.line() for each in versions if each not in self.versions])
