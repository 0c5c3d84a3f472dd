"""From scoring a guess by hand to a scorer for any board."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from mathgames.arguments import brief
from mathgames.dice import Dice
from mathgames.exercises.inputs import deal_pair, is_pair
from mathgames.mastermind import rules
from mathgames.mastermind.rules import Code, Game
from mathgames.mastermind.tallies import tally_both
from mathgames.pictures.canvas import Picture, clip
from mathgames.pictures.mastermind.scoring import pairing, tallies
from mathgames.tutor.registry import exercise, question
from mathgames.tutor.tasks import Note, same

Pair = tuple[int, int]

SECRET, GUESS = (2, 2, 5, 1), (2, 2, 1, 2)
TELLING_PAIRS = [
    ((0, 0, 0), (0, 0, 0)),
    ((0, 0, 0), (0, 0, 1)),
    ((0, 0, 1), (0, 0, 0)),
    ((0, 0, 1), (0, 1, 0)),
    ((0, 0, 3), (0, 3, 0)),
    ((0, 0, 0), (0, 0, 5)),
    ((0, 0, 5), (0, 5, 0)),
    ((0, 0, 1, 1), (1, 1, 0, 0)),
]

hand_score = question(
    "hand_score",
    answer=tuple(rules.score(SECRET, GUESS)),
    shape="a pair of numbers, such as `(0, 3)`",
    draw=lambda answer: pairing(
        SECRET, GUESS, "Pair up the matches first, and then what is left", answered=False
    ),
    hints=[
        "Cross out the matches first, in both rows.",
        "That leaves 5 1 in the secret and 1 2 in the guess. Which colors are in both?",
    ],
    explanation=(
        "The first two pegs match. Of the rest, the 1s pair up. The guess's last 2 has no partner, since "
        "both 2s in the secret are taken."
    ),
)
hand_score.reply(
    "guess-peg-anywhere",
    (2, 2),
    "The last 2 of the guess is not close: both 2s in the secret are already used by matches.",
)
hand_score.reply("close-includes-matches", (2, 3), "A peg that is a match is not counted again as close.")
hand_score.reply("counts-swapped", (1, 2), "The two counts are right, but matches come first.")


def draw_tallies(secret: Code, guess: Code, got: object) -> Picture:
    title = "By the rules:" if got is None else f"Yours is {clip(brief(got), 36)}. By the rules:"
    return tallies(secret, guess, max(5, *secret, *guess) + 1, title=title)


@exercise(
    examples=TELLING_PAIRS,
    deal=deal_pair,
    valid=is_pair,
    draw=draw_tallies,
    hints=[
        "A peg is unmatched when the two codes differ at its position.",
        "`i` is a position. The color is the secret's peg at that position, and it says which count goes up.",
    ],
    explanation=(
        "There are two lookups. `secret[i]` turns a position into a color, and `x[color]` finds that "
        "color's count."
    ),
)
def tally_unmatched(secret: Code, guess: Code) -> list[int]:
    x = [0] * 6
    for i in range(len(secret)):
        if secret[i] != guess[i]:
            color = secret[i]
            x[color] += 1
    return x


@tally_unmatched.mistake("tallies-positions")
def _(secret: Code, guess: Code) -> list[int]:
    """You add one at the peg's position. The count that should go up is the one for its color."""
    return [int(i < len(secret) and secret[i] != guess[i]) for i in range(6)]


@tally_unmatched.mistake("tallies-the-guess")
def _(secret: Code, guess: Code) -> list[int]:
    """You tally the unmatched pegs of the guess. This function tallies those of its first argument, the
    secret."""
    return tally_both(secret, guess, 6)[1]


@tally_unmatched.mistake("tallies-the-matches")
def _(secret: Code, guess: Code) -> list[int]:
    """You tally the pegs that match. Those are already counted: it is the others that could still be
    close."""
    return [sum(a == b == color for a, b in zip(secret, guess, strict=True)) for color in range(6)]


