"""What Python is running in: a browser, a notebook's kernel, or neither."""

import sys
from typing import Any

IN_BROWSER = sys.platform == "emscripten"


def notebook_shell() -> Any:
    """The IPython shell of a notebook's kernel, or None anywhere else."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None
