"""A learner's progress through the course, read from their saved lessons."""

from pathlib import Path

from mathgames.boards.board import Board
from mathgames.classroom.records import read_folder
from mathgames.exercises import LESSONS
from mathgames.pictures.canvas import Picture
from mathgames.pictures.checklist import checklist


class Progress(Board):
    def __init__(self) -> None:
        self.statuses: dict[str, str] | None = None
        # The disk is read only on request, so that this cell's saved output is the same everywhere.
        invitation = "Save your lessons (File > Save All), and then press the button."
        self.lay_out(lambda: invitation, [self.button("Read my saved lessons", self.read, "main")])

    def read(self) -> str:
        self.statuses, unreadable = read_folder(Path.cwd())
        tasks = [(stem, task) for stem, lesson in LESSONS.items() for task in lesson]
        waiting = [(stem, task) for stem, task in tasks if self.statuses.get(task.name) != "passed"]
        advice = "That is the whole course."
        if waiting:
            stem, task = min(waiting, key=lambda pair: pair[1].stretch)
            advice = f"Next: {task.name}, in {stem}.ipynb."
        return " ".join(
            [f"You have passed {len(tasks) - len(waiting)} of {len(tasks)}. {advice}", *unreadable[:5]]
        )

    def draw(self) -> Picture:
        stretches = {stem: {task.name: task.stretch for task in lesson} for stem, lesson in LESSONS.items()}
        return checklist(stretches, self.statuses)


def progress() -> Progress:
    """Show which exercises are done, and what comes next."""
    return Progress()
