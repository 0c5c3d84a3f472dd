"""Ways to forget. Each plays the calls and yields, for every one: hit or not, what left, what is held."""

import heapq
from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any

from mathgames.arguments import BadValueError, brief
from mathgames.dice import Dice

Call = Any  # any hashable value
Calls = Sequence[Call]
Steps = Iterator[tuple[bool, Call, Iterable[Call]]]  # what is held is live: copy it to keep it
Chooser = Callable[[list[Call], list[Call], list[Call]], Call]


def fifo(calls: Calls, capacity: int, dice: Dice) -> Steps:
    """Forget the number that entered first."""
    held: set[Call] = set()
    queue: deque[Call] = deque()
    for called in calls:
        hit, forgotten = called in held, None
        if not hit:
            if len(queue) == capacity:
                held.remove(forgotten := queue.popleft())
            held.add(called)
            queue.append(called)
        yield hit, forgotten, queue


def fifo_score(calls: Calls, capacity: int) -> int:
    """FIFO's score alone. A number leaves `capacity` misses after its own, so no queue is needed."""
    leaves_at: dict[Call, int] = {}
    misses = 0
    for called in calls:
        if leaves_at.get(called, 0) <= misses:
            misses += 1
            leaves_at[called] = misses + capacity
    return len(calls) - misses


def lru(calls: Calls, capacity: int, dice: Dice) -> Steps:
    """Forget the number whose last call is longest ago."""
    queue: OrderedDict[Call, None] = OrderedDict()
    for called in calls:
        hit, forgotten = called in queue, None
        if not hit and len(queue) == capacity:
            forgotten, _ = queue.popitem(last=False)
        queue[called] = None
        queue.move_to_end(called)
        yield hit, forgotten, queue


def clock(calls: Calls, capacity: int, dice: Dice) -> Steps:
    """Forget the oldest, but a hit marks a number, and a mark buys one trip to the back of the queue."""
    marks: OrderedDict[Call, bool] = OrderedDict()
    for called in calls:
        hit, forgotten = called in marks, None
        while not hit and len(marks) == capacity:
            forgotten, marked = marks.popitem(last=False)
            if marked:
                marks[forgotten] = False
        marks[called] = hit
        yield hit, forgotten, marks


def sieve(calls: Calls, capacity: int, dice: Dice) -> Steps:
    """Mark as clock does, but move nothing: a hand walks from oldest to newest to find an unmarked number."""
    marks: dict[Call, bool] = {}
    behind, ahead = deque[Call](), deque[Call]()  # the two sides of the hand
    for called in calls:
        hit, forgotten = called in marks, None
        while not hit and len(marks) == capacity:
            if marks[forgotten := ahead.popleft()]:
                marks[forgotten] = False
                behind.append(forgotten)
            else:
                del marks[forgotten]
            if not ahead:
                behind, ahead = ahead, behind
        if not hit:
            ahead.append(called)
        marks[called] = hit
        yield hit, forgotten, marks


def random(calls: Calls, capacity: int, dice: Dice) -> Steps:
    """Forget whatever is in a slot chosen by the dice."""
    slot_of: dict[Call, int] = {}
    slots: dict[int, Call] = {}
    for called in calls:
        hit, forgotten = called in slot_of, None
        if not hit:
            if (slot := len(slots)) == capacity:
                slot = slot_of.pop(forgotten := slots[dice.below(capacity)])
            slots[slot], slot_of[called] = called, slot
        yield hit, forgotten, slot_of


def optimal(calls: Calls, capacity: int, dice: Dice) -> Steps:
    """Forget the number whose next call is furthest away; of those never called again, the oldest."""
    ranks: dict[Call, tuple[int, int]] = {}  # minus the turn of its next call, and the turn when it entered
    heap: list[tuple[int, int]] = []
    for turn, (called, again) in enumerate(zip(calls, next_turns(calls), strict=True)):
        hit, forgotten = called in ranks, None
        if not hit and len(ranks) == capacity:
            del ranks[forgotten := calls[heapq.heappop(heap)[1]]]
        ranks[called] = (-again, ranks[called][1] if hit else turn)
        heapq.heappush(heap, ranks[called])
        if len(heap) > 2 * capacity:  # an outdated rank points to the past, so it only ever takes up room
            heap = sorted(ranks.values())
        yield hit, forgotten, ranks


def next_turns(calls: Calls) -> Sequence[int]:
    """For each call, the turn when it is called again, or len(calls) if it never is."""
    turns = array("q", [len(calls)]) * len(calls)
    last: dict[Call, int] = {}
    for turn, called in enumerate(calls):
        if called in last:
            turns[last[called]] = turn
        last[called] = turn
    return turns


def asking(choose: Chooser, calls: Calls, capacity: int) -> Steps:
    """Forget what a learner's function chooses."""
    memory: list[Call] = []
    calls = list(calls)
    for turn, called in enumerate(calls):
        hit, forgotten = called in memory, None
        if not hit and len(memory) == capacity:
            choice = choose(memory.copy(), calls[:turn], calls[turn + 1 :])
            if not isinstance(choice, Hashable) or choice not in memory:
                raise BadValueError(
                    f"A policy must return one of the numbers in memory, but yours returned {brief(choice)}. "
                    f"That was at call {turn + 1}, when {brief(called)} was called "
                    f"and memory held {brief(memory)}."
                )
            forgotten = memory.pop(memory.index(choice))
        if not hit:
            memory.append(called)
        yield hit, forgotten, memory


POLICIES = {policy.__name__: policy for policy in (fifo, lru, clock, sieve, random, optimal)}
