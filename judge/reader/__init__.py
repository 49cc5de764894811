"""Cases from files, folders and pasted text. Anything unclear is a CaseError, never a guess."""

import os
import re
from collections.abc import Sequence

from judge import exact
from judge.files import read_text
from judge.problem import Case
from judge.reader import json_form
from judge.reader.fields import CaseError, StatedCase
from judge.rules import ABSOLUTE_TOLERANCE

MAX_FILE_MEGABYTES = 16
SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".in")
MARKDOWN_FENCE = re.compile(r"(?m)^```[a-z]*$")


def parse(text: str, origin: str) -> list[StatedCase]:
    """At least one case, from JSON or LeetCode's text."""
    text = text.replace("\ufeff", "").replace("\r", "")  # Joined files keep their marks.
    text = MARKDOWN_FENCE.sub("", text)
    if text.lstrip().startswith(("[", "{")):
        return list(json_form.parse(text, origin))
    from judge.reader import text_form  # Its patterns take a while to compile.

    if cases := list(text_form.parse(text, origin)):
        return cases
    raise CaseError(origin, "no cases found")


def read_file(path: str) -> list[StatedCase]:
    return parse(read_text(path, "a case file", MAX_FILE_MEGABYTES), path)


def find_files(path: str) -> tuple[list[str], list[str]]:
    """The case files at a path, and the files in a folder that were passed over."""
    folder = os.path.expanduser(path)
    if not os.path.isdir(folder):
        return [path], []
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise CaseError(path, f"cannot read the folder: {error.strerror}") from None

    found, passed_over = [], []
    for name in names:
        entry = os.path.join(folder, name)
        if name.startswith(".") or name.lower().startswith("readme"):
            continue
        if os.path.isdir(entry) and not os.path.islink(entry):  # Links could lead in a circle.
            deeper = find_files(entry)
            found += deeper[0]
            passed_over += deeper[1]
        elif name.lower().endswith(SUFFIXES):
            found.append(entry)
        else:
            passed_over.append(entry)
    return found, passed_over


def read_all(paths: Sequence[str], texts: Sequence[str]) -> tuple[list[Case], list[str]]:
    """A user's cases with their exact answers, and the files in folders that were passed over."""
    stated, passed_over = [], []
    for path in paths:
        files, others = find_files(path)
        if not files:
            raise CaseError(path, f"no cases: no file in it ends in {', '.join(SUFFIXES)}")
        stated += [case for file in files for case in read_file(file)]
        passed_over += others
    stated += [case for text in texts for case in parse(text, "--input")]
    return with_exact_answers(stated), passed_over


def with_exact_answers(stated: Sequence[StatedCase]) -> list[Case]:
    """Refuses a wrong expected value, so that no solution is blamed for it."""
    cases = []
    answers = exact.probabilities([case.input for case in stated])
    for case, answer in zip(stated, answers, strict=True):
        if case.expected is not None and abs(case.expected - answer) > ABSOLUTE_TOLERANCE:
            cause = f"expected {case.expected!r} is wrong: the exact answer is {answer!r}"
            raise CaseError(case.place, f"{cause} for {case.input}")
        cases.append(Case(case.input, answer, case.name or case.place))
    return cases
