"""The course folder, which is the browser's storage. Every look at it is a round trip to the page."""

import sys

from pyodide.code import run_js
from pyodide_js import FS

DRIVE = FS.analyzePath("/drive").object.mount if FS.analyzePath("/drive").exists else None
FORGET = run_js("""(FS, drive) => {
    for (let node of [...FS.nameTable]) {
        for (; node; node = node.name_next) {
            if (node.mount === drive && FS.isFile(node.mode)) FS.hashRemoveNode(node);
        }
    }
}""")


def forget_files() -> None:
    """Python remembers which files exist, and would wait forever for one that the learner has deleted."""
    FORGET(FS, DRIVE)


def stop_was_pressed() -> bool:
    """No message reaches a busy kernel, but it can ask for a file. page/kernel.js answers for this one."""
    return DRIVE is not None and bool(DRIVE.type.API.lookup("/drive/.mathgames-stop").ok)


def search_last() -> None:
    """Otherwise each library's import would look in the course folder first."""
    sys.path.sort(key=lambda folder: folder == "")
