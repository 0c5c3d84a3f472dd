"""Positions, tallies, and counting up with loops and generators."""

import itertools
from collections.abc import Callable, Iterator

from mathgames.dice import Dice
from mathgames.exercises.inputs import deal_pair, is_pair
from mathgames.tutor.registry import exercise, question

values_of_c = question(
    "values_of_c",
    answer=list(range(5)),
    shape="a list of numbers in square brackets",
    hints=["Python counts from 0, as our pegs do.", "`range(5)` has five values."],
    explanation=(
        "`range(5)` starts at 0 and stops before 5. The loop runs five times, and `c` takes each value in "
        "turn."
    ),
)
values_of_c.reply("runs-from-one", [1, 2, 3, 4, 5], "Five values is right, but Python starts counting at 0.")
values_of_c.reply(
    "includes-stop", [0, 1, 2, 3, 4, 5], "That is six values. A range stops just before its number."
)
values_of_c.reply("starts-at-one", [1, 2, 3, 4], "It does stop before 5, but it starts at 0.")


def deal_pegs(dice: Dice) -> tuple[list[int]]:
    return (dice.several(dice.between(1, 6), 6),)


@exercise(
    examples=[([0, 0, 0], [0, 0, 0]), ([0, 0, 1], [0, 1, 0])],
    deal=lambda dice: tuple(map(list, deal_pair(dice))),
    valid=is_pair,
    hints=[
        "The loop needs every position. How many there are depends on the length of `secret`.",
        "Compare the two lists at the same position, `i`.",
    ],
    explanation=(
        "A for-each loop over `secret` would give its pegs but not their places. One position, `i`, reaches "
        "into both lists."
    ),
)
def count_matches(secret: list[int], guess: list[int]) -> int:
    matches = 0
    for i in range(len(secret)):
        if secret[i] == guess[i]:
            matches += 1
    return matches


@count_matches.mistake("fixed-peg-count")
def _(secret: list[int], guess: list[int]) -> int:
    """Your loop always walks the same number of positions, and codes come in several lengths. Ask the list
    how long it is."""
    return sum(secret[i] == guess[i] for i in range(4))


@count_matches.mistake("fixed-peg-count")
def _(secret: list[int], guess: list[int]) -> int:
    return sum(secret[i] == guess[i] for i in range(5))


@count_matches.mistake("values-as-positions")
def _(secret: list[int], guess: list[int]) -> int:
    """Your loop visits the pegs themselves, and then uses them as positions. It needs 0, 1, 2 and so on."""
    return sum(secret[i] == guess[i] for i in secret)


@count_matches.mistake("values-as-positions")
def _(secret: list[int], guess: list[int]) -> int:
    return sum(secret[i] == guess[i] for i in guess)


@count_matches.mistake("skips-last-position")
def _(secret: list[int], guess: list[int]) -> int:
    """Your loop never looks at the last position. A range already stops before its number, so there is no
    need to subtract."""
    return int(count_matches(secret[:-1], guess[:-1]))


@count_matches.mistake("skips-first-position")
def _(secret: list[int], guess: list[int]) -> int:
    """Your loop never looks at the first peg, which is at position 0."""
    return int(count_matches(secret[1:], guess[1:]))


@count_matches.mistake("ignores-position")
def _(secret: list[int], guess: list[int]) -> int:
    """You count a peg that is anywhere in the other list. A match must be at the same position in both."""
    return sum(peg in secret for peg in guess)


@count_matches.mistake("ignores-position")
def _(secret: list[int], guess: list[int]) -> int:
    return sum(peg in guess for peg in secret)


@exercise(
    examples=[([],), ([0],), ([5],), ([0, 0],)],
    deal=deal_pegs,
    hints=[
        "Start with a list of six zeros, one for each color.",
        "Each peg is itself the position of the count that should go up.",
    ],
    explanation=(
        "`counts[peg]` uses a value as a position: a peg of color 4 adds one at position 4. No `if` is "
        "needed."
    ),
)
def tally(pegs: list[int]) -> list[int]:
    counts = [0] * 6
    for peg in pegs:
        counts[peg] += 1
    return counts


@tally.mistake("tallies-positions")
def _(pegs: list[int]) -> list[int]:
    """You add one at each peg's position in the code. The count that should go up is the one for its
    color."""
    return [int(i < len(pegs)) for i in range(6)]


@tally.mistake("sets-instead-of-adding")
def _(pegs: list[int]) -> list[int]:
    """Your counts never pass 1. You set a count to 1 where you should add 1 to it."""
    return [int(color in pegs) for color in range(6)]


@tally.mistake("five-colors")
def _(pegs: list[int]) -> list[int]:
    """Your tally has five counts. The colors run from 0 to 5, and that makes six."""
    counts = [0] * 5
    for peg in pegs:
        counts[peg] += 1
    return counts


SIZES = [(n,) for n in range(-2, 8)]


def deal_size(dice: Dice) -> tuple[int]:
    return (dice.between(-5, 30),)


@exercise(
    examples=SIZES,
    deal=deal_size,
    count=30,
    hints=[
        "You need an empty list, and a counter that starts at 0.",
        "While the counter is below `n`, append it and then add one to it.",
    ],
    explanation=(
        "A counting loop has three parts: a start, a test and a step. If `n` is 0 or less, the test fails "
        "at once and the list stays empty."
    ),
)
def count_up(n: int) -> list[int]:
    numbers = []
    i = 0
    while i < n:
        numbers.append(i)
        i += 1
    return numbers


