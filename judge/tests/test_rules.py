"""Where each standard draws the line."""

import pytest

from judge.rules import Rules
from judge.tests.support import judged


@pytest.mark.parametrize(
    ("strict", "output", "expected", "passes"),
    [
        (False, 0.500009, 0.5, True),
        (False, 0.500011, 0.5, False),
        (False, 0.0, 9e-6, True),
        (True, 0.0, 1e-61, False),
        (True, 1e-61 * (1 + 9e-10), 1e-61, True),
        (True, 1e-61 * (1 - 11e-10), 1e-61, False),
        (True, 9e-301, 0.0, True),
        (True, 2e-300, 0.0, False),
    ],
)
def test_tolerance(strict, output, expected, passes):
    rules = Rules(strict)
    assert (rules.error(output, expected) <= rules.tolerance) == passes


@pytest.mark.parametrize(("percent", "passes"), [(12, 1), (13, 1), (12.5, 0), (14, 0), (0.125, 0)])
def test_either_neighbour_of_a_percent_tie_passes(percent, passes):
    source = f"class Solution:\n    def solve(self, n, x, y, k): return {percent}"
    assert judged(source, [(4, 2, 0, 0)]).passed == passes
