"""Python's commonest errors, in words that a beginner can act on."""

import re

from mathgames.tutor.outcome import Outcome

ADVICE = {
    r"name '(true|false)' is not": "Python writes `True` and `False` with capital letters.",
    r"UnboundLocalError.*'(\w+)'": r"`\1` is used before it has a value. Give it a starting value first.",
    r"name '(\w+)' is not defined": (
        r"Python knows no `\1`. Check its spelling, and run the cell that makes it. "
        "A name from another lesson is not known in this one."
    ),
    r"'int' object is not iterable": "A single number has no items to visit. To count up to it, use `range`.",
    r"'NoneType'": (
        "Something on that line holds `None`. That is what you get from a function with no `return`, "
        "and from `append`, which changes a list but does not return it."
    ),
    r"'builtin_function_or_method'": "A function is named there but not called: it needs its parentheses.",
    r"IndexError": "That line asks for a position that does not exist. Compare it with the list's length.",
    r"KeyError": "That key is not in the dict yet. Ask with `in` before you read it or add to it.",
}


def advice_on(outcome: Outcome) -> str:
    for pattern, advice in ADVICE.items():
        if found := re.search(pattern, outcome.problem or ""):
            return found.expand(advice)
    return "Read the error, then ask what each name on that line holds."
