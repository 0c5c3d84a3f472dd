"""A verdict as HTML. Every style is inline, since an untrusted notebook keeps no others."""

import re
from collections.abc import Mapping
from html import escape

from mathgames.pictures.canvas import GREEN, INK, MONO, MUTED, PAPER, RED, RULE, SANS, Picture
from mathgames.tutor.judge import Fact, Finding
from mathgames.tutor.record import Status

LOOKS: Mapping[Status, tuple[str, str, str]] = {
    "passed": ("✓", "Passed", GREEN),
    "failed": ("✗", "Failed", RED),
    "not_started": ("○", "Not started", MUTED),
}
CODE = (
    f"font-family:{MONO};font-size:13px;color:{INK};background:#eceef2;border-radius:4px;white-space:pre-wrap"
)


def code(text: str) -> str:
    return f'<code style="{CODE};padding:1px 4px">{escape(text)}</code>'


def prose(text: str) -> str:
    """Escaped text, with `backticks` turned into code."""
    pieces = re.split(r"`([^`]+)`", text)
    return "".join(code(piece) if i % 2 else escape(piece) for i, piece in enumerate(pieces))


def block(html: str) -> str:
    return f'<div style="margin:6px 0">{html}</div>'


def fold(summary: str, inside: str) -> str:
    return block(f"<details><summary><strong>{summary}</strong></summary>{inside}</details>")


def card(color: str, inside: str) -> str:
    return (
        f'<div class="mathgames mathjax_ignore" style="max-width:690px;padding:8px 14px;'
        f"background:{PAPER};color:{INK};"
        f"border:1px solid {RULE};border-left:6px solid {color};border-radius:8px;font-family:{SANS};"
        f'font-size:15px;line-height:1.45;word-wrap:break-word">{inside}</div>'
    )


def fact(label: Fact, text: str) -> str:
    # These two are sentences of ours. Every other fact is code, and may be the learner's.
    shown = prose(text) if label is Fact.NOTE else escape(text) if label is Fact.PROBLEM else code(text)
    name = f'<span style="display:inline-block;width:150px;margin-left:-150px;color:{MUTED}">{label}</span>'
    return f'<div style="padding-left:150px">{name}{shown}</div>'


def verdict_card(name: str, finding: Finding, picture: Picture | None, folds: str) -> str:
    sign, word, color = LOOKS[finding.status]
    tag = (
        f' <span style="float:right;color:{MUTED};font-size:13px">{finding.mistake}</span>'
        if finding.mistake
        else ""
    )
    heading = f'<strong style="color:{color}">{sign} {word}</strong> {code(name) if name else ""}{tag}'
    facts = "".join(fact(label, text) for label, text in finding.facts.items())
    parts = [heading + block(prose(finding.message)), facts, picture.html if picture else ""]
    return card(color, "".join(block(part) for part in parts if part) + folds)


def verdict_text(name: str, finding: Finding) -> str:
    heading = f"{LOOKS[finding.status][1]}: {name}".strip(": ")
    facts = [f"{label}: {text}" for label, text in finding.facts.items()]
    return "\n".join([f"{heading}. {finding.message}", *facts])
