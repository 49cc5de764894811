"""Every file in solutions/, added ones too, called directly, with none of the judge's pre-imports.

The editorial lists what these tests ask, under "Adding or changing one". Keep the two in step.
"""

import ast
import runpy
import sys
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import exact, kit, reader
from judge.problem import LEGAL_K, LEGAL_N, Input, nearest_percents, percent_rounded_down
from judge.tests.support import CHECKOUT, SHIPPED_SOLUTIONS, cli_json

FILES = sorted((CHECKOUT / "solutions").glob("[!.]*.py"))
CLASSES = {path.stem: runpy.run_path(str(path))["Solution"] for path in FILES}
PROBABILITY = {
    name: lambda *given, solution=solution: float(solution().knightProbability(*given))
    for name, solution in CLASSES.items()
    if hasattr(solution, "knightProbability")
}
packed, percent = PROBABILITY["packed"], CLASSES["percent"]().solve
each_probability = pytest.mark.parametrize("answer", PROBABILITY.values(), ids=PROBABILITY)

CASE_FILES = sorted((CHECKOUT / "cases").glob("[!.]*.json"))
ADDED, _ = reader.read_all([str(path) for path in CASE_FILES if path.name not in kit.SHIPPED], [])
CASES = kit.shipped_cases(strict=True) + ADDED
with_time_for_added_cases = pytest.mark.timeout(60 + 2 * len(ADDED))


def close_to(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-300)


@st.composite
def inputs(draw, max_n=10, max_k=12):
    n = draw(st.integers(1, max_n))
    square = st.integers(0, n - 1)
    return Input(n, draw(st.integers(0, max_k)), draw(square), draw(square))


@with_time_for_added_cases
@pytest.mark.parametrize("name", PROBABILITY)
def test_every_case(name):
    for case in CASES:
        output = CLASSES[name]().knightProbability(*case.input)
        assert float(output) == close_to(case.expected), case
        assert type(output) is float or f"{name}.py" not in SHIPPED_SOLUTIONS, case


@with_time_for_added_cases
@pytest.mark.parametrize("name", [name for name in CLASSES if name not in PROBABILITY])
def test_percent_on_every_case(name):
    for case in CASES:
        n, k, row, column = case.input
        output, nearest = CLASSES[name]().solve(n, row, column, k), nearest_percents(case.expected)
        assert output in (*nearest, percent_rounded_down(case.expected)), case
        assert (type(output), output) == (int, nearest[0]) or name != "percent", case


@with_time_for_added_cases
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_judge_accepts_it(path):
    (report,) = cli_json("run", path, "--strict", "--time-limit", "20", cwd=CHECKOUT)
    assert report["failure"] is None


@each_probability
@settings(max_examples=30)
@given(inputs())
def test_the_eight_symmetries(answer, question):
    n, k, row, column = question
    expected = close_to(answer(*question))
    for r, c in product((row, n - 1 - row), (column, n - 1 - column)):
        assert answer(n, k, r, c) == expected
        assert answer(n, k, c, r) == expected


@each_probability
@settings(max_examples=50)
@given(inputs())
def test_never_rises_with_k(answer, question):
    assert 0 <= answer(*question._replace(k=question.k + 1)) <= answer(*question) * (1 + 1e-9)


@settings(max_examples=50)
@given(inputs(max_n=16, max_k=30))
def test_solutions_agree_and_path_count_is_correctly_rounded(question):
    n, k, row, column = question
    nearest = PROBABILITY["path_count"](*question)
    assert nearest == exact.walks(question) / 8**k
    assert [answer(*question) for answer in PROBABILITY.values()] == close_to(
        [nearest] * len(PROBABILITY)
    )
    assert percent(n, row, column, k) == nearest_percents(nearest)[0]


def test_packed_holds_its_precision_in_the_corners_where_it_is_hardest():
    for n, k in product(LEGAL_N, LEGAL_K):
        assert packed(n, k, 0, 0) == close_to(exact.legal_case(Input(n, k, 0, 0)).expected), (n, k)


@pytest.mark.parametrize(
    "question", [Input(6, 503, 0, 0), Input(69, 24, 0, 0), Input(70, 47, 0, 0)]
)
def test_packed_holds_its_precision_past_the_limits(question):
    assert [packed(*question)] == close_to(exact.probabilities([question]))


def test_no_square_is_safer_than_the_centre_as_packed_assumes():
    for n in LEGAL_N[3:]:
        for _, counts in zip(LEGAL_K, exact.walk_counts(n), strict=False):
            assert counts[n // 2 * n + n // 2] == max(counts)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_file_is_ready_to_paste(path):
    tree = ast.parse(path.read_text("utf-8"))
    header = ast.get_docstring(tree) or ""
    missing = [part for part in ("Idea:", "Time:", "Memory:") if part not in header]
    assert not missing, f"{path.name} must open with a docstring that has Idea:, Time: and Memory:"
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            assert node.module.split(".")[0] in sys.stdlib_module_names
        if isinstance(node, ast.Import):
            assert {alias.name.split(".")[0] for alias in node.names} <= sys.stdlib_module_names
    assert "setrecursionlimit" not in ast.unparse(tree)
