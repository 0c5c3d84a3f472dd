"""Records a run of a function: each line, and each value on the way through a line."""

import inspect
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial, wraps
from typing import Any

from mathgames.tutor.guard import LIBRARIES, Function, run
from mathgames.tutor.source import name_of, namespace
from mathgames.tutor.watching.calls import Call
from mathgames.tutor.watching.recorder import Recorder, Step
from mathgames.tutor.watching.reporting import reporting
from mathgames.tutor.watching.variables import CONTAINERS, written


def homes_of(function: Function, args: Sequence[Any]) -> list[dict[str, Any]]:
    """The function's namespace, and those of the learner's own files that it may call into."""
    home = namespace(function)
    near = [*args, *home.values()]
    others = [vars(each) for each in near if inspect.ismodule(each)]
    others += [each.__globals__ for each in near if inspect.isfunction(each)]
    files = {names["__file__"]: names for names in others if names.get("__file__")}
    return [home, *(names for file, names in files.items() if not file.startswith(LIBRARIES))]


def record_steps(function: Function, args: Sequence[Any]) -> list[Step]:
    """Run the function once, on copies of the arguments. The last step tells how the run ended."""
    recorder, name = Recorder(), name_of(function)
    copied: dict[int, Any] = {}  # a list that is given twice is still one list
    copies = [deepcopy(arg, copied) if isinstance(arg, CONTAINERS) else arg for arg in args]
    getattr(function, "cache_clear", lambda: None)()  # an answer that lru_cache remembers runs no lines

    @wraps(function)
    def watched(*args: Any) -> Any:
        result = function(*args)
        return recorder.listed(result) if inspect.isgenerator(result) else result

    with reporting(homes_of(function, args), partial(Call, recorder)):
        outcome = run(watched, copies, observer=recorder.reason_to_stop)
    recorder.listening = False
    steps = recorder.steps
    if not steps:
        ending = outcome.problem or f"returns {written(outcome.value)}"
        note = f"{name} {ending}. watch found no def of yours for it, so there are no lines to show."
        return [Step([], None, note)]
    if outcome.problem:
        last = recorder.raised[1] if recorder.raised and recorder.raised[0] is outcome.error else steps[-1]
        if last is steps[-1] and outcome.error:
            steps.pop()
        steps.append(replace(last, note=f"{name} {outcome.problem}."))
    return steps
