"""Makes edited copies of a learner's function, which can reach nothing that the learner would miss."""

import inspect
import re
import sys
import warnings
from types import FunctionType, ModuleType
from typing import Any

from mathgames.tutor.guard import Function, run
from mathgames.tutor.source import code_of, globals_used, innermost, namespace, origin, parsed, source_of
from mathgames.tutor.trials import fresh

FILE = "<edited>"
HARMLESS = {
    *("builtins", "bisect", "collections", "copy", "fractions", "functools", "heapq", "itertools", "math"),
    *("mathgames", "numpy", "operator", "queue", "random", "re", "statistics", "string", "time", "typing"),
}
# An edit could point these at another file, or feed an endless stream to code that the guard cannot stop.
RISKY = re.compile(
    r"\b(open|exec|eval|globals|setattr|get_ipython|save\w*|tofile|cycle|repeat)\(|(?<!\.)\bcount\(|itertools\.count"
)


class Workshop:
    """`source` starts at the def line. It is empty if Python has not kept it."""

    def __init__(self, function: Function, model: Function) -> None:
        self.home = namespace(function)
        whole = source_of(code_of(function))[0]
        start = re.search(r"(?m)^def (\w+)", whole) if parsed(whole) else None
        self.name = start[1] if start else ""
        self.decorators = whole[: start.start()] if start else ""
        self.source = whole[start.start() :].rstrip() + "\n" if start else ""
        # A piece of the model answer may call a helper that the learner has, but has not yet used.
        offered = [name for name in sorted(globals_used(model)) if callable(self.home.get(name))]
        # What runs when the def line does: decorators, default values and annotations.
        self.header = self.decorators + "".join(
            re.findall(r"(?s)(?:[=:]|->).*", re.split(r":\s*(?:#.*)?\n", self.source)[0])
        )
        names = {*globals_used(function), *offered, *re.findall(r"\w+", self.header)}
        names.update(*(globals_used(self.home[name]) for name in offered if self.is_helper(self.home[name])))
        self.used = {name: self.home[name] for name in sorted(names) if name in self.home}
        if self.source:
            self.used |= inspect.getclosurevars(innermost(function)).nonlocals
        self.helpers = {name: value for name, value in self.used.items() if self.is_helper(value)}
        self.data = {name: value for name, value in self.used.items() if is_data(value)}
        self.bulk = sum(map(sys.getsizeof, self.data.values())) // 4  # the steps that it takes to copy them

    def is_helper(self, value: Any) -> bool:
        return inspect.isfunction(value) and value.__globals__ is self.home

    @property
    def is_safe(self) -> bool:
        """Does it use only what can be copied, or what has no effect outside the call?"""
        texts = [self.source, *(source_of(helper.__code__)[0] for helper in self.helpers.values())]
        modules = re.findall(r"(?m)^\s*(?:from|import) (\w+)", "\n".join(texts))
        modules += [
            origin(value) for name, value in self.used.items() if name not in (*self.helpers, self.name)
        ]
        has_closure = any(helper.__closure__ for name, helper in self.helpers.items() if name != self.name)
        return (
            all(texts) and HARMLESS.issuperset(modules) and not (has_closure or any(map(RISKY.search, texts)))
        )

    def build(self, source: str) -> Function | None:
        """The function, with copies of the learner's variables and helpers. None if it cannot be defined."""
        names = self.used | {name: fresh(value) for name, value in self.data.items()}
        for name, helper in self.helpers.items():
            names[name] = FunctionType(
                helper.__code__, names, None, fresh(helper.__defaults__), helper.__closure__
            )
            names[name].__kwdefaults__ = fresh(helper.__kwdefaults__)
        try:
            with warnings.catch_warnings(action="ignore"):
                code = compile(self.decorators + source, FILE, "exec")
        except SyntaxError:
            return None
        if not self.header:
            exec(code, names)
        elif run(exec, [code, names]).problem:
            return None
        return names[self.name]  # type: ignore[no-any-return]


def is_data(value: Any) -> bool:
    return not (callable(value) or isinstance(value, ModuleType))
