import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from mathgames.tutor import guard
from mathgames.tutor.guard import run
from tests.tutor.cells import function

ROOT = Path(__file__).parents[2]
RUNNING, GROWING = "keeps on running", "keeps on making a value bigger"
LOOPS = {
    "one-line": ("while True: pass", RUNNING),
    "one-line-counter": ("i = 0\n    while i >= 0: i += 1", RUNNING),
    "bare-except": (
        "while True:\n        try:\n            x = 1\n        except:\n            pass",
        RUNNING,
    ),
    "bare-except-continue": (
        "while True:\n        try:\n            1 / 0\n        except:\n            continue",
        RUNNING,
    ),
    "bare-except-around-loop": (
        "while True:\n        try:\n            while True:\n                x = 1\n"
        "        except:\n            pass",
        RUNNING,
    ),
    "bare-except-around-helper": (
        "def g():\n        while True: pass\n"
        "    while True:\n        try:\n            g()\n        except:\n            pass",
        RUNNING,
    ),
    "swallowed-then-returns": (
        "try:\n        while True:\n            x = 1\n    except:\n        return 0",
        RUNNING,
    ),
    "retrying-input": (
        "while True:\n        try:\n            return int(input())\n        except:\n            pass",
        RUNNING,
    ),
    "comprehension": ("import itertools\n    return sum(0 for i in itertools.count())", RUNNING),
    "package": (
        "from mathgames.mastermind import score\n    while True:\n        score((0, 1), (1, 0))",
        RUNNING,
    ),
    "printing": ("while True:\n        print('again')", "keeps on printing"),
    "yielding": ("while True:\n        yield 0", "keeps on yielding"),
    "silent-generator": ("yield 0\n    while True:\n        pass", RUNNING),
    "recursing": ("return f()", "keeps on calling itself"),
}
GROWTHS = {
    "appending": "x = []\n    while True:\n        x.append(len(x))",
    "appending-while-looping": "x = [0]\n    for item in x:\n        x.append(item)",
    "appending-rows": "x = []\n    while True:\n        x.append([0] * 1000)",
    "copying": "x = []\n    while True:\n        x = x + [0]",
    "doubling": "x = [0]\n    while True:\n        x = x + x",
    "doubling-in-one-line": "x = [0]\n    while True: x += x",
    "doubling-late": "x = [0]\n    for i in range(999): pass\n    while True: x += x",
    "doubling-text": "x = 'a'\n    while True:\n        x *= 2",
    "doubling-inside": "x = {0: [0]}\n    while True:\n        x[0] += x[0]",
    "doubling-outside": "while True:\n        outside.extend(outside)",
    "doubling-by-recursion": "def g(x):\n        return g(x + x)\n    return g([0])",
    "tenfold": "x = [0]\n    while True:\n        x = x * 10",
    "doubling-a-number": "x = 1\n    while True:\n        x *= 2",
    "squaring": "x = 2\n    while True:\n        x = x * x",
}


def with_body(body):
    return function(f"outside = [0]\ndef f():\n    {body}")


