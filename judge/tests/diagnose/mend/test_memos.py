"""A missing memo is added in the same diff as a slip."""

import pytest

from judge.diagnose.mend import memos
from judge.tests import slow
from judge.tests.attempts import CACHED, COUNTING, TOP_DOWN
from judge.tests.support import (
    applied,
    judged,
)

pytestmark = pytest.mark.usefixtures("few_cases")
LARGE = ("--input", "8 30 6 4")
WITH_A_MEMO = CACHED.replace("lru_cache(None)", "cache")


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("0 <= i < n", "0 <= i <= n"),
        ("left - 1) / 8", "left - 1)"),
        ("total +=", "total ="),
        ("left - 1", "left"),  # It never ends, so it shows no growth.
    ],
)
def test_a_slip_and_the_missing_memo_come_in_one_diff(write, json_of, right, slip):
    source = slow.NO_MEMO.replace(right, slip)
    failure = json_of("run", write(source))[0]["failure"]
    mended = applied(source, **failure["edit"])
    assert "@cache" in mended and not judged(mended, [(3, 2, 0, 0), (8, 30, 6, 4)]).failure
    assert "too slow" not in failure["message"] and "each call" not in failure["message"]


def test_so_they_do_when_a_limit_comes_first(write, json_of):
    source = slow.NO_MEMO.replace("0 <= i < n", "0 <= i <= n")
    (report,) = json_of("run", write(source), *LARGE)
    assert report["verdict"] == "Time Limit Exceeded"
    assert applied(source, **report["failure"]["edit"]) == WITH_A_MEMO


def test_a_memo_that_is_written_by_hand_is_mended_and_not_replaced(write, json_of):
    source = TOP_DOWN.replace("(x, y, steps)", "(x, y)")
    assert applied(source, **json_of("run", write(source))[0]["failure"]["edit"]) == TOP_DOWN


def test_a_power_typed_for_a_product_is_mended(write, json_of):
    right = COUNTING.replace("8**k", "(1 << 3 * k)")
    source = right.replace("3 * k", "3 ** k")
    assert applied(source, **json_of("run", write(source))[0]["failure"]["edit"]) == right


@pytest.mark.parametrize(
    "block",
    [
        "match left:\n    case _:\n        {}",
        "try:\n    1 / 0\nexcept ZeroDivisionError:\n    {}",
    ],
    ids=["match", "except"],
)
def test_a_recursion_gets_its_memo_under_any_block(write, json_of, block):
    call = "total += stay(i + di, j + dj, left - 1) / 8"
    nested = block.format(call).replace("\n", "\n" + " " * 20)
    source = slow.NO_MEMO.replace(call, nested)
    failure = json_of("run", write(source), *LARGE, "--time-limit=1")[0]["failure"]
    assert applied(source, **failure["edit"]) == WITH_A_MEMO.replace(call, nested) != WITH_A_MEMO


@pytest.mark.parametrize(
    ("top", "missing"),
    [
        ("", "from functools import cache"),
        ("from functools import lru_cache  # Not cache.\n", "from functools import cache"),
        ("import functools\n", "from functools import cache"),
        ("from functools import reduce, cache\n", ""),
        ("from functools import (\n    cache,\n)\n", ""),
        ("from functools import *\n# @lc code=begin\n", ""),
    ],
)
def test_the_import_that_it_needs_elsewhere_is_named(top, missing):
    assert memos.missing_import(top + slow.NO_MEMO, top + WITH_A_MEMO) == missing
    assert memos.missing_import(top + WITH_A_MEMO, top + WITH_A_MEMO + "n = 1") == ""


def test_in_the_text_and_in_the_json(write, output_of, json_of):
    words = "run", write(slow.NO_MEMO.replace("total +=", "total ="))
    line = "Outside LeetCode, it needs: from functools import cache\n"
    assert line in output_of(*words) and line in json_of(*words)[0]["failure"]["message"] + "\n"
