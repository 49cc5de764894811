"""Making pdb work in a worker that shares the terminal."""

import io
import linecache
import pdb
from collections.abc import Callable
from typing import Any

from . import replies


def prepare(path: str, source: str, reply: Callable[[replies.Message], None]) -> None:
    """Shows pdb the code that really runs, and tells the judge whenever its prompt is open."""
    linecache.cache[path] = (0, None, list(io.StringIO(source)), path)
    interact = pdb.Pdb.interaction

    def announced(*arguments: Any) -> None:
        reply(replies.Prompt(is_open=True))
        try:
            interact(*arguments)
        finally:
            reply(replies.Prompt(is_open=False))

    pdb.Pdb.interaction = announced  # type: ignore[method-assign, assignment]
