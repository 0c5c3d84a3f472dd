"""Tells from the name of one file or folder which lesson it is, and what is left of it to name a learner."""

import re
import unicodedata
from functools import cache

from mathgames.exercises import NOTEBOOKS
from mathgames.workspace.files import NOTEBOOK_ENDING

PathParts = tuple[str, ...]

FIRST_OF_LESSON = {each.lesson: each.stem for each in reversed(NOTEBOOKS) if each.lesson is not None}
LESSON_OF_STEM = {
    each.stem: each.stem if each.lesson is None else FIRST_OF_LESSON[each.lesson] for each in NOTEBOOKS
}


def whole_words(pattern: str) -> str:
    """As whole words, between which an underscore is a space."""
    return rf"(?<![^\W_])(?:{pattern})(?![^\W_])"


def title_pattern(stem: str) -> str:
    number, title = re.findall(r"^(?:0(\d\w?)_)?(.*)", stem)[0]
    title = title.replace("_", "[ _+-]?")
    return rf"0{number}[ _+-]?{title}|" * bool(number) + whole_words(rf"(?:{number}[ _.+-]*)?{title}")


TITLES = {stem: re.compile(title_pattern(stem), re.IGNORECASE) for stem in LESSON_OF_STEM}
TITLE = re.compile("|".join(title.pattern for title in TITLES.values()), re.IGNORECASE)

# A platform writes whose file it is, then a stamp of its own, and then the name that the learner chose.
STAMP = re.compile(
    r"""  _assignsubmission | _attempt_(?=\d{4})
        | (?<=\d{3})(?<!_19\d\d)(?<!_20\d\d)_\d{5,}_                 # a file's number, after a learner's
        | \ -\ [^\W\d]{3,}\.?\ \d\d?,\ \d{4} | \ -\ \d\d?\ [^\W\d]{3,}\.?,?\ \d{4}
    """,
    re.IGNORECASE | re.VERBOSE,
)
LEADING = re.compile(r"^(\d+)-\d+(?= - )|^[^_]+_(?=.+_attempt_\d{4})")  # the assignment's number or title
CLUTTER = re.compile(
    r"(?<![^\W_])\(\d+\)|lesson[ _-]?\d\d?(?:[a-d]\b)?|"
    + whole_words(
        r"""  (?:lesson|week|homework|hw|assignment|exercise|notebook|version|attempt|draft|copy|untitled
                |new|restored|final)s?(?:[ _-]?\d\d?[a-d]?)?(?:[ _-]of)?
            | (?:l|v|day|unit|part|task|try|chapter)[ _-]?\d\d?[a-d]?
            | \d{4}-\d\d-\d\d(?:[-T _]\d\d(?:[-.:]\d\d)+)? | \d{8}T\d{6}Z-\d+
            | (?:my[ _-]?)?(?:work|course|answers?|files?) | submissions? | hand(?:ed)?[ _-]?ins? | downloads?
            | mathgames | python | archive | backup | old | late | latest | done | fixed | corrected | revised
            | updated | resubmit(?:ted)? | resubmission | finished | completed?
        """
    ),
    re.IGNORECASE | re.VERBOSE,
)
CLASS = re.compile(r"(?i)(class|period|group|year|grade|section|room|form)[ _-]?(\d\w{0,3}|\b\w)|\d\d?[a-z]")


def printable(text: str) -> str:
    """The text with its accents composed, and with nothing in it that a terminal would act on."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def path_text(parts: PathParts) -> str:
    return printable("/".join(parts))


@cache
def lesson_named(name: str) -> str | None:
    """The lesson that has a notebook whose title is in the name."""
    return next((LESSON_OF_STEM[stem] for stem, title in TITLES.items() if title.search(name)), None)


@cache
def stem_of(name: str) -> str:
    return re.sub(r"(?i)\.(zip|json|txt|pdf|html|py|docx)$", "", NOTEBOOK_ENDING.sub("", printable(name)))


@cache
def label_of(name: str) -> str:
    """What is left of a name without lessons' titles, marks of copies, stamps and words such as "final"."""
    stem = stem_of(name)
    if stem != printable(name):
        stem = stem.replace("(", " (")  # Firefox leaves no space before a copy's number
    elif not any(pattern.search(name) for pattern in (STAMP, TITLE, CLUTTER)):
        return stem
    text = STAMP.split(LEADING.sub(r"\1", stem))[0]
    pieces = [without_gaps(CLUTTER.sub(" ", piece)) for piece in TITLE.split(text)]
    if len(pieces) > 1 and pieces[0] and re.fullmatch(r"\d\d?", pieces[-1]):
        pieces.pop()  # the number of a copy
    return printable(without_gaps(" ".join(pieces)))


def without_gaps(text: str) -> str:
    return re.sub(
        r"[ _-]* [ _-]*(?=\d)|[ _-]{2,}", lambda gap: gap[0][0], re.sub(r"\(\W*\)", "", text)
    ).strip(" _-.,+")


@cache
def words_in(name: str) -> list[str]:
    """Whatever their case, and whatever stands between them."""
    text = unicodedata.normalize("NFKC", name.casefold())
    return "".join(each if unicodedata.category(each)[0] in "LNMS" else " " for each in text).split()


@cache
def key_of(name: str) -> str:
    return "".join(words_in(name)) or name


@cache
def plain_words(name: str) -> tuple[str, ...]:
    """Without accents, and without the numbers that a platform adds."""
    letters = (each for each in unicodedata.normalize("NFD", name) if not "\u0300" <= each <= "\u036f")
    return tuple(
        word for word in words_in(re.sub("['’]", "", "".join(letters))) if not re.fullmatch(r"\d{3,}", word)
    )


def is_part_of(name: str, other: str) -> bool:
    """As `Ann` is of `Lee, Ann`."""
    return set() < set(plain_words(name)) <= set(plain_words(other)) or key_of(name) == key_of(other)
