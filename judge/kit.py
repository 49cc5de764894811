"""The solutions and cases that come with the judge."""

import os

from judge import reader
from judge.files import Submission, UsageError, read_submission
from judge.problem import Case
from judge.reader.fields import StatedCase

PACKAGE = os.path.dirname(os.path.abspath(__file__))
# A wheel carries them inside the package; a checkout has them beside it.
INSTALLED_ROOT = os.path.join(PACKAGE, "bundled")
ROOT = INSTALLED_ROOT if os.path.isdir(INSTALLED_ROOT) else os.path.dirname(PACKAGE)
EXAMPLES = "examples.json"


def solution(file_name: str) -> Submission:
    return read_submission(os.path.join(ROOT, "solutions", file_name), f"solutions/{file_name}")


def solutions() -> list[Submission]:
    return [solution(name) for name in _file_names("solutions", ".py")]


def cases(strict: bool) -> list[Case]:
    """Examples first, then the other legal inputs, then (if strict) the rest."""
    stated: list[StatedCase] = []
    for name in sorted(_file_names("cases", ".json"), key=lambda name: name != EXAMPLES):
        stated += reader.read_file(os.path.join(ROOT, "cases", name))
    stated.sort(key=lambda case: not case.input.is_legal)
    return [_trusted(case) for case in stated if strict or case.input.is_legal]


def _trusted(case: StatedCase) -> Case:
    if case.expected is None:
        return reader.with_exact_answers([case])[0]
    return Case(case.input, case.expected, case.name or case.place)


def _file_names(folder: str, suffix: str) -> list[str]:
    path = os.path.join(ROOT, folder)
    names = os.listdir(path) if os.path.isdir(path) else []
    if found := sorted(name for name in names if name.endswith(suffix) and name[0] != "."):
        return found
    raise UsageError(f"{path}: the kit's {folder} are missing")
