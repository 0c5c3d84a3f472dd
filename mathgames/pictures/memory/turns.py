"""The memory game: one turn close up, a window of turns, and a race."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from mathgames.memory import Turn
from mathgames.pictures.canvas import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    MUTED,
    PALE_BLUE,
    PALE_GOLD,
    PALE_GREEN,
    PALE_RED,
    PAPER,
    RED,
    RULE,
    TRAY,
    WHITE,
    Canvas,
    Picture,
    clip,
    counted,
    spaced,
)  # fmt: skip

WINDOW = 17
MOST_SLOTS = 10
RACE_WINDOW = 100


def told(turn: Turn) -> str:
    """A turn in words."""
    called = clip(turn.called, 20)
    if turn.hit:
        return f"{called} is already held: a hit. The score is {turn.score}."
    leaving = "" if turn.forgotten is None else f", and {clip(turn.forgotten, 20)} leaves"
    return f"{called} is not held: a miss. It enters{leaving}. The score is {turn.score}."


def shade(value: object, turn: Turn | None) -> tuple[str, str]:
    if turn is None or value != turn.called:
        return WHITE, MUTED
    return (PALE_GREEN, GREEN) if turn.hit else (PALE_BLUE, BLUE)


def slots(canvas: Canvas, top: float, capacity: int, memory: Sequence[object], turn: Turn | None) -> None:
    """The memory as a row, with what left on its left and the call on its right."""
    pitch = min(60, 420 / capacity)
    left, right, y = 360 - pitch * capacity / 2, 360 + pitch * capacity / 2, top + 36
    canvas.box(left - 6, top, pitch * capacity + 12, 72, TRAY, rx=12)
    for i in range(capacity):
        x = left + (i + 0.5) * pitch
        if i < len(memory):
            canvas.tile(x, y, pitch - 10, memory[i], *shade(memory[i], turn))
        else:
            side = pitch - 10
            canvas.box(x - side / 2, y - side / 2, side, side, "none", stroke=MUTED, stroke_dasharray="4 4")
    if memory:
        canvas.label(left + pitch / 2, top + 84, "oldest")
    if turn and turn.forgotten is not None:
        canvas.tile(left - 78, y, 46, turn.forgotten, PALE_RED, RED)
        canvas.label(left - 30, y, "←", 26, RED)
        canvas.label(left - 78, top + 84, "forgotten", 13, RED, bold=True)
    if turn:
        color = GREEN if turn.hit else BLUE
        canvas.tile(right + 78, y, 46, turn.called, *shade(turn.called, turn))
        canvas.label(right + 30, y, "✓" if turn.hit else "←", 26, color)
        canvas.label(
            right + 78, top + 84, "a hit: +1" if turn.hit else "a miss: it enters", 13, color, bold=True
        )


def columns(canvas: Canvas, top: float, turns: Sequence[Turn], played: int, capacity: int) -> None:
    """A column for each turn near the last one played. It is 200 high."""
    first = max(0, min(played - WINDOW + 3, len(turns) - WINDOW))
    pitch = min(26, 130 / capacity)
    for down, name in ((16, "call"), (49, "oldest"), (184, "score")):
        canvas.text(20, top + down, name, 13, MUTED)
    if first:
        canvas.text(60, top + 16, "…", 15, MUTED)
    for i, turn in enumerate(turns[first : first + WINDOW], first):
        x = 96 + (i - first) * 36.5
        if i == played - 1:
            canvas.box(x - 18, top - 3, 36, 201, PALE_GOLD, stroke=GOLD)
        if i >= played:
            canvas.tile(x, top + 16, 28, turn.called, PAPER, RULE)
            canvas.box(
                x - 14, top + 37, 28, capacity * pitch - 2, "none", stroke=RULE, stroke_dasharray="3 4"
            )
            continue
        if turn.hit:
            canvas.dot(x, top + 16, 15, GREEN)
            canvas.label(
                x, top + 16, clip(turn.called, 4), 15 if len(str(turn.called)) < 3 else 11, WHITE, bold=True
            )
        else:
            canvas.tile(x, top + 16, 28, turn.called, PALE_BLUE, BLUE)
        for row, value in enumerate(turn.memory[:capacity]):
            y, fill = top + 37 + row * pitch, shade(value, turn)[0]
            canvas.box(x - 14, y, 28, pitch - 2, fill, stroke=RULE, rx=3)
            size = min(14, pitch * 0.8, 44 / len(clip(value, 4) or " "))
            canvas.label(x, y + pitch / 2 - 1, clip(value, 4), size, INK, bold=value == turn.called)
        canvas.label(x, top + 184, turn.score, 15, GREEN if turn.hit else MUTED, bold=turn.hit)


def story(turns: Sequence[Turn]) -> str:
    return " ".join(
        f"{clip(turn.called, 20)} {'hits' if turn.hit else 'misses'}, memory {clip(turn.memory, 80)}."
        for turn in turns[-WINDOW:]
    )


def timeline(turns: Sequence[Turn], capacity: int, title: str = "") -> Picture:
    """A whole game, or its end if it is long."""
    canvas, points = Canvas(256), turns[-1].score if turns else 0
    title = title or f"{counted(len(turns), 'call')} and {counted(capacity, 'slot')}: the score is {points}"
    canvas.title(title)
    canvas.text(700, 26, "● hit   □ miss", 13, MUTED, align="end")
    columns(canvas, 48, turns, len(turns), capacity)
    if not turns:
        canvas.label(360, 140, "There are no calls, so nothing can score.", 15)
    return canvas.picture(f"{title}. {story(turns)}")


def replay(turns: Sequence[Turn], played: int, capacity: int) -> Picture:
    canvas, turn = Canvas(354), turns[played - 1] if played else None
    canvas.title(f"Turn {played:,} of {len(turns):,}")
    canvas.text(700, 26, f"Score {turn.score if turn else 0:,}", 18, GREEN, align="end", bold=True)
    slots(canvas, 42, capacity, turn.memory[:capacity] if turn else [], turn)
    columns(canvas, 148, turns, played, capacity)
    return canvas.picture(f"The memory game after {counted(played, 'call')}. {story(turns[:played])}")


def dilemma(
    title: str, capacity: int, memory: Sequence[object], turn: Turn | None, coming: Sequence[object]
) -> Picture:
    """The memory, and the calls that a player has to think about."""
    canvas = Canvas(212)
    canvas.title(title)
    slots(canvas, 46, capacity, memory, turn)
    if coming:
        canvas.text(20, 176, "next call", 15, MUTED)
    for i, value in enumerate(coming[:WINDOW]):
        canvas.tile(
            116 + i * 35 + 10 * (i > 0),
            176,
            30 if i else 44,
            value,
            *((WHITE, RULE) if i else (PALE_GOLD, INK)),
        )
    following = f" Coming: {spaced(coming[:WINDOW])}." if coming else ""
    return canvas.picture(f"{title}. Memory, oldest first: {spaced(memory) or 'empty'}.{following}")


def race(games: Mapping[str, Sequence[int]], played: int) -> Picture:
    """A lane for each policy, given its score before the first call and after each one."""
    canvas = Canvas(68 + 34 * len(games))
    finish = max(1, *(scores[-1] for scores in games.values()))
    canvas.title(f"Hits after {counted(played, 'call')}")
    canvas.text(400, 50, f"the last {RACE_WINDOW} calls: a tall mark is a hit", 13, MUTED)
    for lane, (name, scores) in enumerate(games.items()):
        y, length = 76 + lane * 34, 220 * scores[played] / finish
        canvas.text(112, y, name, 15, align="end", bold=True)
        canvas.box(122, y - 11, length, 22, {"optimal": MUTED, "yours": GOLD}.get(name, BLUE), rx=3)
        canvas.text(128 + length, y, f"{scores[played]:,}", 15, bold=True)
        for i, (before, after) in enumerate(pairwise(scores[max(0, played - RACE_WINDOW) : played + 1])):
            half, color = (10, GREEN) if after > before else (1, MUTED)
            canvas.box(400 + i * 3, y - half, 2, 2 * half, color, rx=0)
    listed = ", ".join(f"{name} {scores[played]}" for name, scores in games.items())
    return canvas.picture(f"Hits after {counted(played, 'call')}: {listed}.")
