"""The average score, by simulation and by reasoning."""

from random import Random, randrange

from mathgames.dice import Dice
from mathgames.exercises.inputs import deal_calls, distinct
from mathgames.memory import expected_score, get_memory_score
from mathgames.tutor.registry import exercise, question

random = Random()  # the model answer's own, so that no learner's slip with the module can spoil it


@exercise(
    examples=[(0, 0), (1, 0), (1, 1), (2, 0)],
    deal=lambda dice: (dice.between(1, 30), dice.below(100)),
    count=40,
    hints=[
        "Set the seed once, before any number is drawn.",
        "Then build a list with one `random.randrange(10)` for each of `length` passes.",
    ],
    explanation=(
        "The seed fixes the whole sequence that follows, so it is set once. The loop's variable is not "
        "used: the loop only counts."
    ),
)
def seeded_calls(length: int, seed: int = 0) -> list[int]:
    random.seed(seed)
    return [random.randrange(10) for i in range(length)]


@seeded_calls.mistake("reseeds-every-call")
def _(length: int, seed: int) -> list[int]:
    """All your calls are the same number. Either you set the seed on every pass, which starts the sequence
    again, or you draw one number and repeat it."""
    return [Random(seed).randrange(10)] * length


@seeded_calls.mistake("ignores-seed")
def _(length: int, seed: int) -> list[int]:
    """You always use seed 0, whatever is passed in. The default value belongs in the `def` line only."""
    return list(seeded_calls(length, 0))


@seeded_calls.mistake("never-seeds")
def _(length: int, seed: int) -> list[int]:
    """The seed has no effect on your calls. It must be set by a call, inside your function, before any number
    is drawn."""
    return [randrange(10) for _ in range(length)]


@seeded_calls.mistake("includes-ten")
def _(length: int, seed: int) -> list[int]:
    """Your calls can include 10. `randrange` leaves out its stop, as `range` does; `randint` includes it."""
    source = Random(seed)
    return [source.randrange(11) for _ in range(length)]


@seeded_calls.mistake("leaves-out-nine")
def _(length: int, seed: int) -> list[int]:
    """Your calls never include 9. `randrange` leaves out its stop, as `range` does."""
    source = Random(seed)
    return [source.randrange(9) for _ in range(length)]


def deal_games(dice: Dice) -> tuple[list[list[int]]]:
    return ([deal_calls(dice)[0][:14] for _ in range(dice.between(1, 4))],)


@exercise(
    examples=[([[0, 0]],), ([[0], [0, 0]],), ([[0, 0], [0]],)],
    deal=deal_games,
    count=60,
    valid=bool,
    hints=[
        "First make a list that holds the score of each game.",
        "An average is the total divided by how many there are.",
    ],
    explanation="Each item of `games` is a whole list of calls. Dividing with `/` keeps the fraction.",
)
def average_score(games: list[list[int]]) -> float:
    scores = [get_memory_score(calls) for calls in games]
    return sum(scores) / len(scores)


@average_score.mistake("never-divides")
def _(games: list[list[int]]) -> float:
    """That is the total of the scores. An average shares it out among the games."""
    return sum(map(get_memory_score, games))


@average_score.mistake("drops-the-fraction")
def _(games: list[list[int]]) -> float:
    """Your average is rounded down to a whole number. `//` drops the fraction, and `/` keeps it."""
    return sum(map(get_memory_score, games)) // len(games)


@average_score.mistake("keeps-only-last")
def _(games: list[list[int]]) -> float:
    """Only the last game counts. Each pass replaces your total, where it should add to it."""
    return get_memory_score(games[-1]) / len(games)


@exercise(
    examples=[([], 10), ([0], 10), ([0, 1, 2, 3, 4], 10), ([0], 2)],
    deal=lambda dice: (dice.sample(range(6), dice.between(0, 5)), dice.between(6, 20)),
    valid=lambda memory, numbers: distinct(memory) and numbers > max(memory, default=0),
    hints=[
        "Each of the `numbers` possible calls is equally likely.",
        "How many of those calls would be hits?",
    ],
    explanation="The answer uses only the length of the memory. Which numbers it holds makes no difference.",
)
def hit_chance(memory: list[int], numbers: int = 10) -> float:
    return len(memory) / numbers


