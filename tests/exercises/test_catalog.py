import inspect
import re

from mathgames.exercises import NOTEBOOKS, TASKS
from mathgames.tutor.explaining import diagnoses
from notebooks.source.catalog import GENERAL, PAGE, catalog


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == catalog(), "Run python -m notebooks.source.catalog"


def test_every_general_diagnosis_is_described():
    names = set(re.findall(r'(?:Diagnosis|slip)\(\s*"([\w-]+)"', inspect.getsource(diagnoses)))
    assert names and names <= set(GENERAL), "Describe it in GENERAL, in notebooks/source/catalog.py"


def test_no_two_exercises_share_a_name():
    assert len(TASKS) == sum(len(notebook.exercises) for notebook in NOTEBOOKS)
