"""Noticing that a solution has read stdin, by whatever means."""

import fcntl
import os
import termios

NO_BYTES = bytes(4)  # The number 0, as the system writes a count of waiting bytes.


class WatchedStdin:
    """Makes stdin a pipe that holds one byte. Once that byte is gone, something has read it."""

    def __init__(self) -> None:
        self._pipe = _new_stdin()

    def was_read(self) -> bool:
        """Since this was last asked."""
        if fcntl.ioctl(self._pipe, termios.FIONREAD, NO_BYTES) != NO_BYTES:
            return False
        used_up, self._pipe = self._pipe, _new_stdin()
        os.close(used_up)
        return True


def _new_stdin() -> int:
    """Returns a second descriptor for it, since a solution may close the first."""
    reading, writing = os.pipe()
    os.write(writing, b"\n")
    os.close(writing)
    watched = os.dup(reading)
    os.dup2(watched, 0)
    if reading != 0:  # A pipe gets that number if the solution has closed stdin.
        os.close(reading)
    return watched
