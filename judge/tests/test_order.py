"""The order in which a hunt takes the legal inputs."""

from itertools import islice

import pytest

from judge import order
from judge.exact import legal_case
from judge.problem import LEGAL_INPUT_COUNT
from judge.tests.shortcuts import EXPRESSIONS, SHORTCUTS
from judge.verify import legal_inputs

SMALL_COUNT = 7 * sum(n * n for n in range(1, 7))


def test_every_legal_input_comes_once_with_the_small_and_the_corners_first():
    inputs = list(legal_inputs())
    assert len(inputs) == len(set(inputs)) == LEGAL_INPUT_COUNT
    assert all(question.is_legal for question in inputs)
    assert all(n <= 6 and k <= 6 for n, k, _, _ in inputs[:SMALL_COUNT])
    corners = {(n, 100, r, c) for n in (24, 25) for r in (0, n - 1) for c in (0, n - 1)}
    assert set(inputs[SMALL_COUNT : SMALL_COUNT + 8]) == corners
    assert list(islice(legal_inputs(), 2_000)) == inputs[:2_000]


def test_every_start_square_comes_next_and_then_every_n_and_k_cheapest_first():
    planned = order.planned()
    after_squares = SMALL_COUNT + 5_525 - 91 + 20  # Less the small boards, plus a few repeats.
    assert len({(n, r, c) for n, k, r, c in planned[:after_squares] if k}) == 5_525
    assert len({question[:2] for question in planned}) == 2_525
    costs = [order.work(question) for question in planned[after_squares:]]
    assert costs == sorted(costs) and len(costs) < 2_525


@pytest.mark.parametrize("text", EXPRESSIONS)
def test_each_wrong_shortcut_is_found_within_the_first_720_inputs(text):
    cases = map(legal_case, order.planned()[:720])
    assert any(abs(SHORTCUTS[text](*case.input) - case.expected) > 1e-5 for case in cases)
