"""Evens out the many ways that keyboards and word processors write the same text."""

import re
import unicodedata

from mathgames.arguments import BadTypeError, BadValueError, brief

INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
LOOKALIKES = str.maketrans("‘’“”„«»‐‒–—−、،؛。", '\'\'"""""-----,,;.')
LABEL = re.compile(r"\A\s*[^\W\d][\w ]{0,40}[=:](?!/)")  # as in "nums = ..." or "Guess 2: ..."


def tidy(text: str, limit: int) -> str:
    """The text with plain spaces, digits, quotes and dashes, and with nothing invisible."""
    if not isinstance(text, str):
        raise BadTypeError(f"This reads text, written in quotes, not {brief(text)}.")
    if len(text) > limit:
        raise BadValueError(f"That text has {len(text):,} characters, and the limit is {limit:,}.")
    if text.isascii():
        return text.strip()
    text = unicodedata.normalize("NFKC", INVISIBLE.sub("", text)).translate(LOOKALIKES)
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text).strip()
