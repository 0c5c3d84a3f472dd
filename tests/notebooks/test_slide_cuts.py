"""Where the lessons are cut into slides, and what their words may assume about it."""

import re
from itertools import pairwise

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from mathgames.exercises import NOTEBOOKS
from notebooks.source.cells import cells_of
from notebooks.source.slides import slide_types

every_lesson = pytest.mark.parametrize("stem", [each.stem for each in NOTEBOOKS if each.lesson is not None])


@every_lesson
def test_no_text_points_above_or_below_since_that_may_be_another_slide(stem):
    texts = [cell.source for cell in cells_of(stem, False) if cell.cell_type == "markdown"]
    assert not re.findall(r"(?i).*\b(?:above|below)\b(?! \d).*", "\n".join(texts))


@every_lesson
def test_a_question_has_its_slide_to_itself_and_a_check_is_with_its_answer(stem):
    cells = cells_of(stem, True)
    kinds = slide_types(cells)
    for index, (before, cell) in enumerate(pairwise(cells), 1):
        if "question" in before.metadata.get("tags", []) + cell.metadata.get("tags", []):
            assert kinds[index] == "slide"
        if cell.cell_type == "code" and re.search(r"(?m)^check\(", cell.source):
            assert before.cell_type == "code" and index not in kinds


def test_a_long_task_gives_way_to_the_answer_and_its_check():
    task, answer = new_markdown_cell("A step.\n\n" * 10), new_code_cell("line\n" * 14)
    assert slide_types([task, answer, new_code_cell("check(f)")]) == {0: "slide", 1: "slide"}
