from mathgames.exercises import NOTEBOOKS, TASKS
from notebooks.source.catalog import PAGE, catalog


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == catalog(), "Run python -m notebooks.source.catalog"


def test_no_two_exercises_share_a_name():
    assert len(TASKS) == sum(len(notebook.exercises) for notebook in NOTEBOOKS)
