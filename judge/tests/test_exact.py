from fractions import Fraction
from itertools import product

import pytest

from judge import exact
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_K, LEGAL_N, Input, nearest_percents

LEAPS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]


def stays_on(n, row, column, walk):
    for down, right in walk:
        row, column = row + down, column + right
        if not (0 <= row < n and 0 <= column < n):
            return False
    return True


@pytest.mark.parametrize("n", range(1, 7))
def test_counts_match_an_enumeration_of_all_walks(n):
    for k, row, column in product(range(5), range(n), range(n)):
        count = sum(stays_on(n, row, column, walk) for walk in product(LEAPS, repeat=k))
        question = Input(n, k, row, column)
        assert exact.walks(question) == count
        assert exact.probabilities([question]) == [count / 8**k]
        assert exact.legal_case(question).expected == count / 8**k


@pytest.mark.parametrize("numbers", [(0, 0, 0, 0), (3, -1, 0, 0), (3, 0, 3, 0), (3, 0, 0, -1)])
def test_invalid_input_has_the_answer_0(numbers):
    assert exact.walks(Input(*numbers)) == 0
    assert exact.probabilities([Input(*numbers)]) == [0.0]


def test_answers_come_back_in_the_order_asked():
    inputs = [Input(8, 1, 1, 1), Input(3, 2, 0, 0), Input(8, 0, 0, 0), Input(8, 1, 0, 0)]
    assert exact.probabilities(inputs) == [0.5, 0.0625, 1.0, 0.25]


def test_percents_from_doubles_match_integer_rounding_on_every_legal_input():
    inputs = ties = 0
    for n in LEGAL_N:
        for k, counts in zip(LEGAL_K, exact.walk_counts(n), strict=False):
            inputs += len(counts)
            for count in set(counts):
                up, remainder = divmod(200 * count + 8**k, 2 * 8**k)
                assert nearest_percents(count / 8**k) == ((up,) if remainder else (up, up - 1))
                ties += 0 if remainder else counts.count(count)
    assert (inputs, ties) == (LEGAL_INPUT_COUNT, 1_085)
    assert inputs == 558_025


def test_smallest_legal_answer():
    assert Fraction(exact.walks(Input(3, 100, 0, 0)), 8**100) == Fraction(1, 4**100)
