"""Cuts a lesson into slides for jupyterlab-deck. A browser test checks these estimates of height."""

import base64
import math
import re

PRESENTING = "body[data-jp-deck-mode='presenting'] &"
RULES = {
    PRESENTING: {"--jp-content-font-size1": "19px", "--jp-code-font-size": "17px"},
    # JupyterLab leaves room to scroll past the last cell, which lets the top of a slide scroll out of sight.
    f"{PRESENTING} .jp-WindowedPanel-outer::after": {"display": "none !important"},
    # A slide has no prompts, and the prompt's invisible button would cover a board's leftmost controls.
    f"{PRESENTING} .jp-OutputArea-promptOverlay": {"display": "none !important"},
}
SLIDE_STYLE = {"@deathbeds/jupyterlab-fonts": {"styles": {"": RULES}}}

ROOM = 700  # pixels, on a screen 720 high
PROSE_LINE, LETTERS, CODE_LINE, HEADING, CONTROLS, CARD, CHART = 30, 108, 23, 70, 165, 120, 330


def prose_height(text):
    lines = [line for line in text.splitlines() if line and not line.startswith(("~~~", "</details>"))]
    wrapped = sum(math.ceil(len(line) / LETTERS) for line in lines)
    return wrapped * PROSE_LINE + 16 * (text.count("\n\n") + 1) + (HEADING - 50) * text.startswith("#")


def output_height(output):
    data = output.get("data", {})
    html = data.get("text/html", "")
    if svg := re.search(r"svg\+xml;base64,(.{160})", html):
        height = float(re.search(rb'height="([\d.]+)"', base64.b64decode(svg[1]))[1])
        return height + (CONTROLS if "Run the cell" in html else 20)
    if html:
        return CHART if "<img" in html else CARD if "<details" in html else 0
    text = output.get("text") or data.get("text/plain") or "\n".join(output.get("traceback", []))
    return CODE_LINE * len(text.splitlines()) + 14


def height(cell):
    if cell.cell_type == "markdown":
        return prose_height(cell.source)
    return CODE_LINE * len(cell.source.splitlines()) + 14 + sum(map(output_height, cell.outputs))


def slide_types(cells):
    """Prose opens a slide, or is revealed on the current one, so a question comes before its answer."""
    starts = [index for index, cell in enumerate(cells) if cell.cell_type == "markdown"]
    kinds, used = {}, 0
    for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
        heights = [height(cell) for cell in cells[start:end]]
        opens = cells[start].source.startswith(("#", "**")) or used + sum(heights) > ROOM
        kinds[start], used = ("slide", heights[0]) if opens else ("fragment", used + heights[0])
        for index, needed in enumerate(heights[1:], start + 1):
            if used + needed > ROOM:
                kinds[index], used = "slide", 0
            used += needed
    return kinds
