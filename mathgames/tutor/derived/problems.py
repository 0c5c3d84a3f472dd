"""Practice questions, made from model answers: trace a call, find a bug, or put the lines in order."""

import ast
import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice
from random import Random
from types import ModuleType
from typing import ClassVar, TypeGuard

from mathgames.arguments import BadValueError
from mathgames.dice import Dice, Seed
from mathgames.tutor.derived.by_hand import Working, outside_names, worked_out
from mathgames.tutor.derived.pieces import Pieces, cut
from mathgames.tutor.derived.rewritten import define, first_failure, verb_of
from mathgames.tutor.edits import Edit, bugs, edits
from mathgames.tutor.guard import run
from mathgames.tutor.results import kind_of
from mathgames.tutor.shrink import Case
from mathgames.tutor.tasks import Exercise, Task, same
from mathgames.tutor.trials import Trial
from mathgames.typed import tidy

MOST_LINES = 11
WIDEST_LINE = 76
TRIES = 30
REVIEW = 1e-6  # the weight of a lesson, beside the one after it
SMALL_RUN = 5000  # steps; so that an edit that never ends is soon dropped
# All that a bug may bring into a function. Anything else might not have been taught yet.
FAMILIAR = {"<", "<=", ">", ">=", "==", "!=", "not", "+", "-", "*", "=", "-=", "True", "False"}


@dataclass
class Problem:
    """Its sentences have code in backticks."""

    title: ClassVar[str]
    how: ClassVar[str]  # to answer it on a board
    task: Exercise
    source: str
    question: str
    given: dict[str, str]

    @property
    def notes(self) -> list[str]:
        return [
            f"Note: `{name}` {'returns' if '(' in name else 'is'} `{value}`."
            for name, value in self.given.items()
        ]

    @property
    def explanation(self) -> str:
        raise NotImplementedError

    def mark(self, answer: str) -> tuple[bool, str]:
        """Whether a typed answer is right, and why. One that cannot be read raises an error."""
        raise NotImplementedError


@dataclass
class Tracing(Problem):
    title = "trace the call"
    how = "Follow the lines one at a time, as Python would. Then type the result."
    working: Working

    @classmethod
    def deal(cls, task: Exercise, dice: Dice) -> Problem | None:
        if not (working := max(workings(task, dice), key=richness, default=None)):
            return None
        # With its own name, the result could be guessed without reading it.
        source, call = (
            re.sub(rf"\b{task.name}\(", "unknown(", text) for text in (task.solution, working.call)
        )
        asked = "Which values does `{}` yield?" if verb_of(task) == "yield" else "What does `{}` return?"
        return cls(task, source, asked.format(call), working.given, working)

    @property
    def explanation(self) -> str:
        working, steps = self.working, []
        for text, values in working.values.items():
            if not any(text.startswith(name.partition("(")[0] + "(") for name in self.given):
                steps.append(in_turn(text, values))
        for name, values in sorted(working.variables.items()):
            if re.search(rf"for {name} in", self.source):
                continue
            if len(values) > 1 and values[0][0] in "[{":
                steps.append(f"`{name}` ends as `{values[-1]}`.")
            elif len(values) > 1 or name not in self.task.parameters:
                steps.append(in_turn(name, values))
        steps = steps or [f"With the values put in, the last line is `{self.last_line_filled_in()}`."]
        result = f"It {verb_of(self.task)}s `{working.answer}`."
        return " ".join([result, *steps, f"This function is `{self.task.name}`."])

    def last_line_filled_in(self) -> str:
        line = self.source.splitlines()[-1].strip()
        values = {name: history[-1] for name, history in self.working.variables.items()}
        line = re.sub(r"\b\w+\b(?![=(])", lambda name: values.get(name[0], name[0]), line)
        for call, result in self.given.items():
            line = line.replace(call, result)
        return line

    def mark(self, answer: str) -> tuple[bool, str]:
        return same(read_value(answer, self.working.result), self.working.result), self.explanation


