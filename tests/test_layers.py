import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import mathgames
from mathgames import boards, mastermind, memory, tutor

ROOT = Path(__file__).parents[1]
LAYERS = [
    {"arguments", "host"},
    {"dice", "meter", "typed"},
    {"memory", "mastermind", "words", "tutor"},
    {"pictures"},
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
    doorway = {f"mathgames.tutor.{name}" for name in tutor.__all__}
    for path in (ROOT / "mathgames").rglob("*.py"):
        if not path.is_relative_to(ROOT / "mathgames" / "tutor"):
            assert {name for name in imports_of(path) if name.startswith("mathgames.tutor")} <= doorway, path


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, mathgames; print({'numpy', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("module", [mathgames, memory, mastermind, boards])
def test_every_public_name_exists_and_is_in_the_reference(module):
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    for name in module.__all__:
        assert callable(getattr(module, name))
        assert re.search(rf"`{name}\b", reference), name
