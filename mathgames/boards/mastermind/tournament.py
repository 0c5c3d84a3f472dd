"""The board on which strategies play every game."""

from mathgames.boards.mastermind.codebreaker import strategy_steps
from mathgames.boards.mastermind.guessing import SizedBoard
from mathgames.mastermind import Evaluation, evaluate
from mathgames.mastermind.solvers import strategies_for
from mathgames.pictures.canvas import Picture
from mathgames.pictures.charts import standings
from mathgames.tutor.guard import Function

PLAYED_AT_ONCE = 256  # codes; a larger board waits for the button


class Tournament(SizedBoard):
    """Rank the strategies over every secret. `entry` is a strategy of your own."""

    def __init__(self, pegs: int = 3, colors: int = 5, *, entry: Function | None = None) -> None:
        self.entry_of_own = None if entry is None else self.supervised(entry, strategy_steps)
        sliders = self.size_sliders(pegs, colors, self.resize)
        self.lay_out(self.resize, [self.button("Play every game", self.play, "main", "once"), *sliders])

    def resize(self) -> str:
        self.results: dict[str, Evaluation] = {}
        if self.game.size <= PLAYED_AT_ONCE:
            return self.play()
        return f"Press Play every game to try all {self.game.size:,}. The largest boards take a minute."

    def play(self) -> str:
        for name in strategies_for(self.game):
            if name not in self.results:  # so that play resumes after an Interrupt
                self.results[name] = evaluate(self.game, name)
        if self.entry_of_own:
            self.results["yours"] = evaluate(self.game, self.entry_of_own)
        best = min(result.total for result in self.results.values())
        leaders = " and ".join(name for name, result in self.results.items() if result.total == best)
        yours = f" Yours needs {self.results['yours'].total:,}." if self.entry_of_own else ""
        return f"The lowest total is {best:,} guesses, by {leaders}.{yours}"

    def draw(self) -> Picture:
        game = self.game
        return standings(
            f"All {game.size:,} games on {game.pegs} pegs and {game.colors} colors", self.results
        )
