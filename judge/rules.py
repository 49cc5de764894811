"""What a solution is held to: a standard of accuracy, and limits on time and memory."""

from math import inf
from typing import NamedTuple

from judge.problem import PERCENT_METHOD, Rounding, nearest_percents, percent_rounded_down

ABSOLUTE_TOLERANCE = 1e-5
RELATIVE_TOLERANCE = 1e-9
UNDERFLOW_ALLOWANCE = 1e-300
BUNDLED_TIME_FACTOR = 10  # The bundled cases together get this many times the limit for one.


class Rules(NamedTuple):
    strict: bool = False
    seconds: float = 2.0  # For each case, and for loading the file.
    megabytes: int = 512
    total_seconds: float = inf
    rounding: Rounding | None = None  # For percents, if an earlier run has settled it.

    @property
    def tolerance(self) -> float:
        return RELATIVE_TOLERANCE if self.strict else ABSOLUTE_TOLERANCE

    def error(self, output: float, expected: float) -> float:
        """How far off an output is, in the same terms as the tolerance."""
        if self.strict:
            return abs(output - expected) / (expected + UNDERFLOW_ALLOWANCE / RELATIVE_TOLERANCE)
        return abs(output - expected)

    def accepts(self, method: str, probability: float, output: float | None) -> bool:
        expected = expected_of(method, probability, output, self.rounding)
        return output is not None and self.error(output, expected) <= self.tolerance

    def for_bundled_cases(self, added: int = 0) -> "Rules":
        """With a limit on the time for all cases together. Each `added` case extends it."""
        return self._replace(total_seconds=(BUNDLED_TIME_FACTOR + added) * self.seconds)


def expected_of(
    method: str, probability: float, output: float | None, rounding: Rounding | None = None
) -> float:
    """What the method should return. Where two percents are allowed, the one that it chose."""
    if method != PERCENT_METHOD:
        return probability
    down = [percent_rounded_down(probability)]
    nearest = [*nearest_percents(probability)]
    allowed = nearest + down
    if rounding:
        allowed = down if rounding.is_down else nearest
    return next((percent for percent in allowed if percent == output), allowed[0])
