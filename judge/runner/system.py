"""What the system says about processes: from /proc where there is one, and else from ps."""

import os
import subprocess
from contextlib import suppress
from functools import cache
from time import monotonic, sleep

PS = ("ps", "-A", "-o", "pid=", "-o", "pgid=", "-o", "rss=")
MAX_STARTING_SECONDS = 0.25  # A process that really has no variables costs this much.
PAUSE_SECONDS = 0.001


def process_ids() -> set[int]:
    """Empty where there is no /proc."""
    with suppress(OSError):
        return {int(name) for name in os.listdir("/proc") if name.isdigit()}
    return set()


def variables_of(pid: int) -> bytes:
    """A process shows none while it is starting a program, so this waits for that to be over."""
    deadline = monotonic() + MAX_STARTING_SECONDS
    while not (variables := _read(pid, "environ")):
        has_a_program = os.path.exists(f"/proc/{pid}/exe")  # One that has ended has none.
        if not has_a_program or monotonic() > deadline:
            break
        sleep(PAUSE_SECONDS)
    return variables


def most_megabytes(leader: int, older: set[int]) -> float | None:
    """The largest memory of any one process in a group: its peak from /proc, or its size by ps."""
    if status := _read(leader, "status"):
        group = [pid for pid in process_ids() - older - {leader} if _group_of(pid) == leader]
        statuses = [status, *(_read(pid, "status") for pid in group)]
        sizes = [int(each.split(b"VmHWM:")[1].split()[0]) for each in statuses if b"VmHWM:" in each]
    else:
        sizes = [kilobytes for pid, group_id, kilobytes in _ps() if leader in (pid, group_id)]
    return max(sizes, default=0) / 1024 or None


@cache
def can_measure() -> bool:
    return most_megabytes(os.getpid(), process_ids()) is not None


def _read(pid: int, name: str) -> bytes:
    with suppress(OSError), open(f"/proc/{pid}/{name}", "rb") as file:
        return file.read()
    return b""


def _group_of(pid: int) -> int | None:
    with suppress(OSError):
        return os.getpgid(pid)
    return None


def _ps() -> list[list[int]]:
    with suppress(OSError):
        listing = subprocess.run(PS, stdin=subprocess.DEVNULL, capture_output=True).stdout
        rows = [row.split() for row in listing.splitlines()]
        return [[*map(int, row)] for row in rows if len(row) == 3 and b"".join(row).isdigit()]
    return []
