"""What a solution is held to: a standard of accuracy, and limits on time and memory."""

from math import inf
from typing import NamedTuple

from judge.problem import PERCENT_METHOD, nearest_percents

ABSOLUTE_TOLERANCE = 1e-5
RELATIVE_TOLERANCE = 1e-9
UNDERFLOW_ALLOWANCE = 1e-300
BUNDLED_TIME_FACTOR = 10  # The bundled cases together get this many times the limit for one.


class Rules(NamedTuple):
    strict: bool = False
    seconds: float = 2.0  # For each case, and for loading the file.
    megabytes: int = 512
    total_seconds: float = inf

    @property
    def tolerance(self) -> float:
        return RELATIVE_TOLERANCE if self.strict else ABSOLUTE_TOLERANCE

    def error(self, output: float, expected: float) -> float:
        """How far off an output is, in the same terms as the tolerance."""
        if self.strict:
            return abs(output - expected) / (expected + UNDERFLOW_ALLOWANCE / RELATIVE_TOLERANCE)
        return abs(output - expected)

    def accepts(self, method: str, probability: float, output: float | None) -> bool:
        expected = expected_of(method, probability, output)
        return output is not None and self.error(output, expected) <= self.tolerance

    def for_bundled_cases(self, added: int = 0) -> "Rules":
        """Each case that a user has added to them brings its own time."""
        return self._replace(total_seconds=(BUNDLED_TIME_FACTOR + added) * self.seconds)


def expected_of(method: str, probability: float, output: float | None) -> float:
    """What the method should return. On a tie between percents, the one that it chose will do."""
    if method != PERCENT_METHOD:
        return probability
    percents = nearest_percents(probability)
    return percents[-1] if output == percents[-1] else percents[0]
