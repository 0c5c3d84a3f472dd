"""The whole course on one card, with a mark for each exercise. It is HTML, so that its links are real."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from mathgames.pictures.html import block, code, fold
from mathgames.pictures.palette import BLUE, GOLD, GREEN, INK, MUTED, PAPER, RULE, SANS, WHITE

LOOKS = {"passed": ("✓", GREEN, WHITE), "failed": ("!", GOLD, INK), "": ("&nbsp;", WHITE, INK)}
WORDS = {"passed": "passed", "failed": "tried", "": "not started"}


class Mark(NamedTuple):
    name: str
    status: str  # "passed", "failed", or empty
    stretch: bool = False
    link: str = ""
    code: str = ""  # that passed


class NotebookRow(NamedTuple):
    title: str
    lesson: int | None
    link: str
    marks: list[Mark]


def link(address: str, inside: str, style: str = "") -> str:
    return f'<a href="{escape(address)}" style="color:{BLUE};{style}">{inside}</a>'


def dot(mark: Mark) -> str:
    sign, fill, ink = LOOKS[mark.status]
    edge = f"1px {'dashed' if mark.stretch else 'solid'} {GREEN if mark.status == 'passed' else MUTED}"
    return (
        f'<span title="{mark.name}: {WORDS[mark.status]}" style="display:inline-block;width:14px;'
        f"margin-left:3px;line-height:14px;font-size:11px;font-weight:bold;text-align:center;"
        f'vertical-align:middle;border-radius:9px;border:{edge};background:{fill};color:{ink}">{sign}</span>'
    )


def column(rows: list[NotebookRow]) -> str:
    """A thin line sets off each lesson."""
    lines, lesson = [], None
    for row in rows:
        title = link(row.link, escape(row.title), "display:inline-block;width:215px")
        rule = PAPER if row.lesson == lesson else RULE
        lines.append(f'<div style="border-top:1px solid {rule}">{title}{"".join(map(dot, row.marks))}</div>')
        lesson = row.lesson
    style = "display:inline-block;vertical-align:top;width:340px;margin-right:20px;font-size:14px"
    return f'<div style="{style};line-height:19px">{"".join(lines)}</div>'


@dataclass(frozen=True, repr=False)
class Summary:
    rows: list[NotebookRow]
    next_up: Mark | None
    problems: list[str]

    def marks(self, status: str) -> list[Mark]:
        return [mark for row in self.rows for mark in row.marks if mark.status == status]

    @property
    def headline(self) -> str:
        total = sum(len(row.marks) for row in self.rows)
        return f"You have passed {len(self.marks('passed'))} of {total} exercises."

    @property
    def next_row(self) -> NotebookRow:
        return next(row for row in self.rows if self.next_up in row.marks)

    def __repr__(self) -> str:
        lines = [self.headline]
        if self.next_up:
            lines.append(f"Next: {self.next_up.name}, in {self.next_up.link.partition('#')[0]}.")
        for status, label in {"failed": "Tried, but not passed yet", "passed": "Passed"}.items():
            if marks := self.marks(status):
                lines.append(f"{label}: {', '.join(mark.name for mark in marks)}.")
        return "\n".join(lines + self.problems)

    def way_on(self) -> str:
        if not self.next_up:
            return "That is the whole course."
        style = f"padding:5px 14px;border-radius:16px;background:{BLUE};color:{WHITE};font-weight:bold"
        verb = "Go on:" if self.marks("passed") or self.marks("failed") else "Begin:"
        button = link(self.next_up.link, f"{verb} {self.next_up.name}", f"display:inline-block;{style}")
        return f"{button} &nbsp;in {escape(self.next_row.title)}. Run its first cell before any other."

    def html(self, remark: str = "") -> str:
        half = (len(self.rows) + 1) // 2
        key = " &nbsp;".join(f"{dot(Mark('key', status))} {word}" for status, word in WORDS.items())
        key += f" &nbsp;{dot(Mark('key', '', stretch=True))} stretch"
        tried = ", ".join(link(mark.link, mark.name) for mark in self.marks("failed"))
        answers = [fold(mark.name, code(mark.code)) for mark in self.marks("passed") if mark.code]
        parts = [
            f'<span style="float:right;font-size:13px;color:{MUTED}">{key}</span>'
            f'<strong style="font-size:18px">{self.headline}</strong>',
            self.way_on(),
            column(self.rows[:half]) + column(self.rows[half:]),
            tried and f"<strong>Tried, but not passed yet:</strong> {tried}",
            *map(escape, self.problems),
            answers
            and fold("Your answers that passed", f'<div style="margin-left:18px">{"".join(answers)}</div>'),
            remark and f"<em>{remark}</em>",
        ]
        return (
            f'<div class="mathgames mathjax_ignore" style="max-width:724px;padding:4px 16px;'
            f"background:{PAPER};color:{INK};border:1px solid {RULE};border-radius:12px;font-family:{SANS};"
            f'font-size:15px;line-height:1.4">{"".join(block(part) for part in parts if part)}</div>'
        )