def python(program, *args):
    done = subprocess.run(
        [sys.executable, "-c", program, *args], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.parametrize(("body", "reason"), LOOPS.values(), ids=LOOPS)
def test_an_endless_loop_is_stopped_by_its_steps(body, reason, capsys):
    tracer = sys.gettrace()
    outcome = run(with_body(body), [], steps=300_000)
    assert (outcome.stopped, outcome.error) == (reason, None)
    assert outcome.steps < 301_000 and len(outcome.printed) <= guard.PRINTED
    assert sys.gettrace() is tracer
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("body", GROWTHS.values(), ids=GROWTHS)
def test_a_growing_value_is_stopped_within_bounded_memory(body):
    tracemalloc.start()
    try:
        outcome = run(with_body(body), [], steps=100_000)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert outcome.stopped in (RUNNING, GROWING) and outcome.line
    assert peak < 100_000_000


def test_a_large_argument_or_table_is_not_taken_for_growth():
    f = function("table = [0] * 2_000_000\ndef f(codes):\n    return len(codes) + len(table)")
    assert run(f, [[(0, 0, 0, 0)] * 100_000]).value == 2_100_000


def test_the_clock_stops_code_that_only_waits(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.05)
    outcome = run(with_body("import time\n    while True:\n        time.sleep(0.01)"), [])
    assert outcome.stopped == RUNNING and outcome.steps < 1000


def test_the_same_code_takes_the_same_steps():
    f = with_body("return [n * n for n in range(1000)]")
    assert run(f, []).steps == run(f, []).steps > 1000


def test_counting_goes_on_after_an_import_that_fails():
    body = (
        "try:\n        import no_such_module\n    except ImportError:\n        while True:\n            x = 1"
    )
    assert run(with_body(body), [], steps=1000).stopped == RUNNING


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("exit()", "calls exit()"),
        ("quit(1)", "calls exit()"),
        ("raise SystemExit", "calls exit()"),
        ("input('Guess? ')", "nobody can answer input()"),
        ("[][0]", "raises IndexError: list index out of range"),
    ],
)
def test_an_exit_or_an_error_is_reported_with_its_line(line, problem):
    f = with_body(f"print('before')\n    {line}")
    names = dict(f.__globals__)
    outcome = run(f, [])
    assert problem in outcome.problem
    assert (outcome.line, outcome.printed) == (line, "before\n")
    assert f.__globals__ == names and not sys.stdin.closed


def test_a_learners_own_input_variable_is_left_alone():
    assert run(function("input = [1, 2]\ndef f():\n    return input"), []).value == [1, 2]


@pytest.mark.parametrize("body", ["return 1", "1 / 0", "while True: pass", "raise KeyboardInterrupt"])
def test_the_earlier_tracer_and_streams_come_back_and_only_interrupt_gets_through(body):
    def tracer(frame, event, arg):
        return None

    f, earlier, streams = with_body(body), sys.gettrace(), (sys.stdout, sys.stderr)
    names, interrupted = dict(f.__globals__), False
    sys.settrace(tracer)
    try:
        run(f, [], steps=1000)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        after = sys.gettrace()
        sys.settrace(earlier)
    assert (after, (sys.stdout, sys.stderr), f.__globals__) == (tracer, streams, names)
    assert interrupted == ("Interrupt" in body)


def test_coverage_still_measures_after_a_runaway(tmp_path):
    script = tmp_path / "measured.py"
    script.write_text(
        "from mathgames.tutor.guard import run\n"
        "def endless():\n    while True: pass\n"
        "def later():\n    return 1\n"
        "run(endless, [], 1000)\n"
        "later()\n"
    )
    program = """
import coverage, runpy, sys
measure = coverage.Coverage(data_file=None, config_file=False, include=[sys.argv[1]])
with measure.collect():
    runpy.run_path(sys.argv[1])
data = measure.get_data()
print(data.lines(*data.measured_files()))
"""
    assert {5, 7} <= set(python(program, str(script)))


def test_a_real_shell_survives_every_runaway(tmp_path):
    program = """
import json, os, sys
os.environ["IPYTHONDIR"] = sys.argv[2]
from IPython.core.interactiveshell import InteractiveShell
shell, found = InteractiveShell.instance(), []
shell.ask_exit = lambda: found.append("the shell was told to end")
shell.run_cell("from mathgames import check")
for body in json.loads(sys.argv[1]):
    shell.run_cell("def rows_left(used):\\n    " + body, store_history=True)
    before = dict(shell.user_ns)
    verdict = shell.ev("check(rows_left)")
    found.append([verdict.mistake or verdict.status, "Your line" in str(verdict), shell.user_ns == before])
print(json.dumps(found))
"""
    endless = [LOOPS[name][0] for name in ("one-line", "bare-except-around-loop", "printing")]
    bodies = [*endless, GROWTHS["doubling"], "exit()", "quit()", "return input()", "...", "return 10 - used"]
    assert python(program, json.dumps(bodies), str(tmp_path)) == [
        *[["never-ends", True, True]] * 4,
        *[["raises-error", True, True]] * 3,
        ["not_started", False, True],
        ["passed", False, True],
    ]