@hit_chance.mistake("assumes-full-memory")
def _(memory: list[int], numbers: int) -> float:
    """You assume that five numbers are held. Early in a game there are fewer."""
    return 5 / numbers


@hit_chance.mistake("assumes-ten-numbers")
def _(memory: list[int], numbers: int) -> float:
    """You always divide by 10. That is only the default: use the parameter."""
    return len(memory) / 10


@hit_chance.mistake("one-number-only")
def _(memory: list[int], numbers: int) -> float:
    """That is the chance of one particular number. A call of any number that is held is a hit."""
    return 1 / numbers


extra_points = question(
    "extra_points",
    answer=round(expected_score(200) - expected_score(100)),
    shape="a number",
    hints=[
        "By call 100 the memory is almost surely full.",
        "With a full memory, what is each call worth on average?",
    ],
    explanation="A full memory holds five of the ten numbers, so each call earns half a point on average.",
)
extra_points.add_mistake(
    "pays-to-fill-again",
    "That is about what the first 100 calls earn, starting from an empty memory. The second 100 start from "
    "a full one.",
    lambda points: 47 < points < 49,
)
extra_points.reply("whole-game", 98, "That is the score for all 200 calls. What do the last 100 add?")
extra_points.reply(
    "one-number-only", 10, "One call in ten is any particular number, but the memory holds five of them."
)


@exercise(
    examples=[([[0, 0]],), ([[0, 1, 0], [0]],), ([[*range(10), 0]],)],
    deal=deal_games,
    count=20,
    valid=bool,
    hints=[
        "Loop over the capacities, from 1 to 10. Mind where a range stops.",
        "For each capacity, score every game with `get_memory_score(calls, capacity)`, and append the "
        "average.",
    ],
    explanation=(
        "It is `average_score` inside one more loop. The same games are used for every capacity, so only "
        "the capacity differs."
    ),
)
def averages_by_capacity(games: list[list[int]]) -> list[float]:
    averages = []
    for capacity in range(1, 11):
        scores = [get_memory_score(calls, capacity) for calls in games]
        averages.append(sum(scores) / len(scores))
    return averages


@averages_by_capacity.mistake("stops-at-nine")
def _(games: list[list[int]]) -> list[float]:
    """Capacity 10 is missing. A range stops before its second number."""
    return list(averages_by_capacity(games)[:9])


@averages_by_capacity.mistake("starts-at-zero")
def _(games: list[list[int]]) -> list[float]:
    """Your capacities run from 0 to 9, and they should run from 1 to 10."""
    return [0.0, *averages_by_capacity(games)[:9]]


@averages_by_capacity.mistake("ignores-capacity")
def _(games: list[list[int]]) -> list[float]:
    """All your averages are for capacity 5, the default. Pass the capacity to `get_memory_score`."""
    return [average_score(games)] * 10


@exercise(
    stretch=True,
    examples=[(length,) for length in range(13)],
    deal=lambda dice: (dice.between(0, 12),),  # short enough to follow every run of hits and misses
    count=0,
    hints=[
        "Keep a list of six chances: of holding 0, 1, ... 5 numbers. At the start it is `[1, 0, 0, 0, 0, "
        "0]`.",
        "For each call and each `held`, the chance of a hit is `chances[held] * held / 10`. Add that to the "
        "score.",
        "Build a new list for after the call. A hit leaves `held` as it is. A miss moves to `held + 1`, but "
        "never above 5.",
    ],
    explanation=(
        "The list follows every possible game at once. A point times its chance is what that point adds to "
        "the average. `_` is the usual name for a loop variable that is not used."
    ),
)
def exact_score(length: int) -> float:
    chances: list[float] = [1, 0, 0, 0, 0, 0]
    score: float = 0
    for _ in range(length):
        after: list[float] = [0] * 6
        for held in range(6):
            hit = chances[held] * held / 10
            score += hit
            after[held] += hit
            after[min(held + 1, 5)] += chances[held] - hit
        chances = after
    return score


@exact_score.mistake("assumes-full-memory")
def _(length: int) -> float:
    """You give half a point for every call. That holds once the memory is full, but it starts empty."""
    return length / 2


@exact_score.mistake("fills-on-every-call")
def _(length: int) -> float:
    """You assume that each of the first five calls adds a number. A hit adds none, so filling can take
    longer."""
    return sum(min(call, 5) for call in range(length)) / 10
