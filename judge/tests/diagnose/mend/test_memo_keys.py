"""A memo's bad key becomes the tuple of its function's parameters, or of the same values."""

import textwrap

import pytest

from judge.diagnose.mend import edits
from judge.diagnose.mend.code import editable
from judge.tests.diagnose.mend.helpers import mended
from judge.tests.support import ROOT, diagnosed, solution, timed_out

IN_A_VARIABLE = "key = {0}\nif key not in memo:\n    memo[key] = 1"
AT_EACH_USE = "if {0} not in memo:\n    memo[{1}] = memo.get({0}, 1)"
FROM_A_FUNCTION = "def key(r, c, left):\n    return {0}\nmemo[key(row, column, k)] = 1"


def first_edit(body):
    return next(edits.candidates(editable(solution(body))))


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
        '"".join(str(each) for each in (r, c, left))',
        '"{}{}{}".format(r, c, left)',
        '"%d%d%d" % (r, c, left)',
        "r * 100 + c * 10 + left",
        "100 * r + 10 * c + left",
        "r * n * n + n * c + left",
        "(r * 8 + c) * 8 + left",
        "r << 8 | c << 4 | left",
    ],
)
def test_outside_a_recursion_the_tuple_of_the_same_values_is_tried_first(key, use):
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


RECURSION = """\
STEPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
{top}
class Solution:
    def knightProbability(self, n, k, row, column):
        memo = {{}}
        def stay(r, c, left):
            if not (0 <= r < n and 0 <= c < n):
                return 0
            if left == 0:
                return 1
{body}
        return stay(row, column, k)
"""
ONWARD = "sum(stay(r + a, c + b, left - 1) for a, b in STEPS) / 8"
MEMOS = {
    "a variable": "key = {0}\nif key not in memo:\n    memo[key] = ONWARD\nreturn memo[key]",
    "each use": "if {0} not in memo:\n    memo[{1}] = ONWARD\nreturn memo.get({0})",
    "a walrus": "if (key := {0}) in memo.keys():\n    return memo[key]\n"
    "return memo.setdefault(key, ONWARD)",
}
REMEMBER = """
def remember(function):
    seen = {{}}
    def wrapper({}):
        key = {}
        if key not in seen:
            seen[key] = function({})
        return seen[key]
    return wrapper
"""


def recursion(body, top=""):
    indented = textwrap.indent(body.replace("ONWARD", ONWARD), " " * 12)
    return RECURSION.format(top=top, body=indented)


def first_edit_to(source):
    return next(edits.candidates(editable(source)))


@pytest.mark.parametrize("memo", MEMOS.values(), ids=MEMOS)
@pytest.mark.parametrize(
    "key",
    [
        "[r, c, left]",
        "{r, c, left}",
        "frozenset((r, c, left))",
        "r + c + left",
        "r * c * left",
        "hash((r, c))",
        "tuple(sorted([r, c, left]))",
        'f"{r}{c}"',
        'f"{r}{c}{left}"',
        "left",
    ],
)
def test_in_a_recursion_any_key_gets_the_parameters_first(memo, key):
    right = recursion(memo.format("(r, c, left)", "r, c, left"))
    assert first_edit_to(recursion(memo.format(key, key))) == right


@pytest.mark.parametrize("stored", ["left, r, c", "r, c", 'f"{r},{c},{left}"'])
def test_a_memo_that_is_stored_under_another_key_is_mended_and_not_replaced(few_cases, stored):
    memo = "if (r, c, left) in memo:\n    return memo[r, c, left]\nmemo[{}] = p = ONWARD\nreturn p"
    source = recursion(memo.format(stored))
    found = diagnosed(timed_out(source, lambda result: result.case_failure, [(8, 30, 6, 4)]))
    assert found.edit.applied_to(source) == recursion(memo.format("r, c, left"))


@pytest.mark.parametrize(
    ("parameters", "key", "meant"),
    [("*args", '"".join(map(str, args))', "args"), ("a, b, m", "a + b + m", "(a, b, m)")],
)
def test_in_a_wrapper_the_key_is_its_arguments(few_cases, parameters, key, meant):
    def decorated(its_key):
        source = recursion("return ONWARD", REMEMBER.format(parameters, its_key, parameters))
        return source.replace("memo = {}", "@remember")

    assert mended(decorated(key), [(25, 12, 12, 12)]) == decorated(meant)


def test_a_function_for_keys_is_mended_and_stays_in_use():
    def with_a_helper(key):
        top = f"def key_of(x, y, moves):\n    return {key}"
        return recursion(MEMOS["a variable"].format("key_of(r, c, left)"), top)

    assert first_edit_to(with_a_helper("x + y + moves")) == with_a_helper("(x, y, moves)")


def test_a_key_that_is_built_in_steps_is_replaced_where_it_is_used(few_cases):
    source = recursion(MEMOS["a variable"].format("str(r)\nkey += str(c)"))
    uses = "if (r, c, left) not in memo:", "memo[r, c, left] = sum", "return memo[r, c, left]"
    edited = mended(source)
    assert all(use in edited for use in uses)


def test_what_is_only_handed_down_is_no_part_of_the_key():
    def handing_down(key):
        source = recursion(MEMOS["a variable"].format(key)).replace(
            "in STEPS) / 8", "in steps) / 8"
        )
        source = source.replace("def stay(r, c, left)", "def stay(r, c, left, memo, steps)")
        return source.replace("- 1)", "- 1, memo, steps)").replace("n, k)", "n, k, memo, STEPS)")

    assert first_edit_to(handing_down("r + c")) == handing_down("(r, c, left)")


def test_a_table_of_tables_gets_no_tuple_at_each_level():
    source = recursion("if c not in memo[r]:\n    memo[r][c] = ONWARD\nreturn memo[r][c]")
    candidates = edits.candidates(editable(source))
    assert not any("[r, c, left][r, c, left]" in each for each in candidates)


@pytest.mark.parametrize(
    ("old", "new", "is_shown"),
    [
        ("return 0.5", "return 0", True),
        ("key = (r, c, left)", "key = (r, c, left, c)", False),
        ("hit = memo.get(key)", "hit = None", False),
        ("if hit is not None", "if hit is False", False),
        ("memo[key] = p", "memo[r] = p", False),
    ],
)
@pytest.mark.budget(growth_with_k=0, deciding_call=0)
def test_no_diff_adds_a_cache_and_changes_the_files_own_memo(
    monkeypatch, few_cases, budget, old, new, is_shown
):
    """The memo is made afresh in each call, so only a cache makes it quick."""
    body = (
        "memo = {}\nkey = (r, c, left)\nhit = memo.get(key)\nif hit is not None:\n    return hit\n"
    )
    right = recursion(f"{body}p = ONWARD\nmemo[key] = p\nreturn p")
    source = right.replace("return 0", "return 0.5")
    cached = right.replace("        def stay", "        @cache\n        def stay")
    offered = cached.replace(old, new)
    monkeypatch.setattr(edits, "candidates", lambda code: iter([offered] * ("@" in code.source)))
    result = timed_out(source, lambda result: result.case_failure, [(8, 30, 6, 4)])
    edit = diagnosed(result, budget).edit
    assert (edit and edit.applied_to(source)) == (offered if is_shown else None)
