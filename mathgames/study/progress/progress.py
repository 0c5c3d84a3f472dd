"""`progress`: what a learner has passed and where to go on, above the buttons that pack and restore it."""

import re
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from mathgames.boards.bar import bundle
from mathgames.host import IN_BROWSER
from mathgames.pictures.canvas import counted
from mathgames.pictures.palette import stylesheet
from mathgames.study.course_log import add_to_log, course_folder, logged
from mathgames.study.progress.summary import summary
from mathgames.workspace.log import LOG, Entry, learner_name, parse_log
from mathgames.workspace.packing import pack, unpacked
from mathgames.workspace.restoring import restore

ASLEEP = "Run the cell above to get the buttons Pack my work and Restore my work."
UNSAVED = "But another tab has changes that are not saved. Choose File > Save All, and pack again."
REOPEN = "If one of them is open in a tab, close that tab without saving, and open it again."


class PackButtons(anywidget.AnyWidget):
    """Files travel as messages, so the buttons work on a server and in the browser edition alike."""

    _esm = Path(__file__).with_name("buttons.js").read_text(encoding="utf-8")
    _css = stylesheet(Path(__file__).with_name("buttons.css"))
    learner = traitlets.Unicode().tag(sync=True)
    status = traitlets.Unicode().tag(sync=True)
    asking = traitlets.Bool().tag(sync=True)  # whether the zip is the learner's own


class Progress:
    def __init__(self) -> None:
        self.folder = course_folder() or Path.cwd()
        self.summary = summary(logged(), self.folder)
        self.upload = b""

    def __repr__(self) -> str:
        return str(self.summary)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/html": self.summary.html(), "text/plain": str(self)}

    def _ipython_display_(self) -> None:
        """Two outputs, since Jupyter follows a link to a notebook only from plain HTML."""
        self.card = display(self._repr_mimebundle_(), raw=True, display_id=True)  # type: ignore[no-untyped-call]
        self.buttons = PackButtons(learner=learner_name(logged()))
        self.buttons.on_msg(self.answer)
        display(bundle(self.buttons, f"<em>{ASLEEP}</em>", ASLEEP), raw=True)  # type: ignore[no-untyped-call]

    def answer(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        try:
            if message["do"] == "pack":
                self.buttons.status = self.pack(" ".join(message["name"].split()), message["unsaved"])
            elif message["do"] == "receive":
                self.upload = self.upload[: message["start"]] + bytes(buffers[0])
                return
            elif message["do"] == "restore":
                self.buttons.status = self.restore(message["name"], message["sure"])
        except (OSError, ValueError) as error:
            self.buttons.status = str(error)
        shown, self.summary = self.summary, summary(logged(), self.folder)
        if self.summary != shown:  # or an answer that is being copied would fold away
            self.card.update(self._repr_mimebundle_(), raw=True)

    def pack(self, name: str, unsaved: bool) -> str:
        if name != learner_name(logged()):
            add_to_log(Entry(kind="name", name=name))
        file = "_".join(["my_work", *re.findall(r"\w+", name)]) + ".zip"
        packed, left_out = pack(self.folder)
        self.buttons.send({"file": file}, [packed])
        said = f"Your browser is downloading {file}. {UNSAVED if unsaved else 'Keep it, or hand it in.'}"
        return said + (f"\nIt does not hold {', '.join(left_out)}." if left_out else "")

    def restore(self, name: str, sure: bool) -> str:
        files = unpacked(self.upload)
        owner, name = learner_name(parse_log(files[LOG])), name or learner_name(logged())
        if not sure and owner and (name or logged()) and owner.casefold().split() != name.casefold().split():
            self.buttons.asking = True
            return f"This zip has the name {owner}. Is it your own work? Nothing is restored yet."
        done = restore(files, self.folder)
        self.buttons.learner = learner_name(logged())
        if not done.written:
            return "\n".join(["Your progress is restored.", *done.news])
        names = ", ".join(done.written[:4]) + (", and more" if done.written[4:] else "")
        said = f"Restored {counted(len(done.written), 'file')}: {names}. {'' if IN_BROWSER else REOPEN}"
        return "\n".join([said, *done.news])


def progress() -> Progress:
    """Show which exercises are done, and what comes next."""
    return Progress()
