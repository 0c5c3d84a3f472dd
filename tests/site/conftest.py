import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from lite import ROOT
from tests.site.visitor import LAPTOP, Visitor, hosting, launch_offline

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The site's folder, and what the command said."""
    folder = tmp_path_factory.mktemp("built") / "José's site"
    done = subprocess.run([sys.executable, "-m", "lite", folder], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder, done.stdout


@pytest.fixture(scope="module")
def host(built):
    with hosting(built[0]) as running:
        yield running


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    with launch_offline(playwright) as launched:
        yield launched


@pytest.fixture
def visitor(host, browser):
    """Someone who has never been here."""
    host.sent.clear()
    host.replaced.clear()
    with browser.new_context(viewport=LAPTOP) as context:
        yield Visitor(host, context.new_page())
    host.is_cut_off = False
