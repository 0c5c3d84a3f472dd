"""Boards on which the learner guesses: the game itself, a coach, and a codemaker that dodges."""

from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets

from mathgames.arguments import Advice, BadValueError, brief
from mathgames.boards.board import Action, Board
from mathgames.boards.seeded import SeededBoard
from mathgames.dice import Dice, Seed
from mathgames.mastermind import Feedback, Game, part_sizes, score
from mathgames.mastermind.reading import COLOR_NAMES
from mathgames.mastermind.rules import Code, as_feedback
from mathgames.mastermind.solvers import STRATEGIES, History, next_guess, prepare, strategies_for, survivors
from mathgames.pictures.canvas import PEGS, Picture, counted, spaced
from mathgames.pictures.mastermind.pegs import ROWS, Row, in_words, tray
from mathgames.tutor.guard import Function

MOST_COLORS = 8


def history_of(rows: list[Row]) -> History:
    return [(row.guess, row.feedback) for row in rows if row.feedback]


class SizedBoard(Board):
    """A board with sliders for its pegs and colors."""

    def size_sliders(self, pegs: int, colors: int, restart: Action) -> list[widgets.Widget]:
        self.pegs = self.slider("Pegs", pegs, 3, 5, restart, continuous_update=False)
        self.colors = self.slider("Colors", colors, 3, MOST_COLORS, restart, continuous_update=False)
        return [self.pegs, self.colors]

    @property
    def game(self) -> Game:
        return Game(self.pegs.value, self.colors.value)

    def offer(self, menu: widgets.Dropdown) -> None:
        """List only the strategies that fit the board, and the learner's own if it was there."""
        chosen, own = menu.value, [name for name in menu.options if name not in STRATEGIES]
        menu.options = [*own, *strategies_for(self.game)]
        menu.value = chosen if chosen in menu.options else "minimax"


class GuessingBoard(SizedBoard):
    """A tray to fill by mouse or keyboard. A subclass says how a guess is answered."""

    secret: Code

    def set_up(self, pegs: int, colors: int, *more: list[widgets.Widget]) -> None:
        self.palette = [self.button(str(c), partial(self.place, c), "peg") for c in range(MOST_COLORS)]
        for color, button in enumerate(self.palette):
            button.tooltip = f"{color} {COLOR_NAMES[color]}"
            button.style.button_color, button.style.text_color = PEGS[color]
        moves = [self.button("Take back", self.take_back), self.button("Guess", self.guess, "main", "once")]
        ends = [self.button("New game", self.new_game, "once"), self.button("Reveal", self.reveal)]
        sliders = self.size_sliders(pegs, colors, self.restart)
        self.lay_out(self.restart, [*self.palette, *moves], [*ends, *sliders], *more)
        self.screen.takes_keys = True
        self.screen.on_msg(self.on_key)

    def on_key(self, _: object, message: dict[str, Any], buffers: object) -> None:
        key = message["key"]
        self.act({"Enter": self.guess, "Backspace": self.take_back}.get(key) or partial(self.place, int(key)))

    def restart(self) -> str:
        self.number = 0
        return self.new_game()

    def new_game(self) -> str:
        self.rows: list[Row] = []
        self.placed: Code = ()
        self.number, self.over = self.number + 1, False
        for color, button in enumerate(self.palette):
            button.layout.display = None if color < self.game.colors else "none"
        self.secret = self.deal()
        return "Click the pegs below to build a guess. Or click the board, type digits, and press Enter."

    def deal(self) -> Code:
        return (0,) * self.game.pegs

    def answer(self, guess: Code) -> tuple[Row, str]:
        """The finished row, and a remark on it."""
        raise NotImplementedError

    def require_play(self) -> None:
        if self.over:
            raise BadValueError(f"This game is over: the secret was {spaced(self.secret)}. Press New game.")

    def place(self, color: int) -> str:
        self.require_play()
        if color >= self.game.colors:
            raise BadValueError(f"The colors run from 0 to {self.game.colors - 1}, so there is no {color}.")
        if len(self.placed) == self.game.pegs:
            raise BadValueError("The row is full. Press Guess, or take a peg back.")
        self.placed += (color,)
        return self.so_far()

    def take_back(self) -> str:
        self.require_play()
        self.placed = self.placed[:-1]
        return self.so_far()

    def so_far(self) -> str:
        missing = self.game.pegs - len(self.placed)
        then = f"Place {counted(missing, 'more peg')}." if missing else "Press Guess, or Enter."
        return f"Your row: {spaced(self.placed) or 'empty'}. {then}"

    def guess(self) -> str:
        self.require_play()
        if len(self.placed) < self.game.pegs:
            return self.so_far()
        row, remark = self.answer(self.placed)
        self.rows.append(row)
        self.placed, self.over = (), row.guess == self.secret or len(self.rows) == ROWS
        if row.guess == self.secret:
            return f"You found it in {counted(len(self.rows), 'guess', 'guesses')}! {remark}".strip()
        ending = f"That was the last row. The secret was {spaced(self.secret)}." if self.over else ""
        return " ".join(
            filter(None, [f"{spaced(row.guess)} scores {in_words(row.feedback or ())}.", remark, ending])
        )

    def reveal(self) -> str:
        self.over = True
        return f"The secret was {spaced(self.secret)}. Press New game to play again."

    def caption(self) -> str:
        return "●  right color, right place      ○  right color, wrong place"

    def draw(self) -> Picture:
        rows = self.rows if self.over else [*self.rows, Row(self.placed)]
        return tray(self.game.pegs, rows, self.secret if self.over else None, self.caption())


