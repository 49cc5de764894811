"""Finding a user's files, and reading each as text."""

import json
import os
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

AnyPath = str | os.PathLike[str]

MEGABYTE = 1 << 20
MAX_SOLUTION_MEGABYTES = 1
SOLUTION_NAME = re.compile(r"(?i)(?<!__)\.py$")  # mine.py or MINE.PY, but not __init__.py
NEEDS_NO_WORD = re.compile(r"(?i)(^|/)(readme[^/]*$|__pycache__/)")


class UsageError(Exception):
    """Something the user must put right before judging can start. Its text is one line."""


class Submission(NamedTuple):
    name: str  # As shown in reports.
    path: str
    source: str


def read_submissions(
    path: AnyPath, on_skip: Callable[[str], None] = lambda path: None
) -> list[Submission]:
    """One file, or every .py file under a folder. `on_skip` is told of the folder's other files."""
    path = os.fspath(path)
    folder = os.path.expanduser(path)
    if os.path.isdir(folder):
        files = list(files_under(folder, lambda place, cause: UsageError(f"{place}: {cause}")))
        found = list(filter(SOLUTION_NAME.search, files))
        if not found:
            raise UsageError(f"{path}: no solutions: no file in that folder ends in .py")
        for file in files:
            if not (SOLUTION_NAME.search(file) or NEEDS_NO_WORD.search(file[len(folder) :])):
                on_skip(file)
        return [read_submission(file) for file in found]
    words = path.split()
    if len(words) > 1 and not os.path.exists(folder) and all(map(os.path.exists, words)):
        raise UsageError(f"{path}: that is several names in one; name one file, or a folder")
    return [read_submission(path)]


def files_under(folder: str, refusal: Callable[[str, str], UsageError]) -> Iterator[str]:
    """In natural order, t2 before t10. Hidden names and virtual environments are left out."""
    try:
        names = sorted(os.listdir(folder), key=_natural_key)
    except OSError as error:
        raise refusal(folder, f"cannot read the folder: {error.strerror}") from None
    for name in names:
        entry = os.path.join(folder, name)
        if name.startswith(".") or os.path.exists(os.path.join(entry, "pyvenv.cfg")):
            continue
        if os.path.isdir(entry) and not os.path.islink(entry):  # Links could lead in a circle.
            yield from files_under(entry, refusal)
        else:
            yield entry


def _natural_key(name: str) -> tuple[str, str]:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name), name


def read_submission(path: AnyPath, name: str | None = None) -> Submission:
    path = os.fspath(path)
    source = read_text(path, "a solution", MAX_SOLUTION_MEGABYTES)
    return Submission(name or path, os.path.expanduser(path), source)


def read_text(path: str, kind: str, max_megabytes: int) -> str:
    return decode(read_bytes(path, kind, max_megabytes))


def read_bytes(path: str, kind: str, max_megabytes: int) -> bytes:
    try:
        # make hands over SOLUTION=~/mine.py with its tilde unexpanded.
        with open(os.path.expanduser(path), "rb") as file:
            data = file.read(max_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise UsageError(f"{path or repr(path)}: cannot read {kind}: {error.strerror}") from None
    if len(data) > max_megabytes * MEGABYTE:
        raise UsageError(f"{path}: too large: {kind} may be {max_megabytes} MB at most")
    return data


def decode(data: bytes) -> str:
    """Text with plain newlines. Undecodable bytes become U+FFFD, which is harmless in a comment."""
    text = data.decode(json.detect_encoding(data), "replace")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
