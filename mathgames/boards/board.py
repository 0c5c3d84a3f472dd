"""What every board shares: a picture, a status line, and controls whose actions cannot kill it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from mathgames.arguments import one_of, whole_number
from mathgames.boards.bar import Bar, bundle
from mathgames.boards.supervised import Budget, Supervised
from mathgames.meter import meters
from mathgames.pictures.canvas import Picture
from mathgames.tutor.guard import Function

Action = Callable[[], str]  # changes a board, and returns what its status line should say


class Screen(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("screen.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("screen.css").read_text(encoding="utf-8")
    picture = traitlets.Dict().tag(sync=True)
    status = traitlets.Unicode().tag(sync=True)
    problem = traitlets.Bool().tag(sync=True)
    takes_keys = traitlets.Bool().tag(sync=True)


class Board:
    """A subclass makes its controls, defines `draw`, and ends its __init__ with `lay_out`."""

    acting = False
    function: Supervised | None = None

    def draw(self) -> Picture:
        raise NotImplementedError

    def lay_out(self, start: Action, *rows: Sequence[widgets.Widget]) -> None:
        self.screen, self.bar = Screen(), Bar()
        self.widget = widgets.VBox([self.screen, *map(widgets.HBox, rows), self.bar.widget])
        self.widget.add_class("mathgames-board")
        self.perform(start)
        if self.unwritten:
            self.screen.status, self.screen.problem = self.unwritten, True

    def supervised(self, function: Function, budget: Budget | None = None) -> Supervised:
        """Make this the learner's function that the board follows."""
        self.function = Supervised(function, budget)
        return self.function

    notice_gap = supervised

    @property
    def unwritten(self) -> str:
        return self.function.unwritten if self.function else ""

    def catch_up(self) -> None:
        """The learner's function has changed. A board that keeps its results works them out again here."""

    def act(self, action: Action) -> None:
        """Answer a control. An action that moves other controls does not set them off in turn."""
        if not self.acting:
            meters.append(self.bar.measure)
            try:
                self.perform(action)
            finally:
                meters.pop()

    def perform(self, action: Action) -> None:
        self.acting = True
        try:
            if self.function and self.function.update():
                self.catch_up()
            status, problem = action(), False
        except (ValueError, TypeError) as error:
            status, problem = str(error), True
        except KeyboardInterrupt:
            status, problem = "Stopped by Interrupt. The board still works.", True
        finally:
            self.acting = False
        self.picture = self.draw()
        with self.screen.hold_sync():
            self.screen.picture = {"src": self.picture.url, "alt": self.picture.alt}
            self.screen.status, self.screen.problem = status, problem

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        note = "<p><em>This is only a picture. Run the cell above to use the board.</em></p>"
        return bundle(self.widget, self.picture.html + note, self.picture.alt)

    def wired(self, control: widgets.Widget, action: Action) -> widgets.Widget:
        control.observe(lambda _: self.act(action), "value")
        return control

    def slider(
        self, label: str, value: int, low: int, high: int, action: Action, **options: Any
    ) -> widgets.IntSlider:
        value = whole_number(label.lower(), value, low, high)
        return self.wired(widgets.IntSlider(value, low, high, description=label, **options), action)

    def menu(self, label: str, value: str, options: Sequence[str], action: Action) -> widgets.Dropdown:
        value = one_of(label.lower(), value, options)
        return self.wired(widgets.Dropdown(options=options, value=value, description=label), action)

    def button(self, label: str, action: Action, *styles: str) -> widgets.Button:
        """The styles are "main", "peg" and "once", which ignores the second click of a double click."""
        button = widgets.Button(description=label)
        button.on_click(lambda _: self.act(action))
        for style in styles:
            button.add_class(f"mathgames-{style}")
        return button

    def entry(
        self,
        label: str,
        example: str,
        verb: str,
        action: Callable[[str], str],
        *,
        text: str = "",
        keep: bool = True,
        hidden: bool = False,
    ) -> widgets.HBox:
        """A text box and its button. What was typed stays there if it could not be used."""
        kind = widgets.Password if hidden else widgets.Text
        box = kind(text, description=label, placeholder=example, continuous_update=False)

        def submit() -> str:
            status = action(box.value)
            box.value = box.value if keep else ""
            return status

        return widgets.HBox([box, self.button(verb, submit, "once")]).add_class("mathgames-entry")

    def stepper(self, slider: widgets.IntSlider, action: Action) -> list[widgets.Widget]:
        """A slider between buttons that move it one step."""

        def move(by: int) -> str:
            slider.value += by
            return action()

        return [self.button("Back", lambda: move(-1)), self.button("Step", lambda: move(1), "main"), slider]
