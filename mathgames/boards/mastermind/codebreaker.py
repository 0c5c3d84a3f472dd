"""The board on which the computer guesses, and the learner keeps the secret."""

from dataclasses import replace

from mathgames.arguments import BadValueError
from mathgames.boards.mastermind.guessing import SizedBoard, history_of
from mathgames.mastermind import Game, score
from mathgames.mastermind.rules import Code
from mathgames.mastermind.solvers import STRATEGIES, Strategy, next_guess, prepare, survivors
from mathgames.pictures.canvas import Picture, spaced
from mathgames.pictures.mastermind.pegs import Row, in_words, tray
from mathgames.tutor.guard import STEPS


def strategy_steps(candidates: list[Code], codes: list[Code]) -> int:
    """Enough for a plain-Python minimax, up to 256 codes. Beyond that it would take minutes anyway."""
    return STEPS + 160 * min(len(candidates) * len(codes), 256 * 256)


class Codebreaker(SizedBoard):
    """Think of a secret, or set one on a real board, and score the computer's guesses."""

    def __init__(self, pegs: int = 4, colors: int = 6, *, strategy: Strategy = "first") -> None:
        prepare(Game(pegs, colors), strategy)
        self.own = {"yours": self.supervised(strategy, strategy_steps)} if callable(strategy) else {}
        chosen = "yours" if callable(strategy) else strategy
        self.strategy = self.menu("Strategy", chosen, [*self.own, *STRATEGIES], self.think)
        answer = self.entry("Feedback", "matches, then close: 2 1", "Answer", self.answer, keep=False)
        audit = self.entry("Your secret", "only if it gets stuck", "Find the slip", self.audit)
        buttons = [self.button("Undo", self.undo, "once"), self.button("New game", self.restart)]
        sliders = self.size_sliders(pegs, colors, self.restart)
        self.lay_out(self.restart, [answer, *buttons], [self.strategy, *sliders], [audit])

    def restart(self) -> str:
        self.rows: list[Row] = []
        self.offer(self.strategy)
        return f"Think of a secret: {self.game.pegs} pegs, colors 0 to {self.game.colors - 1}. {self.think()}"

    def think(self) -> str:
        self.guess: Code | None = None
        self.secret: Code | None = None
        history = history_of(self.rows)
        if not survivors(self.game, history):
            raise BadValueError(
                "No code fits all of that feedback, so one turn was scored wrongly. "
                "Press Undo, or type your secret below to find the slip."
            )
        if history and history[-1][1].matches == self.game.pegs:
            self.secret = history[-1][0]
            return f"Your secret is {spaced(self.secret)}, found on guess {len(history)}."
        self.guess = next_guess(self.game, history, self.own.get(self.strategy.value, self.strategy.value))
        return f"My guess is {spaced(self.guess)}. How many matches, and how many close?"

    def answer(self, text: str) -> str:
        if self.guess is None:
            return self.think()
        row = Row(self.guess, self.game.parse_feedback(text))
        left = len(survivors(self.game, history_of([*self.rows, row])))
        self.rows.append(replace(row, note=f"{left:,} left"))
        return f"You said {in_words(row.feedback or ())}. {self.think()}"

    def undo(self) -> str:
        self.rows = [replace(row, flagged=False) for row in self.rows[:-1]]
        return self.think()

    def audit(self, text: str) -> str:
        self.secret = secret = self.game.parse_code(text)
        self.rows = [replace(row, flagged=score(secret, row.guess) != row.feedback) for row in self.rows]
        slips = [
            f"Turn {turn}: {spaced(row.guess)} should have scored {in_words(score(secret, row.guess))}."
            for turn, row in enumerate(self.rows, 1)
            if row.flagged
        ]
        return " ".join([*slips, "Undo back to there."]) if slips else "Every turn so far was scored rightly."

    def draw(self) -> Picture:
        rows = [*self.rows, Row(self.guess)] if self.guess else self.rows
        return tray(self.game.pegs, rows, self.secret, "You keep the secret, and the computer guesses")
