"""Fetches pinned packages through pip and npm, once: they are kept in lite/.cache."""

import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from lite import HERE, ROOT, BuildError

CACHE = HERE / ".cache"
PYODIDE = "314.0.8"
PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FOR_PYODIDE = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
TOOLS = ["doit", "jupyterlite-core", "jupyterlite-pyodide-kernel", "pkginfo"]


def pinned(names: Sequence[str]) -> list[str]:
    """Each name with its version: the browser's own pin if it has one, and otherwise the course's."""
    versions: dict[str, str] = {}
    for folder in (ROOT, HERE):
        text = (folder / "requirements.txt").read_text(encoding="utf-8")
        versions.update(re.findall(r"(?m)^([\w-]+)==([\w.]+)", text))
    return [f"{name}=={versions[name]}" for name in names]


def run(what: str, command: Sequence[str | Path], folder: Path, **environment: str) -> None:
    """Run a tool quietly. If it fails, its last lines go into the error."""
    done = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-20:]
        raise BuildError("\n    ".join([f"{what} failed, and said:", *last_lines]))


def cached(name: str, pins: Sequence[str], fill: Callable[[Path], None]) -> Path:
    """A folder filled for these pins. It gets its name only when whole, so a broken download is not kept."""
    folder = CACHE / f"{name}-{hashlib.sha256(' '.join(pins).encode()).hexdigest()[:12]}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        (CACHE / ".gitignore").write_text("*\n")
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            if not folder.exists():  # another build may have been quicker
                draft.rename(folder)
    return folder


def pip(folder: Path, *arguments: str) -> None:
    options = ["--no-deps", "--only-binary=:all:", "--no-input", "--disable-pip-version-check"]
    run("A download with pip", [sys.executable, "-m", "pip", *arguments, *options], folder)


def tools() -> Path:
    """A folder in which JupyterLite's builder is installed. What else it needs comes with the course."""
    pins = pinned(TOOLS)
    return cached("tools", pins, lambda folder: pip(folder, "install", "--target", ".", *pins))


def wheels(names: Sequence[str]) -> list[Path]:
    pins = pinned(names)
    folder = cached("wheels", pins, lambda folder: pip(folder, "download", *FOR_PYODIDE, *pins))
    return sorted(folder.glob("*.whl"))


def pyodide() -> Path:
    """The archive of Pyodide's core, which also holds the lock file of its whole distribution."""
    name = f"pyodide-{PYODIDE}.tgz"

    def fill(folder: Path) -> None:
        npm = shutil.which("npm")
        if not npm:
            raise BuildError(
                "It needs npm, to fetch Python for the browser, and npm was not found. "
                "Install Node.js from nodejs.org, which includes npm, and run this again."
            )
        run("A download with npm", [npm, "pack", f"pyodide@{PYODIDE}"], folder)
        digest = hashlib.sha512((folder / name).read_bytes()).digest()
        if base64.b64encode(digest).decode() != PYODIDE_SHA512:
            raise BuildError(f"npm delivered a {name} whose checksum is not the pinned one.")

    return cached("pyodide", [PYODIDE, PYODIDE_SHA512], fill) / name
