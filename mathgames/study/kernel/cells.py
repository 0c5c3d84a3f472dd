"""Follows a notebook's cells as they run, to explain their errors and to know which answers are stale."""

import ast
import linecache
import os
import re
import sys
import textwrap
import warnings
from dataclasses import dataclass
from types import FunctionType, TracebackType
from typing import Any

from mathgames.exercises.registry import BY_NAME
from mathgames.study.kernel.printing import PrintLimit, help_is_on
from mathgames.tutor import note_on

# A cell with a syntax error has no tree. This finds what it means to define, even with `def` mistyped.
DEFINITION = re.compile(r"(?m)^ *[dD]ef +(\w+)|^(\w+) *=(?!=)|^(?!if |elif |while )(?:\w+ +)?(\w+)\(.*\) *:")
TOOLS = {"boards", "check", "practice", "progress", "save_program", "watch"}
TIMED = "<timed exec>"  # the file name of every `%%time` cell, for which IPython keeps no source
LABEL, BOLD = "\n\x1b[1;38;5;231;48;5;25m What to do \x1b[0m\n", "\x1b[1m\\1\x1b[22m"  # in terminal codes


@dataclass(frozen=True)
class Failure:
    """Why a cell did not get as far as defining a name."""

    source: str
    number: int  # of the line to fix
    note: str | None  # made at once, since it speaks of values that later cells may change

    @property
    def line(self) -> str:
        return "".join(self.source.splitlines()[self.number - 1 : self.number]).strip()


def names_defined(source: str, from_line: int = 1) -> set[str]:
    """The names that a cell gives a value to, leaving out those that it is done with before this line."""
    try:
        statements = [each for each in ast.parse(source).body if (each.end_lineno or 0) >= from_line]
        source = "\n".join(ast.get_source_segment(source, each) or "" for each in statements)
    except (SyntaxError, ValueError):
        source = source.lstrip()
    return {"".join(groups) for groups in DEFINITION.findall(source)}


def exact(error: BaseException, source: str) -> BaseException:
    """IPython says only "incomplete input" where Python itself would name the bracket or the block."""
    if isinstance(error, SyntaxError) and "incomplete input" in str(error.msg):
        try:
            ast.parse(source.lstrip("\n"))
        except SyntaxError as clearer:
            return clearer
    return error


