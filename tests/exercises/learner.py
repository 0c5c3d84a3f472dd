"""A learner at work in a lesson: its imports are run, and its earlier exercises are solved."""

import re
import textwrap
from functools import cache
from html import unescape
from pathlib import Path

from mathgames import check
from mathgames.exercises import LESSONS, TASKS
from mathgames.tutor.tasks import Exercise
from tests.tutor.cells import run_cell

SOURCE = Path(__file__).parents[2] / "notebooks" / "source"
EXERCISES = [name for name, task in TASKS.items() if isinstance(task, Exercise)]
QUESTIONS = [name for name in TASKS if name not in EXERCISES]
STEMS = {task.name: stem for stem, lesson in LESSONS.items() for task in lesson}


@cache
def cells_of(stem):
    return re.findall(r"(?ms)^```python[^\n]*\n(.*?)^```", (SOURCE / f"{stem}.md").read_text("utf-8"))


def stub(name):
    [found] = [cell for cell in cells_of(STEMS[name]) if re.match(rf"def {name}\(|{name} = \.\.\.", cell)]
    return found


@cache
def earlier_cells(name):
    cells = cells_of(STEMS[name])
    imports = re.findall(r"(?m)^(?:from \S+ )?import .*", "".join(cells[: cells.index(stub(name))]))
    solved = [task.solution for task in LESSONS[STEMS[name]]]
    solved = solved[: solved.index(TASKS[name].solution)]
    return "\n".join([line for line in imports if not re.search("boards|matplotlib", line)] + solved)


def written(name, source, **options):
    """The value of `name` after the source is run at that point in the lesson."""
    return run_cell(source, run_cell(earlier_cells(name)), **options)[name]


def definition(name, body):
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    return f"def {name}({', '.join(TASKS[name].parameters)}):\n{body}\n"


def answer(name, body, before="", **options):
    return written(name, f"{textwrap.dedent(before)}\n{definition(name, body)}", **options)


def checked(name, body, before="", **options):
    return check(answer(name, body, before, **options))


def edited(text, *edits):
    """The text after each (old, new) replacement in turn."""
    text = textwrap.dedent(text)
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, f"{old!r} is not in {text}"
        text = text.replace(old, new)
    return text


def card(verdict):
    return verdict._repr_mimebundle_()["text/html"]


def alt_text(verdict):
    [alt] = re.findall(r'<img alt="([^"]+)" src="data:image/', card(verdict))
    return unescape(alt)
