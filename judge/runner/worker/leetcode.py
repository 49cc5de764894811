"""What a solution finds around it on LeetCode: the names, the driver, and room to recurse."""

import builtins
import io
import os
import resource
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

STAR_IMPORTS = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)
MODULE_NAME = "__main__"  # LeetCode joins its header, the file and its driver into one script.
RECURSION_LIMIT = 25_000
# Far beyond any real need, and low enough that endless recursion ends before the stack does.
MAX_RECURSION_LIMIT = 100_000
STACK_BYTES = 512 << 20  # Reserved, and only used as needed.
THREAD_STACK_BYTES = 64 << 20
WAKING_SECONDS = 0.02
# The builtins that the driver takes from the file's globals, each with a use like the driver's own.
DRIVER_USES: dict[str, Callable[[Any], bool]] = {
    "open": lambda held: isinstance(held(os.devnull, "wb", 0), io.FileIO),
    "next": lambda held: [held(iter(lines), None) for lines in (["1"], [])] == ["1", None],
    "str": lambda held: held.encode("0.5") == b"0.5",
}
STDOUT = "sys.stdout"  # The driver writes to it after each case.


class ListNode:
    def __init__(self, val: object = 0, next: object = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: object = 0, left: object = None, right: object = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def new_module() -> ModuleType:
    """An empty module but for LeetCode's pre-imports."""
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)  # Dataclasses look it up.
    module.__file__ = sys.argv[0] = "solution.py"
    names = STAR_IMPORTS.split()
    stars = "".join(f"from {name} import *\n" for name in names)
    exec(f"{stars}import {', '.join(names[:-2])}, array, os", vars(module))
    vars(module).update(ListNode=ListNode, TreeNode=TreeNode)
    return module


def wrap_stdout() -> None:
    """As the header does. Nothing else holds this wrapper, and to drop it closes the buffer."""
    old = sys.stdout
    sys.stdout = io.TextIOWrapper(old.buffer, old.encoding, old.errors, write_through=True)


def compiled(source: str, file_name: str) -> CodeType:
    """LeetCode's header stands above the file, and nothing may stand above `from __future__`."""
    code = compile(source, file_name, "exec", dont_inherit=True)
    if "__future__" in code.co_names:
        try:
            compile(f"import sys\n{source}", file_name, "exec", dont_inherit=True)
        except SyntaxError as error:
            error.lineno = error.lineno and error.lineno - 1  # As it is in the file.
            raise
    return code


def lost_to_the_driver(names: dict[str, Any]) -> list[str]:
    """The names that now hold something with which the driver would crash."""
    lost = [name for name in DRIVER_USES if name in names and not _serves(name, names[name])]
    return lost or ([] if stdout_serves() else [STDOUT])


def stdout_serves() -> bool:
    try:
        sys.stdout.write("")
    except Exception:  # That is the driver's crash, and the caller reports it.
        return False
    return True


def _serves(name: str, held: Any) -> bool:
    try:
        return held is getattr(builtins, name) or DRIVER_USES[name](held)
    except Exception:  # That is the driver's crash, and the caller reports it.
        return False


def with_room_to_recurse(work: Callable[[], None], needs_signals: bool) -> None:
    """Calls `work` on a stack so deep that endless recursion is an error, not a crash.

    Off Linux that takes a thread. Work that signals must interrupt stays on the main one.
    """
    set_limit = sys.setrecursionlimit
    set_limit(RECURSION_LIMIT)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_RECURSION_LIMIT))
    if _deepen_main_stack() or needs_signals:
        threading.stack_size(THREAD_STACK_BYTES)
        work()
    else:
        _run_on_a_deep_thread(work)


def _run_on_a_deep_thread(work: Callable[[], None]) -> None:
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=work)
    thread.start()
    # The judge asks where the solution is by SIGURG, and faulthandler shows only the thread that
    # gets the signal. Python's own handler still runs on this one, so it must keep waking.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGURG])
    while thread.is_alive():
        time.sleep(WAKING_SECONDS)


def _deepen_main_stack() -> bool:
    """Only Linux lets the stack of a running process grow past the limit it started with."""
    with suppress(OSError, ValueError):
        _, hard = resource.getrlimit(resource.RLIMIT_STACK)
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, hard))
        return sys.platform == "linux"
    return False
