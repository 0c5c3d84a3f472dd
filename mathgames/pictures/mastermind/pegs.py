"""Mastermind's pieces, and the tray that a game is played in."""

from collections.abc import Sequence
from dataclasses import dataclass

from mathgames.mastermind.rules import Code, Feedback
from mathgames.pictures.canvas import (
    GOLD,
    HOLE,
    INK,
    MUTED,
    PEGS,
    PLATE,
    TRAY,
    WHITE,
    Canvas,
    Picture,
    counted,
    spaced,
)

ROWS = 10


@dataclass(frozen=True)
class Row:
    guess: Code
    feedback: Feedback | None = None
    note: str = ""
    flagged: bool = False


def in_words(feedback: Sequence[int]) -> str:
    return f"{counted(feedback[0], 'match', 'matches')}, {feedback[1]} close"


def peg(canvas: Canvas, x: float, y: float, color: int, radius: float = 15) -> None:
    fill, ink = PEGS[color]
    canvas.dot(x, y + radius / 9, radius, "#00000055")
    canvas.dot(x, y, radius, fill, stroke="#ffffff77", stroke_width=radius / 12)
    canvas.label(x, y, color, radius * 1.2, ink, bold=True)


def code(canvas: Canvas, x: float, y: float, pegs: Sequence[int], radius: float = 15) -> None:
    for place, color in enumerate(pegs):
        peg(canvas, x + place * radius * 2.3, y, color, radius)


def feedback_pegs(canvas: Canvas, x: float, y: float, pegs: int, feedback: Sequence[int] | None) -> None:
    """A small plate, centered on (x, y), with a black peg for each match and a white one for each close."""
    across = (pegs + 1) // 2
    left = x - (across - 1) * 6.5
    canvas.box(left - 9, y - 15.5, across * 13 + 5, 31, PLATE if feedback else HOLE)
    fills = [INK] * feedback[0] + [WHITE] * feedback[1] if feedback else []
    for i in range(pegs):
        place = left + i % across * 13, y - 6.5 + i // across * 13
        if i < len(fills):
            canvas.dot(*place, 5, fills[i], stroke=INK)
        else:
            canvas.dot(*place, 1.6, MUTED)


def tray_row(canvas: Canvas, x: float, y: float, number: int, pegs: int, row: Row | None) -> None:
    radius = min(15.5, 65 / pegs)
    pitch = radius * 2.3
    if row and (row.feedback is None or row.flagged):
        dash = "5 4" if row.flagged else "none"
        canvas.box(x + 4, y - 21, 334, 42, "none", stroke=GOLD, stroke_width=2, stroke_dasharray=dash, rx=10)
    canvas.label(x + 18, y, number, 13, PLATE)
    for place in range(pegs):
        canvas.dot(x + 48 + place * pitch, y, radius * 0.6, HOLE)
    feedback_pegs(canvas, x + (198 if pegs < 5 else 208), y, pegs, row.feedback if row else None)
    if row:
        code(canvas, x + 48, y, row.guess, radius)
    if row and row.feedback:
        left = x + (220 if pegs < 5 else 234)
        size = 13 if pegs < 5 else 11.5
        canvas.text(left, y - (8 if row.note else 0), in_words(row.feedback), size, WHITE)
        canvas.text(left, y + 9, row.note, size, GOLD, bold=True)


def described(rows: Sequence[Row], first: int = 0) -> str:
    return " ".join(
        f"Guess {number}: {spaced(row.guess)}"
        + "".join(f"; {part}" for part in (row.feedback and in_words(row.feedback), row.note) if part)
        + "."
        for number, row in enumerate(rows, first + 1)
        if row.guess
    )


def tray(pegs: int, rows: Sequence[Row], secret: Code | None, caption: str) -> Picture:
    """A game so far. A secret of None is drawn covered. Only the last ten rows fit."""
    canvas, first = Canvas(312), max(0, len(rows) - ROWS)
    canvas.text(20, 32, "Secret", 16, bold=True)
    for place in range(pegs):
        if secret:
            peg(canvas, 96 + place * 36, 32, secret[place], 15.5)
        else:
            canvas.dot(96 + place * 36, 32, 15.5, TRAY)
            canvas.label(96 + place * 36, 32, "?", 18, GOLD, bold=True)
    canvas.text(700, 32, caption, 15, align="end")
    for side in range(2):
        canvas.box(12 + side * 354, 60, 342, 240, TRAY, rx=12)
    for i in range(ROWS):
        row = rows[first + i] if first + i < len(rows) else None
        tray_row(canvas, 12 + i // 5 * 354, 88 + i % 5 * 46, first + i + 1, pegs, row)
    hidden = f"The secret is {spaced(secret)}." if secret else f"The secret's {pegs} pegs are covered."
    return canvas.picture(
        f"A Mastermind board. {hidden} {described(rows[first:], first) or 'No guesses yet.'}"
    )
