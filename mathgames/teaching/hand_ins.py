"""Goes through a folder or a zip of handed-in work, within limits, and unpacks nothing to disk."""

import io
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from mathgames.teaching.names import PathParts, label_of, lesson_named, path_text
from mathgames.typed import decode
from mathgames.workspace.files import NOTEBOOK_ENDING
from mathgames.workspace.log import LOG, learner_name, parse_log
from mathgames.workspace.notebook import parse_notebook
from mathgames.workspace.saved_work import (
    MAX_MEGABYTES,
    MOST_TEXT,
    TOO_LARGE,
    Result,
    Work,
    is_name,
    mistake_in,
    parse_work,
)

MOST_FILES = 50_000
MOST_MEGABYTES = 2000  # of all that is read, once it is unpacked
ZIP_MEGABYTES = 200  # of a zip inside a zip, which is held in memory
MOST_ZIPS = 3  # one inside another
DEEPEST = 20

UNREADABLE = (
    BadZipFile,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
    struct.error,
    zlib.error,
)
MAY_BE_NOTEBOOK = re.compile(r"\.(json|txt)$|^[^.]*$", re.IGNORECASE)


class OverLimit(ValueError):
    """It ends the whole report, where a damaged file costs only its own learner."""


class File(NamedTuple):
    parts: PathParts
    size: int
    open: Callable[[], IO[bytes]]
    checksum: int | None = None  # which a zip has for each of its files

    @property
    def is_zip(self) -> bool:
        return self.parts[-1].lower().endswith(".zip")


def why_skipped(parts: PathParts) -> str | None:
    """The reason that a file holds nobody's work, if its path tells."""
    name, folders = parts[-1], [part.lower() for part in parts[:-1]]
    if "-checkpoint." in name or ".ipynb_checkpoints" in folders:
        return "Jupyter's own backup"
    if "solutions" in folders:
        return "in a solutions folder"
    if any(part.startswith((".", "__macosx")) and part not in (LOG, "..") for part in [*folders, name]):
        return "hidden"
    is_meant = NOTEBOOK_ENDING.search(name) or name == LOG or name.lower().endswith(".zip")
    return None if is_meant or MAY_BE_NOTEBOOK.search(name) else "not a notebook"


def path_of(member: ZipInfo) -> PathParts:
    name = member.filename
    if not member.flag_bits & 0x800:  # a Mac writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = decode(name.encode("cp437"), ["utf_8", "cp437"]) or name
    return tuple(part for part in re.split(r"[/\\]", name) if part not in ("", "."))


