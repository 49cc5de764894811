"""All that the reader did with one file, told in one line."""

from collections import defaultdict
from collections.abc import Iterable

from judge.reader.fields import Notice, quoted

MAX_LISTED = 20


def in_one_line(notices: list[Notice], origin: str) -> Notice:
    """Each cause once, with the lines or the keys that it holds for."""
    by_cause = defaultdict(list)
    for notice in notices:
        by_cause[notice.cause].append(notice)
    parts = (cause.format(_where(alike, origin)) for cause, alike in by_cause.items())
    return Notice(origin, "; ".join(parts))


def listed_keys(keys: Iterable[str], conjunction: str) -> str:
    return _listed([quoted(key) for key in dict.fromkeys(keys)], conjunction)


def _where(notices: list[Notice], origin: str) -> str:
    if notices[0].skipped:
        return _listed(list(dict.fromkeys(each.skipped for each in notices)), "and")
    lines = [each.place.removeprefix(f"{origin}, line ") for each in notices]
    return f"{'lines' if len(lines) > 1 else 'line'} {_listed(lines, 'and')}"


def _listed(items: list[str], conjunction: str) -> str:
    shown = items[:MAX_LISTED]
    if len(items) > MAX_LISTED:
        shown.append(f"{len(items) - MAX_LISTED:,} more")
    *others, last = shown
    return f"{', '.join(others)} {conjunction} {last}" if others else last
