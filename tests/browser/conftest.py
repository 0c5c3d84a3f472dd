import pytest

from tests.browser.lab import Lab, running_course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    with running_course(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def lab(course):
    tab = Lab(*course)
    yield tab
    tab.close()
    assert not tab.outside, "The course must work offline"
