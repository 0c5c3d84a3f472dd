"""Rules for what to forget, and inputs that fool them."""

from mathgames.dice import Dice
from mathgames.exercises.inputs import deal_turn, distinct, is_turn
from mathgames.exercises.lesson_1_memory.game import remember
from mathgames.memory import find_anomaly, get_memory_score, play
from mathgames.pictures.memory.charts import curves
from mathgames.pictures.memory.turns import timeline
from mathgames.tutor.registry import exercise, question
from mathgames.tutor.tasks import same


@exercise(
    examples=[([], 0), ([0], 0), ([0, 1], 0), ([0, 1, 2], 1), ([0, 1, 2, 3, 4], 0), ([0, 1, 2, 3, 4], 5)],
    deal=deal_turn,
    valid=is_turn,
    may_change_input=True,
    hints=[
        "Hit or miss, the called number ends up at the back.",
        "On a hit, take it out of its old place first. Then append it, and forget the front if there are "
        "too many.",
    ],
    explanation=(
        "Every call sends its number to the back, so the front is always the number that has gone longest "
        "without a call."
    ),
)
def remember_lru(memory: list[int], number: int) -> list[int]:
    if number in memory:
        memory.remove(number)
    memory.append(number)
    if len(memory) > 5:
        memory.pop(0)
    return memory


@remember_lru.mistake("never-refreshes")
def _(memory: list[int], number: int) -> list[int]:
    """A hit changes nothing in your memory, so this is still FIFO. Under LRU a hit moves the number to the
    back."""
    return list(remember(memory, number))


@remember_lru.mistake("stores-hits")
def _(memory: list[int], number: int) -> list[int]:
    """On a hit the number is added at the back, but its old copy stays. It should move, not multiply."""
    return [*memory, number][-5:]


@remember_lru.mistake("stores-hits")
def _(memory: list[int], number: int) -> list[int]:
    return [*memory, number] if number in memory else [*memory, number][-5:]


@remember_lru.mistake("values-as-positions")
def _(memory: list[int], number: int) -> list[int]:
    """You give `pop` the number, but `pop` wants a position. To take out a value, use `remove`."""
    if number in memory:
        memory.pop(number)
    return [*memory, number][-5:]


@remember_lru.mistake("hit-is-dropped")
def _(memory: list[int], number: int) -> list[int]:
    """On a hit you take the number out and never put it back."""
    return [held for held in memory if held != number] if number in memory else [*memory, number][-5:]


@remember_lru.mistake("never-forgets")
def _(memory: list[int], number: int) -> list[int]:
    """Your memory grows to six. When a sixth number enters, the one at the front must go."""
    return [*(held for held in memory if held != number), number]


def is_trap_sized(calls: list[int]) -> bool:
    return len(calls) >= 12 and len(set(calls)) <= 6


lru_trap = question(
    "lru_trap",
    answer=[0, 1, 2, 3, 4, 5] * 2,
    shape="a list of numbers in square brackets",
    accepts=lambda calls: is_trap_sized(calls) and get_memory_score(calls, policy="lru") == 0,
    draw=lambda calls: timeline(
        play(calls, policy="lru"), 5, f"LRU scores {get_memory_score(calls, policy='lru')} on your calls"
    ),
    hints=[
        "With six numbers and five slots, exactly one number is not held.",
        "Always call the number that was just forgotten.",
    ],
    explanation=(
        "In a loop that is one longer than the memory, the least recently used number is exactly the one "
        "that comes next."
    ),
)
lru_trap.add_mistake("too-few-calls", "The list needs at least 12 calls.", lambda calls: len(calls) < 12)
lru_trap.add_mistake(
    "too-many-numbers", "Use at most six different numbers.", lambda calls: len(set(calls)) > 6
)
lru_trap.add_mistake(
    "all-numbers-fit",
    "Your numbers all fit in five slots, so nothing is ever forgotten.",
    lambda calls: len(set(calls)) < 6,
)
lru_trap.add_mistake(
    "lru-still-scores",
    "LRU still gets a hit. Find it in the picture: which number was not held at that moment?",
    is_trap_sized,
)


@exercise(
    examples=[(0, []), (0, [0]), (0, [1]), (0, [1, 0]), (0, [0, 0])],
    deal=lambda dice: (dice.below(6), dice.several(dice.between(0, 10), 6)),
    hints=[
        "`index` finds the first position of a value, but raises an error if it is not there.",
        "So ask with `in` first.",
    ],
    explanation=(
        "`len(future)` is larger than any real position, so a number that never comes again counts as the "
        "furthest of all."
    ),
)
def distance(number: int, future: list[int]) -> int:
    if number in future:
        return future.index(number)
    return len(future)


