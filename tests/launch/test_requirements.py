import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(name):
    _comment, *lines, last = (ROOT / name).read_text().splitlines()
    assert last == "-e ."
    return [Requirement(line) for line in lines]


@pytest.mark.parametrize(
    ("name", "extras"),
    [("requirements.txt", []), ("requirements-dev.txt", PROJECT["optional-dependencies"]["dev"])],
)
def test_the_pins_meet_pyproject(name, extras):
    versions = [(pin.name, str(pin.specifier).removeprefix("==")) for pin in pins(name)]
    assert all(version[:1].isdigit() for _, version in versions)
    for wanted in map(Requirement, PROJECT["dependencies"] + extras):
        pinned = [version for package, version in versions if package == wanted.name]
        assert pinned and all(version in wanted.specifier for version in pinned), wanted


def test_the_tests_run_on_the_versions_that_learners_get():
    tested = {(pin.name, pin.specifier) for pin in pins("requirements-dev.txt")}
    assert {(pin.name, pin.specifier) for pin in pins("requirements.txt")} <= tested
