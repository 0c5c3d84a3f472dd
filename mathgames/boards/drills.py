"""Marked practice: a problem, a typed answer, and the working."""

from mathgames.arguments import BadValueError
from mathgames.boards.seeded import SeededBoard
from mathgames.dice import Dice, Seed
from mathgames.mastermind import Game, score
from mathgames.memory import parse_calls, play
from mathgames.pictures.canvas import Picture, clip, spaced
from mathgames.pictures.mastermind import scoring
from mathgames.pictures.mastermind.pegs import in_words
from mathgames.pictures.memory import turns as memory


class Drill(SeededBoard):
    question: str
    label: str
    example: str

    def __init__(self, *, seed: Seed = 1) -> None:
        answer = self.entry(self.label, self.example, "Mark it", self.mark, keep=False)
        following = self.button("Next", self.advance, "main", "once")
        self.lay_out(self.restart, [answer, following], [self.seed_entry(seed, self.restart)])

    def deal(self, dice: Dice) -> None:
        raise NotImplementedError

    def judge(self, text: str) -> tuple[bool, str]:
        """Whether the answer is right, and the working."""
        raise NotImplementedError

    def restart(self) -> str:
        self.number = 0
        self.marks: list[bool] = []
        return self.advance()

    def advance(self) -> str:
        self.number, self.marked = self.number + 1, False
        self.deal(Dice(self.deal_seed(self.number)))
        return self.question

    def mark(self, text: str) -> str:
        if self.marked:
            return self.advance()
        right, working = self.judge(text)
        self.marked = True
        self.marks.append(right)
        return f"{'✓ Right.' if right else '✗ Not quite.'} {working} Press Next."

    @property
    def heading(self) -> str:
        return f"Problem {self.number}" + (
            f"  ({sum(self.marks)} of {len(self.marks)} right)" if self.marks else ""
        )


class MemoryDrill(Drill):
    """Say what the memory holds after one more call."""

    question = "What does the memory hold after this call? Type the numbers, oldest first."
    label, example = "Memory", "such as 3 4 0 7"

    def deal(self, dice: Dice) -> None:
        self.before = dice.sample(range(10), dice.choice([3, 4, 5, 5, 5, 5]))
        self.turn = play([*self.before, dice.below(10)])[-1]

    def judge(self, text: str) -> tuple[bool, str]:
        typed = parse_calls(text)
        if not typed or not all(number in range(10) for number in typed):
            raise BadValueError("Type the numbers in memory, oldest first. Each is from 0 to 9.")
        said = "" if typed == self.turn.memory else f"You said {clip(spaced(typed), 30)}. "
        leaves = (
            "nothing leaves" if self.turn.forgotten is None else f"the oldest, {self.turn.forgotten}, leaves"
        )
        why = (
            "A hit changes nothing in memory" if self.turn.hit else f"A miss enters at the back, and {leaves}"
        )
        return not said, f"{said}{why}: {spaced(self.turn.memory)}."

    def draw(self) -> Picture:
        if self.marked:
            return memory.dilemma(self.heading, 5, self.turn.memory, self.turn, [])
        return memory.dilemma(self.heading, 5, self.before, None, [self.turn.called])


class ScoringDrill(Drill):
    """Say what a guess scores."""

    question = "How many matches, and how many close?"
    label, example = "Feedback", "matches, then close: 2 1"

    def deal(self, dice: Dice) -> None:
        colors = dice.sample(range(6), 4)  # few colors make repeats, and repeats make it hard
        self.secret = tuple(dice.choice(colors) for _ in range(4))
        self.guess = tuple(dice.choice([*self.secret, *colors]) for _ in range(4))

    def judge(self, text: str) -> tuple[bool, str]:
        typed, truth = Game().parse_feedback(text), score(self.secret, self.guess)
        said = "" if typed == truth else f"You said {in_words(typed)}. "
        return not said, f"{said}It scores {in_words(truth)}: each peg joins one pair at most."

    def draw(self) -> Picture:
        return scoring.pairing(self.secret, self.guess, self.heading, self.marked)
