"""A case file that a release has read opens, whole, in every later one.

corpus/version_1 was read by commit 6de2e90, version_2 by 2659f94, version_3 by 99a206b, and
version_4 by da6d7d0.
corpus/cases.json has what each file gave: n, k, row, column, and any stated answer.
Add files; never change one.
"""

import json
from pathlib import Path

import pytest

from judge import reader

CORPUS = Path(__file__).parent / "corpus"
GIVES = json.loads((CORPUS / "cases.json").read_text("utf-8"))


@pytest.mark.parametrize("name", GIVES)
def test_file_gives_the_same_cases(name):
    cases = reader.read_file(str(CORPUS / name))
    claims = [[] if case.expected is None else [case.expected] for case in cases]
    assert [[*case.input, *claim] for case, claim in zip(cases, claims, strict=True)] == GIVES[name]


def test_every_file_is_listed():
    assert {str(path.relative_to(CORPUS)) for path in CORPUS.glob("*/*")} == set(GIVES)


def test_a_folder_takes_every_suffix_of_version_1():
    found, passed_over = reader.find_files(str(CORPUS / "version_1"))
    assert {Path(path).suffix for path in found} == {
        ".json",
        ".jsonl",
        ".ndjson",
        ".txt",
        ".TXT",
        ".in",
    }
    assert passed_over == []
