"""start.py, run on a stand-in project whose one dependency is a local wheel."""

import ast
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "start.py"
ECHO = "import sys; print('ran', __spec__.name, *sys.argv[1:]); sys.exit(3)"


def write_wheel(folder, name):
    info = f"{name}-1.dist-info"
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", ECHO)
        if name == "mathgames":
            wheel.writestr("_mathgames.pth", str(folder))  # as an editable install leaves
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(
            f"{info}/RECORD", "".join(f"{file},,\n" for file in [*wheel.namelist(), f"{info}/RECORD"])
        )
    return f"./{name}-1-py3-none-any.whl\n"


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "the élève course"
    folder.mkdir()
    shutil.copy(SCRIPT, folder)
    (folder / "pyproject.toml").touch()
    (folder / "requirements.txt").write_text(write_wheel(folder, "mathgames"))
    (folder / "requirements-dev.txt").write_text(write_wheel(folder, "pytest"))
    return folder


def launch(project, *arguments, after="pass"):
    """Begin start.py from another folder, after some code that sets the scene."""
    code = f"import runpy, sys; {after}; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "PYTHONPATH"))}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "0", "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", code, project / "start.py", *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=project.parent, env=env, encoding="utf-8", **pipes)


def start(project, *arguments, after="pass"):
    with launch(project, *arguments, after=after) as run:
        output = run.communicate()
    return subprocess.CompletedProcess(run.args, run.returncode, *output)


def while_unpacking(action):
    """Code that does something at the moment when start.py says "Unpacking"."""
    return f"import pathlib; touch = pathlib.Path.touch; pathlib.Path.touch = lambda p: (touch(p), {action})"


def assert_one_sentence(run, words):
    assert run.returncode == 1
    assert words in run.stderr
    assert len(run.stderr.splitlines()) == 1


def test_an_old_python_is_told_so(project):
    assert_one_sentence(start(project, after="sys.version_info = (3, 8, 0)"), "this is Python 3.8")
    assert not (project / ".venv").exists()


def test_an_old_python_can_parse_the_script():
    tree = ast.parse(SCRIPT.read_text(), feature_version=(3, 5))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    lists = [node for node in ast.walk(tree) if isinstance(node, ast.List)]
    assert not any(isinstance(item, ast.Starred) for node in lists for item in node.elts)


def test_a_missing_venv_module_is_explained(project):
    assert_one_sentence(start(project, after="sys.modules['ensurepip'] = None"), "python3-venv")


def test_a_path_too_long_for_windows_is_named_before_anything_is_installed(project):
    deep = project.rename(project.with_name("OneDrive - " + "A School " * 10 + "course"))
    no_long_paths = "sys.modules['winreg'] = Mock(QueryValueEx=lambda *_: (0, 4))"
    run = start(deep, after=f"from unittest.mock import Mock; {no_long_paths}")
    assert_one_sentence(run, f"has {len(str(deep))} characters")
    assert not (deep / ".venv").exists()


def test_help_installs_nothing(project):
    assert "start.py test [pytest options]" in start(project, "--help").stdout
    assert not (project / ".venv").exists()


@pytest.mark.slow
def test_installs_once_and_survives_a_failed_download(project):
    first = start(project, "--port", "8899")
    assert "Installing requirements.txt" in first.stdout
    assert f"ran mathgames start {project / 'my-course'} --port 8899" in first.stdout
    assert first.returncode == 3

    requirements = project / "requirements.txt"
    working = requirements.read_text()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        requirements.write_text(f"--index-url http://127.0.0.1:{deaf.getsockname()[1]}\nnumpy\n")
        assert_one_sentence(start(project), "A download failed")
    requirements.write_text(working)
    assert start(project, "elsewhere").stdout == "ran mathgames start elsewhere\n"

    assert "ran pytest -k word" in start(project, "test", "-k", "word").stdout
    assert start(project, "test").stdout == "ran pytest\n"

    (project / "lite.py").write_text(ECHO)
    assert start(project, "site", "here").stdout == "ran lite here\n"

    moved = project.rename(project.with_name("José's course"))
    assert start(moved, "site").stdout == "ran lite\n"
    assert next(moved.rglob("_mathgames.pth")).read_bytes().isascii()


@pytest.mark.slow
def test_a_second_run_waits_for_the_first(project):
    with launch(project, after=while_unpacking("input('paused\\n')")) as first:
        assert any(line.endswith("paused\n") for line in first.stdout)
        with launch(project) as second:
            waiting = second.stdout.readline()
            assert "ran mathgames" in first.communicate("\n")[0]
            assert "Waiting" in waiting
            assert second.communicate()[0].startswith("ran mathgames")


@pytest.mark.slow
def test_recovers_from_a_half_unpacked_install(project):
    # What Ctrl+C does. The signal itself is ignored when the tests run as a background job.
    interrupt = "__import__('signal').default_int_handler(2, None)"
    assert "run this again" in start(project, after=while_unpacking(interrupt)).stderr
    recovered = start(project).stdout
    assert "Making a Python environment" in recovered
    assert "ran mathgames" in recovered


@pytest.mark.slow
def test_repairs_whatever_goes_missing(project):
    start(project)
    packages = next(project.rglob("site-packages"))
    for lost in (["mathgames.py"], ["mathgames.py", "mathgames-1.dist-info"], ["_mathgames.pth"], ["pip"]):
        for path in map(packages.joinpath, lost):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        repaired = start(project).stdout
        assert "Installing" in repaired
        assert "ran mathgames" in repaired
        assert start(project).stdout.startswith("ran mathgames")


@pytest.mark.slow
def test_a_finished_install_starts_though_nothing_can_be_written(project):
    start(project)
    (project / ".venv.lock").unlink()
    (project / ".venv.lock").mkdir()
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    assert start(project, after=no_room).stdout.startswith("ran mathgames")