class Mastermind(GuessingBoard, SeededBoard):
    """Play Mastermind. `referee` is a function like `score`, to answer the guesses."""

    def __init__(
        self, pegs: int = 4, colors: int = 6, *, seed: Seed = None, referee: Function | None = None
    ) -> None:
        self.referee = score if referee is None else self.supervised(referee)
        self.set_up(pegs, colors, self.secret_controls(seed))

    def secret_controls(self, seed: Seed) -> list[widgets.Widget]:
        hide = self.entry("Secret", "stays hidden", "Hide it", self.hide, keep=False, hidden=True)
        return [self.seed_entry(seed, self.restart), hide]

    def new_game(self) -> str:
        invitation = super().new_game()
        return f"Seed {brief(self.seed)}, game {self.number}. {invitation}" if self.seed else invitation

    def deal(self) -> Code:
        pegs, colors = self.game.pegs, self.game.colors
        return tuple(Dice(self.deal_seed(pegs, colors, self.number)).several(pegs, colors))

    def hide(self, text: str) -> str:
        try:
            secret = self.game.parse_code(text)
        except ValueError:
            # The usual message would quote the secret to the whole room.
            pegs, highest = self.game.pegs, self.game.colors - 1
            raise BadValueError(
                f"A secret needs {pegs} pegs, each a digit from 0 to {highest} or its color."
            ) from None
        self.new_game()
        self.secret = secret
        return "Your secret is hidden. Let the guessing begin."

    def answer(self, guess: Code) -> tuple[Row, str]:
        said, truth = self.referee(self.secret, guess), score(self.secret, guess)
        try:
            feedback = as_feedback(said)
        except Advice:
            raise BadValueError(
                f"The referee returned {brief(said)}, not a pair of counts (matches, close)."
            ) from None
        if feedback == truth:
            return Row(guess, feedback), ""
        return Row(
            guess, feedback, flagged=True
        ), f"So says your referee, but the rules say {in_words(truth)}."


class Coach(Mastermind):
    """Play Mastermind while a solver tells you how much each guess ruled out."""

    def __init__(self, pegs: int = 4, colors: int = 6, *, seed: Seed = None, strategy: str = "first") -> None:
        prepare(Game(pegs, colors), strategy)
        self.strategy = self.menu(
            "Strategy", strategy, STRATEGIES, lambda: "Press Suggest for its next guess."
        )
        self.set_up(
            pegs, colors, [self.strategy, self.button("Suggest", self.suggest)], self.secret_controls(seed)
        )

    def restart(self) -> str:
        self.offer(self.strategy)
        return super().restart()

    def suggest(self) -> str:
        self.require_play()
        self.placed = next_guess(self.game, history_of(self.rows), self.strategy.value)
        return (
            f"The strategy {self.strategy.value} would play {spaced(self.placed)}. Press Guess, or change it."
        )

    def answer(self, guess: Code) -> tuple[Row, str]:
        row, before = Row(guess, score(self.secret, guess)), survivors(self.game, history_of(self.rows))
        left = len(survivors(self.game, history_of([*self.rows, row])))
        remark = f"It ruled out {len(before) - left:,} of {counted(len(before), 'code')}, leaving {left:,}."
        if guess not in before:
            clash = next(n for n, old in enumerate(self.rows, 1) if score(guess, old.guess) != old.feedback)
            remark += f" It could not have been the secret: it does not fit the feedback in row {clash}."
        return replace(row, note=f"{left:,} left", flagged=guess not in before), remark

    def caption(self) -> str:
        return "A dashed row could not have been the secret"


class Dodger(GuessingBoard):
    """Play against a codemaker who has chosen no secret, and gives the true answer that helps you least."""

    def __init__(self, pegs: int = 4, colors: int = 6) -> None:
        self.set_up(pegs, colors)

    def answer(self, guess: Code) -> tuple[Row, str]:
        history = history_of(self.rows)
        sizes = part_sizes(survivors(self.game, history), guess)
        feedback: Feedback = max(sizes, key=sizes.__getitem__)  # a win comes last, so it loses every tie
        self.secret = survivors(self.game, [*history, (guess, feedback)])[0]
        remark = (
            "" if guess == self.secret else f"It still has {counted(sizes[feedback], 'code')} to hide among."
        )
        return Row(guess, feedback, f"{sizes[feedback]:,} left"), remark

    def caption(self) -> str:
        return "This codemaker dodges, but never lies"
