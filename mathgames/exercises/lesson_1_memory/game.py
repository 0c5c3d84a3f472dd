"""One turn of the memory game, and then the whole game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mathgames.arguments import brief
from mathgames.exercises.inputs import deal_calls, deal_turn, is_turn
from mathgames.memory import get_memory_score as official_score
from mathgames.memory import play
from mathgames.pictures.canvas import Picture, clip
from mathgames.pictures.memory.turns import timeline
from mathgames.tutor.registry import exercise, question

CALLS = [4, 1, 4, 8, 6, 2, 2, 9]
TELLING_CALLS = [
    [],
    [0],
    [0, 0],
    [0, 1, 2, 3, 4, 0],
    [0, 1, 2, 3, 4, 5, 0],
    [0, 1, 2, 3, 4, 0, 0],
    [0, 1, 1, 1, 1, 1, 0],
    [0, 1, 0, 2, 3, 4, 5, 0],
]

REFRESHES = (
    "A hit moves the number to the back of your queue. In this game a hit changes nothing but the score."
)
STORES_HITS = (
    "A number that is already held goes into your memory a second time. Only a miss should add anything."
)
FORGETS_NEWEST = (
    "The newest number leaves your memory, but it is the oldest that should. Which end of the list is oldest?"
)
NEVER_FORGETS = "Nothing ever leaves your memory. When a sixth number enters, the oldest must go."
HOLDS_SIX = (
    "Your memory holds six numbers. Look at your test of its length: is it made before the new number "
    "enters, or after?"
)
HOLDS_FOUR = (
    "Your memory holds only four numbers. Look at your test of its length: is it made before the new number "
    "enters, or after?"
)
ROOM_FIRST = " Or perhaps you make room on every call, before asking whether it is a hit."
FORGETS_ON_HIT = (
    "Your full memory forgets its oldest number even on a hit. Forgetting belongs with a miss: check how it "
    "is indented."
)

memory_after = question(
    "memory_after",
    answer=play(CALLS)[-1].memory,
    shape="a list of numbers in square brackets, such as `[1, 2, 3]`",
    draw=lambda answer: timeline(play(CALLS[:-1]), 5, "The game so far. What happens when 9 is called?"),
    hints=[
        "Write the memory down after each call. Two of the calls are hits.",
        "When 9 arrives the memory is full. Which number entered first?",
    ],
    explanation=(
        "The second 4 and the second 2 are hits, and change nothing. So 4 is still the oldest when 9 needs "
        "room."
    ),
)
memory_after.reply("hit-refreshes", play(CALLS, policy="lru")[-1].memory, REFRESHES)
memory_after.reply("stores-hits", CALLS[-5:], STORES_HITS)
memory_after.reply("forgets-newest", [4, 1, 8, 6, 9], FORGETS_NEWEST)
memory_after.reply("never-forgets", play(CALLS, 10)[-1].memory, NEVER_FORGETS)
memory_after.reply(
    "newest-first", memory_after.answer[::-1], "Those are the right numbers. Write them oldest first."
)


@exercise(
    examples=[([], 0), ([0], 0), ([0, 1], 0), ([0, 1, 2, 3], 4), ([0, 1, 2, 3, 4], 0), ([0, 1, 2, 3, 4], 5)],
    deal=deal_turn,
    valid=is_turn,
    may_change_input=True,
    hints=[
        "The first blank adds `number` at the back of `memory`.",
        "The new number is already in when the length is tested. What length is too long?",
        "The last blank removes the item at the front, which is position 0.",
    ],
    explanation=(
        "A hit skips both steps. A miss adds the number first, so a length above 5 means that the oldest "
        "must leave."
    ),
)
def remember(memory: list[int], number: int) -> list[int]:
    if number not in memory:
        memory.append(number)
        if len(memory) > 5:
            memory.pop(0)
    return memory


def after_miss(memory: list[int], number: int, kept: list[int]) -> list[int]:
    return memory if number in memory else kept


def after_forgetting_on_hits(memory: list[int], number: int) -> list[int]:
    kept = memory[1:] if len(memory) == 5 else memory
    return kept if number in memory else [*kept, number]


def score_under(rule: Callable[[list[int], int], list[int]], numbers: list[int], start: int = 0) -> int:
    """The score when each turn is played by the rule, from a memory of that many zeros."""
    memory, score = [0] * start, 0
    for number in numbers:
        score += number in memory
        memory = rule(memory, number)
    return score


WRONG_TURNS: list[tuple[str, str, Callable[[list[int], int], list[int]]]] = [
    ("hit-refreshes", REFRESHES, lambda held, new: [*(old for old in held if old != new), new][-5:]),
    ("stores-hits", STORES_HITS, lambda held, new: [*held, new][-5:]),
    ("forgets-newest", FORGETS_NEWEST, lambda held, new: after_miss(held, new, [*held[:4], new])),
    ("forgets-newest", FORGETS_NEWEST, lambda held, new: after_miss(held, new, [*held, new][:5])),
    ("never-forgets", NEVER_FORGETS, lambda held, new: after_miss(held, new, [*held, new])),
    ("holds-six", HOLDS_SIX, lambda held, new: after_miss(held, new, [*held, new][-6:])),
    ("holds-four", HOLDS_FOUR, lambda held, new: after_miss(held, new, [*held, new][-4:])),
    ("forgets-on-hit", FORGETS_ON_HIT, after_forgetting_on_hits),
]
for name, message, rule in WRONG_TURNS:
    remember.add_mistake(name, message, rule)


@remember.mistake("holds-four")
def _(memory: list[int], number: int) -> list[int]:
    return after_miss(memory, number, [*memory[len(memory) >= 4 :], number])


@remember.mistake("holds-four")
def _(memory: list[int], number: int) -> list[int]:
    return after_miss(memory, number, [*memory[len(memory) == 4 :], number])


@remember.mistake("forgets-second")
def _(memory: list[int], number: int) -> list[int]:
    """The second-oldest number leaves your memory. Python counts positions from 0, so the front is not
    position 1."""
    return after_miss(
        memory, number, [memory[0], *memory[2:], number] if len(memory) == 5 else [*memory, number]
    )


def draw_game(numbers: list[int], got: object, capacity: int = 5) -> Picture:
    yours = "" if got is None else f", and yours is {clip(brief(got), 20)}"
    return timeline(
        play(numbers, capacity),
        capacity,
        f"By the rules the score is {official_score(numbers, capacity)}{yours}",
    )


@exercise(
    examples=[([],), ([0],), ([0, 0],), ([0, 0, 0],), ([0, 1, 0],), ([0, 1, 2, 3, 4, 5, 0],)],
    deal=deal_calls,
    draw=lambda numbers, got: draw_game(numbers, got, max(1, len(set(numbers)))),
    hints=[
        "Before the loop, make an empty list for the numbers seen so far, and a count of 0.",
        "For each number: if it is in the list, add one to the count. If not, append it.",
    ],
    explanation=(
        "Two things are carried from pass to pass: the list and the count. Both are made before the loop, "
        "and `return` comes after it."
    ),
)
def count_repeats(numbers: list[int]) -> int:
    seen: list[int] = []
    repeats = 0
    for number in numbers:
        if number in seen:
            repeats += 1
        else:
            seen.append(number)
    return repeats


@count_repeats.mistake("counts-misses")
def _(numbers: list[int]) -> int:
    """You count the numbers that are new. The task is to count those that have been heard before."""
    return len(set(numbers))


@count_repeats.mistake("adds-before-asking")
def _(numbers: list[int]) -> int:
    """Every call counts as a repeat. Either the number joins your list before you ask whether it is there,
    you look for it in `numbers` itself, or your count goes up outside the `if`."""
    return len(numbers)


@count_repeats.mistake("nothing-remembered")
def _(numbers: list[int]) -> int:
    """Your count is always 0. Either nothing is added to your list, the list is made afresh on every pass, or
    `return` is inside the loop."""
    return 0


@exercise(
    examples=[(calls,) for calls in TELLING_CALLS],
    deal=deal_calls,
    draw=draw_game,
    hints=[
        "Keep a memory and a score. As in `count_repeats`, a hit scores and a miss is stored.",
        "What is missing is the forgetting, which you wrote in `remember`. It belongs with a miss.",
    ],
    explanation=(
        "This is `count_repeats` with two more lines: after a miss, a memory that has grown past five drops "
        "its oldest."
    ),
)
def get_memory_score(numbers: list[int]) -> int:
    memory: list[int] = []
    score = 0
    for number in numbers:
        if number in memory:
            score += 1
        else:
            memory.append(number)
            if len(memory) > 5:
                memory.pop(0)
    return score


for name, message, rule in WRONG_TURNS:
    get_memory_score.add_mistake(
        name, message + ROOM_FIRST * (message == HOLDS_FOUR), partial(score_under, rule)
    )


@get_memory_score.mistake("starts-with-zeros")
def _(numbers: list[int]) -> int:
    """Your memory starts out holding zeros, so a 0 scores before it has ever been called. 0 is a number like
    any other, and cannot stand for an empty slot."""
    return score_under(remember, numbers, start=5)


@get_memory_score.mistake("counts-misses")
def _(numbers: list[int]) -> int:
    """You score a point for each miss. A point is for a number that is already in memory."""
    return len(numbers) - official_score(numbers)


@get_memory_score.mistake("adds-before-asking")
def _(numbers: list[int]) -> int:
    """Every call scores. Either the number enters your memory before you ask whether it is there, or your
    score goes up outside the `if`."""
    return len(numbers)


telltale_calls = question(
    "telltale_calls",
    stretch=True,
    answer=[1, 2, 3, 4, 5, 1, 1],
    shape="a list of numbers in square brackets",
    accepts=lambda calls: score_under(after_forgetting_on_hits, calls) != official_score(calls),
    draw=lambda calls: timeline(play(calls), 5, f"Both players score {official_score(calls)} on your calls"),
    hints=[
        "The impostor goes wrong only when its memory is full and the call is a hit.",
        "At that moment it loses its oldest number. Call that number next.",
    ],
    explanation=(
        "Five different calls fill the memory. The next 1 is a hit, but the impostor forgets 1 as it "
        "scores, so it misses the last call."
    ),
)
telltale_calls.add_mistake(
    "memory-never-full",
    "The two players agree until the memory is full, and your calls never fill it.",
    lambda calls: len(set(calls)) < 5,
)
telltale_calls.add_mistake(
    "same-score",
    "Your calls fill the memory, but the scores still agree. You need a hit on a full memory, and then a "
    "call of the number that it cost the impostor.",
    lambda calls: len(set(calls)) >= 5,
)


@exercise(
    stretch=True,
    prints=True,
    examples=[(calls,) for calls in TELLING_CALLS],
    deal=deal_calls,
    count=60,
    draw=lambda numbers, got: timeline(play(numbers), 5),
    hints=[
        "Copy your `get_memory_score`, and print in place of returning.",
        "One `print` at the end of the loop's body serves hits and misses alike. An f-string can hold a "
        "list.",
    ],
    explanation=(
        "The `print` is inside the loop but outside the `if`, so it runs once for each call, after the turn "
        "is over."
    ),
)
def print_trace(numbers: list[int]) -> None:
    memory: list[int] = []
    score = 0
    for number in numbers:
        if number in memory:
            score += 1
        else:
            memory.append(number)
            if len(memory) > 5:
                memory.pop(0)
        print(f"Called number {number}: Score: {score}, Numbers in memory: {memory}")


@print_trace.mistake("prints-too-soon")
def _(numbers: list[int]) -> None:
    """Each line shows the game as it stood before the call. Print when the turn is over."""
    score, memory = 0, list[int]()
    for turn in play(numbers):
        print(replace(turn, score=score, memory=memory))
        score, memory = turn.score, turn.memory


@print_trace.mistake("prints-only-misses")
def _(numbers: list[int]) -> None:
    """A hit prints nothing, because your `print` is inside the branch for a miss. Check how it is
    indented."""
    print(*(turn for turn in play(numbers) if not turn.hit), sep="\n")


@print_trace.mistake("spaces-differ")
def _(numbers: list[int]) -> None:
    """There is a space before the colon and the comma. `print` puts one between its arguments; an f-string
    does not."""
    for turn in play(numbers):
        print("Called number", turn.called, ": Score:", turn.score, ", Numbers in memory:", turn.memory)


@print_trace.mistake("prints-nothing")
def _(numbers: list[int]) -> None:
    """Nothing is printed. This is the rare task that wants `print`, and not `return`."""
