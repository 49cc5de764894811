"""Each kind of slip is undone, by the smallest edit that passes."""

import pytest

from judge.tests.attempts import CACHED, COUNTING, SLIPS, TOP_DOWN, TWO_TABLES, attempt
from judge.tests.diagnose.mend.helpers import (
    mended,
)

# Each is mended just as it was before the slip.
UNDONE = [
    "the same offset twice",
    "a move of two by two",
    "no self",
    "no result",
    "k comes last",
    "shared rows",
    "the edge is left out",
    "the last row alone",
    "tables the wrong way round",
    "read from the landing",
    "no items",
    "not is missing",
    "arguments out of order",
    "all shared",
    "rounded",
    "brackets left out",
]


@pytest.mark.parametrize("name", UNDONE)
def test_the_slip_is_undone(name, few_cases):
    assert mended(attempt(name)) == SLIPS[name][0]


@pytest.mark.parametrize(
    ("right", "old", "new"),
    [
        (CACHED, "column, k)", "column, k + 1)"),
        (CACHED, "left == 0", "left < 0"),
        (CACHED, "left - 1", "left + 1"),
        (TWO_TABLES, "< n", "< 8"),
    ],
)
def test_of_the_edits_that_pass_the_smallest_is_shown(few_cases, right, old, new):
    assert mended(right.replace(old, new)) in (right, right.replace("left == 0", "left <= 0"))


@pytest.mark.parametrize("divisor", ["pow(8, k, 10**9 + 7)", "min(8**k, 1000)"])
def test_no_edit_passes_by_making_a_number_large_enough(few_cases, divisor):
    assert mended(COUNTING.replace("8**k", divisor), [(8, 30, 6, 4)]) is None


def test_a_missing_base_case_is_put_in(few_cases):
    assert mended(attempt("no base case")) == CACHED.replace("return 1.0", "return 1")


def test_a_docstring_in_the_helper_stays_first_and_costs_no_edit(few_cases):
    def documented(source):
        return source.replace("left):\n", 'left):\n            """It ends at left == 0."""\n')

    right = documented(CACHED.replace("return 1.0", "return 1"))
    assert mended(documented(attempt("no base case"))) == right


@pytest.mark.parametrize(
    "heading",
    [
        "def knightProbability(self, n, k, row, column, debug=False):",
        "def knightProbability(self, n, k, row=0, column=0, memo=None, *, debug=False):",
        "def knightProbability(self, n, k, row, column, /):",
        "def knightProbability(self, n, k, /, row, column):",
        "@staticmethod\n    def knightProbability(n, k, row, column, debug=False):",
    ],
)
def test_further_parameters_cost_no_edit(few_cases, heading):
    right = TWO_TABLES.replace("def knightProbability(self, n, k, row, column):", heading)
    assert mended(right.replace("range(k)", "range(n)")) == right


def test_a_line_is_moved_into_its_loop(few_cases):
    fresh = "curr = [[0.0] * n for _ in range(n)]\n"
    loop = "for step in range(k):\n"
    wrong = TWO_TABLES.replace(f"{loop}            {fresh}", f"{fresh}        {loop}")
    assert wrong != TWO_TABLES and mended(wrong) == TWO_TABLES


def test_a_key_gains_the_moves_left_and_its_type_hint_is_left_alone(few_cases):
    hinted = "memo: dict[tuple[int, int], float] = {}"
    wrong = attempt("a key without the moves left").replace("memo = {}", hinted)
    assert mended(wrong) == TOP_DOWN.replace("memo = {}", hinted)


def test_a_percent_file_is_mended(few_cases):
    right = CACHED.replace("knightProbability(self, n, k, row, column)", "solve(self, n, x, y, k)")
    right = right.replace("stay(row, column, k)", "int(100 * stay(x, y, k))")
    assert mended(right.replace("left - 1", "left")) == right
