"""The progress bar that all long work shares."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from mathgames.meter import Advance


def bundle(widget: widgets.Widget, saved: str, text: str) -> dict[str, Any]:
    """The live widget, and the HTML that stands in for it once the notebook is saved."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {
        "application/vnd.jupyter.widget-view+json": view,
        "text/html": f'<div class="mathgames mathjax_ignore">{saved}</div>',
        "text/plain": text,
    }


class Bar:
    """Hidden except while it measures."""

    def __init__(self) -> None:
        self.progress, self.label = widgets.IntProgress(), widgets.Label()
        self.widget = widgets.HBox([self.progress, self.label], layout={"display": "none"})

    @contextmanager
    def measure(self, label: str, total: int) -> Iterator[Advance]:
        def advance(amount: int) -> None:
            self.progress.value += amount

        self.progress.value, self.progress.max = 0, total
        self.label.value, self.widget.layout.display = f"{label}. Interrupt (■) stops it.", None
        try:
            yield advance
        finally:
            self.widget.layout.display = "none"


def bar_in_cell(label: str, total: int) -> AbstractContextManager[Advance]:
    bar = Bar()
    display(bundle(bar.widget, "", label), raw=True)  # type: ignore[no-untyped-call]
    return bar.measure(label, total)
