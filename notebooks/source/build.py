"""Builds both versions of each lesson from its source: python -m notebooks.source.build [NUMBER ...]"""

import re
import sys
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient

from mathgames.classroom.saving import WIDGET_VIEW
from mathgames.exercises import LESSONS
from mathgames.tutor.record import MIME
from notebooks.source.slides import SLIDE_STYLE, slide_types

SOURCE = Path(__file__).parent
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def path_of(stem, solved):
    return SOURCE.parent / ("solutions" if solved else "") / f"{stem}.ipynb"


def unrun(stem, solved):
    """The lesson's cells, with a model answer in place of each stub if it is the solved version."""
    cells = jupytext.reads((SOURCE / f"{stem}.md").read_text(encoding="utf-8"), "md").cells
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
        cell.metadata = {"tags": cell.metadata["tags"]} if "tags" in cell.metadata else {}
        if solved:
            cell.source = cell.source.replace("](python_sheet.md)", "](../python_sheet.md)")
    for task in LESSONS[stem] if solved else []:
        stubs = [cell for cell in cells if re.match(rf"def {task.name}\(|{task.name} = \.\.\.", cell.source)]
        if len(stubs) != 1:
            sys.exit(f"{stem} needs one cell that starts the answer to {task.name}, and has {len(stubs)}.")
        stubs[0].source = task.solution
    if solved:
        cells[0].source = cells[0].source.replace("\n", " (solved)\n", 1)
    metadata = {"kernelspec": KERNEL, "mathgames": {"lesson": stem, "solved": solved}, **SLIDE_STYLE}
    return nbformat.v4.new_notebook(cells=cells, metadata=metadata)


def run(notebook):
    """Run every cell, and keep only what is the same on every machine."""
    NotebookClient(notebook, store_widget_state=False, record_timing=False, coalesce_streams=True).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def require_verdicts(notebook, stem, status):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    records = [output.data[MIME] for output in outputs if MIME in output.get("data", {})]
    found = [(record["exercise"], record["status"]) for record in records]
    if found != [(task.name, status) for task in LESSONS[stem]]:
        sys.exit(f"Each exercise of {stem} should be checked once, in order, and be {status}. Found: {found}")


def build(stem):
    """Both versions, keyed by whether they are solved."""
    versions = {solved: unrun(stem, solved) for solved in (True, False)}
    for solved, notebook in versions.items():
        run(notebook)
        require_verdicts(notebook, stem, "passed" if solved else "not_started")
    # Slides are cut to fit the solved version, which leaves room to write the answers in front of a class.
    for index, kind in slide_types(versions[True].cells).items():
        for notebook in versions.values():
            notebook.cells[index].metadata["slideshow"] = {"slide_type": kind}
    for cell in versions[False].cells:
        if "predict" in cell.metadata.get("tags", []):
            cell.outputs, cell.execution_count = [], None
    return versions


if __name__ == "__main__":
    for number, stem in enumerate(LESSONS):
        if str(number) in sys.argv[1:] or not sys.argv[1:]:
            for solved, notebook in build(stem).items():
                path_of(stem, solved).write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")
            print("Built", stem)
