"""Builds the notebooks from their sources: python -m notebooks.source.build [START_OF_NAME ...]"""

import contextlib
import io
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from mathgames.exercises import TASKS, Notebook
from mathgames.server.saving import WIDGET_VIEW
from mathgames.words import WORDS
from mathgames.workspace.verdict_record import MIME
from notebooks.source.catalog import PAGE, catalog
from notebooks.source.cells import BY_STEM, SOURCE, cells_of, has_tag, questions_of
from notebooks.source.contents import checked_in
from notebooks.source.questions import require_agreement
from notebooks.source.slides import SLIDE_STYLE, slide_types
from notebooks.source.staging import build_in_a_copy

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
WORD_LIST = "words.txt"


def path_of(stem: str, solved: bool) -> Path:
    return SOURCE.parent / ("solutions" if solved else "") / f"{stem}.ipynb"


def versions_of(notebook: Notebook) -> list[bool]:
    """Whether each version is solved. With nothing to solve, a notebook has only one."""
    return [True, False] if notebook.exercises else [False]


def unrun(stem: str, solved: bool) -> NotebookNode:
    metadata = {"kernelspec": KERNEL, "mathgames": {"lesson": stem, "solved": solved}, **SLIDE_STYLE}
    notebook: NotebookNode = nbformat.v4.new_notebook(cells=cells_of(stem, solved), metadata=metadata)
    return notebook


def run(notebook: NotebookNode, home: Path) -> None:
    """Run every cell in an empty folder, and keep only what is the same on every machine."""
    with TemporaryDirectory() as folder:
        shutil.copy(home / WORD_LIST, folder)
        client = NotebookClient(
            notebook, store_widget_state=False, record_timing=False, coalesce_streams=True
        )
        client.widget_registry.clear()  # like nbval, take what `interact` first shows as the cell's output
        client.execute(cwd=folder, stderr=subprocess.DEVNULL)
        for program in Path(folder).glob("*.py"):
            shutil.copy(program, home)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def require_verdicts(notebook: NotebookNode, stem: str, status: str) -> None:
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    records = [output.data[MIME] for output in outputs if MIME in output.get("data", {})]
    found = [(record["exercise"], record["status"]) for record in records]
    if found != [(name, status) for name in BY_STEM[stem].exercises]:
        raise ValueError(f"Each exercise of {stem} should be checked once, and be {status}. Found: {found}")


def lines_shown(cell: NotebookNode) -> list[str]:
    """What a cell shows. An error counts as its name."""
    texts = [each.get("ename") or each.get("text") or each.data["text/plain"] for each in cell.outputs]
    return [line for text in texts for line in text.splitlines()]


def lines_printed(code: str) -> list[str]:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    return printed.getvalue().splitlines()


def require_true_answers(notebook: NotebookNode, stem: str) -> None:
    """A question about what some code shows must agree with that code."""
    places = [index for index, cell in enumerate(notebook.cells) if has_tag(cell, "question")]
    for index, question in zip(places, questions_of(stem), strict=True):
        if question.kind == "Predict":
            require_agreement(question, lines_shown(notebook.cells[index + 1]))
        elif question.code:
            require_agreement(question, lines_printed(question.code))


def build(stem: str) -> dict[bool, NotebookNode]:
    """Each version, keyed by whether it is solved."""
    versions = {solved: unrun(stem, solved) for solved in versions_of(BY_STEM[stem])}
    for solved, notebook in versions.items():
        run(notebook, path_of(stem, solved).parent)
        require_verdicts(notebook, stem, "passed" if solved else "not_started")
        require_true_answers(notebook, stem)
    # Slides are cut to fit the solved version, which leaves room to write the answers in front of a class.
    for index, kind in slide_types(versions.get(True, versions[False]).cells).items():
        for notebook in versions.values():
            notebook.cells[index].metadata["slideshow"] = {"slide_type": kind}
    for cell in versions[False].cells:
        if has_tag(cell, "predict"):
            cell.outputs, cell.execution_count = [], None
    return versions


@contextlib.contextmanager
def blaming(stem: str) -> Iterator[None]:
    """Stop with the name of the source, and the cause."""
    place = f"notebooks/source/{stem}.md"
    try:
        yield
    except CellExecutionError as error:
        cell = str(error).split("------------------")[1]
        sys.exit(f"{place}: this cell stops with {error.ename}: {error.evalue}{cell}")
    except ValueError as error:
        sys.exit(f"{place}: {error}")


def require_a_place(stem: str) -> None:
    """The course must know each exercise of a source, and where the notebook belongs."""
    path = SOURCE / f"{stem}.md"
    supplied = re.findall(r"(?m)^\{\{(\w+)\}\}$", path.read_text("utf-8"))
    for name in [*checked_in(path), *supplied]:
        if name not in TASKS:
            raise ValueError(f"{name} has no model answer in mathgames/exercises, or no lesson checks it.")
    if (BY_STEM[stem].lesson or 0) > 9:
        raise ValueError("a notebook's name starts with the number of its lesson, from 00 to 09.")


def build_in_place(starts: list[str]) -> None:
    for stem in BY_STEM:
        with blaming(stem):
            require_a_place(stem)
    PAGE.write_text(catalog(), "utf-8", newline="\n")
    for solved in (False, True):
        path_of("", solved).with_name(WORD_LIST).write_text("\n".join(WORDS) + "\n", "utf-8", newline="\n")
    prefixes = tuple(re.sub(r"^(?=\d(?!\d))", "0", start) for start in starts) or ("",)  # 3b is 03b
    stems = [stem for stem in BY_STEM if stem.startswith(prefixes)]
    if not stems:
        sys.exit(f"No source in notebooks/source has a name that starts with {' or '.join(starts)}.")
    for stem in stems:
        with blaming(stem):
            versions = build(stem)
        for solved, notebook in versions.items():
            path_of(stem, solved).write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")
        print("Built", stem, flush=True)


if __name__ == "__main__":
    build_in_a_copy(sys.argv[1:])
