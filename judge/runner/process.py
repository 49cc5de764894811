"""Starting a worker process, and making sure that it and all it starts are gone afterwards."""

import os
import signal
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from judge.files import UsageError
from judge.runner import system

FOLDER = os.path.join(os.path.dirname(os.path.realpath(__file__)), "worker")
# To import judge.runner.worker would load the whole judge, which is slow. So its folder is made a
# package of its own, under a name that no solution will import by chance.
START_WORKER = f"""
import sys, types
del sys.path[0]  # The current folder, which holds only what the solution writes.
sys.modules["_judge"] = types.ModuleType("_judge")
sys.modules["_judge"].__path__ = [{FOLDER!a}]
from _judge import server
server.main()
"""
PATH_VARIABLES = {"PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONPYCACHEPREFIX"}
# Every other PYTHON* variable could change a verdict, as PYTHONOPTIMIZE or PYTHONWARNINGS do.
KEPT_PYTHON_VARIABLES = {*PATH_VARIABLES, "PYTHONNOUSERSITE", "PYTHONDONTWRITEBYTECODE"}
WORKER_VARIABLES = {
    "PYTHONHASHSEED": "0",
    # One core each, so that CPU times compare and workers do not crowd one another.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}
FAMILY_VARIABLE = "KNIGHT_JUDGE_WORKER"
# A shell that kills the worker when its pipe from the judge closes, as it does if the judge is
# killed outright. A thread in the worker could not: a long call to C would hold it up.
WATCHDOG = ("/bin/sh", "-c", 'read _; kill -s KILL -- "$0"')

_running: set[int] = set()  # The workers, as targets for kill.
_prompting: set[int] = set()  # Those of them that wait at a debugger's prompt.


class Process(NamedTuple):
    handle: "subprocess.Popen[bytes]"
    target: int  # What to pass to kill: its own group, or only itself if it is attached.
    older: set[int]  # The processes that were there before it.
    requests: int
    replies: int
    prints: int
    stacks: int

    def peak_megabytes(self) -> float | None:
        return system.most_megabytes(self.handle.pid, self.older)

    def kill(self) -> None:
        _send(self.target, signal.SIGKILL)

    def note_prompt(self, is_open: bool) -> None:
        if is_open:
            _prompting.add(self.target)
        else:
            _prompting.discard(self.target)


@contextmanager
def worker_process(*, attached: bool) -> Iterator[Process]:
    """A worker that is killed when the block ends. If `attached`, it shares the terminal."""
    with ExitStack() as cleanup:
        try:
            process = _start(cleanup, attached)
        except OSError as error:
            raise UsageError(f"cannot start a process for the solution: {error}") from None
        yield process


def interrupt(*_: object) -> None:
    """For Ctrl-C, which stops the judge, unless it only cancels a line at a debugger's prompt."""
    if not _prompting:
        raise KeyboardInterrupt


def suspend(*_: object) -> None:
    """For Ctrl-Z, which does not reach the workers: they stop and go on with the judge."""
    for target in _running:
        _send(target, signal.SIGSTOP)
    signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    signal.raise_signal(signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, suspend)
    for target in _running:
        _send(target, signal.SIGCONT)


def _start(cleanup: ExitStack, attached: bool) -> Process:
    # Whatever the solution writes to its current folder lands here.
    scratch = tempfile.TemporaryDirectory(prefix="knight-judge-", ignore_cleanup_errors=True)
    folder = cleanup.enter_context(scratch)
    older = system.process_ids()
    if attached and os.isatty(0):
        # A debugger that is killed at its prompt leaves the echo off.
        cleanup.callback(termios.tcsetattr, 0, termios.TCSANOW, termios.tcgetattr(0))

    with ExitStack() as handover:

        def pipe(we_write: bool = False) -> tuple[int, int]:
            ours, theirs = reversed(os.pipe()) if we_write else os.pipe()
            os.set_blocking(ours, False)
            cleanup.callback(os.close, ours)
            handover.callback(os.close, theirs)
            return ours, theirs

        requests, their_requests = pipe(we_write=True)
        replies, their_replies = pipe()
        stacks, their_stacks = pipe()
        prints, their_prints = pipe()
        _, lifeline = pipe(we_write=True)
        passed = (their_requests, their_replies, their_stacks)
        python = os.path.abspath(sys.executable)  # A relative entry in PATH makes it relative.
        handle = subprocess.Popen(
            [python, "-u", "-c", START_WORKER, *map(str, passed)],
            stdin=None if attached else subprocess.DEVNULL,
            stdout=None if attached else their_prints,
            stderr=None if attached else their_prints,
            pass_fds=passed,
            cwd=folder,
            env=_environment(folder),
            start_new_session=not attached,
        )
        target = handle.pid if attached else -handle.pid
        process = Process(handle, target, older, requests, replies, prints, stacks)
        cleanup.callback(_kill_family, process, folder)
        _running.add(target)
        _start_watchdog(cleanup, target, lifeline)
    return process


def _start_watchdog(cleanup: ExitStack, target: int, lifeline: int) -> None:
    watchdog = subprocess.Popen(
        [*WATCHDOG, str(target)],
        stdin=lifeline,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    cleanup.callback(watchdog.wait)
    cleanup.callback(watchdog.kill)


def _environment(family: str) -> dict[str, str]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PYTHON") or name in KEPT_PYTHON_VARIABLES
    }
    for name in inherited.keys() & PATH_VARIABLES:  # The worker starts in another folder.
        folders = inherited[name].split(os.pathsep) if inherited[name] else []
        inherited[name] = os.pathsep.join(map(os.path.abspath, folders))
    return {**inherited, **WORKER_VARIABLES, FAMILY_VARIABLE: family}


def _send(target: int, number: int) -> None:
    with suppress(OSError):
        os.kill(target, number)


def _kill_family(process: Process, family: str) -> None:
    process.kill()
    process.note_prompt(is_open=False)
    _running.discard(process.target)
    process.handle.wait()
    # A descendant that left the group still has the variable that only this worker was given.
    badge = os.fsencode(f"{FAMILY_VARIABLE}={family}\0")
    seen = set(process.older)
    while strays := [
        pid for pid in system.process_ids() - seen if badge in system.variables_of(pid)
    ]:
        seen.update(strays)
        for pid in strays:
            _send(pid, signal.SIGKILL)