class Cells:
    def __init__(self) -> None:
        self.shell: Any = None
        self.source, self.timed = "", False
        self.failures: dict[str, tuple[Failure, object]] = {}  # with the value that the name kept
        self.names_by_cell: dict[str | None, set[str]] = {}

    def follow(self, shell: Any) -> None:
        self.shell, limit, show = shell, PrintLimit(), shell._showtraceback
        for before, after in [(self.before, self.after), (limit.start, limit.stop)]:
            shell.events.register("pre_run_cell", before)
            shell.events.register("post_run_cell", after)
        limit.start()
        # In a kernel, `quit()` lets the cell run on and then ends the kernel. It should stop a game, no more.
        end_kernel = getattr(shell, "ask_exit", sys.exit)
        shell.ask_exit = lambda: sys.exit() if help_is_on() else end_kernel()
        warnings.filterwarnings("ignore", "To exit: use")  # IPython's advice, which is to call `quit`
        # As part of the traceback, the sentence is under it in every front end, and no output is added.
        shell._showtraceback = lambda kind, error, parts: show(kind, error, self.explained(error, parts))

    def before(self, info: Any) -> None:
        self.source = info.raw_cell
        self.timed = self.source.split()[:1] == ["%%time"]
        if self.timed:
            self.source = self.source.lstrip().partition("\n")[2].lstrip("\n")
            remember_source(TIMED, self.source)
            remember_source("<timed eval>", self.source)  # as it is named if it is one expression
        for name in names_defined(self.source):
            self.failures.pop(name, None)

    def after(self, result: Any) -> None:
        if result is None or not result.info.raw_cell.strip():
            return
        self.keep_timed_sources()
        cell, error = result.info.cell_id, result.error_before_exec or result.error_in_exec
        if not isinstance(error, Exception):
            self.names_by_cell[cell] = names_defined(self.source)
            for name in self.names_by_cell[cell]:
                self.failures.pop(name, None)
            return
        failure = self.failure(error)
        names = names_defined(self.source, 1 if self.is_unreadable(error) else failure.number)
        if cell and self.is_unreadable(error):
            names |= {name for name in self.names_by_cell.get(cell, ()) if name in self.source}
        self.failures |= {name: (failure, self.shell.user_ns.get(name)) for name in names}

    def is_unreadable(self, error: BaseException) -> bool:
        """Is it a syntax error in the cell itself, and not in a file that the cell imports?"""
        return isinstance(error, SyntaxError) and (self.timed or not self.places(error))

    def failure(self, error: BaseException) -> Failure:
        """The error, with the line of the cell itself at which it came."""
        if self.is_unreadable(error) and isinstance(error := exact(error, self.source), SyntaxError):
            source = self.source.lstrip("\n")  # as IPython does, before it counts the lines
            return Failure(source, error.lineno or 1, note_on(error, source=source))
        in_cells = [each for each in self.places(error) if each.tb_frame.f_code.co_name == "<module>"]
        if not in_cells:
            return Failure("", 1, None)
        source = "".join(linecache.getlines(in_cells[-1].tb_frame.f_code.co_filename))
        return Failure(source, in_cells[-1].tb_lineno, self.note_on_run(error))

    def places(self, error: BaseException) -> list[TracebackType]:
        """The entries of the traceback that are the learner's own lines."""
        entries, entry = [], error.__traceback__
        while entry:
            entries.append(entry)
            entry = entry.tb_next
        return [each for each in entries if each.tb_frame.f_globals is self.shell.user_ns]

    def stale(self, name: str) -> Failure | None:
        """The failure of the cell that last tried to define this name, if nothing has defined it since."""
        failure, value = self.failures.get(name, (None, None))
        return failure if failure and self.shell.user_ns.get(name) is value else None

    def note_on_run(self, error: BaseException) -> str | None:
        name = error.name if type(error) is NameError else None
        if name in self.failures:
            return f"The cell that makes `{name}` stopped with an error. Fix that cell, and run it again."
        if name in TOOLS:
            return f"Python knows no `{name}` yet. Run `from mathgames import {name}` first."
        places = self.places(error)
        return note_on(error, places[-1], taught=BY_NAME) if places else None

    def words(self, error: BaseException) -> str | None:
        failure = self.failure(error)
        if failure.note and self.is_unreadable(error):
            return f"Look at line {failure.number}. {failure.note}"
        return failure.note

    def explained(self, error: object, parts: list[str]) -> list[str]:
        """A traceback with its sentence, less the print limit's frame, where Interrupt may land."""
        parts = [part for part in parts if os.path.join("kernel", "printing.py") not in part]
        if help_is_on() and isinstance(error, Exception | SystemExit) and (words := self.words(error)):
            lines = textwrap.fill(words, 80)  # JupyterLab would break a long line inside a word
            parts.append(LABEL + re.sub(r"`([^`]+)`", BOLD, lines))
        return parts

    def keep_timed_sources(self) -> None:
        """Give each function from a `%%time` cell a file name that the next such cell will not reuse."""
        for value in list(self.shell.user_ns.values()):
            if isinstance(value, FunctionType) and value.__code__.co_filename == TIMED:
                file = f"<timed cell {self.shell.execution_count}>"
                remember_source(file, self.source)
                value.__code__ = value.__code__.replace(co_filename=file)


def remember_source(file: str, source: str) -> None:
    linecache.cache[file] = (len(source), None, (source + "\n").splitlines(keepends=True), file)


CELLS = Cells()
