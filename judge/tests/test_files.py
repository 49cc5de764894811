"""A solution is read however it was saved."""

from pathlib import Path

import pytest

from judge import files, reader
from judge.files import read_submission
from judge.tests.support import (
    judged,
    solution,
)

RIGHT = solution()


COMMENTED = "# 骑士\n" + RIGHT
SAVED_AS = {
    "BOM and CRLF": COMMENTED.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": COMMENTED.encode("utf-16"),
    "UTF-16 with no mark": COMMENTED.encode("utf-16-be"),
    "GBK comment": COMMENTED.encode("gbk"),
    "declared Latin-1": ("# coding: latin-1\n" + solution("text = 'é'")).encode("latin-1"),
    "declared nonsense": b"# coding: klingon \xe9\n" + RIGHT.encode(),
}


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_accepted_however_it_was_saved(write, data):
    assert judged(read_submission(write(data))).failure is None


def test_the_public_readers_take_a_path_as_they_take_its_text(write):
    mine = Path(write("pass", "solutions/mine.py"))
    cases = Path(write("# n x y k\n3 0 0 2", "cases/mine.txt"))
    readers = [
        (files.read_submission, mine),
        (files.read_submissions, mine),
        (files.read_submissions, mine.parent),
        (reader.read_file, cases),
        (lambda path: reader.read_all([path], []), cases),
        (lambda path: reader.read_all([path], []), cases.parent),
        (lambda path: reader.parse("3 2 0 0", path), cases),
    ]
    for read, path in readers:
        assert read(path) == read(str(path))
    with pytest.raises(files.UsageError, match=r"mine\.py, line 1: 'pass' is not a case"):
        reader.read_file(mine)
