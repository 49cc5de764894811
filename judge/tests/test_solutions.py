"""Every file in solutions/, added ones too, called directly, with none of the judge's pre-imports.

The editorial lists what these tests ask, under "Adding or changing one". Keep the two in step.
"""

import ast
import random
import runpy
import sys
import tracemalloc
from itertools import count, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import exact, kit, reader
from judge.problem import LEGAL_K, LEGAL_N, Input, nearest_percents, percent_rounded_down
from judge.tests.support import (
    CHECKOUT,
    SHIPPED_SOLUTIONS,
    cli_json,
)

FILES = sorted((CHECKOUT / "solutions").glob("[!.]*.py"))
CLASSES = {path.stem: runpy.run_path(str(path))["Solution"] for path in FILES}
PROBABILITY = {
    name: lambda *given, solution=solution: float(solution().knightProbability(*given))
    for name, solution in CLASSES.items()
    if hasattr(solution, "knightProbability")
}
packed = PROBABILITY["packed"]
percent = CLASSES["percent"]().solve
each_probability = pytest.mark.parametrize("answer", PROBABILITY.values(), ids=PROBABILITY)

CASE_FILES = sorted((CHECKOUT / "cases").glob("[!.]*.json"))
ADDED, _ = reader.read_all([str(path) for path in CASE_FILES if path.name not in kit.SHIPPED], [])
CASES = kit.shipped_cases(strict=True) + ADDED
with_time_for_added_cases = pytest.mark.timeout(300 + 2 * len(ADDED))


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
        output = CLASSES[name]().solve(n, row, column, k)
        nearest = nearest_percents(case.expected)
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


def fresh_packed():
    """With nothing kept from earlier tests."""
    return runpy.run_path(str(CHECKOUT / "solutions/packed.py"))["Solution"]().knightProbability


@pytest.mark.parametrize("seed", range(3))
def test_packed_gives_the_same_answers_in_any_order(seed):
    questions = [case.input for case in CASES]
    answer = fresh_packed()
    in_order = {question: answer(*question) for question in questions}
    random.Random(seed).shuffle(questions)
    answer = fresh_packed()
    assert {question: answer(*question) for question in questions} == in_order


@pytest.mark.parametrize("n", [4, 9, 25])
@pytest.mark.parametrize("k", [100, 101, 400])
def test_packed_answers_a_long_k_after_a_short_one_as_it_does_at_first(n, k):
    answer = fresh_packed()
    answer(n, 1, 0, 0)
    assert answer(n, k, 0, 1) == fresh_packed()(n, k, 0, 1)


def test_packed_keeps_under_2_mb_and_nothing_past_the_limits():
    answer = fresh_packed()
    tracemalloc.start()
    try:
        for n in LEGAL_N:
            answer(n, 100, 0, 0)
        legal, _ = tracemalloc.get_traced_memory()
        for n, k in [(26, 100), (60, 50), (25, 101), (8, 1000)]:
            answer(n, k, 0, 0)
        past, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert legal < 2_000_000 and past - legal < 10_000


def test_packed_is_right_after_an_interruption_at_any_line():
    def interrupted_after(lines):
        steps = count()

        def trace(frame, event, argument):
            # Other code can run meanwhile, as when the garbage collector closes an old generator.
            if frame.f_globals is not answer.__globals__:
                return None
            if next(steps) == lines:
                raise KeyboardInterrupt
            return trace

        answer = fresh_packed()
        answer(6, 1, 0, 0)
        with pytest.raises(KeyboardInterrupt):
            sys.settrace(trace)  # Python takes it off again when it raises.
            answer(6, 9, 0, 0)
        return [answer(6, k, 0, 0) for k in range(12)]

    exact_answers = close_to(exact.probabilities([Input(6, k, 0, 0) for k in range(12)]))
    assert all(interrupted_after(lines) == exact_answers for lines in range(80))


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
