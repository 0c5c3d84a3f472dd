"""Fits JupyterLite's kernel to the course."""

import builtins
import sys
from typing import Any

from IPython.core.getipython import get_ipython

from . import charts, drive
from .downloads import OnDemand
from .status import announced
from .watchdog import Watchdog

ASKING = "Python is waiting for you. Type in the box under the cell, and press Enter."
NO_INPUT = (
    "This page could not get your answer. Run the cell again. "
    "If that does not help, open the course in a normal window, from an address that starts with https."
)


def adapt() -> None:
    shell: Any = get_ipython()
    shell.Completer.use_jedi = False
    sys.meta_path.append(OnDemand())
    drive.search_last()
    watchdog = Watchdog()
    shell.events.register("pre_execute", watchdog.start)  # a click on a board counts, as a cell does
    shell.events.register("post_execute", watchdog.rest)
    shell.events.register("pre_execute", drive.forget_files)
    run_cell = shell.kernel.run

    def ask(prompt: object = "") -> str:
        with announced(ASKING):
            answer = shell.input(str(prompt))
            watchdog.start()  # waiting for a person is not running away
            watchdog.ask_the_page()
        if not isinstance(answer, str):
            raise EOFError(NO_INPUT)
        return answer

    async def run(code: str) -> dict[str, Any]:
        builtins.input = ask  # the kernel puts back its own before every cell
        await charts.prepare(code)
        reply: dict[str, Any] = await run_cell(code)
        if "ename" in reply:  # other kernels save NameError, and this one <class 'NameError'>
            reply["ename"] = reply["ename"].removeprefix("<class '").removesuffix("'>").rpartition(".")[2]
        return reply

    shell.kernel.run = run
