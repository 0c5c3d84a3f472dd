"""Tells copies of a notebook apart by what is written in them, and lets one stand beside another."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import PurePosixPath
from typing import Any

MARK = re.compile(r"_(new|restored)\d*(?=\.\w+(\)|#|$))")


def cells_of(content: bytes) -> list[dict[str, Any]]:
    """A notebook's cells that are not empty, each with its source as one text. Any other file has none."""
    try:
        cells = [cell | {"source": "".join(cell["source"]).strip()} for cell in json.loads(content)["cells"]]
    except (KeyError, RecursionError, TypeError, ValueError):
        return []
    return [cell for cell in cells if cell["source"]]


def sources(content: bytes, kind: str | None = None) -> list[str]:
    """The text of the cells, or of those of one kind, with each link as it was before `relinked`."""
    return [
        MARK.sub("", cell["source"]) for cell in cells_of(content) if kind in (None, cell.get("cell_type"))
    ]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fingerprint(content: bytes) -> str:
    """Running and saving a notebook leaves this as it is. Editing it does not."""
    return digest(json.dumps(texts).encode() if (texts := sources(content)) else content)


def names_beside(name: str, mark: str) -> Iterator[str]:
    """a.ipynb, a_new.ipynb, a_new2.ipynb, and so on."""
    yield name
    path = PurePosixPath(MARK.sub("", name))
    for number in count(1):
        yield str(path.with_stem(f"{path.stem}_{mark}{number if number > 1 else ''}"))


def relinked(name: str, content: bytes, places: Mapping[str, str]) -> bytes:
    """A notebook whose links lead to where the other files have been put."""
    folder = posixpath.dirname(name) or "."
    for target, place in places.items() if name.endswith(".ipynb") else ():
        old, new = (f"]({posixpath.relpath(each, folder)}".encode() for each in (target, place))
        content = content.replace(old, new)
    return content