@distance.mistake("never-called-again")
def _(number: int, future: list[int]) -> int:
    """Your function goes wrong when the number is never called again. That case should give the length of
    `future`."""
    return future.index(number)


for absent in (0, -1, None):
    distance.mistake("never-called-again")(
        lambda number, future, absent=absent: future.index(number) if number in future else absent
    )


@distance.mistake("finds-the-last-call")
def _(number: int, future: list[int]) -> int:
    """You find the number's last call, and it is the next one that matters. Stop at the first."""
    return max((i for i, called in enumerate(future) if called == number), default=len(future))


def deal_dilemma(dice: Dice) -> tuple[list[int], list[int], list[int]]:
    memory = dice.sample(range(6), dice.between(2, 5))
    past = memory + [dice.choice(memory) for _ in range(dice.below(4))]
    return memory, past, dice.several(dice.between(0, 14), 6)


def is_furthest(memory: list[int], past: list[int], future: list[int], got: object) -> bool:
    longest = max(distance(number, future) for number in memory)
    return any(same(got, number) for number in memory if distance(number, future) == longest)


@exercise(
    examples=[
        ([0, 1], [0, 1], [0]),
        ([0, 1], [0, 1], [1]),
        ([0, 1], [0, 1], [0, 1]),
        ([0, 1], [0, 1], [1, 0]),
        ([1, 2], [0, 1, 2], [1]),  # a number that has been forgotten
    ],
    deal=deal_dilemma,
    valid=lambda memory, past, future: bool(memory) and distinct(memory) and set(memory) <= set(past),
    accepts=is_furthest,
    hints=[
        "Make a list of the distance of each number in `memory`.",
        "Find the position of the largest distance. The number to forget is at the same position in "
        "`memory`.",
    ],
    explanation=(
        "Any number that you forget costs a miss when it is next called. This rule puts that miss off as "
        "long as it can. It has no use for `past`."
    ),
)
def furthest(memory: list[int], past: list[int], future: list[int]) -> int:
    distances = [distance(number, future) for number in memory]
    return memory[distances.index(max(distances))]


@furthest.mistake("looks-backward")
def _(memory: list[int], past: list[int], future: list[int]) -> int:
    """You measure distances in `past`. This rule looks only at the calls still to come."""
    return int(furthest(memory, future, past[::-1]))


@furthest.mistake("looks-backward")
def _(memory: list[int], past: list[int], future: list[int]) -> int:
    return int(furthest(memory, future, past))


@furthest.mistake("forgets-the-nearest")
def _(memory: list[int], past: list[int], future: list[int]) -> int:
    """You forget the number that is needed soonest. That is the one to keep."""
    return min(memory, key=lambda number: distance(number, future))


@furthest.mistake("returns-the-distance")
def _(memory: list[int], past: list[int], future: list[int]) -> int:
    """You return the largest distance. A policy returns the number that is that far away."""
    return int(max(distance(number, future) for number in memory))


@furthest.mistake("returns-the-position")
def _(memory: list[int], past: list[int], future: list[int]) -> int:
    """You return a position in `memory`. A policy returns the number that is held there."""
    return memory.index(furthest(memory, past, future))


START = [0, 1, 2, 3, 0, 1, 4]


def begins_well(calls: list[int]) -> bool:
    return list(calls[: len(START)]) == START


anomaly = question(
    "anomaly",
    stretch=True,
    answer=find_anomaly(START, 3),
    shape="a list of numbers in square brackets",
    accepts=lambda calls: begins_well(calls) and get_memory_score(calls, 4) < get_memory_score(calls, 3),
    draw=lambda calls: curves(
        "FIFO on your calls", {"fifo": [get_memory_score(calls, n) for n in range(1, 6)]}
    ),
    hints=[
        "After the seven calls, the small memory holds 0 1 4 and the large one holds 1 2 3 4. The large one "
        "is two points ahead.",
        "Call what the small memory has and the large one lacks. Each miss then costs the large memory "
        "another number.",
    ],
    explanation=(
        "Calling 0 and then 1 wins back two points. Calling 2 and 3 pushes 4 out of the large memory only, "
        "so the last call wins a third."
    ),
)
anomaly.add_mistake(
    "wrong-start",
    "Keep the seven given calls at the front, and add yours after them.",
    lambda calls: not begins_well(calls),
)
anomaly.add_mistake(
    "only-a-tie",
    "The two memories are level. The small one needs one more point.",
    lambda calls: get_memory_score(calls, 4) == get_memory_score(calls, 3),
)
anomaly.add_mistake(
    "larger-still-ahead",
    "Four slots still score more than three. Look for a number that only the small memory holds.",
    begins_well,
)
