"""A first value and two first functions."""

from mathgames.mastermind.rules import Game
from mathgames.tutor.registry import exercise, question

color_count = question(
    "color_count",
    answer=Game().colors,
    shape="a number, with no quotes around it",
    hints=[
        "Count the round buttons under the board at the top of the lesson.",
        "The first color is number 0.",
    ],
    explanation=(
        "The colors are 0, 1, 2, 3, 4 and 5. Counting from 0, the highest is one less than how many there "
        "are."
    ),
)
color_count.reply(
    "highest-color", 5, "5 is the highest color, but the colors start at 0, and 0 is a color too."
)
color_count.reply("counts-pegs", 4, "4 is the number of pegs in a code. How many colors can each peg take?")


@exercise(
    examples=[(used,) for used in range(11)],
    deal=lambda dice: (dice.between(0, 10),),
    hints=[
        "With 3 rows used, 7 are left. What did you do to get 7?",
        "Write that calculation after `return`, with `used` in place of 3.",
    ],
    explanation=(
        "Each call gives `used` a value, and `return` hands the result back to whoever made the call."
    ),
)
def rows_left(used: int) -> int:
    return 10 - used


@rows_left.mistake("subtracts-backward")
def _(used: int) -> int:
    """Your result is negative: the subtraction is the wrong way around. Which number should it start from?"""
    return used - 10


@rows_left.mistake("ignores-parameter")
def _(used: int) -> int:
    """Your function gives 7 whatever it is called with. The calculation needs the parameter, `used`."""
    return 7


@exercise(
    examples=[(guesses,) for guesses in range(1, 11)],
    deal=lambda dice: (dice.between(1, 10),),
    valid=lambda guesses: guesses >= 1,
    hints=[
        "Start with an `if` that asks whether `guesses` is 5 or less.",
        "Each of the two outcomes needs a `return` of its own.",
    ],
    explanation=(
        "`<=` means less than or equal. A `return` ends the function, so the last line runs only when the "
        "test fails."
    ),
)
def stars(guesses: int) -> int:
    if guesses <= 5:
        return 3
    return 1


@stars.mistake("misses-the-boundary")
def _(guesses: int) -> int:
    """A win in exactly 5 guesses earns three stars too. Look at what your comparison says about 5 itself."""
    return 3 if guesses < 5 else 1


@stars.mistake("outcomes-swapped")
def _(guesses: int) -> int:
    """Your slow wins get three stars and your quick wins get one. Check which way your comparison points."""
    return 1 if guesses <= 5 else 3


@stars.mistake("outcomes-swapped")
def _(guesses: int) -> int:
    return 3 if guesses >= 5 else 1


@stars.mistake("only-exactly-five")
def _(guesses: int) -> int:
    """Only a win in exactly 5 gets three stars from your function. Quicker wins should get them too."""
    return 3 if guesses == 5 else 1