@tally_unmatched.mistake("tallies-every-peg")
def _(secret: Code, guess: Code) -> list[int]:
    """You tally every peg of the secret. A peg that matches is used up, and must stay out of the tally."""
    return [secret.count(color) for color in range(6)]


def deal_tallies(dice: Dice) -> tuple[list[int], list[int]]:
    colors = dice.between(3, 8)
    return dice.several(colors, 4), dice.several(colors, 4)


TALLIES = [([0, 0, 1], [0, 0, 1]), ([1, 0, 0], [1, 0, 0]), ([0, 1, 0], [1, 0, 0]), ([0, 0, 1], [0, 0, 2])]


@exercise(
    examples=TALLIES,
    deal=deal_tallies,
    valid=is_pair,
    hints=[
        "Keep a running total, and loop over the colors: the positions of `x`.",
        "On each pass, add the smaller of that color's two counts.",
    ],
    explanation=(
        "`min` sees just two numbers at a time: one color's count in the secret, and the same color's count "
        "in the guess."
    ),
)
def sum_of_minimums(x: list[int], y: list[int]) -> int:
    close = 0
    for c in range(len(x)):
        close += min(x[c], y[c])
    return close


@exercise(
    examples=TALLIES,
    deal=deal_tallies,
    valid=is_pair,
    hints=[
        "The first blank is what your loop added on each pass.",
        "The second is what your loop walked over. It must suit tallies of any length.",
    ],
    explanation="The comprehension lists one minimum for each color, and `sum` adds them up.",
)
def count_close(x: list[int], y: list[int]) -> int:
    return sum([min(x[c], y[c]) for c in range(len(x))])


for task in (sum_of_minimums, count_close):
    WHOLE = (
        "You take `min` of whole lists. It should compare two numbers: one color's count in `x` and in `y`."
    )
    FIXED = (
        "You always walk the same number of colors, and tallies come in several lengths. Ask the list how "
        "long it is."
    )
    task.add_mistake("min-of-whole-tally", WHOLE, lambda x, y: min(x + y))
    task.add_mistake("min-of-whole-tally", WHOLE, lambda x, y: min(x) + min(y))
    task.add_mistake("min-of-whole-tally", WHOLE, lambda x, y: sum(min(x, y)))
    task.add_mistake("fixed-color-count", FIXED, lambda x, y: sum(min(x[c], y[c]) for c in range(5)))
    task.add_mistake("fixed-color-count", FIXED, lambda x, y: sum(min(x[c], y[c]) for c in range(6)))
    task.add_mistake(
        "values-as-positions",
        "You loop over the counts themselves, and then use them as positions. You need 0, 1, 2 and so on.",
        lambda x, y: sum(min(x[c], y[c]) for c in x),
    )
    task.add_mistake(
        "takes-the-larger",
        "You add the larger of each two counts. A pair needs a peg from both sides, so the side with fewer "
        "sets the limit.",
        lambda x, y: sum(map(max, x, y)),
    )
sum_of_minimums.add_mistake(
    "keeps-only-last",
    "Your result is the minimum for the last color alone. Each pass replaces the total, where it should add "
    "to it.",
    lambda x, y: min(x[-1], y[-1]),
)

LIST_AS_PAIR = Note(
    ((0, 0, 0), (0, 0, 0)),
    lambda got: isinstance(got, list),
    "You return a list. A list never equals a tuple: `[3, 0] == (3, 0)` is False, which will matter in "
    "lesson 4.",
)
SIX_COLORS = Note(
    ((0, 6, 7), (7, 0, 6)),
    lambda got: not same(got, (0, 3)),
    "Your tallies are fixed at six colors. That is all this task asks, but a board with more would break "
    "them.",
)


