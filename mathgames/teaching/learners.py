"""A class: what each learner has handed in and passed, and what a teacher should know about their files."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from mathgames.exercises import NOTEBOOK_OF, NOTEBOOKS, TASKS
from mathgames.teaching.answers import by_reading
from mathgames.teaching.hand_ins import read_hand_ins
from mathgames.teaching.names import LESSON_OF_STEM, PathParts, is_part_of, lesson_named, path_text, stem_of
from mathgames.teaching.owners import HandIn, find_owners
from mathgames.teaching.roster import match, may_be
from mathgames.tutor import Exercise
from mathgames.workspace.log import LOG
from mathgames.workspace.saved_work import UNCHECKED, Result, Work, best

OTHER = "Other exercises"  # a teacher's own
MOST_OTHERS = 100
WITHOUT_EXERCISES = {each.stem for each in NOTEBOOKS if each.lesson is None and not each.exercises}


def lesson_of(exercise: str) -> str:
    return LESSON_OF_STEM[NOTEBOOK_OF[exercise].stem] if exercise in NOTEBOOK_OF else OTHER


def is_stretch(exercise: str) -> bool:
    return exercise in TASKS and TASKS[exercise].stretch


@dataclass
class Learner:
    name: str
    lessons: set[str] = field(default_factory=set)
    results: dict[str, Result] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    is_missing: bool = False  # on the roster, with nothing handed in that could be theirs

    def having(self, status: str) -> list[Result]:
        return [each for each in self.results.values() if each.status == status]

    def left_untouched(self, lesson: str) -> bool:
        return {each.status for each in self.results.values() if lesson_of(each.exercise) == lesson} == {
            "not_started"
        }


@dataclass
class Report:
    learners: list[Learner]
    exercises: list[str]  # those in anyone's files, in the course's order
    skipped: dict[PathParts, str]  # with the reason
    questions: list[str]

    def lessons(self) -> dict[str, list[str]]:
        """Each lesson that anyone handed in, with its exercises."""
        handed_in = {lesson for learner in self.learners for lesson in learner.lessons}
        order = [lesson for lesson in [*LESSON_OF_STEM.values(), OTHER] if lesson in handed_in]
        return {lesson: [name for name in self.exercises if lesson_of(name) == lesson] for lesson in order}

    def common_mistakes(self) -> list[tuple[tuple[str, str], list[Learner]]]:
        """The ten named mistakes that stop the most learners, each with its exercise, and whom they stop."""
        stuck = defaultdict(list)
        for learner in self.learners:
            for result in learner.having("failed"):
                if result.mistake:
                    stuck[result.mistake, result.exercise].append(learner)
        return sorted(stuck.items(), key=lambda item: (-len(item[1]), item[0]))[:10]


def results_in(work: Work) -> list[Result]:
    """The saved verdicts, after what the answers show where no check has judged them."""
    recorded = {each.exercise for each in work.results}
    judged = {each.exercise for each in work.results if each.status != "not_started"}
    waiting = [name for name in work.answers if name not in judged and (name in TASKS or name in recorded)]
    return [*work.results, *(by_reading(name, work.answers[name]) for name in waiting)]


def hand_in(parts: PathParts, work: Work) -> HandIn:
    lessons = {lesson_of(each.exercise) for each in results_in(work)}
    named = lesson_named(work.stem) or lesson_named(parts[-1])
    if named and not lessons and named not in WITHOUT_EXERCISES:
        lessons = {named}
    return HandIn(parts, work, lessons)


@cache
def solution_to(exercise: str) -> str | None:
    task = TASKS.get(exercise)
    return task.solution.strip() if isinstance(task, Exercise) else None


def remarks_on(file: HandIn) -> list[str]:
    """What a teacher should know about one file."""
    work = file.work
    functions = [each for each in work.results if solution_to(each.exercise)]
    if work.solved:
        return ["is a copy of the solutions, and is not counted"]
    lesson = lesson_named(work.stem) or lesson_named(file.parts[-1])
    if file.parts[-1] == LOG or lesson in WITHOUT_EXERCISES:
        return work.problems
    if len(functions) > 2 and all(each.code.strip() == solution_to(each.exercise) for each in functions):
        return ["has the solutions' own text in every function", *work.problems]
    if work.results or work.problems:
        return work.problems
    return ["has no saved results: run it and save it" if file.lessons else "is not a lesson of this course"]


def learner_from(name: str, files: list[HandIn]) -> Learner:
    """A log comes last, since it has the code as it was at the moment of the check."""
    learner, results, copies = Learner(name), [], defaultdict(list)
    for file in sorted(files, key=lambda file: file.parts[-1] == LOG):
        learner.notes += file.remarks
        learner.notes += [f"{path_text(file.parts)} {remark}." for remark in remarks_on(file)]
        learner.lessons |= file.lessons
        results += results_in(file.work)
        if file.work.results and not file.is_packed:
            copies[file.work.results[0].exercise].append(path_text(file.parts))
    for paths in copies.values():
        if len(paths) > 1:
            learner.notes.append(f"{' and '.join(paths)} count as one learner's work, at its best.")
    learner.results = best(results)
    if unchecked := learner.having(UNCHECKED):
        learner.notes.append(
            f"{name} wrote but did not check {', '.join(each.exercise for each in unchecked)}."
        )
    return learner


def look_alike(one: Learner, other: Learner) -> bool:
    """Two who handed in the same lesson are likelier to be two, so their names must be closer."""
    is_within = is_part_of(one.name, other.name) or is_part_of(other.name, one.name)
    if one.lessons & other.lessons:
        return is_within and not all(any(map(str.isdigit, each.name)) for each in (one, other))
    return is_within or may_be(one.name, other.name) or may_be(other.name, one.name)


def look_alikes(learners: list[Learner], roster: list[str]) -> list[str]:
    """Two names that are both on the roster are two learners."""
    listed, questions = set(roster), []
    present = [each for each in learners if each.lessons]
    for at, one in enumerate(present):
        rest = [other for other in present[at + 1 :] if not {one.name, other.name} <= listed]
        if others := [other.name for other in rest if look_alike(one, other)]:
            questions.append(f"Are {one.name} and {either(others)} one learner? They are counted apart.")
    return questions


def either(names: list[str]) -> str:
    return " or ".join(names[:4]) + (f" or one of {len(names) - 4} others" if names[4:] else "")


def apply_roster(report: Report, roster: list[str]) -> None:
    sure, doubtful = match([learner.name for learner in report.learners], roster)
    for name, places in doubtful.items():
        question = f"Is {name} the roster's {either(places)}? They are not matched."
        report.questions.append(question if places else f"Who is {name}? That name is not on the roster.")
    for learner in report.learners:
        learner.name = sure.get(learner.name, learner.name)
    for listed in (listed for listed in roster if listed not in sure.values()):
        maybe = [name for name, places in doubtful.items() if listed in places]
        note = (
            f"{listed} may have handed in as {' or '.join(maybe)}."
            if maybe
            else f"{listed} handed in nothing."
        )
        report.learners.append(Learner(listed, notes=[note], is_missing=not maybe))


def read_class(path: Path, roster: list[str] | None = None) -> Report:
    """Every learner who has a file or a folder here, or is on the roster, in the order of their names."""
    found = read_hand_ins(path)
    if not found.works:
        raise ValueError(f"There are no notebooks in {path} (solutions and checkpoints are skipped).")
    works = [*found.works, *found.empty_folders()]
    works.sort(key=lambda pair: [stem_of(part) for part in pair[0]])  # `name` comes before `name (1)`
    owners = find_owners([hand_in(*pair) for pair in works], stem_of(path.resolve().name))
    learners = [learner_from(name, files) for name, files in owners.items()]
    seen = Counter(name for learner in learners for name in learner.results)
    others = [name for name, _ in seen.most_common() if name not in TASKS]
    if len(others) > MOST_OTHERS:
        raise ValueError(
            f"The files name {len(others)} exercises from outside the course, and the limit is {MOST_OTHERS}."
        )
    exercises = [*(name for name in TASKS if name in seen), *sorted(others)]
    report = Report(learners, exercises, found.skipped, [])
    if roster:
        apply_roster(report, roster)
    report.questions += look_alikes(learners, roster or [])
    learners.sort(key=lambda learner: unicodedata.normalize("NFD", learner.name.casefold()))
    return report
