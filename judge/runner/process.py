"""Starting a worker process, and making sure that it and all it starts are gone afterwards."""

import fcntl
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from judge.files import UsageError

WORKER_SCRIPT = os.path.join(os.path.dirname(os.path.realpath(__file__)), "worker.py")
# Every other PYTHON* variable could change a verdict, as PYTHONOPTIMIZE or PYTHONWARNINGS do.
KEPT_PYTHON_VARIABLES = {"PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE"}
WORKER_VARIABLES = {
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    # Each BLAS thread and malloc arena reserves tens of MB, which count against the memory cap.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}
FAMILY_VARIABLE = "KNIGHT_JUDGE_WORKER"


class Process(NamedTuple):
    handle: "subprocess.Popen[bytes]"
    requests: int
    replies: int
    prints: int

    def peak_megabytes(self) -> float | None:
        """None once it has ended, or off Linux. ru_maxrss would include the judge's own peak."""
        with suppress(OSError, IndexError), open(f"/proc/{self.handle.pid}/status", "rb") as file:
            return int(file.read().split(b"VmHWM:")[1].split()[0]) / 1024
        return None


@contextmanager
def worker_process() -> Iterator[Process]:
    with ExitStack() as cleanup:
        try:
            process = _start(cleanup)
        except OSError as error:
            raise UsageError(f"cannot start a process for the solution: {error}") from None
        yield process


def _start(cleanup: ExitStack) -> Process:
    # Whatever the solution writes to its current folder lands here.
    scratch = tempfile.TemporaryDirectory(prefix="knight-judge-", ignore_cleanup_errors=True)
    folder = cleanup.enter_context(scratch)
    their_requests, requests = os.pipe()
    replies, their_replies = os.pipe()
    prints, their_prints = os.pipe()
    their_lifeline, lifeline = os.pipe()
    for ours in (requests, replies, prints, lifeline):
        os.set_blocking(ours, False)
        cleanup.callback(os.close, ours)

    older = _process_ids()
    try:
        handle = subprocess.Popen(
            [sys.executable, WORKER_SCRIPT, str(their_requests), str(their_replies)],
            stdin=subprocess.DEVNULL,
            stdout=their_prints,
            stderr=their_prints,
            pass_fds=(their_requests, their_replies, their_lifeline),
            cwd=folder,
            env=_environment(folder),
            start_new_session=True,
        )
        cleanup.callback(_kill_family, handle, folder, older)
        # If the judge is killed outright, its end closes, and Linux ends the group with SIGIO.
        with suppress(OSError):
            fcntl.fcntl(their_lifeline, fcntl.F_SETOWN, -handle.pid)
            fcntl.fcntl(their_lifeline, fcntl.F_SETFL, os.O_ASYNC)
    finally:
        for theirs in (their_requests, their_replies, their_prints, their_lifeline):
            os.close(theirs)
    return Process(handle, requests, replies, prints)


def _environment(family: str) -> dict[str, str]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PYTHON") or name in KEPT_PYTHON_VARIABLES
    }
    return {**inherited, **WORKER_VARIABLES, FAMILY_VARIABLE: family}


def _process_ids() -> set[int]:
    with suppress(OSError):
        return {int(name) for name in os.listdir("/proc") if name.isdigit()}
    return set()


def _kill_family(handle: "subprocess.Popen[bytes]", family: str, older: set[int]) -> None:
    with suppress(OSError):
        os.killpg(handle.pid, signal.SIGKILL)
    handle.wait()
    # A descendant that left the group still has the variable that only this worker was given.
    badge = os.fsencode(f"{FAMILY_VARIABLE}={family}\0")
    seen = set(older)
    while strays := [pid for pid in _process_ids() - seen if badge in _variables_of(pid)]:
        seen.update(strays)
        for pid in strays:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)


def _variables_of(pid: int) -> bytes:
    with suppress(OSError), open(f"/proc/{pid}/environ", "rb") as file:
        return file.read()
    return b""