@dataclass
class BugHunt(Problem):
    title = "find the bug"
    how = "Follow this call through the lines. Then type the number of the line that must change."
    bug: Edit
    case: Case

    @classmethod
    def deal(cls, task: Exercise, dice: Dice) -> Problem | None:
        if len(cut(task.solution).pieces) < 3 or cut(task.solution).in_a_row:
            return None
        calls = sorted(workings(task, dice), key=richness, reverse=True)
        known = words_in(task.solution) | FAMILIAR
        fair = [bug for bug in bugs(task.solution) if words_in(bug.source) <= known]
        kinds = dice.sample(sorted({bug.kind for bug in fair}), len(fair))  # some kinds are far more numerous
        for bug in sorted(dice.sample(fair, TRIES), key=lambda bug: kinds.index(bug.kind)):
            for right in calls:
                wrong = worked_out(task, bug.source, right.case)
                if not wrong or kind_of(wrong.result) != kind_of(right.result):  # too easy to spot
                    continue
                if Trial(task, define(task, bug.source), right.case).right_value:
                    continue
                should = "One right result is" if task.accepts else f"It should {verb_of(task)}"
                symptom = f"`{wrong.call}` {verb_of(task)}s `{wrong.answer}`. {should} `{right.answer}`."
                question = f"{symptom} Which line has the bug?"
                return cls(task, bug.source, question, wrong.given, bug, right.case)
        return None

    def can_be_fixed_at(self, line: int) -> bool:
        """Can one small edit change or delete this line, and so make the function right?"""
        if line == self.bug.line:
            return True
        nearby = edits(self.source, self.task.solution, ran=[line])
        return any(self.is_fixed_by(edit) for edit in nearby if edit.line == line)

    def is_fixed_by(self, edit: Edit) -> bool:
        old, new = self.source.splitlines(), edit.source.splitlines()
        del old[edit.line - 1]
        if old not in (new, new[: edit.line - 1] + new[edit.line :]):
            return False
        try:
            function = define(self.task, edit.source)
        except SyntaxError:
            return False
        ends = not run(function, deepcopy(self.case), SMALL_RUN).problem
        return ends and not first_failure(self.task, edit.source, self.case)

    @property
    def explanation(self) -> str:
        fixed = self.task.solution.splitlines()[self.bug.line - 1].strip()
        return f"The bug is in line {self.bug.line}, where `{fixed}` would be right. {self.bug.sentence}"

    def mark(self, answer: str) -> tuple[bool, str]:
        last = len(self.source.splitlines())
        number = re.fullmatch(r"(?i)(?:line)? ?(\d{1,3})\.?", tidy(answer, limit=200))
        if not number or not 1 <= int(number[1]) <= last:
            raise BadValueError(f"Type the number of one line, from 1 to {last}.")
        line = int(number[1])
        right = self.can_be_fixed_at(line)
        too = f"A change in line {line} could fix it too. " if right and line != self.bug.line else ""
        return right, too + self.explanation


@dataclass
class Ordering(Problem):
    title = "put it in order"
    how = "Drag each piece to its place, or choose one and use the arrow keys. Then press Run it."
    pieces: Pieces

    @classmethod
    def deal(cls, task: Exercise, dice: Dice) -> Problem | None:
        pieces = cut(task.solution).shuffled(dice)
        fewest, most = (4, 10) if pieces.in_a_row else (3, 8)
        if not fewest <= len(pieces.pieces) <= most:
            return None
        if not (example := max(workings(task, dice), key=richness, default=None)):
            return None
        what = "parts of the line in order" if pieces.in_a_row else "lines in order, and indent them"
        question = f"Put the {what}. For example, `{example.call}` should {verb_of(task)} `{example.answer}`."
        return cls(task, task.solution, question, example.given, pieces)

    @property
    def explanation(self) -> str:
        return self.task.explanation


