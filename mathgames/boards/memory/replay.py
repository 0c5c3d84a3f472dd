"""Boards for one game of memory: a replay, and a game in which the learner chooses what to forget."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from mathgames.arguments import BadValueError, brief
from mathgames.boards.board import Board
from mathgames.boards.seeded import SeededBoard
from mathgames.dice import Dice, Seed
from mathgames.memory import Turn, get_memory_score, parse_calls, play
from mathgames.memory.rules import as_calls
from mathgames.pictures.canvas import Picture, counted, spaced
from mathgames.pictures.memory import turns as memory
from mathgames.tutor.guard import Function
from mathgames.tutor.results import plain

MOST_CALLS = 200_000
MOST_TYPED = 200  # calls written back into a text box
TEN_CALLS = (3, 4, 3, 0, 7, 4, 5, 2, 1, 3)


def drawable(calls: Iterable[Any]) -> list[Any]:
    return list(as_calls(calls, MOST_CALLS))


def as_typed(calls: list[Any]) -> str:
    """The calls as text for a box, if they would be read back as they are."""
    try:
        return spaced(calls) if len(calls) <= MOST_TYPED and parse_calls(spaced(calls)) == calls else ""
    except ValueError:
        return ""


def played_by(remember: Function, calls: list[Any]) -> list[Turn]:
    """The game as a learner's one-turn function plays it."""
    turns, held, score = [], list[Any](), 0
    for called in calls:
        after = plain(remember(list(held), called))
        if not isinstance(after, list):
            raise BadValueError(
                f"remember({brief(held)}, {brief(called)}) returned {brief(after)}, not a list."
            )
        score += called in held
        forgotten = next((each for each in held if each not in after), None)
        turns.append(Turn(called, called in held, forgotten, held := after[: memory.MOST_SLOTS], score))
    return turns


class MemoryReplay(Board):
    """Replay a game turn by turn. `remember` is a function to play each turn in place of the rules."""

    def __init__(
        self, calls: Iterable[Any] = TEN_CALLS, capacity: int = 5, *, remember: Function | None = None
    ) -> None:
        self.calls = drawable(calls)
        self.remember = None if remember is None else self.supervised(remember)
        self.turn = self.slider("Turn", 0, 0, 0, self.narrate)
        self.capacity = self.slider("Capacity", capacity, 1, memory.MOST_SLOTS, self.replay)
        typed = self.entry("Calls", "3 4 3 0 7", "Play them", self.use, text=as_typed(self.calls))
        sized = [] if self.remember else [self.capacity]
        self.lay_out(self.replay, [*self.stepper(self.turn, self.narrate), *sized], [typed])

    def use(self, text: str) -> str:
        self.calls = drawable(parse_calls(text))
        self.replay()
        self.turn.value = len(self.turns)
        return f"Read {counted(len(self.calls), 'call')}: {brief(self.calls)}. {self.narrate()}"

    def replay(self) -> str:
        self.slots: int = self.capacity.value
        self.turns = play(self.calls, self.slots)
        if self.remember:
            self.turn.max = 0  # if the function fails, the calls are shown but none can be played
            self.turns = played_by(self.remember, self.calls)
            # A learner's memory may outgrow the rules, and they should see that it does.
            self.slots = max([self.slots, *(len(turn.memory) for turn in self.turns)])
        self.turn.max = len(self.turns)
        return self.narrate()

    def narrate(self) -> str:
        if self.turn.max < len(self.turns):
            return self.replay()
        if self.turn.value == 0:
            return "The memory starts empty. Press Step to hear the first call."
        return memory.told(self.turns[self.turn.value - 1])

    def draw(self) -> Picture:
        return memory.replay(self.turns, self.turn.value, self.slots)


class ForgettingGame(SeededBoard):
    """Play the memory game with three slots and the calls in view. You choose what to forget."""

    SLOTS, LENGTH, NUMBERS = 3, 18, 6

    def __init__(self, *, seed: Seed = 1) -> None:
        self.forgetters = [
            self.button("", partial(self.forget, slot), "main", "once") for slot in range(self.SLOTS)
        ]
        others = [self.button("Undo", self.undo), self.button("New game", self.new_game, "once")]
        self.lay_out(self.restart, [*self.forgetters, *others], [self.seed_entry(seed, self.restart)])

    def restart(self) -> str:
        self.number = 0
        return self.new_game()

    def new_game(self) -> str:
        self.number += 1
        self.calls = Dice(self.deal_seed(self.number)).several(self.LENGTH, self.NUMBERS)
        self.choices: list[int] = []
        return self.play_on()

    def forget(self, slot: int) -> str:
        if len(self.turns) < len(self.calls):
            self.choices.append(self.turns[-1].memory[slot])
        return self.play_on()

    def undo(self) -> str:
        self.choices = self.choices[:-1]
        return self.play_on()

    def play_on(self) -> str:
        """Play the choices made so far, and stop at the next call that needs one."""
        choices = iter(self.choices)
        turns = play(self.calls, self.SLOTS, lambda held, past, future: next(choices, held[0]))
        dilemmas = [i for i, turn in enumerate(turns) if turn.forgotten is not None] + [len(turns)]
        self.turns = turns[: dilemmas[len(self.choices)]]
        for button, number in zip(self.forgetters, self.turns[-1].memory, strict=False):
            button.description = f"Forget {number}"
        if len(self.turns) < len(turns):
            return f"The memory is full, and {self.calls[len(self.turns)]} must enter. What do you forget?"
        fifo, best = (get_memory_score(self.calls, self.SLOTS, policy) for policy in ("fifo", "optimal"))
        return f"Game over. You scored {turns[-1].score}, and FIFO {fifo}. The best possible is {best}."

    def draw(self) -> Picture:
        played, last = len(self.turns), self.turns[-1]
        fifo = get_memory_score(self.calls[:played], self.SLOTS)
        title = f"Hits after {played} calls: you {last.score}, FIFO {fifo}"
        return memory.dilemma(title, self.SLOTS, last.memory, None, self.calls[played:])
