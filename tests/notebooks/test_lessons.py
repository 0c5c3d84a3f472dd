import ast
import builtins
import json
import re

import nbformat
import pytest

from mathgames.exercises import LESSONS
from mathgames.tutor import diagnosis
from notebooks.source.build import SOURCE, path_of, unrun

GENERAL = {*diagnosis.FIRST, *diagnosis.LAST, "called-it", "wrong-parameters"}
every_lesson = pytest.mark.parametrize("stem", LESSONS)
both_versions = pytest.mark.parametrize("solved", [False, True])


def read(stem, solved=False):
    return nbformat.read(path_of(stem, solved), as_version=4)


def sources(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


@every_lesson
@both_versions
def test_the_notebook_is_built_from_its_source(stem, solved):
    def essence(notebook):
        return [(cell.cell_type, cell.id, cell.source, cell.metadata.get("tags")) for cell in notebook.cells]

    assert essence(read(stem, solved)) == essence(unrun(stem, solved)), "Run python -m notebooks.source.build"


@every_lesson
@both_versions
def test_nothing_saved_depends_on_a_kernel_or_a_machine(stem, solved):
    text = path_of(stem, solved).read_text("utf-8")
    assert "widget-view" not in text and "widgets" not in json.loads(text)["metadata"]
    assert not re.search(r"site-packages|ipykernel_\d|iopub|nbval-(skip|ignore)", text)


@every_lesson
def test_only_predictions_are_saved_unrun(stem):
    for cell in read(stem).cells:
        if cell.cell_type == "code":
            predicted = "predict" in cell.metadata.get("tags", [])
            assert (cell.execution_count is None) == predicted, cell.source
            assert not (predicted and cell.outputs)


@every_lesson
def test_lesson_code_has_no_annotations_and_shadows_no_built_in(stem):
    for node in ast.walk(ast.parse("\n".join(sources(read(stem, solved=True), "code")))):
        assert not (
            getattr(node, "annotation", None)
            or getattr(node, "returns", None)
            or isinstance(node, ast.Lambda)
        )
        stored = node.id if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else None
        name = stored or getattr(node, "arg", None) if not isinstance(node, ast.keyword) else None
        assert name == "_" or name not in vars(builtins)


@every_lesson
def test_lesson_code_fits_a_narrow_window(stem):
    lines = "\n".join(sources(read(stem, solved=True), "code")).splitlines()
    assert not [line for line in lines if len(line) > 88]


@every_lesson
@both_versions
def test_every_link_leads_to_a_heading_or_a_file_of_the_course(stem, solved):
    here = path_of(stem, solved)
    for file, anchor in re.findall(
        r"\]\(([^#)]*)#?([^)]*)\)", "\n".join(sources(read(stem, solved), "markdown"))
    ):
        target = (here.parent / file if file else here).resolve()
        assert target.is_file() and target.is_relative_to(SOURCE.parent.resolve())
        if anchor:
            prose = "\n".join(sources(nbformat.read(target, as_version=4), "markdown"))
            assert anchor in [line.replace(" ", "-") for line in re.findall(r"(?m)^#+ (.*)", prose)]


@every_lesson
def test_stretch_exercises_come_after_the_place_to_stop(stem):
    before = "\n".join(cell.source for cell in read(stem).cells).partition("a good place to stop")[0]
    assert [task.name for task in LESSONS[stem] if not task.stretch] == re.findall(
        r"(?m)^check\((\w+)", before
    )


@every_lesson
def test_the_run_sheet_uses_the_checkers_names_for_mistakes(stem):
    teaching = (SOURCE.parents[1] / "docs" / "teaching.md").read_text("utf-8")
    [sheet] = re.findall(rf"(?ms)^### Lesson {int(stem[:2])}:.*?(?=^##|\Z)", teaching)
    [line] = re.findall(r"(?ms)^\*\*Expect.*?\n\n", sheet)
    named = set(re.findall(r"`([a-z]+(?:-[a-z]+)+)`", line))
    assert named and named <= {each.name for task in LESSONS[stem] for each in task.mistakes} | GENERAL
