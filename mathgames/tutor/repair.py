"""Searches for a few small edits that make a learner's function right, or turn it into a known mistake."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from time import perf_counter, process_time
from typing import Any

from mathgames.tutor.edits import Edit, edits
from mathgames.tutor.edits.kinds import BORROWED, KINDS, LIKELY, TELLING
from mathgames.tutor.faults import Repair, bypasses, changed_lines, faults_of, share_kept, without_each_loop
from mathgames.tutor.guard import Function
from mathgames.tutor.results import kind_of
from mathgames.tutor.shrink import Case
from mathgames.tutor.source import globals_used, namespace
from mathgames.tutor.tasks import Exercise
from mathgames.tutor.trials import CALL_COST, ITEM_COST, Attempt, Coverage, OutOfTime, Trial, standard_for
from mathgames.tutor.workshop import Workshop

BUDGET = 1_200_000  # steps, so that a slow machine and a fast one find the same repair
MOST_EDITS = 3
LEAST_KEPT = 0.6  # of the learner's words and signs
FAILING_PROBES = 6
OTHER_PROBES = 8
FIRST_CHOICE = {*TELLING, *LIKELY}
# Each turn takes up the most promising draft that has had so many edits, and tries these kinds of edit on it.
SCHEDULE: list[tuple[int, Collection[str]]] = [
    (0, KINDS),
    *[
        (1, FIRST_CHOICE),
        (1, FIRST_CHOICE),
        (1, KINDS),
        (2, FIRST_CHOICE),
        (1, FIRST_CHOICE),
        (2, FIRST_CHOICE),
        (2, KINDS),
    ]
    * 8,
]
BLUNT = {*BORROWED, "extra-step", "wrong-value", "wrong-keyword", "wrong-order", "wrong-variable"}


@dataclass(frozen=True)
class Draft:
    """The function after some edits, with its trial on each probe."""

    source: str
    edits: tuple[Edit, ...]
    trials: list[Trial]
    losses: int = 0  # probes that were right before an edit, and wrong after it

    @property
    def is_sound(self) -> bool:
        return 4 * self.losses <= sum(trial.right for trial in self.trials)

    @property
    def promise(self) -> float:
        kinds = [edit.kind for edit in self.edits]
        trust = sum(0.2 * (kind in TELLING) - 0.08 * (kind in BLUNT) for kind in kinds)
        return (sum(map(grade, self.trials)) - self.losses / 2) / max(1, len(self.trials)) + trust


def grade(trial: Trial) -> float:
    """How near a call came to being right, from 0 to 1. Part marks lead the search past several mistakes."""
    outcome = trial.outcome
    if trial.right:
        return 0.9 if type(trial.got) is tuple and type(trial.expected) is list else 1
    if outcome.stopped:
        return 0.1
    if outcome.problem:
        return 0.15 * outcome.steps / (outcome.steps + 30) + 1e-6 * (not isinstance(outcome.error, NameError))
    if not trial.right_form or kind_of(trial.got) != kind_of(trial.expected):
        return 0.2 if trial.got is None else 0.25
    return 0.3 + 0.4 * likeness(trial.got, trial.expected)


def likeness(got: Any, expected: Any) -> float:
    if isinstance(expected, list | tuple) and (longest := max(len(got), len(expected))):
        in_place = sum(mine == right for mine, right in zip(got, expected, strict=False))
        anywhere = (Counter(map(repr, got)) & Counter(map(repr, expected))).total()
        return float(in_place + 2 * anywhere + min(len(got), len(expected))) / (4 * longest)
    if type(got) is type(expected) is int:
        return 0.5 / (1 + abs(got - expected))
    return float(got == expected)


def spread(cases: Sequence[Case], count: int) -> list[Case]:
    """The two smallest, and others of all sizes but the largest."""
    rest = cases[2 : max(count, len(cases) * 3 // 4)]
    return [*cases[:2], *rest[:: max(1, len(rest) // (count - 2))][: count - 2]]


class Search:
    """Drafts are tried on a few probes. One that is right on them all is then tried on every case."""

    def __init__(self, attempt: Attempt, workshop: Workshop, budget: int = BUDGET) -> None:
        self.attempt = attempt
        self.exercise = attempt.exercise
        self.workshop = workshop
        self.budget = budget
        self.thrift = budget - BUDGET // 3  # below this, only sound drafts are taken up
        self.model = with_its_helpers(self.exercise)
        failing = spread([trial.case for trial in attempt.failures], FAILING_PROBES)
        others = spread(self.exercise.cases, OTHER_PROBES)
        self.probes = list({id(case): case for case in failing + others}.values())
        ended = [trial for trial in attempt.trials if not trial.outcome.stopped]
        self.slowness = max(
            [2, *(trial.outcome.steps // (trial.standard.outcome.steps + 10) for trial in ended)]
        )
        expected = [standard_for(self.exercise, case).result for case in self.probes]
        self.results = list(dict.fromkeys(repr(result) for result in expected if is_simple(result)))
        self.lines_run: set[int] = set()
        self.known_trials: dict[tuple[Function, int], Trial] = {}
        self.waiting: list[Draft] = []
        self.waited = perf_counter() - process_time()
        self.tried = {workshop.source}
        self.drafts: dict[str, Draft] = {}  # one for each way of behaving

    def repair(self, halves: bool) -> Repair | None:
        with suppress(OutOfTime):
            if draft := self.right_draft():
                return Repair(
                    self.workshop.decorators + draft.source, faults_of(self.workshop.source, draft.edits)
                )
            return self.first_half() if halves else None
        return None

    def trial(
        self, function: Function, case: Case, patience: int = 1, coverage: Coverage | None = None
    ) -> Trial:
        # Time that other programs take must not change the verdict.
        waited = perf_counter() - process_time()
        self.attempt.deadline += max(0, waited - self.waited)
        self.waited = waited
        steps = patience * (150 + 2 * self.slowness * standard_for(self.exercise, case).outcome.steps)
        trial = self.attempt.trial(case, function, steps, coverage)
        self.budget -= trial.outcome.steps + CALL_COST + ITEM_COST * max(0, trial.standard.items - 20)
        return trial

    def build(self, source: str) -> Function | None:
        self.budget -= CALL_COST + len(source) // 2 + self.workshop.bulk
        return self.workshop.build(source)

    def right_draft(self) -> Draft | None:
        self.waiting.append(best := Draft(self.workshop.source, (), []))
        # Telling edits are few, and nearly always needed, so they are made before any other is tried.
        while len(best.edits) < MOST_EDITS:
            if found := self.take_up(best, TELLING):
                return found
            children = [
                draft for draft in self.waiting if len(draft.edits) > len(best.edits) and draft.is_sound
            ]
            if not children:
                break
            best = max(children, key=lambda draft: draft.promise)
        done: set[tuple[str, int]] = set()
        for depth, kinds in [(len(best.edits), FIRST_CHOICE if best.edits else KINDS), *SCHEDULE]:
            choices = [draft for draft in self.waiting if len(draft.edits) == depth < MOST_EDITS]
            choices = [draft for draft in choices if (draft.source, len(kinds)) not in done]
            if self.budget < self.thrift:
                choices = [draft for draft in choices if draft.is_sound]
            if choices and self.budget > 0:
                parent = max(choices, key=lambda draft: draft.promise)
                done |= {(parent.source, len(kinds)), (parent.source, len(FIRST_CHOICE))}
                if found := self.take_up(parent, kinds):
                    return found
        return None

    def take_up(self, parent: Draft, kinds: Collection[str]) -> Draft | None:
        """Try those kinds of edit on a draft. Any that help, but are not enough, wait for their own turn."""
        for draft in self.improvements(parent, kinds):
            if min(map(grade, draft.trials)) == 1:
                if self.holds(draft):
                    return self.pruned(draft)
                if len(draft.trials) == len(self.probes):
                    continue  # it is right, but it is no longer the learner's function
            behavior = repr([(trial.got, trial.outcome.problem) for trial in draft.trials])
            if self.drafts.setdefault(behavior, draft) is draft:
                self.waiting.append(draft)
        return None

    def improvements(self, parent: Draft, kinds: Collection[str]) -> Iterator[Draft]:
        """The edits that do better on a probe that the parent fails, and not much worse on the others."""
        if (function := self.build(parent.source)) is None:
            return
        covered = [Coverage(function, self.workshop.decorators, notes_types=True) for _ in self.probes]
        trials = [
            self.trial(function, case, 1, lines) for case, lines in zip(self.probes, covered, strict=True)
        ]
        grades = list(map(grade, trials))
        failed = [place for place, mark in enumerate(grades) if mark < 1]
        is_last = len(parent.edits) == MOST_EDITS - 1
        # Failures that take different paths may have different causes.
        paths = {frozenset(covered[place].lines): place for place in reversed(failed)}
        keys = failed[:1] if is_last else sorted({*paths.values(), *failed[1:2]})[:3]
        ran = {line for place in keys for line in covered[place].lines}
        # After an error, the type of a value may be the very mistake.
        types = {} if any(trial.outcome.error for trial in trials) else merged(each.types for each in covered)
        floor = self.budget - BUDGET // 4  # a long function must leave something for a second edit
        if not parent.edits:
            self.lines_run = {line for coverage in covered for line in coverage.lines}
        options = edits(
            parent.source,
            self.model,
            results=self.results,
            known=self.workshop.home,
            ran=ran,
            types=types,
            kinds=kinds,
        )
        # A line that the model answer has too is seldom the one to blame.
        lines, trusted = without_comments(parent.source), set(without_comments(self.model))
        for edit in sorted(options, key=lambda edit: lines[edit.line - 1] in trusted):
            if self.budget < max(0, floor):
                return
            if edit.source not in self.tried and (function := self.build(edit.source)):
                self.tried.add(edit.source)
                if better := self.trials_if_better(function, grades, keys, is_last):
                    losses = sum(
                        mark == 1 and not new.right for mark, new in zip(grades, better, strict=False)
                    )
                    yield Draft(edit.source, (*parent.edits, edit), better, parent.losses + losses)

    def trials_if_better(
        self, function: Function, grades: list[float], keys: list[int], must_pass: bool
    ) -> list[Trial]:
        trials: dict[int, Trial] = {}
        for place in keys:
            trials[place] = self.trial(function, self.probes[place])
            if grade(trials[place]) > grades[place]:
                break
        else:
            return []
        loss = 0.0
        for place, case in enumerate(self.probes):
            trials[place] = trials.get(place) or self.trial(function, case)
            mark = grade(trials[place])
            loss += (grades[place] if place < len(grades) else 0) - mark
            if loss > 1.5 or (must_pass and mark < 1):
                return []
        return [trials[place] for place in sorted(trials)]

    def holds(self, draft: Draft) -> bool:
        """Is it right on new inputs too, and still the learner's own? A failing input becomes a probe."""
        if share_kept(self.workshop.source, draft.source) < LEAST_KEPT or self.has_idle_loop(draft):
            return False
        function = self.build(draft.source)
        assert function
        coverage, budget = Coverage(function, self.workshop.decorators), self.budget
        for case in (*self.exercise.cases, *self.exercise.spare_cases):
            trial = self.trial(function, case, 10, coverage)
            if grade(trial) < 1 and not trial.standard.outcome.problem:
                self.probes.append(case)
                return False
        self.budget = budget - (budget - self.budget) // 4
        if self.attempt.large_failures(function):
            return False
        return not bypasses(self.workshop.source, self.lines_run, draft.source, coverage.lines)

    def passes_probes(self, source: str) -> bool:
        function = self.build(source)
        return function is not None and all(grade(self.trial(function, case)) == 1 for case in self.probes)

    def has_idle_loop(self, draft: Draft) -> bool:
        """Does a piece of the model answer now do the work of one of the learner's loops?"""
        has_borrowed = any(edit.kind in BORROWED or edit.kind == "missing-return" for edit in draft.edits)
        return has_borrowed and any(map(self.passes_probes, without_each_loop(draft.source)))

    def pruned(self, draft: Draft) -> Draft:
        """An early edit may have helped for a while, and then have been made needless by a later one."""
        sources = [self.workshop.source, *(edit.source for edit in draft.edits)]
        changes = [changed_lines(old, new) for old, new in pairwise(sources)]
        for needless in range(len(changes) - 1):
            source, made = self.workshop.source, []
            for change in changes[:needless] + changes[needless + 1 :]:
                options = edits(source, self.model, results=self.results, known=self.workshop.home)
                made += [edit for edit in options if changed_lines(source, edit.source) == change][:1]
                source = made[-1].source if made else source
            if self.passes_probes(source) and self.holds(shorter := Draft(source, tuple(made), [])):
                return shorter
        return draft

    def first_half(self) -> Repair | None:
        """Edits that leave only a known mistake, or that at least put an end to the errors."""
        had_errors = any(trial.outcome.error for trial in self.attempt.trials)
        drafts = sorted(self.drafts.values(), key=lambda draft: (len(draft.edits), -draft.promise))
        tries = 3
        for draft in drafts:
            kinds = {edit.kind for edit in draft.edits}
            is_sure = kinds <= TELLING.keys()
            if kinds & BLUNT or any(trial.outcome.problem for trial in draft.trials):
                continue
            suspects = [each for each in self.exercise.mistakes if self.acts_like(draft, each.behavior)]
            if not (suspects or (is_sure and had_errors)) or not (function := self.build(draft.source)):
                continue
            coverage = Coverage(function, self.workshop.decorators)
            for case in self.probes:
                self.trial(function, case, 1, coverage)
            if bypasses(self.workshop.source, self.lines_run, draft.source, coverage.lines):
                continue
            after = Attempt(self.exercise, function, self.attempt.deadline)
            runs = after.complete and not any(trial.outcome.problem for trial in after.trials)
            runs &= len(after.failures) <= len(self.attempt.failures)
            # By luck, an edit can turn one wrong method into another. A real fix also cures most cases.
            helps = 2 * len(after.failures) <= len(self.attempt.failures)
            if runs and (is_sure or helps):
                left = next((each for each in suspects if after.behaves_like(each.behavior)), None)
                if left or (is_sure and had_errors):
                    return Repair(None, faults_of(self.workshop.source, draft.edits), left)
            if (tries := tries - 1) == 0:
                break
        return None

    def acts_like(self, draft: Draft, other: Function) -> bool:
        for trial in draft.trials:
            if (key := (other, id(trial.case))) not in self.known_trials:
                self.known_trials[key] = self.attempt.trial(trial.case, other)
            if not trial.agrees_with(self.known_trials[key]):
                return False
        return True


def with_its_helpers(exercise: Exercise) -> str:
    """The model answer, followed by the earlier ones that it calls: a learner may write those steps out."""
    used = [namespace(exercise.model).get(name) for name in sorted(globals_used(exercise.model))]
    helpers = [each for each in used if isinstance(each, Exercise) and each is not exercise]
    return "\n".join(each.solution for each in (exercise, *helpers))


def without_comments(source: str) -> list[str]:
    return [line.partition("#")[0].rstrip() for line in source.split("\n")]


def merged(tables: Iterable[dict[str, set[type]]]) -> dict[str, set[type]]:
    whole: dict[str, set[type]] = defaultdict(set)
    for table in tables:
        for name, kinds in table.items():
            whole[name] |= kinds
    return whole


def is_simple(result: object) -> bool:
    """Is it a value that one might write down as the answer to a special case?"""
    return result in (None, 0, 1, -1, "", [], (), {})
