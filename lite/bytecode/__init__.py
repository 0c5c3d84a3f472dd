"""Compiles the modules that every start imports, which would otherwise take most of the wait for Python.

Bytecode belongs to one version of Python, so Pyodide itself compiles it, under Node.js.
"""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from lite import BuildError
from lite.archives import Files
from lite.fetch import run

HERE = Path(__file__).parent


def compile_imports(pyodide: Path, packages: Iterable[Files]) -> Files:
    """Bytecode by the name of its source, for those packages and for the standard library."""
    node = shutil.which("node")
    if not node:
        raise BuildError("It needs Node.js, which was not found: install it from nodejs.org.")
    with tempfile.TemporaryDirectory() as scratch:
        installed, compiled = Path(scratch, "installed"), Path(scratch, "compiled")
        compiled.mkdir()
        for files in packages:
            for name, content in files.items():
                (installed / name).parent.mkdir(parents=True, exist_ok=True)
                (installed / name).write_bytes(content)
        run("Compiling with Node.js", [node, HERE / "run.mjs", pyodide], Path(scratch))
        return {
            path.relative_to(compiled).with_suffix(".py").as_posix(): path.read_bytes()
            for path in compiled.rglob("*.pyc")
        }


def in_place_of_source(files: Files, bytecode: Files) -> Files:
    kept = {name: content for name, content in files.items() if name not in bytecode}
    return kept | {f"{name}c": bytecode[name] for name in files if name in bytecode}


def beside_source(files: Files, bytecode: Files) -> Files:
    """For the course, which reads its own model answers."""
    cached = {}
    for name in files.keys() & bytecode.keys():
        folder, _, module = name.removesuffix(".py").rpartition("/")
        cached[f"{folder}/__pycache__/{module}.cpython-314.pyc"] = bytecode[name]
    return files | cached
