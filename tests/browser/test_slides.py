"""Presents the lessons, and measures what a class would see."""

import uuid
from pprint import pformat

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from mathgames.exercises import NOTEBOOKS
from notebooks.source.build import KERNEL
from notebooks.source.questions import as_markdown, parse_question
from notebooks.source.slides import SLIDE_STYLE, slide_types
from tests.browser.lab import IMPORTS, NOTEBOOK, button, status

pytestmark = pytest.mark.slow

# For each screen, the smallest text allowed in the page and in a picture, which also has to fit the width.
SCREENS = {(1280, 720): (20, 20), (1024, 768): (20, 19), (1920, 1080): (30, 30)}

# What is wrong with the slide that ends at a cell: text that is too small, or anything out of sight.
FAULTS = f"""async ([index, least, leastInPicture]) => {{
    {NOTEBOOK}.content.activeCellIndex = index;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const panel = {NOTEBOOK}.node, faults = new Set(), view = panel.getBoundingClientRect();
    panel.querySelector('.jp-WindowedPanel-outer').scrollTop = 0;
    const corner = document.querySelector('.jp-Deck-Remote').getBoundingClientRect();
    const inspect = (box, what) => {{
        const bottom = Math.min(view.bottom, innerHeight), right = Math.min(view.right, innerWidth);
        const over = Math.max(box.bottom - bottom, box.right - right, -box.top, -box.left);
        if (over > 1) faults.add(`${{what}} is cut off by ${{Math.round(over)}}`);
        if (box.right > corner.left + 1 && box.bottom > corner.top + 1) faults.add(`${{what}} is covered`);
    }};
    let seen = 0;
    for (const cell of panel.querySelectorAll('.jp-deck-mod-visible')) {{
        if (cell.offsetHeight < 5) continue;
        const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), range = new Range();
        while (texts.nextNode()) {{
            const holder = texts.currentNode.parentElement, text = texts.currentNode.data.trim().slice(0, 30);
            if (!text || !holder.checkVisibility({{visibilityProperty: true}})) continue;
            range.selectNode(texts.currentNode);
            const box = range.getBoundingClientRect(), editor = holder.closest('.cm-editor');
            if (!box.height) continue;
            seen++;
            // The code of a board may scroll, and that of a failed check is folded away.
            if (!editor || !cell.querySelector('.mathgames-board, .mathgames-failed')) inspect(box, text);
            if (box.right > editor?.getBoundingClientRect().right + 1) faults.add(`${{text}} is too wide`);
            const size = parseFloat(getComputedStyle(holder).fontSize) * holder.currentCSSZoom;
            if (size < least - 0.1) faults.add(`${{text}} has size ${{size}}`);
        }}
        for (const part of cell.querySelectorAll('img, button, input')) {{
            if (!part.checkVisibility()) continue;
            const box = part.getBoundingClientRect();
            inspect(box, part.tagName);
            if (!part.src?.includes('svg+xml')) continue;
            await part.decode();
            // Pictures are lettered at 14.
            const drawn = 14 * Math.min(box.width / part.naturalWidth, box.height / part.naturalHeight);
            if (drawn < leastInPicture - 0.1) faults.add(`a picture's text has size ${{drawn}}`);
        }}
    }}
    return seen ? [...faults].slice(-3) : ['nothing is shown'];
}}"""
UNCOVERED = """part => {
    const box = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(box.left + 5, box.top + 5));
}"""


def faults(lab, ends, screens=SCREENS):
    found = {}
    for width, height in screens:
        least = SCREENS[width, height]
        lab.page.set_viewport_size({"width": width, "height": height})
        found |= {(width, end): lab.page.evaluate(FAULTS, [end, *least]) for end in ends}
    return {place: each for place, each in found.items() if each}


def slide_ends(cells):
    opens = [cell.metadata.get("slideshow", {}).get("slide_type") == "slide" for cell in cells]
    return [index for index, following in enumerate([*opens[1:], True]) if following]


def present(lab, *cells):
    """Start slides on a notebook of these cells, cut and styled as a lesson is. No cell has been run."""
    cells = [new_markdown_cell("# A lesson"), new_code_cell(IMPORTS), *cells]
    for index, kind in slide_types(cells).items():
        cells[index].metadata["slideshow"] = {"slide_type": kind}
    path = f"{uuid.uuid4().hex}.ipynb"
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": KERNEL, **SLIDE_STYLE}), lab.folder / path
    )
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    lab.open(path).run(IMPORTS)
    lab.page.locator(".jp-NotebookPanel-toolbar [data-command='deck:toggle']").click()
    expect(lab.page.get_by_title("Exit Deck")).to_have_css("font-size", "20px")
    return path


def forward(lab):
    lab.page.get_by_title("Go to next slide/fragment in Deck").click()