KINDS = (Tracing, BugHunt, Ordering)


def lesson_problems(lessons: Sequence[Sequence[Task]], seed: Seed) -> Iterator[Problem]:
    """On the last of the lessons. Earlier ones fill in where it would have to repeat itself."""
    newest_first = enumerate(reversed(lessons))
    weights = {task: REVIEW**age for age, tasks in newest_first for task in tasks if not task.stretch}
    return problems(lambda: weights, seed)


def problems(weights: Callable[[], dict[Task, float]], seed: Seed) -> Iterator[Problem]:
    """The kinds take turns, and a heavier exercise comes more often. It ends only if nothing can be asked."""
    dice = Dice(seed)
    asked: list[Task] = []
    for number in count():
        luck = {name: math.log(1 - dice.random()) / weight for name, weight in weights().items()}
        # One question would give away the answer to the next one on the same function.
        wait = {name: place for place, name in enumerate(asked[-3:], 1)}
        tasks = sorted(luck, key=lambda name: (wait.get(name, 0), -luck[name]))
        kinds = [KINDS[(number + shift) % len(KINDS)] for shift in range(len(KINDS))]
        dealt = (kind.deal(task, dice) for kind in kinds for task in filter(can_be_asked, tasks))
        problem = next(filter(None, dealt), None)
        if problem is None:
            return
        asked.append(problem.task)
        yield problem


def can_be_asked(task: Task) -> TypeGuard[Exercise]:
    """It must be short, return or yield its result, and use no module, such as random."""
    if not isinstance(task, Exercise) or task.prints or task.in_place or task.typed:
        return False
    lines = task.solution.splitlines()
    is_short = len(lines) <= MOST_LINES and max(map(len, lines)) <= WIDEST_LINE
    return is_short and not any(
        isinstance(each, ModuleType | Random) for each in outside_names(task).values()
    )


def workings(task: Exercise, dice: Dice) -> list[Working]:
    """A few calls of the model answer that can be worked out in one's head."""
    cases = (shortened(task, case, dice.between(3, 7)) for case in dice.sample(task.cases, len(task.cases)))
    return list(islice(filter(None, (worked_out(task, task.solution, case) for case in cases)), 4))


def shortened(task: Exercise, case: Case, length: int) -> Case:
    short = tuple(each[:length] if isinstance(each, list) else each for each in case)
    return short if task.shrinks and task.valid(*short) else case


def richness(working: Working) -> tuple[int, ...]:
    """The best call has a result that is new and short, runs most of the lines, and has varied arguments."""
    is_new = (bool(working.result) or working.result is False) and working.result not in working.case
    variety = len(set(re.findall(r"\w+", working.call)))
    return is_new, len(set(working.lines)), len(working.answer) < 25, min(variety, 5)


def words_in(source: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w*|-\d|[-+*/%<>=!]+", source))


def in_turn(code: str, values: Sequence[str]) -> str:
    return f"`{code}` is {' → '.join(values)}."


def read_value(text: str, like: object) -> object:
    """What a learner typed. They may leave out quotes, and the brackets and commas of a list."""
    text = tidy(text, limit=200)
    if isinstance(like, str) and text:
        return text.strip("\"'")
    if isinstance(like, float):
        with suppress(ValueError, ZeroDivisionError):
            return float(Fraction(text.replace(",", ".").replace(" ", "")))
    with_commas = re.sub(r"(?<=[\w\])])\s+(?=-?[\w\[(])", ", ", text)
    with suppress(ValueError, SyntaxError, TypeError):
        value = ast.literal_eval(re.sub(r"(?i)\b(true|false)\b", lambda word: word[0].title(), with_commas))
        return [value] if isinstance(like, list) and isinstance(value, int | float) else value
    raise BadValueError("Type the result as Python would show it, such as `7`, `True` or `[1, 2]`.")
