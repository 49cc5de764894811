"""The exact answer to one input, in each of the ways that people write it."""

from decimal import Decimal
from fractions import Fraction

from judge import exact
from judge.problem import Case, Input, nearest_percents, percent_rounded_down
from judge.report.terminal import BOLD, paint, show

MAX_DIGITS = 30


def show_answer(case: Case) -> None:
    question, probability, _ = case
    value = _exact(question)
    double = repr(probability)
    if value and not probability:
        double += f" (too small for a double: {Decimal(value.numerator) / value.denominator:.5e})"
    nearest, *tied = nearest_percents(probability)
    percent = str(nearest)
    if (down := percent_rounded_down(probability)) != nearest:
        percent += f" to the nearest{' (a tie)' if tied else ''}, {down} rounded down"
    show(
        paint(str(question), BOLD),
        f"  Exact:    {_shortened(value)}",
        f"  Double:   {double}",
        f"  LeetCode: {probability:.5f}",
        f"  Percent:  {percent}",
    )
    if not question.is_valid:
        show("  The input is invalid (n < 1, k < 0 or a start off the board), so this is 0.")


def fraction(question: Input) -> str:
    return _shortened(_exact(question))


def _exact(question: Input) -> Fraction:
    return Fraction(exact.walks(question), 8 ** max(question.k, 0))


def _shortened(value: Fraction) -> str:
    """In lowest terms. A long numerator loses its middle, and a long denominator is a power."""
    if len(str(value.denominator)) <= MAX_DIGITS:
        return str(value)
    numerator = str(value.numerator)
    if len(numerator) > MAX_DIGITS:
        numerator = f"{numerator[:10]}...{numerator[-10:]} ({len(numerator)} digits)"
    return f"{numerator} / 2^{value.denominator.bit_length() - 1}"