@exercise(
    examples=TELLING_PAIRS,
    deal=deal_pair,
    count=250,
    valid=is_pair,
    draw=draw_tallies,
    notes=[LIST_AS_PAIR, SIX_COLORS],
    hints=[
        "You need the number of matches, and two tallies. Then the close count is one call away.",
        "`tally_unmatched` tallies its first argument. What does it give if you swap the arguments?",
        "Every peg of the secret is either a match or in `x`.",
    ],
    explanation=(
        "The helpers do the work. Swapping the arguments tallies the guess, and the matches are the pegs "
        "that did not go into a tally."
    ),
)
def score(secret: Code, guess: Code) -> Pair:
    x = tally_unmatched(secret, guess)
    y = tally_unmatched(guess, secret)
    matches = len(secret) - sum(x)
    return (matches, sum_of_minimums(x, y))


@exercise(
    examples=[*TELLING_PAIRS, ((0, 0, 6), (0, 6, 0)), ((0, 0, 9), (0, 9, 0)), ((0, 0, 0), (0, 0, 9))],
    deal=partial(deal_pair, pegs=(3, 4, 5, 6), colors=10),
    count=250,
    valid=is_pair,
    draw=draw_tallies,
    notes=[LIST_AS_PAIR],
    hints=[
        "Five is built into `mystery` four times: in two rows of zeros, and in two ranges. For each, ask: "
        "does it count pegs or colors?",
        "The number of pegs is the length of a code. The tallies need a count for every color: allow ten, "
        "or work out how many from the highest peg.",
    ],
    explanation=(
        "The first loop walks positions and the second walks colors. Once each has its own limit, and a "
        "name that says so, any board works."
    ),
)
def score_any_board(secret: Code, guess: Code) -> Pair:
    colors = max(max(secret), max(guess)) + 1
    secret_tally = [0] * colors
    guess_tally = [0] * colors
    matches = 0
    for position in range(len(secret)):
        if secret[position] == guess[position]:
            matches += 1
        else:
            secret_tally[secret[position]] += 1
            guess_tally[guess[position]] += 1
    close = 0
    for color in range(colors):
        close += min(secret_tally[color], guess_tally[color])
    return (matches, close)


def with_limits(secret: Code, guess: Code, pegs: int = 0, cells: int = 10, colors: int = 0) -> Pair:
    """The tally method, walking that many pegs, with tallies of that many cells, summed over that many
    colors."""
    matches, x, y = 0, [0] * cells, [0] * cells
    for i in range(pegs or len(secret)):
        if secret[i] == guess[i]:
            matches += 1
        else:
            x[secret[i]] += 1
            y[guess[i]] += 1
    return matches, sum(min(x[c], y[c]) for c in range(colors or cells))


def with_close(count: Callable[[Code, Code], int]) -> Callable[[Code, Code], Pair]:
    """A scorer that gets the matches right, and counts close in this way."""
    return lambda secret, guess: (rules.score(secret, guess).matches, count(secret, guess))


def unmatched(code: Code, other: Code) -> list[int]:
    return [peg for peg, opposite in zip(code, other, strict=True) if peg != opposite]


def found_in(pegs: Sequence[int], others: Sequence[int]) -> int:
    return sum(peg in others for peg in pegs)


