"""A solution is read however it was saved."""

import pytest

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
