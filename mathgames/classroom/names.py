"""Tells from a file's name which lesson it is, and whose."""

import re
import unicodedata
from pathlib import Path

from mathgames.classroom.files import NOTEBOOK_ENDING
from mathgames.exercises import LESSONS

TITLES = {lesson: re.compile(lesson.replace("_", "[ _+-]?"), re.IGNORECASE) for lesson in LESSONS}
# A platform's number for the learner stays, since two learners can have one name.
CLUTTER = re.compile(
    r"""  \(\d+\) | ^copy\ of\  | [ -]+copy\ ?\d*(?=\ *(\(\d+\))?$)     # browsers, Jupyter, file managers
        | _assignsubmission_file                                      # Moodle
        | _late(?=_\d) | (?<=\d{5})_\d{6,}(?=_\ ) | (?<=\ )-\d$        # Canvas
        | _attempt_[\d-]+                                             # Blackboard
    """,
    re.IGNORECASE | re.VERBOSE,
)


def printable(text: str) -> str:
    """The text with its accents composed, and with nothing in it that a terminal would act on."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def lesson_named(name: str) -> str | None:
    """The lesson whose title is in the name."""
    return next((lesson for lesson, title in TITLES.items() if title.search(name)), None)


def learner_of(path: Path, folder: Path) -> str:
    """A learner is a folder's name, or what is left of a loose file's name without the lesson's title."""
    top = printable(path.relative_to(folder).parts[0])
    if path.parent != folder or path.is_dir():
        return top.partition("_assignsubmission_")[0]
    stem = NOTEBOOK_ENDING.sub("", top) if NOTEBOOK_ENDING.search(top) else Path(top).stem
    if stem in LESSONS:
        return printable(folder.resolve().name)
    if lesson := lesson_named(stem):
        # With no name in it, `01_memory_game (1)` may be anybody's, so it keeps a row of its own.
        return printable(CLUTTER.sub("", TITLES[lesson].sub(" ", stem))).strip(" _-.,") or stem
    return stem
