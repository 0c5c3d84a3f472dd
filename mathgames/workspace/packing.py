"""Packs a learner's work into a zip, and brings it back without overwriting anything."""

import io
import os
import posixpath
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from mathgames.arguments import BadValueError
from mathgames.workspace.files import write_whole
from mathgames.workspace.log import LOG, append, log_of
from mathgames.workspace.versions import fingerprint, names_beside, relinked

MOST_MEGABYTES, MOST_FILES = 200, 2000
NOT_WORK = {"solutions", "source", "__pycache__", "__MACOSX"}


def is_work(name: str) -> bool:
    """Hidden names are out, and with them `..`. So is a name that Windows would take for another place."""
    parts = name.split("/")
    is_plain = all(part and not part.startswith(".") for part in parts) and not {"\\", ":"} & set(name)
    return (
        is_plain and not NOT_WORK & set(parts) and not (name.startswith("my_work") and name.endswith(".zip"))
    )


def require_small(sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_MEGABYTES * 1_000_000:
        raise BadValueError(f"That is too much: the limit is {MOST_FILES:,} files and {MOST_MEGABYTES} MB.")


def pack(folder: Path) -> bytes:
    """A zip of the log, the notebooks, and the learner's other files."""
    names: list[str] = []
    for place, folders, files in os.walk(folder):
        folders[:] = filter(is_work, folders)
        names += filter(is_work, (Path(place, file).relative_to(folder).as_posix() for file in files))
    paths = {name: folder / name for name in sorted(names) if (folder / name).is_file()}
    require_small([path.stat().st_size for path in paths.values()])
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(LOG, log_of(folder))
        for name, path in paths.items():
            archive.writestr(name, path.read_bytes())
    return packed.getvalue()


def unpacked(packed: bytes) -> dict[str, bytes]:
    """The files beside the log. Safari unzips a download, and zipping it again puts them in a folder."""
    try:
        with ZipFile(io.BytesIO(packed)) as archive:
            require_small([member.file_size for member in archive.infolist()])
            [log] = [name for name in archive.namelist() if posixpath.basename(name) == LOG]
            top = log.removesuffix(LOG)
            names = [name.removeprefix(top) for name in archive.namelist() if name.startswith(top)]
            return {name: archive.read(top + name) for name in names if name == LOG or is_work(name)}
    except BadValueError:
        raise
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise BadValueError(
            "That file is damaged, or is not packed work. Choose the zip from Pack my work."
        ) from None


def restore(packed: bytes, folder: Path) -> list[str]:
    """Add what the folder lacks, and return the names of the files that were added."""
    files = unpacked(packed)
    lines, known = files.pop(LOG).splitlines(), set(log_of(folder).splitlines())
    append(folder, [line for line in lines if line and line not in known])
    places: dict[str, str] = {}
    added = []
    for name, content in files.items():
        for place in names_beside(name, "restored"):
            path = folder / place
            if (
                not os.path.lexists(path)
                and place not in places.values()
                and (place == name or place not in files)
            ):
                added.append(name)
                break
            if path.is_file() and fingerprint(path.read_bytes()) == fingerprint(content):
                break
        places[name] = place
    for name in added:
        (folder / places[name]).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / places[name], relinked(name, files[name], places))
    return [places[name] for name in added]
