"""The kinds of edit, each with a sentence on what is wrong with a line that it fixes."""

from dataclasses import dataclass

# Of two edits that work, the earlier kind explains better. These first ones are hardly ever a coincidence.
TELLING = {
    "plus-after-equals": "`=+` does not add. It stores a new value, and the old one is lost.",
    "compares-for-stores": "`==` only asks a question. It does not store anything.",
    "uses-none": "`{}` changes the list and returns `None`. This line uses that `None`.",
    "print-for-return": "`print` only shows the value. Your function does not return it.",
    "return-for-yield": "`return` ends your function at once. A generator must be able to go on.",
    "append-for-yield": "This line stores the value in a list. A generator gives it out at once.",
    "unknown-name": "Python does not know the name `{}` here.",
    "wrong-brackets": "`{}` has the wrong kind of brackets. `( )` calls a function, and `[ ]` picks an item.",
    "not-called": "`{}` names a function, but does not call it. It needs its parentheses.",
    "called-too-soon": "`{}` calls the function. Give only its name here, with no parentheses.",
    "wrong-grouping": "This line is worked out in the wrong order. Parentheses decide what comes first.",
    "missing-key": "`{}` needs `key=` in front of it.",
    "hides-parameter": "This loop stores its own values in `{}`, so the value that you were given is lost.",
    "hides-function": "Your variable `{0}` hides the function `{0}`. Give the variable another name.",
    "copy-is-no-list": "`{}` does not make a list here, and your function needs a list that it can change.",
    "fixed-size": "`{}` is a fixed number, but the number that you need here depends on the input.",
}
LIKELY = {
    "result-not-stored": "`{}` works out a value, but nothing stores it.",
    "outside-variable": "`{}` comes from outside your function, so it does not change with the input.",
    "no-starting-value": "`{}` needs a starting value before this line.",
    "early-return": "This `return` is inside the loop, so it can end your function too early.",
    "reset-in-loop": "This line is inside the loop, so `{}` starts again each time through the loop.",
    "indented-too-far": "This line is indented too far. It should not be a part of the `{}` above it.",
    "indented-too-little": "This line is not indented far enough. It should be a part of the `{}` above it.",
    "not-returned": "This line works out a value, but your function does not return it.",
    "missing-return": "When this {} is over, your function can end without a `return`.",
    "missing-else": "This line also runs when the test above it is true, and it should not.",
    "unexpected-number": "`{}` is not the right number here.",
    "after-its-loop": "`{}` is used after its loop is over, so it holds only the last value.",
    "one-kind-of-empty": "`{}` is true for only one kind of empty value. A list never equals a tuple.",
    "wrong-comparison": "`{}` is not the right comparison here.",
    "empty-input": "Your function goes wrong when {}. It must deal with that before this line.",
    "wrong-number": "`{}` is not the right value here.",
    "off-by-one": "`{}` is one too high or one too low.",
    "part-for-item": "`{}` is only one part of an item, and your function needs the whole item here.",
    "extra-branch": "This `elif` goes wrong for some inputs, and your function does not need it.",
}
ORDINARY = {
    "wrong-operator": "`{}` is not the right operation here.",
    "replaces-total": "This line replaces `{}`, so its earlier value is lost.",
    "needs-a-list": "This line needs a new list here, and `{}` is not one.",
    "extra-step": "This line does something that should not happen here.",
    "item-or-position": "Look at `{}`. Does this line need an item of the list, or the position of an item?",
    "wrong-variable": "`{}` is not the right variable here.",
    "wrong-function": "`{}` does not do what this line needs.",
    "swapped": "Two things in `{}` are the wrong way around.",
    "wrong-keyword": "`{}` is not the right word here.",
    "wrong-order": "This line runs too early. Something below it must happen first.",
    "set-only-once": "This line is before the loop, but `{}` must start again each time through the loop.",
    "missing-break": "The loop goes on after this line, but it should stop here.",
    "no-way-out": "The loop goes on when this test is false, but it should then stop.",
    "part-of-item": "`{}` is only a part of the value that this line needs.",
    "whole-lists": "`{}` uses two whole lists or tuples, but this line needs one item from each.",
    "whole-item": "This line uses the whole of `{}`, but it needs only a part of it.",
    "one-for-list": "`{}` is one item, but this line needs a list.",
    "wrong-value": "`{}` is not the value that this line needs.",
}
# These may take a piece of the model answer, and so could do the learner's work for them.
BORROWED = {
    "wrong-test": "`{}` is not the right test here.",
    "wrong-loop": "This loop goes over `{}`, and those are not the values that it needs.",
    "wrong-result": "`{}` is not the right thing to return here.",
    "bare-return": "This `return` has no value after it, so it returns `None`.",
    "wrong-step": "This line does not do what your function needs here.",
    "missing-step": "A step is missing just {} this line.",
}
KINDS = TELLING | LIKELY | ORDINARY | BORROWED

# An edit of one of these kinds is undone by another of the same kind.
TWO_WAY = {
    "wrong-comparison",
    "wrong-number",
    "wrong-operator",
    "wrong-variable",
    "wrong-function",
    "swapped",
}


@dataclass(frozen=True)
class Edit:
    source: str  # the whole function afterward
    line: int  # in the function before the edit, counting the def line as 1
    kind: str
    about: str = ""  # what the sentence names
    also: tuple[int, ...] = ()  # other lines that get the same change

    @property
    def sentence(self) -> str:
        return KINDS[self.kind].format(" ".join(self.about.split()))
