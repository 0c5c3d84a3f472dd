import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mathgames import boards

pytestmark = pytest.mark.slow

ANSWERS = """
def count_up(n):
    return list(range(n))

def my_range(n):
    yield from range(n + 1)

def stars(guesses): ...
"""
BOARDS = [f"boards.{name}()" for name in boards.__all__ if name[0].isupper() and name != "Generator"]
BOARDS += ["boards.Generator(my_range, 3)", "watch(count_up, 3)", "boards.Race(policy=stars)"]
CARDS = ["progress()", "check(count_up)", "check(my_range)", "check(stars)", "boards.draw_memory([1, 2, 1])"]
CONTROLS = "[role=group][tabindex], :is(button, input, select):enabled, [role=slider]"


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_axe_finds_nothing_serious_in_boards_or_cards(lab, theme):
    lab.page.set_viewport_size({"width": 1100, "height": 12_000})  # axe judges only what is drawn
    lab.open_new(ANSWERS, *BOARDS, *CARDS).use_theme(theme)
    expect(lab.boards).to_have_count(len(BOARDS))
    expect(lab.page.locator(".mathgames-board [role=status]")).to_have_count(len(BOARDS))
    lab.page.evaluate("document.querySelectorAll('.mathgames details').forEach(fold => fold.open = true)")
    found = Axe().run(lab.page, ".mathgames, .mathgames-board", {"resultTypes": ["violations"]}).response
    serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], node["html"][:200]) for each in serious for node in each["nodes"]]
    assert {"color-contrast", "image-alt", "aria-input-field-name"} <= {
        each["id"] for each in found["passes"]
    }


def test_tab_reaches_every_control_with_a_visible_focus_and_nothing_sticks_out_at_800_pixels(lab):
    lab.page.set_viewport_size({"width": 800, "height": 900})
    lab.open_new(ANSWERS, *BOARDS).do("application:toggle-left-area")
    expect(lab.boards).to_have_count(len(BOARDS))
    for board in lab.boards.all():
        board.scroll_into_view_if_needed()
        assert board.evaluate("board => board.scrollWidth <= board.clientWidth")
        controls = board.locator(CONTROLS).filter(visible=True).all()
        controls[0].focus()
        for control in controls[1:]:
            lab.page.keyboard.press("Tab")
            expect(control).to_be_focused(timeout=2000)
            expect(control).to_have_css("outline-width", "3px", timeout=2000)
