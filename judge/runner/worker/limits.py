"""The worker's own hold on its memory and CPU time."""

import os
import resource
import signal
import sys
from contextlib import suppress
from time import process_time

MIN_SPARE_ADDRESSES = 4 << 30
RUSAGE_UNITS_IN_A_MEGABYTE = 1 << 20 if sys.platform == "darwin" else 1 << 10


def cap_addresses(megabytes: int) -> None:
    """Stops a runaway allocation. The cap is loose, as numpy reserves far more than it uses."""
    with suppress(OSError, ValueError, OverflowError):
        machine = os.sysconf("SC_PHYS_PAGES") * resource.getpagesize()
        cap = (megabytes << 20) + max(machine // 2, MIN_SPARE_ADDRESSES)
        resource.setrlimit(resource.RLIMIT_AS, (cap, resource.getrlimit(resource.RLIMIT_AS)[1]))


def interrupt_at(cpu_seconds: float) -> None:
    """Raises KeyboardInterrupt once the process has used that much CPU time.

    It wakes by the wall clock: while a CPU timer is set, Linux counts CPU time in coarse ticks.
    """

    def check(*_: object) -> None:
        seconds_left = cpu_seconds - process_time()
        if seconds_left <= 0:
            raise KeyboardInterrupt
        signal.setitimer(signal.ITIMER_REAL, seconds_left)

    signal.signal(signal.SIGALRM, check)
    check()


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / RUSAGE_UNITS_IN_A_MEGABYTE
