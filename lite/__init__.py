"""Builds the browser edition of the course, on JupyterLite: `python3 start.py site [FOLDER]`."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


class BuildError(Exception):
    """A reason, in a full sentence, why the site could not be built."""
