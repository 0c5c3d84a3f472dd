"""Edits change one thing, and leave the rest of the learner's text as it was."""

import ast

import pytest
from mathgames.tutor.edits import KINDS, bugs, edits

from mathgames.exercises import TASKS
from mathgames.tutor import Exercise

UNTIDY = """\
def f(größen):
\ttotal=0   # so far: "é"
\tfor n in größen:

\t\tif (n)<5: total+=n  # small ones
\treturn total
"""


def test_an_edit_keeps_comments_and_spacing():
    [edit] = [edit for edit in edits(UNTIDY) if "(n)<=5" in edit.source]
    assert edit.source == UNTIDY.replace("<5", "<=5")
    assert (edit.line, edit.kind) == (5, "wrong-comparison")
    assert edit.sentence == "`<` is not the right comparison here."


def test_a_moved_line_takes_its_comment_and_the_learners_indentation():
    [edit] = [edit for edit in edits(UNTIDY) if edit.kind == "set-only-once"]
    assert '\n\t\ttotal=0   # so far: "é"\n\t\tif' in edit.source


def test_a_bug_is_described_as_it_now_stands():
    [bug] = [bug for bug in bugs(UNTIDY) if "(n)>5" in bug.source]
    assert bug.sentence == "`>` is not the right comparison here."


@pytest.mark.parametrize("name", [name for name, task in TASKS.items() if isinstance(task, Exercise)])
def test_every_bug_in_a_model_answer_is_python_and_differs_on_its_own_line(name):
    source = TASKS[name].solution
    for bug in bugs(source):
        ast.parse(bug.source)
        pairs = zip(source.splitlines(), bug.source.splitlines(), strict=True)
        assert next(line for line, (old, new) in enumerate(pairs, 1) if old != new) == bug.line
    assert {edit.kind for edit in edits(source, source, results=["0"])} <= KINDS.keys()
