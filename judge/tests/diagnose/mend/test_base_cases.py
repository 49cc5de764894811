"""Base cases in the wrong order get the edit that puts the bounds first."""

import textwrap

import pytest

from judge.tests.diagnose.mend.helpers import mended
from judge.tests.support import ROOT, applied

pytestmark = pytest.mark.usefixtures("few_cases")
OFF = "if not inside(r, c):\n    return 0\n"
DONE = "if left == 0:\n    return 1\n"
NONE_LEFT = "if not left:\n    return 1\n"
KNOWN = "if (r, c, left) in memo:\n    return memo[r, c, left]\n"
STEPS = "sum(stay(r + a, c + b, left - 1) for a, b in MOVES) / 8"
REST = f"return {STEPS}\n"
PUT_IN = "if not (0 <= r < n and 0 <= c < n):\n    return 0\n"
UNDER_AN_IF = f"if inside(r, c):\n    {REST}return 0\n"
IN_THE_LOOP = """total = 0
for a, b in MOVES:
    if 0 <= r + a < n and 0 <= c + b < n:
        total += stay(r + a, c + b, left - 1) / 8
return total
"""


def recursion(body, start="k"):
    return f"""MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
class Solution:
    def knightProbability(self, n, k, row, column):
        memo = {{}}
        def inside(r, c): return min(r, c) >= 0 and max(r, c) < n
        @cache
        def stay(r, c, left):
{textwrap.indent(body, " " * 12)}        return stay(row, column, {start})
"""


ORDERS = {
    "side by side": (DONE + OFF + REST, OFF + DONE + REST),
    "not left": (NONE_LEFT + OFF + REST, OFF + NONE_LEFT + REST),
    "elif": (f"{DONE}el{OFF}else:\n    {REST}", f"{OFF}el{DONE}else:\n    {REST}"),
    "a memo between": (DONE + KNOWN + OFF + REST, OFF + KNOWN + DONE + REST),
    "on one line": (
        f"if(left == 0): return 1  # Done.\n{OFF}{REST}",
        f"{OFF}if(left == 0): return 1  # Done.\n{REST}",
    ),
    "the rest under an if": (DONE + UNDER_AN_IF, PUT_IN + DONE + UNDER_AN_IF),
    "in an expression": (
        f"{DONE}return {STEPS} if inside(r, c) else 0\n",
        f"{PUT_IN}{DONE}return {STEPS} if inside(r, c) else 0\n",
    ),
}


@pytest.mark.parametrize(("wrong", "right"), ORDERS.values(), ids=ORDERS)
def test_the_bounds_come_first(wrong, right):
    assert mended(recursion(wrong)) == recursion(right)


def test_so_they_do_when_the_moves_are_counted_up():
    def counting_up(body):
        return recursion(body.replace("== 0", "== k").replace("- 1", "+ 1"), start="0")

    assert mended(counting_up(DONE + OFF + REST)) == counting_up(OFF + DONE + REST)


def test_and_when_the_memo_is_missing_too(json_of):
    path = ROOT / "solutions/rejected/wrong_answer/no_memo_and_one_slip.py"
    source = applied(path.read_text(), **json_of("run", path)[0]["failure"]["edit"])
    assert source.index("@cache") < source.index("0 <= r < n") < source.index("left == 0")


def test_a_slip_in_a_check_that_is_in_its_right_place_is_mended_there():
    right = recursion(DONE + IN_THE_LOOP)
    assert mended(right.replace("r + a < n", "r + a <= n")) == right


@pytest.mark.budget(edits=0)
def test_with_no_edit_the_advice_has_the_order(write, json_of):
    message = json_of("run", write(recursion(DONE + OFF + REST)))[0]["failure"]["message"]
    assert "k - 1 moves" in message and "checks the bounds first, and only then" in message