def open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise BadZipFile("it needs a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # no other kind can be unpacked within a limit
        raise BadZipFile("it is packed in an unusual way")
    return archive.open(member)


def work_in_log(content: bytes) -> Work:
    entries = parse_log(content)
    checks = [each for each in entries if each.kind == "check" and is_name(each.exercise)]
    results = [
        Result(
            each.exercise,
            each.status,
            mistake_in(each.status, each.mistake),
            (each.message or each.call)[:MOST_TEXT],
            each.code[:MOST_TEXT],
        )
        for each in checks
    ]
    return Work(name=learner_name(entries)[:80], results=results)


@dataclass
class HandIns:
    """Each path leads from the top, and goes through a zip as if it were a folder."""

    works: list[tuple[PathParts, Work]] = field(default_factory=list)
    skipped: dict[PathParts, str] = field(default_factory=dict)
    folders: list[PathParts] = field(default_factory=list)
    files: int = 0
    size: int = 0
    parsed: dict[tuple[int, int], Work] = field(default_factory=dict)  # untouched lessons are all alike

    def count(self, parts: PathParts) -> PathParts:
        self.files += 1
        if self.files > MOST_FILES:
            raise OverLimit(f"That is over the limit of {MOST_FILES:,} files. Report on a part at a time.")
        if len(parts) > DEEPEST:
            raise OverLimit(
                f"{path_text(parts)[:200]} is over the limit of {DEEPEST} folders, one inside another."
            )
        return parts

    def files_in(self, folder: Path, parts: PathParts, above: tuple[Path, ...] = ()) -> Iterator[File]:
        above = (*above, folder.resolve())
        for path in sorted(folder.iterdir()):
            place = self.count((*parts, path.name))
            try:
                if path.is_file():
                    yield File(place, path.stat().st_size, partial(open_file, path))
                elif not path.is_dir() or path.resolve() in above:
                    self.skipped[place] = "not a file"
                elif path.name.startswith(".") and path.name != ".ipynb_checkpoints":
                    self.skipped[place] = "a hidden folder"
                else:
                    self.folders.append(place)
                    yield from self.files_in(path, place, above)
            except OSError as error:
                self.works.append((place, Work(problems=[f"cannot be opened ({error.strerror})"])))

    def read_zip(self, stream: IO[bytes], parts: PathParts, zips: int) -> None:
        if zips > MOST_ZIPS:
            raise OverLimit(f"{path_text(parts)} is over the limit of {MOST_ZIPS} zips, one inside another.")
        with ZipFile(stream) as archive:
            files = []
            for member in archive.infolist():
                place = self.count((*parts, *path_of(member)))
                if member.filename.endswith(("/", "\\")) or place == parts:
                    self.folders.append(place)
                else:
                    files.append(
                        File(place, member.file_size, partial(open_member, archive, member), member.CRC)
                    )
            self.read_all(files, zips)

    def read_all(self, files: list[File], zips: int) -> None:
        wanted = []
        for file in files:
            if reason := why_skipped(file.parts):
                self.skip(file.parts, reason)
            elif file.size > 1_000_000 * (ZIP_MEGABYTES if file.is_zip else MAX_MEGABYTES):
                too_large = f"is over the limit of {ZIP_MEGABYTES} MB" if file.is_zip else TOO_LARGE
                self.works.append((file.parts, Work(problems=[too_large])))
            else:
                wanted.append(file)
        self.size += sum(file.size for file in wanted)
        if self.size > MOST_MEGABYTES * 1_000_000:
            raise OverLimit(f"That is over the limit of {MOST_MEGABYTES:,} MB. Report on a part at a time.")
        for file in wanted:
            try:
                self.read(file, zips)
            except OverLimit:
                raise
            except UNREADABLE as error:
                cause = getattr(error, "strerror", None) or str(error)[:80]
                self.works.append((file.parts, Work(problems=[f"is damaged, or cannot be opened ({cause})"])))

    def read(self, file: File, zips: int) -> None:
        name = file.parts[-1]
        if file.checksum and (file.checksum, file.size) in self.parsed and NOTEBOOK_ENDING.search(name):
            self.works.append((file.parts, self.parsed[file.checksum, file.size]))
            return
        with file.open() as stream:
            content = stream.read(file.size)
        if file.is_zip:
            self.folders.append(file.parts)
            self.read_zip(io.BytesIO(content), file.parts, zips + 1)
        elif name == LOG:
            self.works.append((file.parts, work_in_log(content)))
        elif NOTEBOOK_ENDING.search(name) or parse_notebook(content):
            self.works.append((file.parts, parse_work(content)))
            self.parsed[file.checksum or 0, file.size] = self.works[-1][1]
        else:
            self.skip(file.parts, "not a notebook")

    def empty_folders(self) -> list[tuple[PathParts, Work]]:
        """Those with a name and no notebook, beside others that have one. Each may be a learner's."""
        used = {parts[:depth] for parts, _ in self.works for depth in range(len(parts) + 1)}
        with_folders = used - {parts[:-1] for parts, _ in self.works if parts[:-1]}
        folders = {
            *self.folders,
            *(parts[:depth] for parts in self.skipped for depth in range(1, len(parts))),
        }
        return [
            (parts, Work(problems=["holds no notebook"]))
            for parts in sorted(folders - used)
            if parts[:-1] in with_folders and label_of(parts[-1]) and not why_skipped((*parts, "work"))
        ]

    def skip(self, parts: PathParts, reason: str) -> None:
        self.skipped[parts] = reason
        is_export = (
            parts[-1].lower().endswith((".pdf", ".html", ".py", ".docx")) and reason == "not a notebook"
        )
        if is_export and lesson_named(parts[-1]):
            self.works.append((parts, Work(problems=["is not a notebook: ask for the .ipynb file"])))


def read_hand_ins(path: Path) -> HandIns:
    found = HandIns()
    if path.is_dir():
        found.read_all(list(found.files_in(path, ())), 0)
        return found
    try:
        if not path.is_file():
            raise BadZipFile
        with path.open("rb") as stream:
            found.read_zip(stream, (), 1)
    except (OverLimit, PermissionError):
        raise
    except UNREADABLE:
        raise ValueError(
            f"{path} is not a folder or a sound zip: give the one that holds the handed-in notebooks."
        ) from None
    return found
