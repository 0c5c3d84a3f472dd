import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import mathgames
from mathgames import boards, mastermind, memory, tutor
from mathgames.exercises import TASKS

ROOT = Path(__file__).parents[1]
LAYERS = [
    {"arguments", "host"},
    {"dice", "meter", "typed"},
    {"memory", "mastermind", "words", "tutor"},
    {"origins", "pictures"},
    {"exercises"},
    {"boards"},
    {"workspace"},
    {"study"},
    {"teaching"},
    {"server"},
    {"cli"},
    {"__init__", "__main__"},
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts}
TUTOR = ROOT / "mathgames" / "tutor"
INSIDE_THE_TUTOR = ["code", "running", "watching", "trying", "repairing", "explaining", "practice", "judge"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    for path in (ROOT / "mathgames").rglob("*.py"):
        part = path.relative_to(ROOT / "mathgames").parts[0].removesuffix(".py")
        for library, *rest in (name.split(".") for name in imports_of(path)):
            if library == "mathgames" and rest[0] != part:
                assert LEVEL[rest[0]] < LEVEL[part], f"{path.name} imports {rest[0]}"
            if LEVEL[part] <= LEVEL["tutor"]:
                assert library not in {"ipywidgets", "anywidget", "matplotlib"}, path.name
            if part not in {"cli", "server", "teaching"}:
                assert library not in {"threading", "signal", "subprocess", "multiprocessing"}, path.name


def test_the_tutor_has_one_door():
    door = {"mathgames.tutor", *(f"mathgames.tutor.{name}" for name in tutor.__all__)}
    for folder in ("mathgames", "lite", "notebooks/source"):
        for path in {*(ROOT / folder).rglob("*.py")} - {*TUTOR.rglob("*.py")}:
            assert {name for name in imports_of(path) if name.startswith("mathgames.tutor")} <= door, path


def test_imports_run_one_way_inside_the_tutor():
    for path in {*TUTOR.rglob("*.py")} - {TUTOR / "__init__.py"}:
        part = path.relative_to(TUTOR).parts[0].removesuffix(".py")
        allowed = INSIDE_THE_TUTOR[: INSIDE_THE_TUTOR.index(part) + 1]
        used = {name.split(".")[2] for name in imports_of(path) if name.startswith("mathgames.tutor.")}
        assert used <= set(allowed), path


def test_the_tutor_names_no_game_exercise_or_package():
    games = "(?i:mastermind|memory game|word game|pegs?|secret)"
    exercises = [name for name in TASKS if "_" in name]  # the others, such as `fits`, are also plain words
    known = re.compile(rf"\b(?:{'|'.join([games, *exercises, 'mathgames'])})\b")
    for path in TUTOR.rglob("*.py"):
        without_imports = re.sub(r"(?m)^ *from \S+ import ", "", path.read_text("utf-8"))
        assert not known.findall(without_imports), path


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, mathgames; print({'numpy', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("module", [mathgames, memory, mastermind, boards])
def test_every_public_name_exists_and_is_in_the_reference(module):
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    for name in module.__all__:
        assert callable(getattr(module, name))
        assert re.search(rf"`{name}\b", reference), name
