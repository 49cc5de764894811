"""A wrong answer is given a name only if all its answers bear that out."""

import pytest

from judge import exact, kit
from judge.diagnose import mistakes
from judge.diagnose.diagnosis import Board
from judge.problem import Input
from judge.report.side_by_side import side_by_side
from judge.rules import Rules
from judge.tests.support import ROOT, solution

pytestmark = pytest.mark.budget(edits=0)

MOVES = "M = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]\n"
STYLES = {
    "top-down": """
def f(n, k, row, column):
    @cache
    def go(r, c, left):
        if not (0 <= r < n and 0 <= c < n): return 0
        return sum(go(r + a, c + b, left - 1) for a, b in M) / 8 if left else 1
    return go(row, column, k)
""",
    "counting": """
def f(n, k, row, column):
    at = {(row, column): 1}
    for _ in range(k):
        at, before = Counter(), at
        for (y, x), count in before.items():
            for r, c in ((y + a, x + b) for a, b in M):
                if 0 <= r < n and 0 <= c < n: at[r, c] += count
    return sum(at.values()) / 8**k
""",
    "pulling": """
def f(n, k, row, column):
    at = [[0] * n for _ in range(n)]
    at[row][column] = 1
    for _ in range(k):
        at, before = [[0] * n for _ in range(n)], at
        for y, x, (a, b) in product(range(n), range(n), M):
            r, c = y + a, x + b
            if 0 <= r < n and 0 <= c < n: at[y][x] += before[r][c] / 8
    return sum(map(sum, at))
""",
}
MUTANTS = [
    ("top-down", "(-2, -1)", "(-2, 1)", "moves", "(-2, 1) in place of (-2, -1)"),
    ("top-down", "(2, 1), ", "", "moves", "without the move (2, 1)"),
    ("counting", "(2, 1), ", "(2, 1), (2, 2), ", "moves", "an extra move, (2, 2)"),
    ("top-down", "r < n", "r <= n", "bounds", "rows end at n"),
    ("counting", "c < n", "c < n - 1", "bounds", "columns end at n - 2"),
    ("counting", "0 <= ", "", "bounds", "rows and columns have no lower bound"),
    ("pulling", "0 <= r", "0 < r", "bounds", "rows start at 1"),
    ("pulling", "0 <= c", "c", "bounds", "index -1 is the last"),
    ("pulling", "range(k)", "range(1, k)", "move count", "k - 1 moves"),
    ("counting", "range(k)", "range(k + 1)", "move count", "k + 1 moves"),
    ("top-down", "go(row, column", "go(row - 1, column - 1", "start", "(row - 1, column - 1)"),
    ("pulling", "[row][column]", "[row - 1][column - 1]", "start", "(row - 1, column - 1)"),
    ("top-down", " / 8", "", "divisor", "no division"),
    ("counting", "8**k", "(8 * k)", "divisor", "8 * k"),
    ("counting", "8**k", "(8 * k) if k else 1", "divisor", "8 * k"),
    ("counting", "8**k", "(8 ^ k)", "divisor", "8 ^ k"),
    ("counting", "8**k", "8", "divisor", "only once"),
    ("counting", "8**k", "8 ** (k + 1)", "divisor", "once too often"),
    ("top-down", "/ 8", "/ sum(go(r + a, c + b, 0) for a, b in M)", "divisor", "legal moves"),
    ("counting", "8**k", "8 ** (k - 1)", "divisor", "once too seldom"),
    ("counting", "range(k)", "range(1, k)", "move count", "k - 1 moves, over 8**k"),
    ("pulling", "range(k)", "range(k + 1)", "move count", "k + 1 moves."),
    ("top-down", "in M) / 8", "in M[:7]) / len(M[:7])", "moves", "without the move (-1, 2)"),
    ("top-down", "r < n", "r", "bounds", "rows have no upper bound"),
    (
        "top-down",
        "return go(row, column, k)",
        "return round(go(row, column, k))",
        "result",
        "whole",
    ),
    ("top-down", "if not (0", "if not left and not (0", "re-entry", "come back"),
    ("top-down", "return go(", "return 1 - go(", "result", "1 - p"),
    ("top-down", "return go(", "return 100 * go(", "result", "percents"),
    ("top-down", "/ 8", "// 8", "result", "rounded down"),
    ("pulling", "sum(map(sum, at))", "round(sum(map(sum, at)), 3)", "result", "3 places"),
]


