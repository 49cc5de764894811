"""The entry point, and the only place that exits."""

import os
import sys

from judge.cli.exit_status import BAD_USAGE, INTERRUPTED, PIPE_CLOSED

OLDEST_PYTHON = (3, 10)
NOT_UNIX = "needs Linux or macOS. On Windows, run it in WSL."
AS_A_MODULE = "python3 -m judge"


def main(program: str = "knight-judge") -> None:
    _reopen_closed_streams()
    complaint = _unfit_python()  # First, as an old Python could not even import the rest.
    if complaint:
        print(f"judge: {complaint}", file=sys.stderr)
        sys.exit(BAD_USAGE)
    try:
        status = _run(program)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        status = PIPE_CLOSED
    except OSError as error:  # Such as a full disk under the report.
        print(f"judge: {error}", file=sys.stderr)
        _discard_output()
        status = BAD_USAGE
    sys.exit(status)


def _reopen_closed_streams() -> None:
    """Points a closed standard stream at /dev/null, or a worker's pipe would get its number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)  # Gets the lowest number that is free.
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, mode))


def _unfit_python() -> str:
    if sys.version_info < OLDEST_PYTHON:
        needed = ".".join(map(str, OLDEST_PYTHON))
        found = sys.version.split()[0]
        cure = "Use a newer one, as in: make PYTHON=python3.12"
        return f"needs Python {needed} or later, not {found}. {cure}"
    try:
        import fcntl  # noqa: F401
    except ImportError:
        return NOT_UNIX
    return NOT_UNIX if sys.platform == "win32" else ""


def _run(program: str) -> int:
    # Imported here, so that Ctrl-C during start-up is as quiet as at any other time.
    import io
    import signal

    from judge.cli import arguments, commands
    from judge.files import UsageError
    from judge.report.terminal import warn
    from judge.runner.process import interrupt, suspend

    for number, handler in (
        (signal.SIGTERM, _unwind),
        (signal.SIGHUP, _unwind),
        (signal.SIGINT, interrupt),
        (signal.SIGTSTP, suspend),
    ):
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            signal.signal(number, handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    try:
        options = arguments.parse(sys.argv[1:], program)
        return commands.execute(commands.Request(options, _to_run_again(program)))
    except UsageError as error:
        warn(str(error))
        return BAD_USAGE
    except MemoryError:
        pass  # It is told below, once the exception has let go of all that its frames hold.
    finally:
        sys.stdout.flush()
    warn("the judge ran out of memory; give it fewer cases at a time, or more memory")
    return BAD_USAGE


def _to_run_again(program: str) -> str:
    """Names the Python that is running, since `python3` may be another, or too old."""
    import shlex
    import shutil

    name = os.path.basename(sys.executable)
    python = name if shutil.which(name) == sys.executable else shlex.quote(sys.executable)
    return f"{python} -m judge" if program == AS_A_MODULE else program


def _unwind(number: int, frame: object) -> None:
    """Exits by an exception, so that the workers are cleaned up on the way."""
    sys.exit(128 + number)


def _discard_output() -> None:
    """Sends stdout to /dev/null, since Python flushes it on exit and would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


if __name__ == "__main__":
    # -m puts the current folder first, where a user's random.py would replace the real one.
    sys.path[:] = [folder for folder in sys.path if folder not in ("", os.getcwd())]
    main(AS_A_MODULE)
