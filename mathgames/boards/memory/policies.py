"""Boards that compare many games of memory: a simulation, a race, and score against capacity."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as widgets

from mathgames.arguments import brief, one_of
from mathgames.boards.memory.replay import as_typed, drawable
from mathgames.boards.seeded import SeededBoard
from mathgames.dice import Seed
from mathgames.memory import expected_score, get_memory_score, make_calls, parse_calls, play
from mathgames.memory.patterns import PATTERNS
from mathgames.memory.policies import POLICIES
from mathgames.pictures import charts
from mathgames.pictures.canvas import Picture, counted
from mathgames.pictures.memory import turns as memory
from mathgames.tutor.guard import Function

GAMES = 300
LENGTH, NUMBERS, MOST_SLOTS = 300, 12, 50
OWN = "your calls"


class Simulation(SeededBoard):
    """Play many games on evenly random calls, and lay the theory over their scores."""

    def __init__(self, *, seed: Seed = 1) -> None:
        self.capacity = self.slider("Capacity", 5, 1, 10, self.simulate)
        self.numbers = self.slider("Numbers", 10, 2, 20, self.simulate)
        self.length = self.slider("Calls", 25, 5, 100, self.simulate, step=5)
        self.policy = self.menu("Policy", "fifo", list(POLICIES), self.simulate)
        self.lay_out(
            self.simulate,
            [self.capacity, self.numbers, self.length],
            [self.policy, self.seed_entry(seed, self.simulate)],
        )

    def simulate(self) -> str:
        length, capacity, numbers = self.length.value, self.capacity.value, self.numbers.value
        calls = make_calls("even", GAMES * length, numbers, seed=self.deal_seed())
        self.scores = [
            get_memory_score(
                calls[game * length : (game + 1) * length], capacity, self.policy.value, seed=game
            )
            for game in range(GAMES)
        ]
        self.expected = expected_score(length, capacity, numbers)
        peeks = (
            " This policy sees ahead, so the theory does not bind it."
            if self.policy.value == "optimal"
            else ""
        )
        return (
            f"The average is {sum(self.scores) / GAMES:.2f}, and theory expects {self.expected:.2f}.{peeks}"
        )

    def draw(self) -> Picture:
        return charts.histogram(self.scores, self.expected)


class CallsBoard(SeededBoard):
    """A board that plays a made-up pattern of calls, or the learner's own."""

    def call_controls(self, calls: str | Iterable[Any], seed: Seed) -> list[list[widgets.Widget]]:
        self.own = [] if isinstance(calls, str) else drawable(calls)
        chosen = one_of("pattern", calls, PATTERNS) if isinstance(calls, str) else OWN
        self.pattern = self.menu("Pattern", chosen, [*PATTERNS, OWN], self.compare)
        typed = self.entry("Your calls", "3 4 3 0 7", "Play them", self.use, text=as_typed(self.own))
        return [[self.pattern, self.seed_entry(seed, self.compare)], [typed]]

    def compare(self) -> str:
        raise NotImplementedError

    def use(self, text: str) -> str:
        self.own, self.pattern.value = drawable(parse_calls(text)), OWN
        return f"Read {counted(len(self.own), 'call')}: {brief(self.own)}. {self.compare()}"

    def calls(self) -> list[Any]:
        if self.pattern.value == OWN:
            return self.own
        return make_calls(self.pattern.value, LENGTH, NUMBERS, seed=self.deal_seed())


class Race(CallsBoard):
    """Race the policies on a pattern or a list of calls. `policy` is a function of your own to join them."""

    def __init__(
        self,
        calls: str | Iterable[Any] = "favorites",
        capacity: int = 5,
        *,
        policy: Function | None = None,
        seed: Seed = 1,
    ) -> None:
        self.policy = None if policy is None else self.supervised(policy)
        self.games = {name: [0] for name in POLICIES}
        self.turn = self.slider("Turn", 0, 0, 0, self.narrate)
        self.capacity = self.slider("Capacity", capacity, 1, MOST_SLOTS, self.compare)
        self.lay_out(self.compare, [self.turn, self.capacity], *self.call_controls(calls, seed))

    def compare(self) -> str:
        calls = self.calls()

        def running_score(policy: str | Function) -> list[int]:
            return [0, *(turn.score for turn in play(calls, self.capacity.value, policy))]

        self.games = {name: running_score(name) for name in POLICIES}
        self.capacity.max = max(self.capacity.value, min(MOST_SLOTS, len(set(calls))), 2)
        self.turn.max = self.turn.value = len(calls)
        if self.policy:
            self.games["yours"] = running_score(self.policy)
        return self.narrate()

    def narrate(self) -> str:
        scores = {name: running[self.turn.value] for name, running in self.games.items()}
        ceiling, yours = scores.pop("optimal"), scores.pop("yours", None)
        best = max(scores.values())
        leaders = ", ".join(name for name in scores if scores[name] == best)
        own = "" if yours is None else f" Yours scores {yours:,}."
        return f"Best without seeing ahead: {leaders}, with {best:,}. Seeing ahead scores {ceiling:,}.{own}"

    def draw(self) -> Picture:
        return memory.race(self.games, self.turn.value)


class CapacityChart(CallsBoard):
    """Chart score against capacity, on a pattern or a list of calls."""

    def __init__(self, calls: str | Iterable[Any] = "favorites", *, seed: Seed = 1) -> None:
        self.scores = {"fifo": [0, 0]}
        self.lay_out(self.compare, *self.call_controls(calls, seed))

    def compare(self) -> str:
        calls = self.calls()
        capacities = range(1, min(NUMBERS, max(2, len(set(calls)))) + 1)
        self.scores = {
            policy: [get_memory_score(calls, capacity, policy) for capacity in capacities]
            for policy in ("fifo", "lru", "optimal")
        }
        fifo = self.scores["fifo"]
        falls = [f"from {n} slots to {n + 1}" for n in capacities[:-1] if fifo[n] < fifo[n - 1]]
        return (
            f"FIFO's score falls {' and '.join(falls)}."
            if falls
            else "On these calls, more room never hurts."
        )

    def draw(self) -> Picture:
        return charts.curves("Score against capacity", self.scores)
