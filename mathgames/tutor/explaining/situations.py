"""Things that may be true of an input, in words that can follow "when". These suit any exercise."""

from collections.abc import Callable
from itertools import permutations

from mathgames.tutor.trying.cases import Case
from mathgames.tutor.trying.exercise import Exercise

Test = Callable[[Case], bool]

OF_ONE: dict[str, Callable[..., bool]] = {
    "{} is 0": lambda number: type(number) is int and number == 0,
    "{} is negative": lambda number: number < 0,
    "{} is 0 or less": lambda number: number <= 0,
    "{} is empty": lambda items: len(items) == 0,
    "{} has only one item": lambda items: len(items) == 1,
    "{} has more than two items": lambda items: len(items) > 2,
    "{} is a tuple": lambda items: isinstance(items, tuple),
    "an item appears twice in {}": lambda items: len(set(map(repr, items))) < len(items),
    "{} holds a negative number": lambda items: any(item < 0 for item in items),
}
OF_TWO: dict[str, Callable[..., bool]] = {
    "{} equals {}": lambda first, second: first == second,
    "{} is in {}": lambda item, items: item in items,
    "{} is not in {}": lambda item, items: item not in items,
    "{} is larger than every item of {}": lambda item, items: all(item > each for each in items),
    "{} is smaller than every item of {}": lambda item, items: all(item < each for each in items),
}


def situations(exercise: Exercise) -> dict[str, Test]:
    """The exercise's own come first. A test raises an error if it does not suit the exercise's values."""
    names = [f"`{name}`" for name in exercise.parameters]
    places = range(len(names))
    found = {words: applied(test, *places) for words, test in exercise.inputs.situations.items()}
    for count, table in enumerate([OF_ONE, OF_TWO], 1):
        for chosen in permutations(places, count):
            for words, test in table.items():
                found[words.format(*(names[place] for place in chosen))] = applied(test, *chosen)
    return found


def applied(test: Callable[..., bool], *places: int) -> Test:
    return lambda case: bool(test(*(case[place] for place in places)))