def test_every_slide_of_every_lesson_is_large_and_whole_on_each_screen(lab):
    """The solved versions have the most on them. One tab serves for all, since loading a page is slow."""
    found = {}
    lab.open(f"{NOTEBOOKS[0].stem}.ipynb")
    for notebook in [each for each in NOTEBOOKS if each.lesson is not None]:
        path = f"solutions/{notebook.stem}.ipynb"
        cells = nbformat.read(lab.folder / path, as_version=4).cells
        lab.page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown().then(() => {NOTEBOOK}.dispose())")
        lab.do("docmanager:open", path=path)
        lab.wait_until_idle()
        boards = [at for at, cell in enumerate(cells) if "is asleep" in str(cell.get("outputs"))]
        if boards:  # they must be awake, and all else is the same as it was saved
            lab.page.evaluate(f"{NOTEBOOK}.content.activeCellIndex = {boards[-1] + 1}")
            lab.do("notebook:run-all-above")
            lab.wait_until_idle()
        lab.page.wait_for_function(f"{NOTEBOOK}.content.widgets.every(cell => !cell.isPlaceholder())")
        lab.do("deck:start")
        expect(lab.page.locator(".jp-Deck")).to_have_css("top", "0px")
        expect(lab.boards).to_have_count(len(boards))
        lab.page.evaluate(
            "document.querySelectorAll('.jp-MarkdownCell details').forEach(fold => fold.open = true)"
        )
        # The largest screen is the first one magnified, so one lesson is enough to test it.
        screens = SCREENS if notebook is NOTEBOOKS[0] else list(SCREENS)[:2]
        for (width, end), each in faults(lab, slide_ends(cells), screens).items():
            found[f"{notebook.stem}, {width} wide, {cells[end].source[:40]!r}"] = each
        lab.do("deck:stop")
    assert not found, pformat(found, width=200)


WRONG = {
    "score": """def score(secret, guess):
    matches = 0
    close = 0
    for position in range(len(secret)):
        if secret[position] == guess[position]:
            matches += 1
        elif guess[position] in secret:
            close += 1
    return (matches, close)""",
    "get_memory_score": """def get_memory_score(numbers):
    memory = []
    points = 0
    for number in numbers:
        if number in memory:
            points += 1
        else:
            memory.append(number)
            if len(memory) > 5:
                memory.pop(1)
    return points""",
}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_answer_and_its_card_are_in_sight_together(lab, name):
    task = new_markdown_cell("**Exercise.** Write it.\n\n1. A step.\n2. A second step.\n3. A third step.")
    present(lab, task, new_code_cell(WRONG[name]), new_code_cell(f"check({name})"))
    answer = lab.run("def ").get_by_text("def", exact=True).element_handle()
    card = lab.run("check(").locator(".mathgames-failed")
    expect(card.locator("img")).to_be_visible()
    assert not faults(lab, [4])
    assert answer.evaluate(UNCOVERED) and card.locator("img").evaluate(UNCOVERED)


def test_a_prediction_is_a_vote_and_its_answer_waits(lab):
    source = "**Predict.** Which?\n\n- [ ] `13`\n  That is the sum.\n- [x] `42`\n  That is the product."
    question = new_markdown_cell(
        as_markdown(parse_question(source), "6 * 7"), metadata={"tags": ["question"]}
    )
    present(lab, question, new_code_cell("6 * 7"), new_markdown_cell("Six sevens make it."))
    lab.run("6 * 7")
    lab.select("**Predict")
    result, later = lab.page.locator(".jp-OutputArea-output"), lab.page.locator("p", has_text="Six sevens")
    choices = lab.page.locator(".jp-MarkdownCell summary")
    expect(choices.last).to_have_css("font-size", "30px")
    choices.first.click()
    expect(lab.page.locator("details").first).to_contain_text("the sum", use_inner_text=True)
    expect(lab.page.locator("details").last).not_to_contain_text("Yes", use_inner_text=True)
    expect(result).to_be_hidden()
    lab.page.keyboard.press("ArrowDown")
    expect(result).to_be_visible()
    expect(later).to_be_hidden()
    lab.page.keyboard.press("ArrowDown")
    expect(later).to_be_visible()


def test_the_keys_work_after_a_click_in_the_corner_and_a_board_can_be_played(lab):
    headings = [new_markdown_cell(f"# Slide {number}") for number in (2, 3, 4)]
    present(lab, headings[0], new_code_cell("6 * 7"), *headings[1:], new_code_cell("watch(abs, 1)"))
    active, keys = lab.page.locator(".jp-Cell.jp-mod-active"), lab.page.keyboard
    forward(lab)
    forward(lab)
    keys.press("Control+Enter")
    expect(active).to_contain_text("42")
    for on, back in ("ArrowDown", "ArrowUp"), ("ArrowRight", "ArrowLeft"), ("PageDown", "PageUp"):
        lab.select("# Slide 2")
        forward(lab)
        for key, text in (on, "Slide 3"), (on, "Slide 4"), (back, "Slide 3"):
            keys.press(key)
            expect(active).to_contain_text(text)

    board = lab.run("watch(", "boards.Mastermind(seed=1)")
    button(board, "0 red").click()
    keys.type("011\n")
    expect(status(board)).to_contain_text("0 0 1 1")
    board = lab.run("boards.", "boards.NumberLine()")
    track = board.locator(".noUi-base").first.bounding_box()
    lab.page.mouse.click(track["x"] + track["width"] - 1, track["y"] + track["height"] / 2)
    slider = board.get_by_role("slider").first
    expect(slider).to_have_attribute("aria-valuenow", slider.get_attribute("aria-valuemax"))


def test_slides_say_how_to_leave_and_do_not_outlive_their_tab(lab):
    with lab.page.expect_response(lambda reply: "deck" in reply.url and reply.request.method == "PUT"):
        path = present(lab)
    leave = lab.page.get_by_role("button", name="Leave slides")
    expect(leave).to_be_in_viewport(ratio=1)
    lab.page.goto("about:blank")

    lab.open(path)
    expect(lab.page.get_by_role("menuitem", name="File")).to_be_visible()
    lab.page.locator(".jp-NotebookPanel-toolbar [data-command='deck:toggle']").click()
    expect(lab.page.get_by_role("menuitem", name="File")).to_be_hidden()
    leave.click()
    expect(lab.page.get_by_role("menuitem", name="File")).to_be_visible()
