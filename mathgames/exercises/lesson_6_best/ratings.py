"""Ratings of a guess, a tournament entry, and a lower bound."""

from itertools import count
from math import log2
from typing import Any

from mathgames.exercises.inputs import deal_position, is_position
from mathgames.mastermind import best_guess, eliminate, part_sizes
from mathgames.mastermind.rules import Code, Game
from mathgames.pictures.canvas import Picture
from mathgames.pictures.mastermind.codes import grouped
from mathgames.tutor.registry import exercise
from mathgames.tutor.tasks import same

SIZES: dict[str, Any] = {
    "examples": [([1],), ([2],), ([1, 1],), ([1, 2],), ([1, 1, 4],)],
    "deal": lambda dice: ([dice.between(1, dice.choice([4, 30])) for _ in range(dice.between(1, 8))],),
    "valid": lambda sizes: bool(sizes) and 0 not in sizes,
}


@exercise(
    **SIZES,
    hints=[
        "There is one size for each part.",
        "More parts must give a lower rating. What turns a larger number into a smaller one?",
    ],
    explanation=(
        "`len(sizes)` counts the parts. Since the lowest rating wins, the minus sign makes the most parts "
        "win."
    ),
)
def most_parts(sizes: list[int]) -> int:
    return -len(sizes)


@most_parts.mistake("higher-is-better")
def _(sizes: list[int]) -> int:
    """You count the parts correctly, but the lowest rating wins, so this would choose the guess with the
    fewest."""
    return len(sizes)


@most_parts.mistake("rates-largest-part")
def _(sizes: list[int]) -> int:
    """You rate the size of the largest part. This rating asks only how many parts there are."""
    return -max(sizes)


@most_parts.mistake("rates-largest-part")
def _(sizes: list[int]) -> int:
    return max(sizes)


@exercise(
    **SIZES,
    hints=[
        "A part of size `n` holds `n` secrets, and each of them leaves `n` candidates.",
        "Add up what every secret leaves, and divide by the number of secrets.",
    ],
    explanation=(
        "A large part is doubly bad: you are more likely to land in it, and it leaves more. That is why "
        "each size is squared."
    ),
)
def expected_size(sizes: list[int]) -> float:
    return sum([n**2 for n in sizes]) / sum(sizes)


@expected_size.mistake("plain-average")
def _(sizes: list[int]) -> float:
    """You average over the parts, as if each were equally likely. It is the secrets that are equally likely,
    and a large part holds more of them."""
    return sum(sizes) / len(sizes)


@expected_size.mistake("never-divides")
def _(sizes: list[int]) -> float:
    """That is the total over all the secrets. It ranks guesses rightly, but the task asks for the average."""
    return sum(n * n for n in sizes)


@expected_size.mistake("divides-by-parts")
def _(sizes: list[int]) -> float:
    """You divide by the number of parts. Your total has one term for each secret, so divide by the number of
    secrets."""
    return sum(n * n for n in sizes) / len(sizes)


@expected_size.mistake("caret-for-power")
def _(sizes: list[int]) -> float:
    """In Python `^` is not a power. A power is written with two stars."""
    return sum(n ^ 2 for n in sizes) / sum(sizes)


def makes_progress(candidates: list[Code], codes: list[Code], got: object) -> bool:
    return any(
        code in candidates or len(part_sizes(candidates, code)) > 1 for code in codes if same(got, code)
    )


def draw_entry(candidates: list[Code], codes: list[Code], got: object) -> Picture:
    played = [code for code in codes if same(got, code)]
    if played and not makes_progress(candidates, codes, got):
        return grouped(
            candidates, played[0], "Your guess cannot win, and every candidate gives it the same feedback"
        )
    return grouped(candidates, candidates[0])


