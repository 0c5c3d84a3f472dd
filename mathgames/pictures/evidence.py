"""The picture on a verdict's card: the input on which an answer goes wrong."""

from mathgames.pictures.canvas import Picture
from mathgames.pictures.values import compared, parted
from mathgames.tutor.judge import Finding
from mathgames.tutor.tasks import Exercise, Question


def evidence(task: Exercise | Question, finding: Finding) -> Picture | None:
    if isinstance(task, Exercise) and finding.case is not None:
        if finding.parting:
            return parted(finding.parting, finding.case[0])
        if task.draw:
            return task.draw(*finding.case, finding.got)  # type: ignore[no-any-return]
        inputs = dict(zip(task.parameters, finding.case, strict=True))
        return compared(inputs, finding.got, finding.expected)
    if isinstance(task, Question) and task.draw and finding.got is not None:
        return task.draw(finding.got)  # type: ignore[no-any-return]
    return None
