"""The benchmark's baseline: JupyterLite and its kernel as they come, with one notebook that holds 1 + 1."""

import json
import shutil
import tempfile
from pathlib import Path

import nbformat

from lite import fetch, jupyter, runtime
from lite.lessons import KERNEL

FOR_IPYTHON = [*runtime.FOR_IPYTHON, "prompt-toolkit", "wcwidth"]
DEPENDS = {"ipython": FOR_IPYTHON, "jedi": ["parso"]}


def lock_entry(wheel):
    name, version = runtime.name_of(wheel), wheel.name.split("-")[1]
    return name, runtime.lock_entry(name, wheel) | {"version": version, "depends": DEPENDS.get(name, [])}


def build_bare(site):
    """What the kernel would fetch from Pyodide's distribution is served beside it, as the course's is."""
    wheels = fetch.wheels(["comm", "ipython", "jedi", "micropip", "parso", *FOR_IPYTHON])
    with tempfile.TemporaryDirectory() as scratch:
        recipe = Path(scratch)
        pyodide = recipe / "static" / "pyodide"
        pyodide.mkdir(parents=True)
        lock = runtime.unpack_core(fetch.pyodide(), pyodide) | {"packages": dict(map(lock_entry, wheels))}
        (pyodide / runtime.LOCK).write_text(json.dumps(lock))
        for wheel in wheels:
            shutil.copy(wheel, pyodide)
        (recipe / "files").mkdir()
        cells = [nbformat.v4.new_code_cell("1 + 1")]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
        nbformat.write(notebook, recipe / "files" / "sum.ipynb")
        jupyter.write_json(
            recipe / "jupyter-lite.json", {"jupyter-config-data": {"exposeAppInBrowser": True}}
        )
        jupyter.build_jupyterlite(fetch.tools(), recipe, site, "--apps=notebooks")
