"""One step of a recorded run: the source, the variables, and what has come out so far."""

from collections.abc import Sequence

from mathgames.pictures.canvas import GOLD, GREEN, INK, MUTED, PALE_GOLD, RULE, WHITE, Canvas, Picture, clip
from mathgames.tutor.steps import Step

SIZE, LETTER, LINE = 13.5, 8.1, 20
COLUMNS, MOST_LINES, MOST_VARIABLES = 82, 22, 12


class Layout:
    """Room for the largest step of a run, so that the picture keeps one height."""

    def __init__(self, steps: Sequence[Step]) -> None:
        sources = {id(step.source): step.source for step in steps}.values()
        entries = [len(name) + len(value) + 5 for step in steps for name, value in step.variables.items()]
        self.lines = min(MOST_LINES, max(1, *map(len, sources)))
        self.variables = min(MOST_VARIABLES, max(len(step.variables) for step in steps))
        widest = max((len(line) + 3 for source in sources for line in source), default=30)
        self.beside = widest + min(36, max(entries, default=0)) <= COLUMNS - 2
        self.code_columns = widest if self.beside else COLUMNS
        rows = max(self.lines, self.variables + 1) if self.beside else self.lines + self.variables + 1.5
        self.bottom = 24 + rows * LINE
        self.prints, self.yields = any(step.printed for step in steps), any(step.yielded for step in steps)


def snapshot(step: Step, layout: Layout) -> Picture:
    canvas = Canvas(layout.bottom + 12 + 28 * layout.yields + 64 * layout.prints)
    width = layout.code_columns * LETTER + 24
    canvas.box(12, 12, width, layout.lines * LINE + 12, WHITE, stroke=RULE)
    first = max(0, min((step.line or 0) - layout.lines // 2, len(step.source) - layout.lines))
    for row, text in enumerate(
        step.source[first : first + layout.lines] or ["(Python has no source to show)"]
    ):
        y: float = 28 + row * LINE
        if first + row == step.line:
            canvas.box(14, y - LINE / 2, width - 4, LINE, PALE_GOLD, stroke=GOLD, rx=3)
            canvas.text(19, y, "▶", 11)
        canvas.text(36, y, clip(text.expandtabs(4), layout.code_columns), SIZE, mono=True)

    left, top = (width + 24, 28) if layout.beside else (16, 28 + (layout.lines + 1) * LINE)
    canvas.text(left + 4, top, "Variables  (● just changed)", 13, MUTED)
    for row, (name, value) in enumerate(list(step.variables.items())[-layout.variables :], 1):
        y, changed = top + row * LINE, name in step.changed
        if changed:
            canvas.box(left, y - LINE / 2 + 1, 708 - left, LINE - 2, PALE_GOLD, rx=3)
            canvas.dot(left + 9, y, 4, INK)
        text = clip(f"{name} = {value}", int((690 - left) / LETTER))
        canvas.text(left + 18, y, text, SIZE, bold=changed, mono=True)

    y = layout.bottom + 16
    if layout.yields:
        canvas.text(20, y, "Yielded", 13, MUTED)
        values = ", ".join(step.yielded)
        canvas.text(
            80, y, values if len(values) < 70 else "…" + values[-68:], 15, GREEN, bold=True, mono=True
        )
        y += 28
    if layout.prints:
        canvas.text(20, y, "Printed", 13, MUTED)
        for row, text in enumerate(step.printed.splitlines()[-3:]):
            canvas.text(80, y + row * 18, clip(text, 76), SIZE, mono=True)
    return canvas.picture(described(step))


def described(step: Step) -> str:
    marked = step.source[step.line].strip() if step.line is not None and step.line < len(step.source) else ""
    parts = {
        "Marked line": marked,
        "Variables": "; ".join(f"{name} = {value}" for name, value in step.variables.items()),
        "Just changed": ", ".join(sorted(step.changed)),
        "Yielded": ", ".join(step.yielded),
        "Printed": step.printed.strip(),
    }
    return " ".join(f"{name}: {clip(text, 600)}." for name, text in parts.items() if text) or step.note
