"""Boards that show how Mastermind is scored and solved, a step at a time."""

from collections.abc import Sequence

from mathgames.arguments import Advice, BadValueError, brief
from mathgames.boards.board import Board
from mathgames.boards.seeded import SeededBoard
from mathgames.dice import Dice, Seed
from mathgames.mastermind import Game, part_sizes, rules, score
from mathgames.mastermind.rules import Code, Feedback
from mathgames.mastermind.solvers import STRATEGIES, next_guess, survivors
from mathgames.mastermind.tallies import tally_both
from mathgames.pictures.canvas import Picture, counted, spaced
from mathgames.pictures.mastermind import codes, scoring
from mathgames.pictures.mastermind.pegs import Row, in_words
from mathgames.tutor.guard import Function

CLASSIC = Game()


class Tallies(Board):
    """Step through the scoring of a guess: first the positions, and then the colors."""

    def __init__(self, secret: Sequence[int] = (0, 1, 1, 2), guess: Sequence[int] = (1, 1, 0, 0)) -> None:
        self.secret, self.guess = CLASSIC.code(secret), CLASSIC.code(guess)
        self.step = self.slider("Moment", 0, 0, CLASSIC.pegs + CLASSIC.colors, self.narrate)
        secrets = self.entry("Secret", "0 1 1 2", "Set secret", self.set_secret, text=spaced(self.secret))
        guesses = self.entry("Guess", "1 1 0 0", "Set guess", self.set_guess, text=spaced(self.guess))
        self.lay_out(self.narrate, self.stepper(self.step, self.narrate), [secrets, guesses])

    def set_secret(self, text: str) -> str:
        self.secret = CLASSIC.parse_code(text)
        return self.narrate()

    def set_guess(self, text: str) -> str:
        self.guess = CLASSIC.parse_code(text)
        return self.narrate()

    def narrate(self) -> str:
        place, color = self.step.value - 1, self.step.value - 1 - CLASSIC.pegs
        if place < 0:
            return "Both tallies start at zero: x for the secret, y for the guess. Press Step."
        if color < 0:
            hidden, guessed = self.secret[place], self.guess[place]
            if hidden == guessed:
                return (
                    f"Position {place}: both pegs are {hidden}. That is a match, and neither tally changes."
                )
            return f"Position {place}: no match. Add one to x[{hidden}], and one to y[{guessed}]."
        x, y = (tally[color] for tally in tally_both(self.secret, self.guess, CLASSIC.colors))
        total = f" In all: {in_words(score(self.secret, self.guess))}." if color == CLASSIC.colors - 1 else ""
        return (
            f"Color {color}: the secret has {x} unmatched and the guess has {y}. Pairs: min({x}, {y}).{total}"
        )

    def draw(self) -> Picture:
        return scoring.tallies(self.secret, self.guess, CLASSIC.colors, self.step.value)


class CodeGrid(SeededBoard):
    """Watch the codes fade, guess by guess. `eliminate` is a function to use in place of the course's."""

    def __init__(self, *, seed: Seed = 1, eliminate: Function | None = None) -> None:
        self.eliminate = rules.eliminate if eliminate is None else self.supervised(eliminate)
        typed = self.entry(
            "Guess", "0 0 1 1", "Play it", lambda text: self.play(CLASSIC.parse_code(text)), keep=False
        )
        first = self.button("Play the first that fits", self.play_first, "main")
        another = [self.button("New game", self.new_game, "once"), self.seed_entry(seed, self.restart)]
        self.lay_out(self.restart, [first, typed], another)

    def restart(self) -> str:
        self.number = 0
        return self.new_game()

    def new_game(self) -> str:
        self.number += 1
        self.secret = Dice(self.deal_seed(self.number)).choice(CLASSIC.codes())
        self.rows: list[Row] = []
        self.before = self.now = CLASSIC.codes()
        return "Each square is a code, from 0 0 0 0 at the top left to 5 5 5 5. One of them is the secret."

    def play_first(self) -> str:
        if not self.now:
            raise BadValueError("No candidates are left, so the secret was wrongly dropped. Press New game.")
        return self.play(self.now[0])

    def play(self, guess: Code) -> str:
        if self.rows and self.rows[-1].guess == self.secret:
            raise BadValueError("This game is over. Press New game.")
        feedback = score(self.secret, guess)
        kept = self.eliminate(list(self.now), guess, feedback)
        try:
            self.before, self.now = self.now, [CLASSIC.code(code) for code in kept]
        except Advice:
            raise BadValueError(f"eliminate returned {brief(kept)}, which is not a list of codes.") from None
        self.rows.append(Row(guess, feedback, f"{len(self.now):,} left"))
        if guess == self.secret:
            return f"{spaced(guess)} is the secret. That took {counted(len(self.rows), 'guess', 'guesses')}."
        lost = "" if self.secret in self.now else " The secret is not among them: check your eliminate."
        left = f"{len(self.now):,} of {counted(len(self.before), 'code')}"
        return f"{spaced(guess)} scores {in_words(feedback)}. That leaves {left}.{lost}"

    def draw(self) -> Picture:
        return codes.grid(CLASSIC, self.rows, set(self.before), set(self.now))


