"""Describes the public surface. surface.json is this description of release 1.0.0, and is never edited."""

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

    return {
        name: {
            "parameters": getattr(task, "parameters", None),
            "mistakes": list(dict.fromkeys(each.name for each in task.mistakes)),
        }
        for name, task in TASKS.items()
    }
