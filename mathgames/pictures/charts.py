"""Charts. Those under a slider are drawn as SVG, because matplotlib takes several times as long to redraw."""

import io
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from mathgames.mastermind import Evaluation
from mathgames.pictures.canvas import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    MUTED,
    PALE_GOLD,
    PAPER,
    RED,
    WHITE,
    Canvas,
    Picture,
    clip,
)

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LEFT, RIGHT, TOP, BOTTOM = 64, 600, 56, 250
STROKES = [(BLUE, "none"), (RED, "8 4"), (GREEN, "2 4"), ("#5e2a8c", "12 4 2 4")]


def from_figure(figure: "Figure", alt: str) -> Picture:
    image = io.BytesIO()
    figure.savefig(
        image, format="png", dpi=96, facecolor=PAPER, bbox_inches="tight", metadata={"Software": None}
    )
    return Picture(image.getvalue(), alt, "png")


def ticks(low: int, high: float) -> range:
    """Up to nine round numbers, from low or below to high or above."""
    step = next(
        step for power in range(9) for unit in (1, 2, 5) if (step := unit * 10**power) * 7 >= high - low
    )
    return range(low // step * step, max(low + 1, int(-(-high // step)) * step) + 1, step)


def axes(
    canvas: Canvas, xs: range, ys: range, x_name: str, y_name: str
) -> Callable[[float, float], tuple[float, float]]:
    """Draw the axes, and return the function that places a point between them."""

    def place(x: float, y: float) -> tuple[float, float]:
        across, up = (x - xs[0]) / (xs[-1] - xs[0]), (y - ys[0]) / (ys[-1] - ys[0])
        return LEFT + 14 + across * (RIGHT - LEFT - 28), BOTTOM - up * (BOTTOM - TOP - 8)

    for y in ys:
        canvas.line((LEFT, place(0, y)[1]), (RIGHT, place(0, y)[1]))
        canvas.text(LEFT - 8, place(0, y)[1], f"{y:,}", 13, MUTED, align="end")
    for x in xs:
        canvas.label(place(x, 0)[0], BOTTOM + 14, f"{x:,}")
    canvas.label((LEFT + RIGHT) / 2, BOTTOM + 34, x_name, 14)
    canvas.text(20, TOP - 8, y_name, 14, MUTED)
    return place


def histogram(scores: Sequence[int], expected: float) -> Picture:
    """Simulated scores, with the theory's average laid over them."""
    canvas, average = Canvas(300), sum(scores) / len(scores)
    counts = {points: scores.count(points) for points in sorted(set(scores))}
    title = f"{len(scores):,} games average {average:.2f}. Theory expects {expected:.2f}."
    canvas.title(title)
    xs = ticks(max(0, min(scores) - 1), max(scores) + 1)
    place = axes(canvas, xs, ticks(0, max(counts.values())), "score", "games")
    width = min(26, 0.85 * (place(1, 0)[0] - place(0, 0)[0]))
    for points, count in counts.items():
        x, y = place(points, count)
        canvas.box(x - width / 2, y, width, BOTTOM - y, BLUE, rx=1)
    x = place(expected, 0)[0]
    canvas.line((x, TOP), (x, BOTTOM), color=GOLD, width=5)
    canvas.line((x, TOP), (x, BOTTOM), color=INK, width=2, dash="6 4")
    canvas.box(RIGHT + 10, 92, 20, 14, BLUE, rx=1)
    canvas.text(RIGHT + 36, 99, "simulated", 14)
    canvas.line((RIGHT + 8, 126), (RIGHT + 32, 126), color=INK, width=2, dash="6 4")
    canvas.text(RIGHT + 36, 126, "theory", 14)
    return canvas.picture(f"A histogram of scores from {min(scores)} to {max(scores)}. {title}")


def curves(title: str, scores: Mapping[str, Sequence[int]]) -> Picture:
    """Each policy's scores at capacities 1, 2, 3 and so on. A fall is ringed."""
    canvas = Canvas(300)
    canvas.title(title)
    xs = range(1, max(map(len, scores.values())) + 1)
    place = axes(canvas, xs, ticks(0, max(map(max, scores.values()))), "capacity", "score")
    for i, ((name, values), (color, dash)) in enumerate(zip(scores.items(), STROKES, strict=False)):
        points = [place(x, y) for x, y in enumerate(values, 1)]
        canvas.line(*points, color=color, width=3, dash=dash)
        for n, point in enumerate(points):
            canvas.dot(*point, 3.5, color)
            if n and values[n] < values[n - 1]:
                canvas.dot(*point, 10, "none", stroke=INK, stroke_width=2)
                canvas.text(point[0] + 14, point[1] + 12, "falls", 14, bold=True)
        canvas.line((RIGHT + 8, 90 + i * 26), (RIGHT + 40, 90 + i * 26), color=color, width=3, dash=dash)
        canvas.text(RIGHT + 46, 90 + i * 26, clip(name, 9), 14)
    listed = "; ".join(f"{name}: {list(values)}" for name, values in scores.items())
    return canvas.picture(f"{title}. Scores from capacity 1 upward are {listed}.")


def standings(title: str, results: Mapping[str, Evaluation]) -> Picture:
    """Strategies from best to worst, each with a bar divided by how long its games last."""
    canvas = Canvas(322)
    canvas.title(title)
    for x, heading in (
        (180, "total"),
        (244, "average"),
        (300, "worst"),
        (520, "share of games won in 1, 2, 3, … guesses"),
    ):
        canvas.label(x, 56, heading)
    shades = ["#ffffff", "#e3edfc", "#b5cff5", "#79a7ea", "#2f6bcb", "#173f85", "#0d2247"]
    ranked = sorted(results.items(), key=lambda item: item[1].total)
    if not ranked:
        canvas.label(360, 180, "No games have been played on this board yet.", 15)
    for row, (name, result) in enumerate(ranked):
        y, left, games = 84 + row * 35, 336.0, sum(result.lengths.values())
        best = result.total == ranked[0][1].total
        if name == "yours":
            canvas.box(10, y - 17, 700, 34, PALE_GOLD, stroke=GOLD)
        canvas.text(20, y, clip(name, 15), 15, bold=best)
        for x, figure in ((180, f"{result.total:,}"), (244, f"{result.average:.3f}"), (300, result.worst)):
            canvas.label(x, y, figure, 15, INK, bold=best)
        for guesses, count in result.lengths.items():
            width = 364 * count / games
            canvas.box(
                left, y - 13, width, 26, shades[min(guesses, 7) - 1], stroke=MUTED, stroke_width=0.5, rx=0
            )
            if width > 11:
                canvas.label(left + width / 2, y, guesses, 13, INK if guesses < 5 else WHITE, bold=True)
            left += width
    listed = "; ".join(f"{name}: {result.total} in all, {result.worst} at worst" for name, result in ranked)
    return canvas.picture(f"{title}. Guesses needed, best first: {listed}.")
