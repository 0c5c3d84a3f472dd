"""Puts a sentence in the page's status line during a wait. page/kernel.js takes these messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from IPython.core.getipython import get_ipython


def say(text: str) -> None:
    shell: Any = get_ipython()
    shell.send_comm("comm_msg", {"comm_id": "lite-status", "data": {"text": text}}, {}, None, None)


@contextmanager
def announced(text: str) -> Iterator[None]:
    say(text)
    try:
        yield
    finally:
        say("")
