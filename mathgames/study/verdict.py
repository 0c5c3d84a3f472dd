"""What `check` hands back, and how a notebook shows it."""

from mathgames.pictures.cards import verdict_card, verdict_text
from mathgames.pictures.evidence import evidence
from mathgames.pictures.ladder import help_folds
from mathgames.tutor.judge import Finding
from mathgames.tutor.record import MIME, record
from mathgames.tutor.tasks import Exercise, Question


class Verdict:
    """What `check` found. docs/reference.md describes the attributes."""

    def __init__(self, task: Exercise | Question | None, finding: Finding) -> None:
        self.status = finding.status
        self.case = finding.case
        self.mistake = finding.mistake
        self.mended = finding.mended
        self.lines = list(finding.lines)
        self.pattern = finding.pattern
        self._task = task
        self._finding = finding

    def __repr__(self) -> str:
        return verdict_text(self._task.name if self._task else "", self._finding)

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        task, finding = self._task, self._finding
        if task is None:
            return {"text/html": verdict_card("", finding, None, "")}
        hints = [] if self.status == "passed" else task.hints
        folds = help_folds(hints, task.solution, task.explanation)
        return {
            "text/html": verdict_card(task.name, finding, evidence(task, finding), folds),
            MIME: record(task.name, self.status, self.mistake),
        }
