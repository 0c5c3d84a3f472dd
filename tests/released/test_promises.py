"""What each release offered keeps working. The folder with its number comes from it, and never changes."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.version import Version

from mathgames import check, cli
from mathgames.exercises import NOTEBOOKS
from mathgames.mastermind import Game, evaluate, score, solve
from mathgames.memory import play
from notebooks.source.catalog import GENERAL
from tests.capped import SECONDS
from tests.released import surface

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
RELEASES = {path.parent.name: json.loads(path.read_bytes()) for path in sorted(HERE.glob("*/surface.json"))}


def promised(part):
    """Each release's number, with each name in that part of its surface."""
    return [(release, name) for release, parts in RELEASES.items() for name in parts.get(part, [])]


def test_the_version_is_later_than_every_frozen_release():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert {"1.0", "1.1"} <= set(RELEASES)
    assert Version(version) > max(map(Version, RELEASES))


@pytest.mark.parametrize(("release", "name"), promised("signatures"))
def test_a_released_call_still_means_the_same(release, name):
    before, now = RELEASES[release]["signatures"][name], surface.signatures()[name]
    positional = [each for each in before if each[1] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert all(each in now for each in before)
    added = [each for each in now if each not in before]
    assert all(default is not None or kind.startswith("VAR") for _, kind, default in added)


@pytest.mark.parametrize("release", RELEASES)
def test_records_keep_their_fields(release):
    game = Game(2, 2)
    examples = {
        "Turn": play([1])[0],
        "Game": game,
        "Feedback": score((0, 1), (1, 0)),
        "Move": solve(game, (0, 1))[0],
        "Evaluation": evaluate(game),
        "verdict": check(6, "color_count"),
    }
    for kind, names in RELEASES[release]["attributes"].items():
        assert [name for name in names if not hasattr(examples[kind], name)] == [], kind


@pytest.mark.parametrize("release", RELEASES)
def test_exercises_keep_their_names_parameters_and_mistakes(release):
    now = surface.exercises()
    for name, before in RELEASES[release]["exercises"].items():
        assert now[name]["parameters"] == before["parameters"], name
        assert set(now[name]["mistakes"]) >= set(before["mistakes"]), name
    assert set(GENERAL) >= set(RELEASES[release]["general mistakes"])


@pytest.mark.parametrize(("release", "file"), promised("notebooks"))
def test_a_notebook_keeps_its_file_name(release, file):
    assert file in [f"{notebook.stem}.ipynb" for notebook in NOTEBOOKS]
    assert (ROOT / "notebooks" / file).is_file() and (ROOT / "notebooks" / "solutions" / file).is_file()


@pytest.mark.parametrize(("release", "file"), promised("other files"))
def test_any_other_file_of_the_course_keeps_its_name(release, file):
    assert (ROOT / "notebooks" / file).is_file()


@pytest.mark.parametrize(("release", "command"), promised("commands"))
def test_a_command_keeps_its_arguments_and_flags(release, command):
    for line in RELEASES[release]["commands"][command]:
        given = cli.parse(line.split())
        assert given.command == command
        assert all(word in str(vars(given)) for word in line.split() if word.isupper() or word.isdigit())


RUN_LESSON = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
shell, statuses = InteractiveShell.instance(), []
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    source = "".join(cell["source"])
    result = shell.run_cell(source, store_history=True)
    assert result.success != ("raises-exception" in cell["metadata"].get("tags", [])), (source, result)
    if source.splitlines()[-1].startswith("check("):
        statuses.append((source, result.result.status))
print(json.dumps(statuses))
"""


@pytest.mark.slow
@pytest.mark.parametrize(("release", "file"), promised("notebooks"))
def test_a_released_solved_lesson_still_runs_and_passes(release, file, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", RUN_LESSON, (HERE / release / "lessons" / file).with_suffix(".json")],
        cwd=tmp_path,
        env=os.environ | {"IPYTHONDIR": str(tmp_path), "MPLBACKEND": "agg", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=SECONDS,
    )
    assert done.returncode == 0, done.stderr
    statuses = json.loads(done.stdout.splitlines()[-1])
    assert statuses and [source for source, status in statuses if status != "passed"] == []
