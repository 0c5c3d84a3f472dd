import nbformat
import pytest
from playwright.sync_api import expect

from mathgames.exercises import LESSONS
from tests.browser.lab import NOTEBOOK, button, status

pytestmark = pytest.mark.slow

# Goes to the last cell of a slide, lets the page settle, and says whether all of the slide is in view.
OVERFLOW = f"""async index => {{
    {NOTEBOOK}.content.activeCellIndex = index;
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
    const cells = [...document.querySelectorAll('.jp-deck-mod-onscreen')];
    const boxes = cells.map(cell => cell.getBoundingClientRect());
    const view = document.querySelector('.jp-Deck .jp-WindowedPanel-outer').getBoundingClientRect();
    const [top, bottom] = [boxes[0].top, boxes.at(-1).bottom];
    return bottom - top < 20 || top < Math.max(0, view.top) || bottom > Math.min(innerHeight, view.bottom);
}}"""


@pytest.mark.parametrize("folder", ["", "solutions/"])
@pytest.mark.parametrize("stem", LESSONS)
def test_no_slide_overflows_at_1280_by_720(lab, stem, folder):
    path = f"{folder}{stem}.ipynb"
    cells = nbformat.read(lab.folder / path, as_version=4).cells
    lab.open(path).run_all()
    expect(lab.page.get_by_text("This is only a picture")).to_have_count(0)
    expect(lab.boards).to_have_count(str(cells).count("This is only a picture"))
    lab.do("deck:start")
    lab.page.evaluate(
        "document.querySelectorAll('.jp-MarkdownCell details').forEach(fold => fold.open = true)"
    )
    opens = [cell.metadata.get("slideshow", {}).get("slide_type") == "slide" for cell in cells]
    ends = [index for index, following in enumerate([*opens[1:], True]) if following]
    overflowing = [cells[index].source[:50] for index in ends if lab.page.evaluate(OVERFLOW, index)]
    lab.do("deck:stop")
    assert not overflowing


def test_a_move_is_played_on_a_slide_and_an_answer_waits_for_its_turn(lab):
    lab.open("03_scoring_mastermind.ipynb").run("# No module")
    lab.page.locator(".jp-NotebookPanel-toolbar [data-command='deck:toggle']").click()
    lab.run("def hasty_close")
    lab.select("hasty_close((")
    prose = lab.page.locator(".jp-RenderedMarkdown")
    question, answer = prose.get_by_text("Decide before you run the cell"), prose.get_by_text("It finds two")
    expect(question).to_be_visible()
    expect(answer).to_be_hidden()
    question.click()
    lab.page.keyboard.press("ArrowDown")
    expect(lab.page.locator(".jp-CodeCell.jp-mod-active")).to_be_focused()
    expect(answer).to_be_hidden()
    lab.page.keyboard.press("Shift+Enter")
    expect(answer).to_be_visible()

    board = lab.run("boards.Mastermind", "boards.Mastermind(seed=1)")
    button(board, "0 red").click()
    lab.page.keyboard.type("011\n")
    expect(status(board)).to_contain_text("0 0 1 1 scores")
    expect(status(board)).to_be_in_viewport()
    lab.page.get_by_title("Go to next slide/fragment in Deck").click()
    expect(prose.get_by_text("The mystery is a scorer")).to_be_in_viewport()
    lab.do("deck:stop")
