import pytest

from mathgames.tutor.steps import MOST_STEPS, record_steps
from tests.tutor.cells import function

COUNTDOWN = """
def countdown(n):
    while n > 0:
        yield n
        n -= 1
"""


def steps_of(source, *args, **options):
    return record_steps(function(source, **options), args)


def marked(step):
    return step.source[step.line].strip()


def events(steps):
    return [step.note for step in steps if not step.note.startswith("About")]


def values_of(name, steps):
    return [step.variables[name] for step in steps if name in step.changed]


def test_each_line_is_marked_with_what_has_just_changed():
    steps = steps_of("def f(pegs):\n    x = [0, 0]\n    for c in pegs:\n        x[c] += 1\n    return x", [1])
    assert [(step.line, set(step.changed)) for step in steps] == [
        (1, {"pegs"}),
        (2, {"x"}),
        (3, {"c"}),
        (2, {"x"}),
        (4, set()),
        (4, set()),
    ]
    assert values_of("x", steps) == ["[0, 0]", "[0, 1]"]
    assert events(steps) == ["f returns [0, 1]."]


def test_the_arguments_are_left_alone():
    games = [[1]]
    assert events(steps_of("def f(games):\n    return games[0].pop()", games)) == ["f returns 1."]
    assert games == [[1]]


def test_a_generator_pauses_and_resumes():
    steps = steps_of(COUNTDOWN, 2, name="countdown")
    resumes = "Asked for another value, it resumes where it paused."
    assert events(steps) == [
        "countdown yields 2 and pauses.",
        resumes,
        "countdown yields 1 and pauses.",
        resumes,
        "countdown has reached its end: there are no more values.",
    ]
    assert {marked(step) for step in steps if "pause" in step.note} == {"yield n"}
    assert steps[-1].yielded == ("2", "1")


def test_a_generator_that_is_dropped_does_not_seem_to_resume():
    steps = steps_of(COUNTDOWN + "def f():\n    first = next(countdown(3))\n    return first")
    assert events(steps) == ["countdown yields 3 and pauses.", "f returns 3."]
    assert steps[-1].yielded == ()


@pytest.mark.parametrize("body", ["yield from countdown(2)", "for n in countdown(2): yield n"])
def test_a_generator_that_uses_another_lists_each_value_once(body):
    steps = steps_of(f"{COUNTDOWN}def f():\n    {body}")
    assert steps[-1].yielded == ("2", "1")
    assert steps[-1].note.startswith("f has reached its end")


@pytest.mark.parametrize("line", ["sum([c * n for c in range(3)])", "sum(c * n for c in range(3))"])
def test_a_comprehension_is_part_of_its_function(line):
    steps = steps_of(f"def f(n):\n    return {line}", 2)
    assert values_of("c", steps) == ["0", "1", "2"]
    assert all(step.variables["n"] == "2" and step.line == 1 for step in steps)
    assert {name for step in steps for name in step.variables} == {"n", "c"}
    assert events(steps) == ["f returns 6."]


def test_a_returned_generator_expression_shows_only_the_learners_code():
    steps = steps_of("def f(n):\n    n += 1\n    return (i for i in range(n))", 1)
    assert {marked(step) for step in steps} == {"n += 1", "return (i for i in range(n))"}
    assert steps[-1].yielded == ("0", "1")


def test_a_helper_is_entered_and_the_package_is_not():
    source = """
    from mathgames.mastermind import score
    def matches(code):
        return score(code, (0, 1)).matches
    def f(code):
        return matches(code) + 1
    """
    steps = steps_of(source, (0, 0))
    assert [step.source[0] for step in steps] == ["def f(code):", *["def matches(code):"] * 2, "def f(code):"]
    assert events(steps) == ["matches returns 1.", "f returns 2."]


def test_printing_appears_after_its_line(capsys):
    steps = steps_of("def f():\n    print('a')\n    print('b')")
    assert [step.printed for step in steps] == ["", "a\n", "a\nb\n"]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("line", "culprit"), [("return 1 / less(1)", "return 1 / less(1)"), ("return less(None)", "return n - 1")]
)
def test_an_error_marks_the_line_that_raised_it(line, culprit):
    steps = steps_of(f"def less(n):\n    return n - 1\ndef f():\n    {line}")
    assert steps[-1].note.startswith("f raises ") and marked(steps[-1]) == culprit
    assert not any("returns None" in step.note for step in steps)


def test_a_caught_error_does_not_end_the_run():
    steps = steps_of(
        "def f():\n    try:\n        return [].index(1)\n    except ValueError:\n        return 0"
    )
    assert events(steps) == ["f returns 0."]


def test_the_wrong_number_of_arguments_is_explained():
    [step] = steps_of("def f(n):\n    return n")
    assert "missing 1 required" in step.note and step.source[0] == "def f(n):"


@pytest.mark.parametrize(
    "body", ["while True: pass", "while True:\n        n += 1", "while True:\n        yield n", "f(n)"]
)
def test_an_endless_run_shows_its_first_steps(body):
    steps = steps_of(f"def f(n):\n    {body}", 0)
    assert 100 < len(steps) <= MOST_STEPS + 1
    assert steps[-1].note.endswith("so it was stopped.")


def test_a_function_without_source_or_lines_still_gives_its_result():
    assert steps_of("def f():\n    return 1", keep_source=False)[-1].note == "f returns 1."
    assert record_steps(len, [[1, 2]])[-1].note.startswith("len returns 2.")