def function(text):
    names = {}
    exec(
        "from collections import *\nfrom functools import *\nfrom itertools import *\n" + text,
        names,
    )
    return names["f"]


def output(f, question):
    try:
        return f(*question)
    except (ArithmeticError, IndexError):
        return None


def named(text):
    f = function(text)
    cases = kit.cases(strict=False)
    failing = next(case.input for case in cases if abs(f(*case.input) - case.expected) > 1e-5)
    answers = [output(f, probe) for probe in mistakes.PROBES]
    return mistakes.identify("knightProbability", answers, failing, f(*failing))


@pytest.mark.parametrize(("style", "old", "new", "kind", "words"), MUTANTS)
def test_each_kind_is_named(style, old, new, kind, words):
    mistake = named((MOVES + STYLES[style]).replace(old, new))
    assert mistake.kind == kind and words in mistake.text


@pytest.mark.parametrize(
    ("change", "words"), [("100 * p", "not rounded"), ("p", "not percents"), ("int(100 * p)", None)]
)
def test_the_mistakes_of_the_percent_form(change, words):
    percent = eval(f"lambda p: {change}")
    answers = [percent(exact.legal_case(probe).expected) for probe in mistakes.PROBES]
    mistake = mistakes.identify("solve", answers, Input(8, 2, 0, 0), percent(0.1875))
    assert words in mistake.text if words else mistake is None


@pytest.mark.parametrize(
    "change",
    [
        "return 0 if k > 20 else g(n, k, r, c)",
        "return 0",
        "return 1",
        "return 1 - g(n, k + 1, r, c)",
        "return 9 if (n, k, r, c) == (3, 2, 0, 0) else round(g(n, k, r, c), 2)",
        "return round(g(n, k, r, c), 5) if k < 20 else 0",
    ],
)
def test_no_name_where_only_some_answers_fit(change):
    assert named(f"{MOVES}{STYLES['top-down']}g = f\ndef f(n, k, r, c): {change}") is None


@pytest.mark.budget(every_small_input=0, smaller_input=0, probes=2)
def test_one_move_too_few_is_named_though_it_hangs_at_k_0(write, json_of):
    body = "while not k: pass\nreturn chance(n, k - 1, row, column)"
    assert json_of("run", write(solution(body)))[0]["failure"]["mistake"]["kind"] == "move count"


def test_a_tiny_error_under_strict_gets_no_name(write, json_of):
    path = write(solution("return chance(n, k, row, column) * (1 + 1e-7)"))
    assert json_of("run", path, "--strict")[0]["failure"]["mistake"] is None


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("divides_by_legal_moves", "divisor"),
        ("reenters_the_board", "re-entry"),
        ("aliased_rows", None),
    ],
)
def test_the_json_key(json_of, name, kind):
    (report,) = json_of("run", ROOT / f"solutions/rejected/wrong_answer/{name}.py")
    mistake = report["failure"]["mistake"]
    assert (mistake and (mistake["kind"], set(mistake))) == (kind and (kind, {"kind", "text"}))


def test_with_no_edit_the_report_leads_with_the_mistake_and_draws_the_board(output_of):
    shown = output_of("run", str(ROOT / "solutions/rejected/wrong_answer/move_listed_twice.py"))
    assert shown.index("(-2, 1) in place of (-2, -1)") < shown.index("Input:")
    assert "Fix:      Use just these eight moves" in shown
    assert "2 0.375* 0.25 0.125*| 2 0.25 0.25 0.25" in " ".join(shown.split())


def test_a_board_of_8_fits_as_counts(write, output_of):
    lines = output_of("run", write(solution("if (n, k, row) == (8, 1, 1): return 1"))).splitlines()
    assert "1 8* 8* 8* 8* 8* 8* 8* 8*| 1 3 4 6 6 6 6 4 3" in [" ".join(x.split()) for x in lines]
    wrapped = [line for line in lines if "--input" not in line]  # A command stays on one line.
    assert len(lines) <= 30 and all(len(line) <= 80 for line in wrapped)


@pytest.mark.parametrize("n", range(2, 9))
@pytest.mark.parametrize("value", [0.375, 0.123456, 12.0, 123.0, -0.5, 1e-30, 1234567.0])
def test_wide_values_never_run_together(n, value):
    lines = side_by_side(Board(n, 1, [value] * n * n), "knightProbability", Rules())
    assert lines or (n > 4 and value != 12.0)
    for line in lines[1:]:
        assert [len(side.split()) for side in line.split("|")] == [n + 1] * 2 and len(line) <= 80
