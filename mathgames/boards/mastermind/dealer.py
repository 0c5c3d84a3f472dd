"""Where a board's secrets come from: the class seed, or somebody who hides one."""

from mathgames.arguments import Advice, BadValueError, brief
from mathgames.boards.mastermind.guessing import GuessingBoard
from mathgames.boards.seeded import ClassSeed
from mathgames.dice import Seed


class Dealer:
    def __init__(self, board: GuessingBoard, seed: Seed) -> None:
        self.board = board
        self.seed = ClassSeed(board, seed, self.new_game)
        self.hider = board.entry("Secret", "stays hidden", "Hide it", self.hide, keep=False, hidden=True)
        self.entries = [self.seed.entry, self.hider]

    def new_game(self) -> str:
        pegs, colors = self.board.game.pegs, self.board.game.colors
        invitation = self.board.start(tuple(self.seed.next_dice(pegs, colors).several(pegs, colors)))
        self.hider.clear()
        if self.seed.text:
            return f"Seed {brief(self.seed.text)}, game {self.seed.number}. {invitation}"
        return invitation

    def hide(self, text: str) -> str:
        """This uses up none of the seed's games, so the screen stays in step with the class."""
        game = self.board.game
        try:
            secret = game.parse_code(text)
        except Advice:
            # The usual message would quote the secret to the whole room.
            raise BadValueError(
                f"A secret needs {game.pegs} pegs, each a digit from 0 to {game.colors - 1} or its color."
            ) from None
        self.board.start(secret)
        return "Your secret is hidden. Now someone else can guess it."
