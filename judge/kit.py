"""The solutions and cases that come with the judge."""

import json
import os
from typing import Any, NamedTuple
from zlib import crc32

from judge import reader
from judge.files import Submission, UsageError, read_submission, read_text
from judge.problem import Case, Input
from judge.reader.fields import OnWarning, ignore
from judge.rules import Rules

PACKAGE = os.path.dirname(os.path.abspath(__file__))
# A wheel carries them inside the package; a checkout has them beside it.
INSTALLED_ROOT = os.path.join(PACKAGE, "bundled")
ROOT = INSTALLED_ROOT if os.path.isdir(INSTALLED_ROOT) else os.path.dirname(PACKAGE)
# The shipped files, in the order in which they run. Their form and their expected values are
# trusted, which saves a second, but only while a file has this checksum.
SHIPPED = {
    "examples.json": 0x3D11C5DE,
    "edges.json": 0xCC3DA332,
    "invalid.json": 0x8B4F0625,
    "largest.json": 0xCC4CE70C,
    "memo_keys.json": 0xEB5AB50D,
    "past_limits.json": 0x275A776E,
    "percents.json": 0x1B425E1F,
    "random.json": 0x0A70713C,
    "rounding.json": 0x60B0E6F5,
    "shortcuts.json": 0xDD6E517D,
}


class Bundle(NamedTuple):
    """What `run` judges a file on, if it is given no other cases."""

    cases: list[Case]
    added_count: int  # The last so many are the user's own additions.
    rules: Rules  # With the limit on the time for them all.


def solution(file_name: str) -> Submission:
    return read_submission(solution_path(file_name), f"solutions/{file_name}")


def solution_path(file_name: str) -> str:
    return os.path.join(ROOT, "solutions", file_name)


def solutions() -> list[Submission]:
    return [solution(name) for name in _file_names("solutions", ".py")]


def cases(strict: bool) -> list[Case]:
    return shipped_cases(strict) + added_cases()


def bundle(rules: Rules, on_warning: OnWarning = ignore) -> Bundle:
    added = added_cases(on_warning)
    all_cases = shipped_cases(rules.strict) + added
    return Bundle(all_cases, len(added), rules.for_bundled_cases(len(added)))


def shipped_cases(strict: bool) -> list[Case]:
    """Examples first, then the other legal inputs, then (if strict) the rest."""
    present = _file_names("cases", ".json")
    found: list[Case] = []
    for name in (name for name in SHIPPED if name in present):
        path = os.path.join(ROOT, "cases", name)
        text = read_text(path, "a case file", reader.MAX_FILE_MEGABYTES)
        if crc32(text.encode()) == SHIPPED[name]:
            found += map(_as_shipped, json.loads(text))
        else:
            found += reader.with_exact_answers(reader.parse(text, path))
    found.sort(key=lambda case: not case.input.is_legal)
    return [case for case in found if strict or case.input.is_legal]


def _as_shipped(case: dict[str, Any]) -> Case:
    question = Input(case["n"], case["k"], case["row"], case["column"])
    return Case(question, case["expected"], case["name"])


def added_cases(on_warning: OnWarning = ignore) -> list[Case]:
    """Those of any other .json file in cases/, read as --cases would read them."""
    names = [name for name in _file_names("cases", ".json") if name not in SHIPPED]
    paths = [os.path.join(ROOT, "cases", name) for name in names]
    return reader.read_all(paths, [], on_warning=on_warning)[0]


def unread_case_files() -> list[str]:
    folder = os.path.join(ROOT, "cases")
    read = [os.path.join(folder, name) for name in _file_names("cases", ".json")]
    return [path for path in reader.find_files(folder)[0] if path not in read]


def _file_names(folder: str, suffix: str) -> list[str]:
    path = os.path.join(ROOT, folder)
    names = os.listdir(path) if os.path.isdir(path) else []
    if found := sorted(name for name in names if name.endswith(suffix) and name[0] != "."):
        return found
    raise UsageError(f"{path}: the kit's {folder} are missing")
