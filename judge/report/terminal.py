"""Writing safely to a terminal or a pipe: colour, control characters, progress and units."""

import os
import sys
from time import monotonic

GREEN, RED, BOLD = "32", "31", "1"
CLEAR_LINE = "\r\x1b[K"
PROGRESS_INTERVAL = 0.1


def uses_colour() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout.isatty()


def paint(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if uses_colour() else text


def clean(text: str, max_length: int | None = None) -> str:
    """One line, with anything that a terminal might obey written as an escape."""
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return text if max_length is None or len(text) <= max_length else f"{text[:max_length]}..."


def show(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def warn(message: str) -> None:
    print(f"judge: {clean(message)}", file=sys.stderr, flush=True)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.01 else 2}f} ms"


def memory(megabytes: float | None) -> str:
    return "-" if megabytes is None else f"{megabytes:.0f} MB"


class Progress:
    """A line that rewrites itself on a terminal, and is silent anywhere else."""

    def __init__(self, total: int) -> None:
        self.total, self.next_update = total, 0.0
        self.visible = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()

    def update(self, done: int, seconds_left: float) -> None:
        if self.visible and (now := monotonic()) >= self.next_update:
            self.next_update = now + PROGRESS_INTERVAL
            minutes, seconds = divmod(max(0, round(seconds_left)), 60)
            checked = f"{done:,} of {self.total:,} checked ({done / self.total:.1%})"
            self._write(f"{checked}, {minutes}:{seconds:02} left")

    def clear(self) -> None:
        if self.visible:
            self._write("")

    def _write(self, text: str) -> None:
        print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
