"""Python's commonest errors, in words that a beginner can act on. Cards and cells share this one table."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from mathgames.arguments import Advice
from mathgames.tutor.outcome import Outcome, describe

# Each pattern is sought in "Kind: message" and, after a newline, the line at fault. The first to fit wins.
GRAMMAR = {
    r"expected an indented block": "The line after a colon must be indented. Start it with four more spaces.",
    r"unexpected indent": "This line is indented too far. Remove the extra spaces at its start.",
    r"^(Indentation|Tab)Error": "Start this line exactly under the other lines of its block.",
    r"'(.)' was never closed": r"A `\1` on this line is never closed. Add the bracket that closes it.",
    r"unmatched '(.)'": r"This `\1` closes nothing. Remove it, or add the bracket that opens it.",
    r"parenthesis '(.)' does not match .*?'(.)'": r"A `\2` is closed by a `\1`. Make the two match.",
    r"unterminated .*string": "Some text has no closing quote. Put the same kind of quote at both ends.",
    r"invalid character '(.)'": r"Python cannot read the sign `\1`. Delete it, and type the plain one.",
    r"leading zeros": "A number cannot start with 0. Write pegs as a list, such as `[0, 0, 1, 1]`.",
    r"'(return|yield|break|continue)' (outside|not properly)": (
        r"This `\1` is outside the function or loop that it belongs to. Indent it further."
    ),
    r"Missing parentheses in call to 'print'": "Put what you want to print in parentheses: `print(...)`.",
    r"\n(Def|If|Elif|Else|For|While|Return|Import)\b": r"Write `\1` with no capital letter.",
    r"\nelse *(if\b|[^:\s])": "`else` has no test, and ends with a colon. For another test, write `elif`.",
    r"expected ':'": "This line needs a colon `:` at its end.",
    r"expected '\('.*\ndef": "After `def` come one name, parentheses and a colon: `def stars(guesses):`.",
    r"\n.*=([<>])": r"Write `\1=`, with the `=` second.",
    r"""meant ("=="|'==' or)|\n(if|elif|while|return|assert)\b[^(:]*(\(.*\))?[^(:]*(?<![=!<>])=(?!=)""": (
        "One `=` stores a value. To ask whether two values are equal, write `==`."
    ),
    r"cannot assign to": "The name that stores a value goes on the left of `=`. To compare, write `==`.",
    r"\n(else|elif)\b.*:": r"Line up this `\1` with its `if`. Every line between them must be indented.",
    r"forgot a comma": "Something is missing between two values: a comma, a sign such as `+`, or a bracket.",
    r"\n(def|if|elif|else|for|while)\b[^:]*$": r"A line that starts with `\1` needs a colon `:` at its end.",
    r"": "Python cannot read this line. Look for a missing colon, bracket, quote or comma in or above it.",
}
RUNNING = {
    r"name '(true|false|none)' is not": "Python writes `True`, `False` and `None` with capital letters.",
    r"name '(random|math|itertools)' is not": r"Python knows no `\1` yet. Run `import \1` first.",
    r"name '(boards|watch|practice|progress)' is not": r"Run `from mathgames import \1` first.",
    r"UnboundLocalError.*'(\w+)'.*\n.*(?<![\w.])\1\(": (
        r"Your variable `\1` hides the function `\1`. Give the variable another name."
    ),
    r"UnboundLocalError.*'(\w+)'": r"`\1` is used before it has a value. Give it a starting value first.",
    r"name '(\w+)' is not defined": (
        r"Python knows no `\1`. Check its spelling, and run the cell that makes it. "
        "A name from another notebook is not known in this one."
    ),
    r"'ellipsis'|\"ellipsis\"": "That line uses a gap `...`. Fill the gap, and run its cell again.",
    r"NoneType": (
        "Something on that line holds `None`. That is what you get from a function with no `return`, "
        "and from `append`, which changes a list but does not return it."
    ),
    r"'(builtin_function_or_method|function|method)' object is not subscriptable": (
        "To call a function, use parentheses `( )`. Square brackets `[ ]` pick an item of a list."
    ),
    r"TypeError.*'(builtin_function_or_method|function|method)'": (
        "A function is named there but not called: it needs its parentheses."
    ),
    r"""concatenate str \(not "(int|float)"|'(int|float)' and 'str'|'str' and '(int|float)'""": (
        "That line mixes text and a number. `str(4)` turns a number into text, "
        'and `int("4")` turns text into a number.'
    ),
    r"concatenate list|'int' and 'list'|'list' and 'int'": (
        "That line mixes a whole list with one value. Use `append` to add an item, or `[ ]` to pick one."
    ),
    r"'int' object is not iterable": "A single number has no items to visit. To count up to it, use `range`.",
    r"'(int|float)' (object is not subscriptable|has no len)": "That line treats one number as a list.",
    r"'tuple' object (does.*support item|has no attribute '(append|remove|pop|copy|insert|sort|clear)')": (
        "A tuple cannot change. Make a list from it with `list(...)`, and change the list."
    ),
    r"object is not callable": (
        "The name before `(` holds a value, not a function. Did you store something under a function's name? "
        "To pick an item of a list, use `[ ]`."
    ),
    r"append\(\) takes exactly one": (
        "`append` takes one item. If that item is a pair, make the tuple first."
    ),
    r"(\w+)\(\) (missing \d+ required|takes .* given)": (
        r"The call gives `\1` the wrong number of values. It needs one for each parameter."
    ),
    r"indices must be integers|cannot be interpreted as an integer": (
        "That line needs a whole number, as a position or a count, and was given something else."
    ),
    r"invalid literal for int": '`int` needs text that is one whole number, such as `"4"`.',
    r"IndexError: pop from empty": "That list is empty, so there is nothing to take out of it.",
    r"IndexError": (
        "That line asks for a position that does not exist. "
        "Positions start at 0, so the last one is the length minus 1."
    ),
    r"KeyError": "That key is not in the dict yet. A dict has keys, not positions. Ask with `in` first.",
}


def nearest(name: str, names: Iterable[str]) -> str | None:
    """The known name that differs from this one by a letter or two, or by its capitals."""
    known = {each.lower(): each for each in names if each != name and not each.startswith("_")}
    return next((known[each] for each in get_close_matches(name.lower(), known, 1, 0.75)), None)


def plain_words(error: BaseException, line: str = "", names: Iterable[str] = ()) -> str | None:
    """What to do about an error on this line, if it is a common one. `names` are those that Python knows."""
    if isinstance(error, Advice):
        return None
    if type(error) is NameError and (meant := nearest(name := error.name or "", names)):
        return f"Python knows no `{name}`. Did you mean `{meant}`? If not, run the cell that makes `{name}`."
    if isinstance(error, SyntaxError):
        return look_up(GRAMMAR, f"{type(error).__name__}: {error.msg}", line)
    return look_up(RUNNING, describe(error), line)


def look_up(table: dict[str, str], message: str, line: str) -> str | None:
    for pattern, words in table.items():
        if found := re.search(pattern, f"{message}\n{line.strip()[:200]}"):
            return found.expand(words)
    return None


def advice_on(outcome: Outcome) -> str:
    words = look_up(RUNNING, outcome.error_text, outcome.line)
    return words or "Read the error, then ask what each name on that line holds."
