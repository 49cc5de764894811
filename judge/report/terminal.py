"""Writing safely to a terminal or a pipe: colour, width, odd characters, progress and units."""

import os
import re
import sys
from collections.abc import Iterable
from time import monotonic
from unicodedata import east_asian_width

from judge.files import UsageError

GREEN = "32"
RED = "31"
BOLD = "1"
CLEAR_LINE = "\r\x1b[K"
PROGRESS_INTERVAL = 0.1
WIDTH = 80


def uses_colour() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and sys.stdout.isatty()


def paint(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if uses_colour() else text


def clean(text: str, max_length: int | None = None) -> str:
    """One line, with anything that a terminal might obey written as an escape."""
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return text if max_length is None or len(text) <= max_length else f"{text[:max_length]}..."


def columns(text: str) -> int:
    """The width on a terminal, where a Chinese character takes two columns."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def shortened(text: str, width: int, keep_end: bool = False) -> str:
    """Cleaned, and cut to fit. A path keeps its end, which is what tells it from others."""
    text = clean(text)
    if columns(text) <= width:
        return text
    kept = (text[::-1] if keep_end else text)[:width]
    while columns(kept) > width - len("..."):
        kept = kept[:-1]
    return f"...{kept[::-1]}" if keep_end else f"{kept}..."


def wrapped(text: str, width: int = WIDTH) -> list[str]:
    """Cleaned, and broken only at spaces."""
    lines: list[str] = []
    for word in re.split(r" (?!-?\d\))", clean(text)):  # A square, (1, 2), stays whole.
        if lines and columns(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, width, keep_end="/" in word))
    return lines


def in_column(name: str, width: int) -> str:
    """A file's name, padded. One that is too long gets a line to itself, above the rest."""
    name = shortened(name, WIDTH - 2, keep_end=True)
    spare = width - columns(name)
    return name + " " * spare if spare >= 0 else f"{name}\n{'':{width}}"


def column_width(names: Iterable[str], room: int) -> int:
    widths = [columns(clean(name)) for name in names]
    return max((width for width in widths if width <= room), default=0)


def show(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def warn(message: str) -> None:
    print(f"judge: {clean(message)}", file=sys.stderr, flush=True)


def warn_of_failed_step(file_name: str, step: str, error: Exception) -> None:
    cause = str(error) if isinstance(error, UsageError) else f"{type(error).__name__}: {error}"
    warn(f"{file_name}: {step} failed, but the verdict stands. {cause}")


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.{2 if seconds < 100 else 0}f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.01 else 2}f} ms"


def roughly(seconds: float) -> str:
    if seconds < 100:
        return f"{max(1, round(seconds))} s"
    return f"{seconds / 60:.0f} minutes" if seconds < 6000 else f"{seconds / 3600:,.1f} hours"


def memory(megabytes: float | None) -> str:
    return "-" if megabytes is None else f"{megabytes:.0f} MB"


class Progress:
    """A line that rewrites itself on a terminal, and is silent anywhere else."""

    def __init__(self, total: int, patience: float = 0.0) -> None:
        """Nothing shows for the first `patience` seconds."""
        self.total = total
        self.next_update = monotonic() + patience
        self.written = False
        self.visible = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()

    def update(self, done: int, seconds_left: float) -> None:
        if self.visible and monotonic() >= self.next_update:
            minutes, seconds = divmod(max(0, round(seconds_left)), 60)
            clock = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
            checked = f"{done:,} of {self.total:,} checked ({done / self.total:.1%})"
            self.say(f"{checked}, {clock}:{seconds:02} left")

    def say(self, text: str) -> None:
        if self.visible and (now := monotonic()) >= self.next_update:
            self.next_update = now + PROGRESS_INTERVAL
            self._write(shortened(text, WIDTH - 1))

    def clear(self) -> None:
        if self.written:
            self._write("")

    def _write(self, text: str) -> None:
        self.written = bool(text)
        print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
