"""A memo's key whose parts run together becomes the tuple of the same values."""

import pytest

from judge.diagnose.mend import edits, search
from judge.tests.diagnose.mend.helpers import mended
from judge.tests.support import ROOT, solution

IN_A_VARIABLE = "key = {0}\nif key not in memo:\n    memo[key] = 1"
AT_EACH_USE = "if {0} not in memo:\n    memo[{1}] = memo.get({0}, 1)"
FROM_A_FUNCTION = "def key(r, c, left):\n    return {0}\nmemo[key(row, column, k)] = 1"


def first_edit(body):
    return next(edits.candidates(search._editable(solution(body))))


@pytest.mark.parametrize("use", [IN_A_VARIABLE, AT_EACH_USE, FROM_A_FUNCTION])
@pytest.mark.parametrize(
    "key",
    [
        'f"{r}{c}{left}"',
        'f"{r},{c}{left}"',
        "str(r) + str(c) + str(left)",
        'str(r) + "-" + str(c) + str(left)',
        "int(str(r) + str(c) + str(left))",
        '"".join(map(str, [r, c, left]))',
        '"{}{}{}".format(r, c, left)',
        '"%d%d%d" % (r, c, left)',
        "r * 100 + c * 10 + left",
        "100 * r + 10 * c + left",
        "r * n * n + n * c + left",
        "(r * 8 + c) * 8 + left",
        "r << 8 | c << 4 | left",
    ],
)
def test_the_tuple_is_the_first_edit_to_be_tried(key, use):
    as_a_tuple = use.format("(r, c, left)", "r, c, left")
    assert first_edit(use.format(key, key)) == solution(as_a_tuple)


def test_keys_with_other_values_change_together_and_a_plain_sum_stays():
    body = "dp = {{{}: 1}}\nnew[{}] += dp[{}] * weight[r + dr]"
    glued = body.format('f"{row}{column}"', 'f"{r + dr}{c + dc}"', 'f"{r}{c}"')
    assert first_edit(glued) == solution(body.format("(row, column)", "r + dr, c + dc", "r, c"))


def test_the_rejected_file_is_mended_though_it_fails_only_on_a_large_board(few_cases):
    source = (ROOT / "solutions/rejected/wrong_answer/glued_memo_key.py").read_text("utf-8")
    expected = source.replace('f"{r}{c}{left}"', "(r, c, left)")
    assert mended(source, [(25, 12, 12, 12)]) == expected
