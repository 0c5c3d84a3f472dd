"""Boards about Python itself: a range, a generator, and any function step by step."""

import inspect
from dataclasses import replace
from typing import Any

from mathgames.boards.board import Board
from mathgames.pictures.canvas import Picture, counted
from mathgames.pictures.steps import Layout, snapshot
from mathgames.pictures.values import HIGHEST, LOWEST, number_line
from mathgames.tutor.guard import Function
from mathgames.tutor.steps import Step, record_steps


class NumberLine(Board):
    """See which numbers a range visits."""

    def __init__(self, start: int = 0, stop: int = 5, step: int = 1) -> None:
        self.sliders = [
            self.slider("Start", start, LOWEST, HIGHEST, self.narrate),
            self.slider("Stop", stop, LOWEST, HIGHEST, self.narrate),
            self.slider("Step", step, -5, 5, self.narrate),
        ]
        self.lay_out(self.narrate, self.sliders)

    def narrate(self) -> str:
        start, stop, step = (slider.value for slider in self.sliders)
        if step == 0:
            return "Python refuses a step of 0."
        if not (values := range(start, stop, step)):
            return f"No values: going {'up' if step > 0 else 'down'}, {start} is already at or past {stop}."
        return (
            f"{counted(len(values), 'value')}, from {start} to {values[-1]}. The stop, {stop}, is left out."
        )

    def draw(self) -> Picture:
        return number_line(*(slider.value for slider in self.sliders))


class Recording(Board):
    def record(self, function: Function, args: tuple[Any, ...]) -> None:
        self.notice_gap(function)
        self.steps = record_steps(function, args)
        self.layout = Layout(self.steps)


class Watch(Recording):
    def __init__(self, function: Function, *args: Any) -> None:
        self.record(function, args)
        self.step = self.slider("Moment", 0, 0, len(self.steps) - 1, self.narrate)
        self.lay_out(
            self.narrate, [*self.stepper(self.step, self.narrate), self.button("To the end", self.finish)]
        )

    def finish(self) -> str:
        self.step.value = self.step.max
        return self.narrate()

    def narrate(self) -> str:
        step: Step = self.steps[self.step.value]
        changes = "; ".join(
            f"{name} is {value}" for name, value in step.variables.items() if name in step.changed
        )
        return step.note + (f" Now {changes[:120]}." if changes and self.step.value else "")

    def draw(self) -> Picture:
        return snapshot(self.steps[self.step.value], self.layout)


class Generator(Recording):
    """Advance the generator that function(*args) makes, one `next()` at a time."""

    def __init__(self, function: Function, *args: Any) -> None:
        self.record(function, args)
        self.pauses = inspect.isgeneratorfunction(function)
        self.lay_out(
            self.restart,
            [self.button("next()", self.advance, "main"), self.button("Start again", self.restart)],
        )

    def restart(self) -> str:
        self.position = -1
        if self.unwritten or not self.pauses:
            raise ValueError(self.unwritten or "This function has no yield, so it makes no generator.")
        return "The generator has been made, and none of its lines has run. Press next()."

    def advance(self) -> str:
        if self.unwritten or not self.pauses:
            return self.restart()
        given = len(self.steps[self.position].yielded) if self.position >= 0 else 0
        self.position = next(
            (i for i, step in enumerate(self.steps) if len(step.yielded) > given), len(self.steps) - 1
        )
        return self.steps[self.position].note

    def draw(self) -> Picture:
        unstarted = replace(self.steps[0], line=None)
        return snapshot(self.steps[self.position] if self.position >= 0 else unstarted, self.layout)
