import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import button, status

pytestmark = pytest.mark.slow

MYSTERY = """def mystery(a, b):
    x = [0, 0, 0, 0, 0]
    y = [0, 0, 0, 0, 0]
    match = 0
    close = 0
    for c in range(5):
        if a[c] == b[c]:
            match = match + 1
        else:
            x[a[c]] = x[a[c]] + 1
            y[b[c]] = y[b[c]] + 1
    for c in range(5):
        close = close + min(x[c], y[c])
    return (match, close)"""


def test_the_board_of_the_mystery_fits_a_small_laptop(lab):
    lab.open_new(MYSTERY, "watch(mystery, [3, 1, 4, 1, 0], [3, 4, 4, 0, 2])", "watch(len('abc'))")
    expect(lab.page.locator(".jp-OutputArea-output").last).to_have_text(
        re.compile(r"^Give .*watch\(len, 'abc'\)\.\s*$")
    )
    button(lab.boards, "To the end").click()
    expect(status(lab.boards)).to_have_text("mystery returns (2, 1).")
    lab.boards.scroll_into_view_if_needed()
    expect(lab.boards).to_be_in_viewport(ratio=0.999)
