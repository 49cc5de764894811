"""The time that a step after a failure may take. A solution's loading is not charged to it."""

from time import monotonic

# A step may load the file hundreds of times, so it is excused only this much in all.
MAX_EXCUSED_SECONDS = 10.0

_loading_seconds = 0.0  # Of every load so far.


def note_loading(seconds: float) -> None:
    global _loading_seconds
    _loading_seconds += seconds


class Deadline:
    def __init__(self, seconds: float) -> None:
        self.end = monotonic() + seconds
        self.earlier_loading = _loading_seconds

    @property
    def seconds_left(self) -> float:
        excused = min(_loading_seconds - self.earlier_loading, MAX_EXCUSED_SECONDS)
        return self.end + excused - monotonic()

    @property
    def has_passed(self) -> bool:
        return self.seconds_left <= 0