@exercise(
    examples=SIZES,
    deal=deal_size,
    count=30,
    hints=[
        "You need a counter and a `while` loop, as in `count_up`, but no list.",
        "Where `count_up` appends a number, yield it.",
    ],
    explanation=(
        "`yield` hands out one value and pauses, keeping `i` as it is. When the `while` test fails, the "
        "function ends, and so do the values."
    ),
)
def my_range(n: int) -> Iterator[int]:
    i = 0
    while i < n:
        yield i
        i += 1


def yielding(values: Callable[[int], range]) -> Callable[[int], Iterator[int]]:
    return lambda n: (value for value in values(n))


def listing(values: Callable[[int], range]) -> Callable[[int], list[int]]:
    return lambda n: list(values(n))


OFF_BY_ONE: list[tuple[str, str, Callable[[int], range]]] = [
    (
        "includes-stop",
        "Your values go on to `n` itself, and they should stop just before it. Look at your loop's test.",
        lambda n: range(n + 1),
    ),
    (
        "runs-from-one",
        "Your values are all one too high. Either you start at 1, or you add one before you hand out the "
        "value.",
        lambda n: range(1, n + 1),
    ),
    (
        "starts-at-one",
        "The first value, 0, is missing. Look at where your counter starts.",
        lambda n: range(1, n),
    ),
]
for name, message, values in OFF_BY_ONE:
    count_up.add_mistake(name, message, listing(values))
    my_range.add_mistake(name, message, yielding(values))


@my_range.mistake("never-advances")
def _(n: int) -> Iterator[int]:
    """Your generator yields 0 forever, so its counter never changes. The step is missing, or is outside the
    loop, or is worked out but not stored: `i + 1` on its own changes nothing."""
    while n > 0:
        yield 0


@my_range.mistake("tests-not-equal")
def _(n: int) -> Iterator[int]:
    """Your loop stops only when the counter equals `n` exactly. Counting up from 0, it never meets a negative
    `n`."""
    yield from itertools.takewhile(lambda i: i != n, itertools.count())


@my_range.mistake("not-a-generator")
def _(n: int) -> list[int]:
    """Your function returns all its values at once, so it is not a generator. A generator hands them out one
    at a time, with `yield`."""
    return list(range(n))


@my_range.mistake("not-a-generator")
def _(n: int) -> range:
    return range(n)


@my_range.mistake("return-for-yield")
def _(n: int) -> int | None:
    """Your function hands back the first value with `return`, which ends it for good. A generator must pause,
    so that it can go on."""
    return 0 if n > 0 else None


@my_range.mistake("yields-after-loop")
def _(n: int) -> Iterator[int]:
    """Your generator yields just once, after the loop is over. It should yield on every pass: check how
    `yield` is indented."""
    yield max(n, 0)


@my_range.mistake("raises-stopiteration")
def _(n: int) -> Iterator[int]:
    """Your generator ends by raising `StopIteration`, which Python turns into an error. A generator finishes
    by reaching its end."""
    yield from range(n)
    raise StopIteration


@exercise(
    examples=[([],), ([1],), ([1, 1, 2, 2],)],
    deal=lambda dice: ([peg + 1 for peg in dice.several(dice.between(3, 5), 6)],),
    valid=lambda pegs: 0 not in pegs,
    hints=["The shape is `[new_value for item in old_list]`.", "The new value is whatever the loop appends."],
    explanation=(
        "The comprehension says what each new item is, and then where the old items come from. The empty "
        "list and `append` are no longer needed."
    ),
)
def from_book(pegs: list[int]) -> list[int]:
    return [peg - 1 for peg in pegs]


@from_book.mistake("pegs-unchanged")
def _(pegs: list[int]) -> list[int]:
    """Your list is a copy of the old one. The part before `for` should say what each peg becomes."""
    return pegs


@from_book.mistake("shifts-upward")
def _(pegs: list[int]) -> list[int]:
    """Your pegs go up by one. A book's 1 is our 0, so they should go down."""
    return [peg + 1 for peg in pegs]


@exercise(
    stretch=True,
    examples=[(0, 0, 1), (0, 1, 1), (1, 2, 1), (0, 2, 2), (1, 0, -1), (0, 0, -1), (0, 1, -1)],
    deal=lambda dice: (dice.between(-5, 15), dice.between(-5, 15), dice.choice([-3, -2, -1, 1, 2, 3, 5])),
    valid=lambda start, stop, step: step != 0,
    hints=[
        "Get positive steps working first: only the start and the step differ from `my_range`.",
        "Going down, the loop continues while the counter is above `stop`.",
    ],
    explanation=(
        'The direction decides which test means "not there yet", so each direction gets its own loop.'
    ),
)
def my_steps(start: int, stop: int, step: int) -> Iterator[int]:
    i = start
    if step > 0:
        while i < stop:
            yield i
            i += step
    else:
        while i > stop:
            yield i
            i += step


@my_steps.mistake("only-counts-up")
def _(start: int, stop: int, step: int) -> Iterator[int]:
    """Your test suits a positive step only. With a negative step the counter comes down toward `stop` from
    above."""
    yield from itertools.takewhile(lambda i: i < stop, itertools.count(start, step))


@my_steps.mistake("tests-not-equal")
def _(start: int, stop: int, step: int) -> Iterator[int]:
    """Your loop stops only when the counter lands on `stop` exactly. A step can jump over it, or lead away
    from it."""
    yield from itertools.takewhile(lambda i: i != stop, itertools.count(start, step))


@my_steps.mistake("includes-stop")
def _(start: int, stop: int, step: int) -> Iterator[int]:
    """Your values can include `stop` itself. A range always leaves it out."""
    yield from range(start, stop + (1 if step > 0 else -1), step)
