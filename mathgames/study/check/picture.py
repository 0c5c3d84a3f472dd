"""The picture on a verdict's card: the input on which an answer goes wrong."""

from mathgames.arguments import brief
from mathgames.pictures.canvas import Picture
from mathgames.pictures.values import compared, parted
from mathgames.tutor.judge import Fact, Finding
from mathgames.tutor.results import Other
from mathgames.tutor.tasks import Exercise, Question


def evidence(task: Exercise | Question, finding: Finding) -> Picture | None:
    if isinstance(task, Exercise) and finding.case is not None:
        if finding.parting:
            return parted(finding.parting, finding.case[0])
        if task.draw:
            return task.draw(*finding.case, finding.got)  # type: ignore[no-any-return]
        inputs = dict(zip(task.parameters, finding.case, strict=True))
        got = finding.got
        if Fact.RETURNED in finding.facts and Fact.SHOULD_YIELD in finding.facts:
            got = Other(
                "a result", f"return {brief(got)}"
            )  # as tiles, a list would look just like the right result
        return compared(inputs, got, finding.expected)
    if isinstance(task, Question) and task.draw and finding.got is not None:
        return task.draw(finding.got)  # type: ignore[no-any-return]
    return None
