"""Describes the public surface. Each release's surface.json holds this description of it."""

import inspect
from importlib import import_module

MODULES = ["mathgames", "mathgames.memory", "mathgames.mastermind", "mathgames.boards"]


def parameters(thing):
    """The name, kind and default of each."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(thing).parameters.values()
    ]


def signatures():
    modules = map(import_module, MODULES)
    return {
        f"{module.__name__}.{name}": parameters(getattr(module, name))
        for module in modules
        for name in module.__all__
    }


def exercises():
    from mathgames.exercises import TASKS
    from notebooks.source.catalog import row_of

    return {
        name: {
            "parameters": getattr(task, "parameters", None),
            "mistakes": row_of(task)[1].replace(",", "").split(),
        }
        for name, task in TASKS.items()
    }