WRONG_SCORERS: list[tuple[str, str, list[Callable[[Code, Code], Sequence[int]]]]] = [
    (
        "guess-peg-anywhere",
        "You call a guess peg close whenever its color is somewhere in the secret, even if that secret peg "
        "is already taken. Each peg can be in only one pair.",
        [
            with_close(lambda s, g: found_in(unmatched(g, s), s)),
            with_close(lambda s, g: found_in(unmatched(g, s), unmatched(s, g))),
        ],
    ),
    (
        "secret-peg-anywhere",
        "You call a secret peg close whenever its color is somewhere in the guess, even if that guess peg "
        "is already taken. Each peg can be in only one pair.",
        [
            with_close(lambda s, g: found_in(unmatched(s, g), g)),
            with_close(lambda s, g: found_in(unmatched(s, g), unmatched(g, s))),
        ],
    ),
    (
        "counts-colors-once",
        "You count each shared color once. If both sides have two unmatched pegs of a color, that makes two "
        "pairs.",
        [with_close(lambda s, g: len(set(unmatched(s, g)) & set(unmatched(g, s))))],
    ),
    (
        "counts-every-pair",
        "You count every two equal pegs in different places, so one peg is counted many times. Each peg can "
        "be in only one pair.",
        [with_close(lambda s, g: sum(a == b for i, a in enumerate(s) for j, b in enumerate(g) if i != j))],
    ),
    (
        "unmatched-is-close",
        "You call every unmatched peg close. A peg is close only if the other side has an unmatched peg of "
        "its color. If you compare two tallies, check that they are not the same one, and that `min` gets "
        "one color's two counts and not two whole lists.",
        [with_close(lambda s, g: len(unmatched(s, g)))],
    ),
    (
        "close-includes-matches",
        "Your close count includes the matches. A peg that matches is used up, and must stay out of the "
        "tallies.",
        [with_close(lambda s, g: (Counter(s) & Counter(g)).total())],
    ),
    (
        "counts-swapped",
        "Your two counts are right, but in the wrong order. Matches come first.",
        [lambda s, g: rules.score(s, g)[::-1]],
    ),
    (
        "fixed-peg-count",
        "Your loop always walks the same number of positions, and codes come in several lengths. Ask the "
        "code how long it is.",
        [partial(with_limits, pegs=4), partial(with_limits, pegs=5), partial(with_limits, pegs=5, cells=5)],
    ),
    (
        "five-colors",
        "You allow for five colors only. Color 5 is the sixth, so each tally needs a cell for it, and your "
        "loop over the colors must reach it.",
        [partial(with_limits, cells=5), partial(with_limits, colors=5)],
    ),
    (
        "colors-as-pegs",
        "You use the number of pegs where you need the number of colors. One loop walks positions; the "
        "tallies and the other loop go by color.",
        [lambda s, g: with_limits(s, g, colors=len(s)), lambda s, g: with_limits(s, g, cells=len(s))],
    ),
    (
        "close-always-zero",
        "Your close count is always 0. Either it is never added to, or you take the smallest entry in a "
        "whole tally, where `min` should compare one color's two counts.",
        [with_close(lambda s, g: 0)],
    ),
]
for name, message, forms in WRONG_SCORERS:
    for form in forms:
        score.add_mistake(name, message, form)
        score_any_board.add_mistake(name, message, form)

for form in (partial(with_limits, cells=6), partial(with_limits, colors=6)):
    score_any_board.add_mistake(
        "six-colors", "You allow for six colors, and this board can have up to ten.", form
    )
for form in (partial(with_limits, cells=9), partial(with_limits, colors=9)):
    score_any_board.add_mistake(
        "nine-colors", "You allow for nine colors. They run from 0 to 9, and that makes ten.", form
    )


impossible_feedback = question(
    "impossible_feedback",
    stretch=True,
    answer=next((m, c) for m in range(6) for c in range(6 - m) if (m, c) not in Game(5, 3).feedbacks()),
    shape="a pair of numbers, such as `(0, 3)`",
    hints=[
        "A close peg belongs in some other position, and that position cannot be a match.",
        "So how few unmatched positions can there be, if one peg is close?",
    ],
    explanation=(
        "With all pegs but one matched, one position is left. Its two pegs differ, or they would match, so "
        "the tallies share no color. The same goes for (3, 1) on four pegs."
    ),
)
impossible_feedback.reply(
    "four-peg-answer",
    (3, 1),
    "That is impossible on four pegs. On five it can happen: try `0 0 0 1 2` against `0 0 0 2 3`.",
)
impossible_feedback.reply(
    "counts-swapped",
    (1, 4),
    "That can happen: one peg stays and four change places. Remember that matches come first.",
)
impossible_feedback.add_mistake(
    "too-many-pegs",
    "Those add up to more than five. Look for a pair that seems possible.",
    lambda pair: sum(pair) > 5,
)
