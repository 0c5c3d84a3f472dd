"""The steps of a build, in order."""

import tempfile
from pathlib import Path

from lite import ROOT, fetch, jupyter
from lite.folder import deliver, earlier_files
from lite.front import write_front_page
from lite.lessons import for_the_kernel, write_lessons
from lite.runtime import LIBRARIES, write_runtime

APPS = ["--apps=notebooks", "--apps=tree", "--apps=edit"]


def announce(number: int, step: str) -> None:
    print(f"[{number}/5] {step} ...", flush=True)


def build(folder: Path) -> None:
    earlier_files(folder)  # a wrong folder is refused before anything is fetched
    announce(1, "Fetching Python for the browser, with npm")
    core = fetch.pyodide()
    announce(2, "Fetching JupyterLite, with pip")
    tools = fetch.tools()
    announce(3, "Fetching the course's libraries, with pip")
    libraries, extensions = fetch.wheels(LIBRARIES), fetch.wheels(jupyter.EXTENSIONS)
    with tempfile.TemporaryDirectory() as scratch:
        recipe, site = Path(scratch, "recipe"), Path(scratch, "site")
        announce(4, "Packing the lessons, and compiling the libraries")
        editions = write_lessons(ROOT / "notebooks", recipe / "files")
        lessons = for_the_kernel(recipe / "files")
        pyodide_options = write_runtime(recipe / "static" / "pyodide", core, libraries, tools, lessons)
        jupyter.unpack_extensions(extensions, recipe / "labextensions")
        jupyter.add_page_extension(recipe / "labextensions")
        jupyter.write_settings(recipe, pyodide_options, editions)
        announce(5, "Building the site")
        jupyter.build_jupyterlite(tools, recipe, site, *APPS)
        write_front_page(site)
        deliver(site, folder)
