"""Fetches matplotlib for a chart cell. If it cannot be reached, the cell runs on without its chart."""

import re
import sys
from collections.abc import Iterator
from html import escape
from types import ModuleType
from typing import Any

import pyodide_js
from IPython.display import display
from js import AbortSignal, fetch
from pyodide.ffi import JsException

from .downloads import address_of
from .status import announced

IMPORTS_MATPLOTLIB = re.compile(r"^\s*(import|from)\s+matplotlib\b", re.MULTILINE)
PATIENCE = 8_000  # milliseconds. A school's filter may never answer at all.
NO_CHART = (
    "This chart cannot be drawn here, because the library that draws it could not be downloaded. "
    "You did nothing wrong, and you can go on."
)


class NoChart:
    """What `show_chart` shows in place of a chart."""

    def __init__(self, description: str = "") -> None:
        self.lines = [NO_CHART, f"The chart in words: {description}"] if description else [NO_CHART]

    def _repr_html_(self) -> str:
        return "".join(f"<p>{escape(line)}</p>" for line in self.lines)

    def __repr__(self) -> str:
        return "\n".join(self.lines)


class Blank(ModuleType):
    """Stands in for matplotlib and for all that it returns. It accepts every call, and draws nothing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **options: object) -> "Blank":
        return self

    def __getitem__(self, key: object) -> "Blank":
        return self

    def __iter__(self) -> Iterator["Blank"]:
        return iter([self, self])  # for `figure, axes = plt.subplots()`

    def show(self) -> None:
        display(NoChart())  # type: ignore[no-untyped-call]

    def __repr__(self) -> str:
        return NO_CHART


MODULES = ("matplotlib", "matplotlib.pyplot")


async def load_matplotlib() -> bool:
    try:
        await fetch(address_of("matplotlib"), method="HEAD", signal=AbortSignal.timeout(PATIENCE))
        await pyodide_js.loadPackage("matplotlib")
    except (JsException, OSError):
        return False
    return hasattr(pyodide_js.loadedPackages, "matplotlib")


async def prepare(code: str) -> None:
    """Each chart cell tries again, until matplotlib has arrived."""
    if not IMPORTS_MATPLOTLIB.search(code) or hasattr(pyodide_js.loadedPackages, "matplotlib"):
        return
    from mathgames import boards
    from mathgames.boards.chart import show_chart

    with announced("Python is fetching the library that draws charts."):
        loaded = await load_matplotlib()
    for name in MODULES:
        sys.modules.pop(name, None)
    if not loaded:
        sys.modules.update(dict.fromkeys(MODULES, Blank("matplotlib")))
    vars(boards)["show_chart"] = show_chart if loaded else NoChart
