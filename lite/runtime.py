"""Lays out the Python that runs in the browser: Pyodide, the libraries, the course, and a lock file."""

import hashlib
import io
import json
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lite import HERE, ROOT
from lite.fetch import PYODIDE

Files = dict[str, bytes]
Entries = dict[str, dict[str, Any]]

LIBRARIES = """
    anywidget asttokens comm executing ipython ipython-pygments-lexers ipywidgets matplotlib-inline micropip
    numpy prompt-toolkit psygnal pure-eval pygments stack-data traitlets typing-extensions wcwidth
""".split()  # noqa: SIM905
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK = "pyodide-lock.json"
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"


def unpack_core(archive: Path, folder: Path) -> dict[str, Any]:
    """Write Pyodide's own files, and return its official lock."""
    with tarfile.open(archive) as tar:
        files = {Path(each.name).name: file.read() for each in tar if (file := tar.extractfile(each))}
    for name in CORE:
        (folder / name).write_bytes(files[name])
    return dict(json.loads(files[LOCK]))


def python_side(wheel: Path) -> Files:
    """A wheel without its front-end extensions, which Python never reads, and without its tests."""
    unused = (".data/", "/labextension/", "/nbextension/", "/tests/")
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if not any(part in name for part in unused)]
        return {name: archive.read(name) for name in names}


def package(folder: Path, name: str) -> Files:
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def write_package(folder: Path, name: str, version: str, files: Files) -> dict[str, Any]:
    """Write an archive and return its lock entry. The hash in its name keeps an old one from being reused."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED)
    digest = hashlib.sha256(packed.getvalue()).hexdigest()
    file_name = f"{name}-{digest[:12]}.zip"
    (folder / file_name).write_bytes(packed.getvalue())
    return {
        "name": name,
        "version": version,
        "file_name": file_name,
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }


def with_dependencies(name: str, official: Entries) -> Iterator[str]:
    yield name
    for needed in official[name]["depends"]:
        yield from with_dependencies(needed, official)


def chart_entries(official: Entries) -> Entries:
    """PyPI has no matplotlib for the browser, so it comes from Pyodide's distribution, with its hashes."""
    entries = {}
    for name in with_dependencies("matplotlib", official):
        entry = official[name]
        # The kernel's charts.py loads these, and its downloads.py loads NumPy, so no import may.
        depends = [needed for needed in entry["depends"] if needed != "numpy"]
        entries[name] = entry | {
            "file_name": DISTRIBUTION + entry["file_name"],
            "imports": [],
            "depends": depends,
        }
    return entries


def write_runtime(folder: Path, core: Path, wheels: Iterable[Path], tools: Path) -> dict[str, Any]:
    """Fill the folder, and return the options with which Pyodide is to start."""
    folder.mkdir(parents=True)
    lock = unpack_core(core, folder)
    kernel_wheels = [next(tools.rglob(f"{name}-*.whl")) for name in KERNEL_WHEELS]
    ours: Entries = {}
    for wheel in [*wheels, *kernel_wheels]:
        name, version, *_ = wheel.name.split("-")
        name = name.replace("_", "-")
        ours[name] = write_package(folder, name, version, python_side(wheel))
    course = package(ROOT / "mathgames", "mathgames") | package(HERE / "kernel", "mathgames_browser")
    ours["mathgames"] = write_package(folder, "mathgames", "0", course)
    # The kernel insists on a package called jedi, which is 5 MB. IPython completes names without it.
    ours["jedi"] = write_package(folder, "jedi", "0", {})
    lock["packages"] = chart_entries(lock["packages"]) | ours
    text = json.dumps(lock, indent=1).encode()
    (folder / LOCK).write_bytes(text)
    return {
        "lockFileURL": f"./static/pyodide/{LOCK}?{hashlib.sha256(text).hexdigest()[:12]}",
        "packages": sorted(set(ours) - {"numpy"}),
        "env": {"PYTHONSTARTUP": "/lib/python3.14/site-packages/mathgames_browser/startup.py"},
    }
