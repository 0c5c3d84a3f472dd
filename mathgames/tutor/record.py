"""The small record that a verdict leaves in its cell's saved output. docs/reference.md defines the format."""

from typing import Literal, get_args

MIME = "application/vnd.mathgames.verdict+json"
VERSION = 1

Status = Literal["not_started", "failed", "passed"]
STATUSES: tuple[Status, ...] = get_args(Status)


def record(exercise: str, status: Status, mistake: str | None) -> dict[str, object]:
    return {"version": VERSION, "exercise": exercise, "status": status, "mistake": mistake}
