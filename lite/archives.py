"""Reads, trims and writes the archives from which the browser unpacks its Python."""

import io
import zipfile
from fnmatch import fnmatch
from pathlib import Path

Files = dict[str, bytes]

NEVER_READ = ("*/", "*.data/*", "*/labextension/*", "*/nbextension/*", "*/tests/*")
# Sources that no lesson needs. The few of these that a start imports have become bytecode, and so stay.
SPARE = ("pygments/lexers", "_pyrepl", "multiprocessing", "pydoc_data", "wsgiref", "xmlrpc")


def read_archive(path: Path) -> Files:
    """Without the front-end extensions and the tests that a wheel may carry."""
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not any(fnmatch(name, each) for each in NEVER_READ)]
        return {name: archive.read(name) for name in names}


def read_package(folder: Path, name: str) -> Files:
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def zipped(files: Files) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            if not any(fnmatch(name, f"{folder}/*.py") for folder in SPARE):
                archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()
