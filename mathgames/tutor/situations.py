"""Things that may be true of an input, in words that can follow "when". These suit any exercise."""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import Any

from mathgames.tutor.shrink import Case
from mathgames.tutor.tasks import Exercise

Test = Callable[[Case], bool]
SEQUENCES = (list, tuple, str)


def has_repeats(items: Any) -> bool:
    return len(set(map(repr, items))) < len(items)


OF_A_NUMBER: dict[str, Callable[[Any], bool]] = {
    "{} is 0": lambda number: number == 0,
    "{} is negative": lambda number: number < 0,
    "{} is 0 or less": lambda number: number <= 0,
    "{} is positive": lambda number: number > 0,
    "{} is even": lambda number: number % 2 == 0,
    "{} is odd": lambda number: number % 2 == 1,
}
OF_A_SEQUENCE: dict[str, Callable[[Any], bool]] = {
    "{} is empty": lambda items: not items,
    "{} has only one item": lambda items: len(items) == 1,
    "{} has more than two items": lambda items: len(items) > 2,
    "{} has an even number of items": lambda items: len(items) % 2 == 0,
    "{} has an odd number of items": lambda items: len(items) % 2 == 1,
    "{} is a tuple": lambda items: isinstance(items, tuple),
    "{} is a list": lambda items: isinstance(items, list),
    "an item appears twice in {}": has_repeats,
    "an item appears three times in {}": lambda items: any(items.count(item) > 2 for item in items),
    "two equal items are next to each other in {}": lambda items: any(
        map(lambda a, b: a == b, items, items[1:])
    ),
    "{} holds a 0": lambda items: 0 in list(items),
    "{} holds a negative number": lambda items: any(item < 0 for item in items),
    "there is a tie for the largest item of {}": lambda items: bool(items) and items.count(max(items)) > 1,
    "there is a tie for the smallest item of {}": lambda items: bool(items) and items.count(min(items)) > 1,
    "the largest item of {} comes first": lambda items: bool(items) and items[0] == max(items),
    "the largest item of {} comes last": lambda items: bool(items) and items[-1] == max(items),
    "the smallest item of {} comes first": lambda items: bool(items) and items[0] == min(items),
    "the smallest item of {} comes last": lambda items: bool(items) and items[-1] == min(items),
}
OF_AN_ITEM: dict[str, Callable[[Any, Any], bool]] = {
    "{} is in {}": lambda item, items: item in items,
    "{} is not in {}": lambda item, items: item not in items,
    "{} is the first item of {}": lambda item, items: item in items[:1],
    "{} is the last item of {}": lambda item, items: item in items[-1:],
    "{} is larger than every item of {}": lambda item, items: all(item > each for each in items),
    "{} is smaller than every item of {}": lambda item, items: all(item < each for each in items),
}
OF_TWO_ALIKE: dict[str, Callable[[Any, Any], bool]] = {
    "{} equals {}": lambda first, second: first == second,
    "{} and {} have different lengths": lambda first, second: len(first) != len(second),
}


def situations(exercise: Exercise) -> dict[str, Test]:
    """The exercise's own come first. A test may raise, if it does not suit the exercise's values."""
    declared = {
        words: applied(test, *range(len(exercise.parameters))) for words, test in exercise.situations.items()
    }
    return declared | dict(general(exercise))


def applied(test: Callable[..., bool], *places: int) -> Test:
    return lambda case: bool(test(*(case[place] for place in places)))


def general(exercise: Exercise) -> Iterator[tuple[str, Test]]:
    names = [f"`{name}`" for name in exercise.parameters]
    example = exercise.cases[-1][: len(names)]
    for place, value in enumerate(example):
        table = OF_A_SEQUENCE if isinstance(value, SEQUENCES) else OF_A_NUMBER if type(value) is int else {}
        yield from ((words.format(names[place]), applied(test, place)) for words, test in table.items())
    for one, other in permutations(range(len(example)), 2):
        items = example[other]
        if isinstance(items, list | tuple) and items and type(items[0]) is type(example[one]):
            yield from (
                (words.format(names[one], names[other]), applied(test, one, other))
                for words, test in OF_AN_ITEM.items()
            )
        elif one < other and type(items) is type(example[one]):
            yield from (
                (words.format(names[one], names[other]), applied(test, one, other))
                for words, test in OF_TWO_ALIKE.items()
            )
