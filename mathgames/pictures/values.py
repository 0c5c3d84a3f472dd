"""Plain Python values: a range on a number line, and lists side by side."""

from collections.abc import Mapping, Sequence

from mathgames.arguments import brief
from mathgames.pictures.canvas import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    PALE_BLUE,
    PALE_GREEN,
    PALE_RED,
    RED,
    WHITE,
    Canvas,
    Picture,
    clip,
    counted,
)
from mathgames.tutor.following import Parting
from mathgames.tutor.tasks import same

LOWEST, HIGHEST = -5, 15
MOST_TILES = 14
TURNS_SHOWN = 4


def number_line(start: int, stop: int, step: int) -> Picture:
    canvas, values = Canvas(200), list(range(start, stop, step)) if step else []

    def place(number: int) -> float:
        return 40 + (number - LOWEST) * 640 / (HIGHEST - LOWEST)

    call = f"range({start}, {stop}, {step})"
    canvas.text(20, 28, call, 18, bold=True, mono=True)
    canvas.text(700, 28, counted(len(values), "value") if step else "an error", 16, align="end")
    canvas.line((20, 120), (700, 120), color=MUTED, width=2)
    canvas.line((place(stop), 70), (place(stop), 140), color=RED, width=3, dash="6 4")
    canvas.label(place(stop), 60, "stop", 14, RED, bold=True)
    canvas.label(place(start), 150, "start", 14, BLUE, bold=True)
    for value in values[1:]:
        left, right = place(value - step), place(value)
        hop = f"M{left:.0f} 106Q{(left + right) / 2:.0f} {80 - 5 * abs(step)} {right:.0f} 106"
        canvas.add("path", d=hop, fill="none", stroke=BLUE, stroke_width=2)
    for number in range(LOWEST, HIGHEST + 1):
        visited = number in values
        canvas.dot(place(number), 120, 14 if visited else 12, BLUE if visited else WHITE, stroke=MUTED)
        canvas.label(place(number), 120, number, 14, WHITE if visited else MUTED, bold=visited)
    result = str(values) if step else "ValueError: a step of 0 would never get anywhere"
    canvas.text(20, 180, result, 14, mono=True)
    return canvas.picture(f"A number line. {call} gives {result}.")


def compared(inputs: Mapping[str, object], got: object, expected: object) -> Picture:
    """A row for each input, for a learner's result and for the right one. Items that differ are marked."""
    rows = [*inputs.items(), ("yours", got), ("right", expected)]
    canvas = Canvas(20 + 50 * len(rows))
    for row, (name, value) in enumerate(rows):
        y, is_yours, is_right = 34 + row * 50, row == len(rows) - 2, row == len(rows) - 1
        canvas.text(
            112, y, name, 15, INK if is_yours or is_right else MUTED, align="end", bold=is_yours or is_right
        )
        items = value[: MOST_TILES + 1] if isinstance(value, list | tuple) else [value]
        if not items or not all(isinstance(item, int) and abs(item) < 10**5 for item in items):
            canvas.text(128, y, "no result" if value is None else clip(brief(value), 66), 14, mono=True)
            continue
        wanted = expected if isinstance(expected, list | tuple) else [expected]
        for i, item in enumerate(items[:MOST_TILES]):
            differs = is_yours and not (i < len(wanted) and same(item, wanted[i]))
            style = (PALE_RED, RED) if differs else (PALE_GREEN, GREEN) if is_right else (PALE_BLUE, BLUE)
            canvas.tile(144 + i * 39, y, 33, item, *style)
            if differs:
                canvas.label(144 + i * 39, y + 24, "✗", 12, RED)
        if len(items) > MOST_TILES:
            canvas.text(140 + MOST_TILES * 39 - 8, y, "…", 18)
    return canvas.picture(" ".join(f"{name}: {brief(value)}." for name, value in rows))


def parted(parting: Parting, items: Sequence[object]) -> Picture:
    """A learner's list beside the right one, for the last few turns up to the first at which they differ."""
    turns = range(max(0, parting.turn + 1 - TURNS_SHOWN), parting.turn + 1)
    canvas, sort = Canvas(46 + 34 * len(turns)), "tally" if parting.is_tally else "memory"
    canvas.text(236, 22, f"Yours: {clip(parting.name, 16)}", 17, bold=True)
    canvas.text(476, 22, f"The right {sort}", 17, bold=True)
    for row, turn in enumerate(turns):
        y, differs = 56 + 34 * row, turn == parting.turn
        step = (
            f"after position {turn - 1}"
            if parting.is_tally
            else f"after turn {turn}: number {items[turn - 1] if turn else 0}"
        )
        when = step if turn else "at the start"
        if differs:
            canvas.box(8, y - 17, 704, 34, PALE_RED)
        canvas.text(16, y, f"✗ {when}" if differs else when, 16, RED if differs else MUTED, bold=differs)
        for left, held, edge in ((250, parting.yours[turn], BLUE), (490, parting.right[turn], GREEN)):
            width = min(31, 226 / max(1, len(held)))
            for i, item in enumerate(held):
                canvas.tile(left + i * width, y, width - 3, item, WHITE, edge)
            if not held:
                canvas.text(left - 14, y, "empty", 16, MUTED)
    return canvas.picture(
        f"Your {parting.name} first differs from the right {sort} {when}. "
        f"Yours is {parting.yours[parting.turn]}, and the right one is {parting.right[parting.turn]}."
    )