@exercise(
    examples=[
        ([(0, 1)], Game(2, 2).codes()),
        ([(0, 1), (1, 0)], Game(2, 2).codes()),
        (eliminate(Game(3, 5).codes(), (0, 1, 2), (0, 2)), Game(3, 5).codes()),
    ],
    deal=deal_position,
    count=40,
    valid=is_position,
    accepts=makes_progress,
    draw=draw_entry,
    remarks={
        "passed": "That means that it is legal. The tournament will show how good it is.",
        "failed": "A guess must be one of the codes, and must either be a candidate or split the candidates. "
        "Otherwise the game would never end.",
    },
    hints=[
        "The shortest entry returns what `best_guess` chooses, given one of your ratings.",
        "`len(candidates)` tells you how far along the game is. One rating may suit the opening, and "
        "another the ending.",
    ],
    explanation=(
        "Any strategy passes if its guess is legal and either could win or splits the candidates. This one "
        "keeps the parts small early on, and goes for many parts near the end."
    ),
)
def my_entry(candidates: list[Code], codes: list[Code]) -> Code:
    if len(candidates) > 20:
        return best_guess(candidates, codes, expected_size)
    return best_guess(candidates, codes, most_parts)


@my_entry.mistake("same-guess-forever")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    """You always play the first code on the board. Once that has been ruled out, playing it again teaches
    nothing."""
    return codes[0]


@my_entry.mistake("returns-a-list")
def _(candidates: list[Code], codes: list[Code]) -> list[Code]:
    """You return all the candidates. A strategy chooses one code to play."""
    return candidates


@exercise(
    examples=[(secrets, 2) for secrets in range(1, 9)] + [(183, 13), (184, 13), (1296, 13)],
    deal=lambda dice: (dice.between(1, dice.choice([20, 2000])), dice.between(2, 13)),
    valid=lambda secrets, branches: secrets >= 1 and branches >= 2,
    hints=[
        "Keep a count of guesses, and of how many secrets that many guesses can cover. Start both at 0.",
        "While too few are covered, allow one more guess. The first adds 1, the next `branches`, and the "
        "next `branches ** 2`.",
    ],
    explanation=(
        "Each guess can win in at most one game for every way of reaching it. The loop adds those up until "
        "no secret is left out."
    ),
)
def fewest_guesses(secrets: int, branches: int) -> int:
    guesses = 0
    covered = 0
    while covered < secrets:
        covered += branches**guesses
        guesses += 1
    return guesses


@fewest_guesses.mistake("last-guess-only")
def _(secrets: int, branches: int) -> int:
    """You count only the secrets won on the last guess. Those won on earlier guesses are covered too."""
    return next(guesses for guesses in count(1) if branches ** (guesses - 1) >= secrets)


@fewest_guesses.mistake("winning-guess-uncounted")
def _(secrets: int, branches: int) -> int:
    """Your count is always one short. Even with one possible secret, it takes a guess to play it."""
    return int(fewest_guesses(secrets, branches)) - 1


@fewest_guesses.mistake("misses-the-boundary")
def _(secrets: int, branches: int) -> int:
    """When the guesses cover exactly as many secrets as there are, that is enough, but you go on to one
    more."""
    return int(fewest_guesses(secrets + 1, branches))


@exercise(
    **SIZES,
    stretch=True,
    hints=[
        "This has the same shape as `expected_size`.",
        "Each of the `n` secrets in a part leaves `log2(n)` bits.",
    ],
    explanation=(
        "It averages `log2(n)` over the secrets, where `expected_size` averages `n`. The guess that leaves "
        "the fewest bits has the highest entropy."
    ),
)
def bits_left(sizes: list[int]) -> float:
    return sum([n * log2(n) for n in sizes]) / sum(sizes)


@bits_left.mistake("plain-average")
def _(sizes: list[int]) -> float:
    """You average over the parts, as if each were equally likely. A part of size `n` should count `n`
    times."""
    return sum(map(log2, sizes)) / len(sizes)


@bits_left.mistake("bits-gained")
def _(sizes: list[int]) -> float:
    """That is the entropy: the bits that the guess gains. The task asks for the bits that are still missing
    afterward."""
    return log2(sum(sizes)) - float(bits_left(sizes))


@bits_left.mistake("never-divides")
def _(sizes: list[int]) -> float:
    """That is the total over all the secrets, and the task asks for the average."""
    return sum(n * log2(n) for n in sizes)
