"""The child process: loads one solution as LeetCode would, then calls it on each input it is sent.

It is run as a script, so that it starts quickly, and it never sees an expected answer.
Requests are a line of JSON settings, then a line of four numbers for each input.
"""

import errno
import io
import os
import resource
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from json import loads
from math import inf, nan
from numbers import Real
from operator import itemgetter
from time import monotonic, process_time
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.runner import replies
else:
    import replies

    del sys.modules["replies"]  # The solution must not find it.

STAR_IMPORTS = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)
FILE_NAME = "<solution>"
# Far beyond any real need, and low enough that endless recursion ends before the memory does.
MAX_RECURSION_LIMIT = 100_000
MAX_TEXT = 300
ORIGINAL_MEMORY_LIMITS = resource.getrlimit(resource.RLIMIT_AS)


class CappedOutput(io.RawIOBase):
    """Passes on the first prints of each step and drops the rest, so that printing stays cheap."""

    def __init__(self, marker: bytes, allowance: int) -> None:
        self.pipe, self.marker = os.dup(1), marker
        self.allowance = self.room = allowance

    def start_next_step(self) -> None:
        os.write(self.pipe, self.marker)
        self.room = self.allowance

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= os.write(self.pipe, data[: self.room])
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open: a solution that wraps sys.stdout anew closes the old wrapper."""


def capture_prints(marker: bytes, allowance: int) -> CappedOutput:
    output = CappedOutput(marker, allowance)
    for name in ("stdout", "stderr"):
        stream = io.TextIOWrapper(output, "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    return output


def leetcode_module() -> ModuleType:
    """An empty module but for LeetCode's pre-imports."""
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, MAX_RECURSION_LIMIT))
    module = sys.modules["solution"] = ModuleType("solution")  # Dataclasses look it up.
    module.__file__ = sys.argv[0] = "solution.py"
    names = STAR_IMPORTS.split()
    stars = "".join(f"from {name} import *\n" for name in names)
    exec(f"{stars}import {', '.join(names[:-2])}, array", vars(module))
    return module


def cap_memory(megabytes: int) -> bool:
    """Caps the address space, allowing for the part of it that Python maps but never uses."""
    try:
        with open("/proc/self/statm", "rb") as file:
            mapped, resident = map(int, file.read().split()[:2])
        cap = (megabytes << 20) + (mapped - resident) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (cap, ORIGINAL_MEMORY_LIMITS[1]))
    except (OSError, ValueError, OverflowError):
        return False
    return True


def as_float(value: Any) -> float | None:
    """The value of any kind of real number, else None."""
    if getattr(value, "shape", None) == ():  # A numpy scalar.
        value = value.item()
    if not isinstance(value, (float, Real, Decimal)):
        return None
    try:
        return float(value)
    except OverflowError:
        return -inf if value < 0 else inf
    except ValueError:  # Decimal's signalling NaN.
        return nan


def safe_text(show: Callable[[Any], str], value: object) -> str:
    try:
        return show(value)[:MAX_TEXT]
    except Exception:
        return "(unprintable)"


def describe(error: BaseException) -> replies.Fault:
    """An exception, with each of the solution's own frames once and how often it occurs."""
    repeats: dict[tuple[int, str], int] = {}
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE_NAME:
            frame = (entry.tb_lineno or 0, entry.tb_frame.f_code.co_name[:MAX_TEXT])
            repeats[frame] = repeats.pop(frame, 0) + 1  # Moved to the end, so the last is last.
        entry = entry.tb_next
    text = safe_text(str, error)
    out_of_memory = (
        isinstance(error, MemoryError)
        or isinstance(error.__context__, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM)
        or "failed to map segment" in text
    )
    frames = [replies.Frame(*frame, count) for frame, count in repeats.items()][-100:]
    if out_of_memory:
        return replies.OutOfMemory(frames)
    return replies.Raised(type(error).__name__, text, frames)


def serve(
    settings: dict[str, Any], inputs: Iterable[bytes], reply: Callable[[replies.Message], None]
) -> replies.Fault | None:
    """Answers inputs until they end, or until a fault, which it returns."""
    output = capture_prints(settings["marker"].encode(), settings["print_allowance"])
    names = vars(leetcode_module())
    reply(replies.Ready(cap_memory(settings["megabytes"])))

    try:
        code = compile(settings["source"], FILE_NAME, "exec", dont_inherit=True)
    except Exception as error:  # Mostly SyntaxError, but absurd nesting raises others.
        text, line = getattr(error, "msg", str(error)), getattr(error, "lineno", None)
        frames = [replies.Frame(line, "", 1)] if line else []
        return replies.BadSyntax(type(error).__name__, text, frames)
    started = process_time()
    exec(code, names)
    load_seconds = process_time() - started

    solution = names.get("Solution")
    if not isinstance(solution, type):
        return replies.NoClass()
    methods = [name for name in settings["call_forms"] if hasattr(solution, name)]
    if not methods:
        defined = [name for name, value in vars(solution).items() if hasattr(value, "__get__")]
        public = ", ".join(name for name in defined if not name.startswith("__"))
        return replies.NoMethod(public[:MAX_TEXT])
    method = methods[0]
    arrange = itemgetter(*settings["call_forms"][method])
    reply(replies.Loaded(method, load_seconds))

    for request in inputs:
        arguments = arrange([*map(int, request.split())])
        output.start_next_step()
        wall, cpu = monotonic(), process_time()
        value = getattr(solution(), method)(*arguments)
        cpu, wall = process_time() - cpu, monotonic() - wall
        number = as_float(value)
        if number is None:
            return replies.NotANumber(type(value).__name__, safe_text(repr, value))
        reply(replies.Answer(number, cpu, wall))
    return None


def main() -> None:
    requests, reply_pipe = int(sys.argv.pop(1)), int(sys.argv.pop(1))
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    worker_id = os.getpid()

    def cut_off_forked_child() -> None:
        """Only the worker may reply, and its pipe must close when it dies."""
        if os.getppid() == worker_id:
            os.close(requests)
            os.close(reply_pipe)

    def reply(message: replies.Message) -> None:
        os.write(reply_pipe, replies.encode(message))

    os.set_inheritable(requests, False)
    os.set_inheritable(reply_pipe, False)
    os.register_at_fork(after_in_child=cut_off_forked_child)
    with suppress(OSError):  # A crash is a verdict, not a reason to fill the disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with open(requests, "rb", closefd=False) as lines:
        try:
            fault = serve(loads(lines.readline()), lines, reply)
        except BaseException as error:
            with suppress(ValueError, MemoryError):  # Describing the error takes memory too.
                resource.setrlimit(resource.RLIMIT_AS, ORIGINAL_MEMORY_LIMITS)
            fault = describe(error)
        if fault is not None:
            reply(fault)
            lines.read()  # Stay until the judge has read the peak memory.


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # Without waiting for the solution's threads or exit hooks.
