"""The problem, stated once: its moves, inputs, limits and two call forms."""

from typing import NamedTuple

MOVES = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))

LEGAL_N = range(1, 26)
LEGAL_K = range(101)
LEGAL_SQUARE_COUNT = sum(n * n for n in LEGAL_N)
LEGAL_PAIR_COUNT = len(LEGAL_N) * len(LEGAL_K)
LEGAL_INPUT_COUNT = LEGAL_SQUARE_COUNT * len(LEGAL_K)

PROBABILITY_METHOD = "knightProbability"
PERCENT_METHOD = "solve"
# Each method's arguments as positions in an Input. A class with both is judged on the first.
CALL_FORMS = {PROBABILITY_METHOD: (0, 1, 2, 3), PERCENT_METHOD: (0, 2, 3, 1)}


class Input(NamedTuple):
    n: int
    k: int
    row: int
    column: int

    def __str__(self) -> str:
        return f"n = {self.n}, k = {self.k}, row = {self.row}, column = {self.column}"

    @property
    def is_valid(self) -> bool:
        """Whether the question makes sense. If not, its answer is 0."""
        return self.k >= 0 and 0 <= self.row < self.n and 0 <= self.column < self.n

    @property
    def is_legal(self) -> bool:
        """Whether LeetCode could ask it."""
        return self.is_valid and self.n in LEGAL_N and self.k in LEGAL_K


class Case(NamedTuple):
    input: Input
    expected: float  # The double nearest the exact probability.
    name: str = ""


def nearest_percents(probability: float) -> tuple[int, ...]:
    """The nearest whole percent; on a tie, the one above and then the one below."""
    # Probabilities are fractions over 8^k, so only odd eighths tie, and doubles hold those exactly.
    nearest = int(100 * probability + 0.5)
    return (nearest, nearest - 1) if 8 * probability % 2 == 1 else (nearest,)


def percent_rounded_down(probability: float) -> int:
    return int(100 * probability)


class Rounding(NamedTuple):
    """How a `solve` method rounds its percents: all down, or all to the nearest."""

    is_down: bool
    shown_by: Case  # The first case whose answer fitted only one of the two rules.

    def __str__(self) -> str:
        return "rounded down" if self.is_down else "rounded to the nearest"
