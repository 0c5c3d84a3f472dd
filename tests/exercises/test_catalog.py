import re
from pathlib import Path

from mathgames.exercises import LESSONS, TASKS
from mathgames.tutor import diagnosis
from mathgames.tutor.tasks import Exercise

CATALOG = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text("utf-8")


def row_of(task):
    """Saved notebooks rely on these names, so a row may gain a mistake but never lose anything."""
    call = f"({', '.join(task.parameters)})" if isinstance(task, Exercise) else ""
    mistakes = ", ".join(dict.fromkeys(each.name for each in task.mistakes))
    return f"| `{task.name}{call}`{' *' * task.stretch} | {mistakes} |"


def test_the_catalog_lists_exactly_the_exercises_and_their_mistakes():
    assert len(TASKS) == sum(map(len, LESSONS.values())), "Two exercises share a name"
    listed = re.findall(r"(?m)^\| `.*", CATALOG.partition("## Lesson 0")[2])
    assert listed == [row_of(task) for task in TASKS.values()]


def test_the_catalog_lists_the_general_mistakes():
    listed = re.findall(r"(?m)^\| `([\w-]+)`", CATALOG.partition("## Lesson 0")[0])
    assert set(listed) == {*diagnosis.FIRST, *diagnosis.LAST, "called-it", "wrong-parameters"}
