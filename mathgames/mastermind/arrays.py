"""NumPy, loaded at its first use. Only the solvers need it, and in a browser it is a large download."""

from importlib import import_module
from typing import TYPE_CHECKING, Any


class Deferred:
    def __getattr__(self, name: str) -> Any:
        value = getattr(import_module("numpy"), name)
        setattr(self, name, value)  # so that the next use does not come through here
        return value


if TYPE_CHECKING:
    import numpy as np

    Array = np.ndarray[Any, Any]
else:
    np, Array = Deferred(), Any

__all__ = ["Array", "np"]