class Parts(Board):
    """See how an opening guess splits the codes."""

    def __init__(self, guess: Sequence[int] = (0, 0, 0, 0)) -> None:
        self.pegs = [
            self.slider(f"Peg {place}", color, 0, CLASSIC.colors - 1, self.split)
            for place, color in enumerate(CLASSIC.code(guess))
        ]
        self.tallest = max(part_sizes(CLASSIC.codes(), (0,) * CLASSIC.pegs).values())
        self.lay_out(self.split, self.pegs[:2], self.pegs[2:])

    def split(self) -> str:
        self.guess = tuple(peg.value for peg in self.pegs)
        self.sizes = part_sizes(CLASSIC.codes(), self.guess)
        worst = max(self.sizes, key=self.sizes.__getitem__)
        return (
            f"At worst, {spaced(self.guess)} scores {in_words(worst)}, and leaves {self.sizes[worst]} codes."
        )

    def draw(self) -> Picture:
        return codes.parts(CLASSIC, self.guess, self.sizes, self.tallest)


class DecisionTree(Board):
    """Walk a strategy's whole plan, one feedback at a time."""

    def __init__(self, strategy: str = "minimax") -> None:
        self.path: list[tuple[Code, Feedback]] = []
        self.guess: Code = ()
        self.children: dict[Feedback, tuple[int, Code]] = {}
        self.strategy = self.menu("Strategy", strategy, STRATEGIES, lambda: self.visit([]))
        self.feedback = self.menu("Feedback", "", [""], lambda: "Press Follow to go down that branch.")
        moves = [
            self.button("Follow", self.follow, "main", "once"),
            self.button("Back", lambda: self.visit(self.path[:-1])),
        ]
        self.lay_out(lambda: self.visit([]), [self.feedback, *moves, self.strategy])

    def visit(self, path: list[tuple[Code, Feedback]]) -> str:
        guess, candidates = next_guess(CLASSIC, path, self.strategy.value), survivors(CLASSIC, path)
        self.children = {
            feedback: (count, next_guess(CLASSIC, [*path, (guess, feedback)], self.strategy.value))
            for feedback, count in part_sizes(candidates, guess).items()
        }
        self.path, self.guess = path, guess
        self.feedback.options = [(str(tuple(feedback)), feedback) for feedback in self.children]
        self.feedback.index = 0
        so_far = "".join(f"{spaced(played)} scored {tuple(feedback)}. " for played, feedback in path)
        return f"{so_far}With {counted(len(candidates), 'code')} possible, the plan plays {spaced(guess)}."

    def follow(self) -> str:
        if not self.children:
            return self.visit([])
        if self.feedback.value.matches == CLASSIC.pegs:
            return (
                f"This branch ends here, in a win on guess {len(self.path) + 1}. Press Back to try another."
            )
        return self.visit([*self.path, (self.guess, self.feedback.value)])

    def draw(self) -> Picture:
        return codes.branches(self.guess, len(self.path) + 1, self.children)
