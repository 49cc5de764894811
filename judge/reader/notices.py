"""All that the reader did with one file, told in one line."""

from collections import defaultdict

from judge.reader.fields import Notice

MAX_LISTED_LINES = 20


def in_one_line(notices: list[Notice], origin: str) -> Notice:
    """Each cause once, followed by the lines that it holds for."""
    lines_by_cause = defaultdict(list)
    for place, cause in notices:
        lines_by_cause[cause].append(place.removeprefix(f"{origin}, line "))
    parts = (f"{cause} {_listed(lines)}" for cause, lines in lines_by_cause.items())
    return Notice(origin, "; ".join(parts))


def _listed(lines: list[str]) -> str:
    shown = lines[:MAX_LISTED_LINES]
    if len(lines) > MAX_LISTED_LINES:
        shown.append(f"{len(lines) - MAX_LISTED_LINES:,} more")
    *others, last = shown
    return f"lines {', '.join(others)} and {last}" if others else f"line {last}"
