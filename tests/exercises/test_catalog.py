from mathgames.exercises import NOTEBOOKS, TASKS
from mathgames.tutor import diagnosis
from notebooks.source.catalog import GENERAL, PAGE, catalog


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == catalog(), "Run python -m notebooks.source.catalog"


def test_no_two_exercises_share_a_name():
    assert len(TASKS) == sum(len(notebook.exercises) for notebook in NOTEBOOKS)


def test_every_general_mistake_is_described():
    assert {*diagnosis.OUTSIDE, *diagnosis.PLAIN, *diagnosis.CLUES, *diagnosis.SYMPTOMS} <= set(GENERAL)
