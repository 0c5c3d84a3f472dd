"""The whole course as a list, with a mark for each exercise."""

from collections.abc import Mapping

from mathgames.pictures.canvas import GREEN, INK, MUTED, PALE_RED, RED, WHITE, Canvas, Picture

MARKS = {"passed": ("✓", GREEN, WHITE), "failed": ("✗", PALE_RED, RED)}


def checklist(lessons: Mapping[str, Mapping[str, bool]], statuses: Mapping[str, str] | None) -> Picture:
    """`lessons` says which exercises are a stretch. `statuses` is None until they have been read."""
    canvas, told = Canvas(56 + 32 * len(lessons)), []
    canvas.title("Your progress")
    canvas.text(700, 26, "✓ passed    ✗ tried    ○ not started    dashed: stretch", 13, MUTED, align="end")
    for row, (stem, tasks) in enumerate(lessons.items()):
        y, title = 64 + row * 32, f"{int(stem[:2])}  {stem[3:].replace('_', ' ').capitalize()}"
        found = [(statuses or {}).get(name, "") for name in tasks]
        canvas.text(20, y, title.replace("mastermind", "Mastermind"))
        for i, (status, stretch) in enumerate(zip(found, tasks.values(), strict=True)):
            sign, fill, ink = MARKS.get(status, ("", WHITE, INK))
            canvas.dot(300 + i * 34, y, 12, fill, stroke=MUTED, stroke_dasharray="3 3" if stretch else "none")
            canvas.label(300 + i * 34, y, sign, 14, ink, bold=True)
        count = f"{'?' if statuses is None else found.count('passed')} of {len(tasks)}"
        canvas.text(700, y, count, 15, MUTED, align="end")
        told.append(f"{title}: {count}.")
    return canvas.picture(f"Exercises passed in each lesson. {' '.join(told)}")
