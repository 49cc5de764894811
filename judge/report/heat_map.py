"""The answer for every start square. The figures carry it all; colour only helps."""

from fractions import Fraction

from judge import exact
from judge.problem import Input
from judge.report.terminal import paint, show

CELLS_WIDTH = 76  # 80 columns, less the row numbers and a closing bracket.
DECIMAL_WIDTH = len(" 0.06250")
# From cold to hot, as 256-colour backgrounds, each with a text colour that shows on it.
SHADES = [f"38;5;231;48;5;{shade}" for shade in (17, 19, 25, 30)]
SHADES += [f"38;5;16;48;5;{shade}" for shade in (71, 149, 221, 214)]


def show_heat_map(question: Input) -> None:
    n, k, start_row, start_column = question
    if n < 1 or k < 0:
        show("  There is no board to draw.")
        return
    all_walks = 8**k
    chances = [Fraction(count, all_walks) for count in exact.walks_by_square(n, k)]
    width = max(3, min(DECIMAL_WIDTH, CELLS_WIDTH // n))
    cells, legend = _cells(chances, width)
    hottest = max(chances) or 1

    show("", "   " + "".join(f"{column:>{width}}" for column in range(n)))
    for row in range(n):
        gaps = [" "] * (n + 1)
        if question.is_valid and row == start_row:
            gaps[start_column : start_column + 2] = "[]"
        line = f"{row:>2} "
        for column in range(n):
            square = row * n + column
            shade = SHADES[min(len(SHADES) - 1, int(chances[square] / hottest * len(SHADES)))]
            line += paint(gaps[column] + cells[square].rjust(width - 1), shade)
        show(line + gaps[n].strip())
    show("", legend + (" [ ] marks the start." if question.is_valid else ""))


def _cells(chances: list[Fraction], width: int) -> tuple[list[str], str]:
    """As many digits as fit, scaled so that the largest chance uses them, and a legend."""
    zeros = 0
    largest = max(chances)
    while 0 < largest * 10 ** (zeros + 1) < 1:
        zeros += 1
    if width == DECIMAL_WIDTH:
        zeros = zeros if zeros > 1 else 0
        cells = [f"{float(chance * 10**zeros):.5f}" for chance in chances]
        units = f", in units of 1e-{zeros}" if zeros else ""
        return cells, f"The chance from each square{units}."

    digits = width - 1
    scaled = [min(round(chance * 10 ** (zeros + digits)), 10**digits - 1) for chance in chances]
    cells = ["#" * digits if p == 1 else str(each) for p, each in zip(chances, scaled, strict=True)]
    unit = f"0.{'1':0>{zeros + digits}}" if zeros + digits < 7 else f"1e-{zeros + digits}"
    certain = f"; {'#' * digits} is 1" if largest == 1 else ""
    return cells, f"Each square's chance in units of {unit}{certain}."
