"""A solution's answers for one n and k, beside the exact ones."""

from itertools import product

from judge.diagnose.diagnosis import Board
from judge.exact import legal_case
from judge.problem import PERCENT_METHOD, Input
from judge.report.terminal import RED, paint
from judge.rules import Rules, expected_of

CELLS_WIDTH = 66  # For the two boards together, of 80 columns.


def side_by_side(board: Board, method: str, rules: Rules) -> list[str]:
    """The lines of the two boards, or none if the numbers cannot be made to fit."""
    n, k, answers = board
    chances = [legal_case(Input(n, k, *square)).expected for square in product(range(n), repeat=2)]
    pairs = list(zip(chances, answers, strict=True))
    exact = [expected_of(method, *pair, rules.rounding) for pair in pairs]
    walks = 1 if method == PERCENT_METHOD or k > 4 else 8**k
    # Fewer and fewer digits are tried. As counts of walks, the answers are often shorter.
    for scale, digits in ((1, 6), (walks, 4), (1, 3), (walks, 2), (1, 2), (1, 1)):
        cells = [_cell(value, scale, digits) for value in (*answers, *exact)]
        width = max(map(len, cells)) + 1  # Each cell has a space before it.
        if n * (2 * width + 1) <= CELLS_WIDTH:  # And yours have room for a * after.
            break
    else:
        return []

    yours = [
        f"{cell:>{width}} " if rules.accepts(method, *pair) else paint(f"{cell:>{width}}*", RED)
        for cell, pair in zip(cells, pairs, strict=False)
    ]
    theirs = [f"{cell:>{width}}" for cell in cells[n * n :]]
    header = [f"{column:>{width}}" for column in range(n)]
    unit = f", in {scale:,}ths" if scale > 1 else ""
    lines = [f"  From each square at n = {n}, k = {k}{unit}; * marks a wrong answer:"]
    lines.append(f"  yours{' '.join(header)} | exact{''.join(header)}")
    for row in range(n):
        left, right = ("".join(side[row * n : row * n + n]) for side in (yours, theirs))
        lines.append(f"  {row:>4} {left}| {row:>4} {right}")
    return lines


def _cell(value: float | None, scale: int, digits: int) -> str:
    if value is None:
        return "err"
    text = f"{value * scale:.{digits}g}"
    return text.replace("0.", ".", 1) if digits < 4 and text.startswith("0.") else text
