"""Where the solution was, when it raised or when the judge asks."""

import errno
import faulthandler
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable
from functools import cache
from types import CodeType
from typing import Any

from . import replies

MAX_TEXT = 300
MAX_FRAMES = 100


def safe_text(show: Callable[[Any], str], value: object) -> str:
    try:
        return show(value)[:MAX_TEXT]
    except Exception:
        return "(unprintable)"


def describe(error: BaseException, file_name: str) -> replies.Fault:
    places = []
    entry = error.__traceback__
    while entry:
        places.append((entry.tb_frame.f_code, entry.tb_lineno, entry.tb_lasti))
        entry = entry.tb_next
    frames = _folded(places, file_name)
    out_of_memory = (
        isinstance(error, MemoryError)
        or isinstance(error.__context__, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM)
    )
    if out_of_memory:
        return replies.OutOfMemory(frames)
    if isinstance(error, SystemExit):
        module = places[-1][0].co_filename
        if module.endswith("/pdb.py"):  # To quit it raises BdbQuit, but from Python 3.14 it exits.
            return replies.Raised(replies.DEBUGGER_QUIT, "", frames)
        if module.endswith("/unittest/main.py") and isinstance(error.code, int):
            return replies.Raised(replies.UNITTEST_EXIT, str(int(error.code)), frames)
    return replies.Raised(type(error).__name__, safe_text(str, error), frames)


def answer_when_asked(pipe: int, printed_bytes: Callable[[], int]) -> None:
    """On SIGURG, says where the solution is. Inside a long call to C, only faulthandler can."""

    def answer(*_: object) -> None:
        places = []
        for innermost in reversed(sys._current_frames().values()):
            frame: Any = innermost
            while frame:
                if frame.f_code.co_filename == replies.FILE_NAME:
                    places.append((frame.f_code, frame.f_lineno, frame.f_lasti))
                frame = frame.f_back
        if len(places) > 1 and places[0][1] == places[0][0].co_firstlineno:
            del places[0]  # It was only being entered, and the line that called it says more.
        full_cache = _full_cache({code for code, _, _ in places})
        frames = _folded(places[::-1], replies.FILE_NAME)
        os.write(pipe, replies.encode(replies.Stalled(*full_cache, printed_bytes(), frames)))

    signal.signal(signal.SIGURG, answer)
    faulthandler.register(signal.SIGURG, pipe, all_threads=False, chain=True)


def _full_cache(running: set[CodeType]) -> tuple[str, int]:
    """A running function whose bounded lru_cache has had to forget results, and the bound."""
    cached_function = type(cache(len))  # The type has no public name.
    for each in gc.get_objects():
        if type(each) is cached_function and hasattr(each, "cache_info"):
            code = getattr(each.__wrapped__, "__code__", None)
            info = each.cache_info()
            if code and code in running and info.currsize == info.maxsize:
                return code.co_name[:MAX_TEXT], info.currsize
    return "", 0


def _folded(places: Iterable[tuple[CodeType, int, int]], file_name: str) -> list[replies.Frame]:
    """Each of the solution's own lines once, with how often it occurs."""
    repeats: dict[tuple[int, str], int] = {}
    for code, line, offset in places:
        if code.co_filename == file_name:
            frame = (line or _line_before(code, offset), code.co_name[:MAX_TEXT])
            repeats[frame] = repeats.pop(frame, 0) + 1  # The innermost line must end up last.
    return [replies.Frame(*frame, count) for frame, count in repeats.items()][-MAX_FRAMES:]


def _line_before(code: CodeType, offset: int) -> int:
    """The jump at the end of a loop may have no line of its own."""
    lines = [line for start, _, line in code.co_lines() if line and start <= offset]
    return lines[-1] if lines else code.co_firstlineno
