"""How a guess splits the candidates, and minimax."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from mathgames.dice import Dice
from mathgames.exercises.inputs import deal_position, distinct, is_position
from mathgames.mastermind import part_sizes
from mathgames.mastermind.rules import Code, Feedback, Game, score
from mathgames.pictures.canvas import Picture, spaced
from mathgames.pictures.mastermind.codes import grouped
from mathgames.tutor.registry import exercise, question
from mathgames.tutor.tasks import same


def opening_risk(guess: Sequence[int]) -> int:
    codes = Game().codes()
    return max(part_sizes(codes, guess).values()) if tuple(guess) in codes else 0


safest_opening = question(
    "safest_opening",
    answer=(0, 0, 1, 1),
    shape="a code of four pegs, such as `(0, 1, 2, 3)`",
    accepts=lambda guess: opening_risk(guess) == opening_risk((0, 0, 1, 1)),
    hints=[
        "Before any feedback, only the pattern of repeats matters. There are five patterns.",
        "Try four of a color, three and one, two and two, one pair, and all different.",
    ],
    explanation=(
        "Two pairs leave 256 codes at worst. One pair leaves 276, four different colors 312, three of a "
        "color 317, and four of a color 625."
    ),
)
safest_opening.add_mistake(
    "not-on-the-board",
    "That is not a code with 4 pegs and colors 0 to 5.",
    lambda guess: not opening_risk(guess),
)
safest_opening.add_mistake(
    "all-different",
    "Four different colors feel the most informative, but their largest part is not the smallest. Try "
    "repeating a color.",
    lambda guess: distinct(guess),
)
safest_opening.add_mistake(
    "not-the-safest",
    "Another pattern of repeats has a smaller largest part. Compare the tallest columns.",
    opening_risk,
)


def deal_split(dice: Dice) -> tuple[list[Code], Code]:
    candidates, codes = deal_position(dice)
    return candidates, dice.choice(codes)


SPLITS: dict[str, Any] = {
    "examples": [([(0, 0)], (0, 0)), ([(0, 1), (1, 0)], (0, 0)), ([(0, 0), (0, 1), (1, 0)], (0, 0))],
    "deal": deal_split,
    "count": 100,
    "valid": lambda candidates, guess: bool(candidates) and distinct(candidates),
    "draw": lambda candidates, guess, got: grouped(candidates, guess),
}


@exercise(
    **SPLITS,
    hints=[
        "The key is the feedback that this candidate would give.",
        "A feedback that is not yet in the dict starts at 1. One that is already there goes up by 1.",
    ],
    explanation=(
        "This is a tally again. A list needed small numbers as positions, but a dict can use the feedback "
        "itself as the key."
    ),
)
def count_parts(candidates: list[Code], guess: Code) -> dict[Feedback, int]:
    sizes: dict[Feedback, int] = {}
    for candidate in candidates:
        feedback = score(candidate, guess)
        if feedback in sizes:
            sizes[feedback] += 1
        else:
            sizes[feedback] = 1
    return sizes


@count_parts.mistake("sets-instead-of-adding")
def _(candidates: list[Code], guess: Code) -> dict[Feedback, int]:
    """Your counts never pass 1. When a feedback turns up again, add to its count."""
    return dict.fromkeys(part_sizes(candidates, guess), 1)


@count_parts.mistake("first-goes-uncounted")
def _(candidates: list[Code], guess: Code) -> dict[Feedback, int]:
    """Every count is one short. The candidate that starts a new part is already in that part."""
    return {feedback: size - 1 for feedback, size in part_sizes(candidates, guess).items()}


@exercise(
    **SPLITS,
    hints=[
        "`part_sizes(candidates, guess)` gives a dict. You want the largest of its values.",
        "`max` of a dict looks at its keys. Give it `.values()`.",
    ],
    explanation=(
        "Whatever the feedback, the candidates that remain are one of the parts. The worst that can happen "
        "is the largest."
    ),
)
def worst_case(candidates: list[Code], guess: Code) -> int:
    return max(part_sizes(candidates, guess).values())


@worst_case.mistake("largest-key")
def _(candidates: list[Code], guess: Code) -> Feedback:
    """You return a feedback, not a size. `max` of a dict compares its keys, and the sizes are its values."""
    return max(part_sizes(candidates, guess))


@worst_case.mistake("smallest-part")
def _(candidates: list[Code], guess: Code) -> int:
    """You return the smallest part, which is the luckiest case. The worst case leaves the most candidates."""
    return min(part_sizes(candidates, guess).values())


@worst_case.mistake("counts-the-parts")
def _(candidates: list[Code], guess: Code) -> int:
    """You return how many parts there are. The task asks how big the largest one is."""
    return len(part_sizes(candidates, guess))


def draw_choice(candidates: list[Code], codes: list[Code], got: object) -> Picture:
    best = minimax(candidates, codes)
    yours = [
        f"; yours, {spaced(code)}, leaves {worst_case(candidates, code)}" for code in codes if same(got, code)
    ]
    return grouped(
        candidates,
        best,
        f"At worst the guess {spaced(best)} leaves {worst_case(candidates, best)}{''.join(yours)}",
    )


@exercise(
    examples=[([(0, 1)], Game(2, 2).codes()), ([(0, 0), (1, 1), (2, 2)], Game(2, 3).codes())],
    deal=deal_position,
    count=40,
    valid=is_position,
    draw=draw_choice,
    hints=[
        "Use the best-so-far pattern. Start with the first candidate as the best guess, and its worst case "
        "as the mark to beat.",
        "Loop over `candidates + codes`. When a guess has a strictly smaller worst case, update both the "
        "guess and the mark.",
    ],
    explanation=(
        "The candidates come first and `<` is strict, so a guess that cannot win takes over only by being "
        "better. With one candidate left, that candidate is played."
    ),
)
def minimax(candidates: list[Code], codes: list[Code]) -> Code:
    best_guess = candidates[0]
    best_worst = worst_case(candidates, best_guess)
    for guess in candidates + codes:
        worst = worst_case(candidates, guess)
        if worst < best_worst:
            best_guess = guess
            best_worst = worst
    return best_guess


@minimax.mistake("candidates-only")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    """You consider only guesses that could win. Sometimes a code that cannot be the secret splits the
    candidates better, and without those some games take six guesses."""
    return min(candidates, key=partial(worst_case, candidates))


@minimax.mistake("no-preference-for-candidates")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    """On a tie you do not prefer a guess that could win. With one candidate left every guess ties, so your
    solver may never play the secret. Look at the candidates first."""
    return min(codes, key=partial(worst_case, candidates))


@minimax.mistake("last-of-ties")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    """On a tie you take the later guess, which loses the preference for candidates. A guess should take over
    only if it is strictly better."""
    return min(reversed(codes), key=partial(worst_case, candidates))


@minimax.mistake("rates-against-all-codes")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    """You ask how each guess splits all the codes. Only the candidates can still be the secret."""
    return min(candidates + codes, key=partial(worst_case, codes))


@minimax.mistake("no-preference-for-candidates")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    return min([codes[0], *candidates, *codes], key=partial(worst_case, candidates))


@minimax.mistake("picks-the-worst")
def _(candidates: list[Code], codes: list[Code]) -> Code:
    """You choose the guess whose largest part is the biggest. You want the one whose largest part is the
    smallest."""
    return max(candidates + codes, key=partial(worst_case, candidates))


@minimax.mistake("returns-the-rating")
def _(candidates: list[Code], codes: list[Code]) -> int:
    """You return the size of the best worst case. A strategy returns the guess that achieves it."""
    return int(worst_case(candidates, minimax(candidates, codes)))


def is_nastiest(candidates: list[Code], guess: Code, got: object) -> bool:
    sizes = part_sizes(candidates, guess)
    return any(same(got, feedback) for feedback in sizes if sizes[feedback] == max(sizes.values()))


@exercise(
    **SPLITS,
    stretch=True,
    accepts=is_nastiest,
    hints=[
        "A for loop over a dict gives its keys.",
        "Return a feedback whose size equals the largest of the values.",
    ],
    explanation=(
        "`worst_case` wants the size of the largest part, and this wants its key. It is never a lie: every "
        "code in that part would give this feedback."
    ),
)
def nastiest_reply(candidates: list[Code], guess: Code) -> Feedback | None:
    sizes = part_sizes(candidates, guess)
    nastiest = None
    for feedback in sizes:
        if sizes[feedback] == max(sizes.values()):
            nastiest = feedback
    return nastiest


@nastiest_reply.mistake("returns-the-size")
def _(candidates: list[Code], guess: Code) -> int:
    """You return the size of the largest part. The reply is the feedback that leads to it."""
    return int(worst_case(candidates, guess))


@nastiest_reply.mistake("largest-key")
def _(candidates: list[Code], guess: Code) -> Feedback:
    """You return the highest feedback, because `max` of a dict compares its keys. You want the key with the
    highest value."""
    return max(part_sizes(candidates, guess))
