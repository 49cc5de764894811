"""Naming a mistake from answers alone: one walk counter, with a setting for each mistake."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, product, repeat
from math import floor, inf, isclose, isnan, nan
from typing import NamedTuple

from judge.problem import MOVES, PERCENT_METHOD, Input, nearest_percents, percent_rounded_down
from judge.verdict import Mistake

Square = tuple[int, int]
# k = 0 comes last, as code that makes one move too few may hang there.
SIZES = [*product((7, 5, 4, 3, 2, 1), (1, 2, 3)), *product((7, 5, 4, 3, 2, 1), (0,))]
PROBES = [Input(n, k, *square) for n, k in SIZES for square in product(range(n), repeat=2)]
WRAPS = -3  # As a first index: no check, so that a negative one counts from the end of a list.
ENDS = {
    "end at n - 2": (0, -1),
    "end at n": (0, 1),
    "start at 1": (1, 0),
    "start at -1": (-1, 0),
    "run from 1 to n - 2": (1, -1),
    "run from -1 to n": (-1, 1),
    "have no upper bound": (0, inf),
    "have no lower bound": (-inf, 0),
    "have no lower bound, so that index -1 is the last one": (WRAPS, 0),
}
DIVISORS: dict[str, Callable[[int], int]] = {
    "with no division": lambda k: 1,
    "divided by 8 * k": lambda k: 8 * k,
    "divided by 8 ^ k, where ^ is exclusive or": lambda k: 8 ^ k,
    "divided by 8 only once": lambda k: 8,
    "divided by 8 once too often": lambda k: 8 ** (k + 1),
    "divided by 8 once too seldom": lambda k: 8 ** (k - 1),
}
RESULTS: dict[str, Callable[[float], float]] = {
    "1 - p, the chance of leaving the board": lambda p: 1 - p,
    "percents": lambda p: 100 * p,
    "whole percents": lambda p: round(100 * p),
    "the right ones rounded down, as by // or int()": floor,
    "the right ones rounded to whole numbers": round,
    "the right ones rounded to 1 place": partial(round, ndigits=1),
    **{f"the right ones rounded to {i} places": partial(round, ndigits=i) for i in range(2, 7)},
}
PERCENT_RESULTS: dict[str, Callable[[float], float]] = {
    "percents that are not rounded": lambda p: 100 * p,
    "probabilities, not percents": lambda p: p,
    "the percent chance of leaving the board": lambda p: round(100 * (1 - p)),
}
CURES = {
    "moves": "List each move once: (1, 2) and (2, 1), with every choice of signs.",
    "bounds": "A square is on the board if 0 <= row < n and 0 <= column < n.",
    "move count": "Make exactly k moves: check the loop's range, or the base case.",
    "start": "Rows and columns count from 0.",
    "divisor": "Divide by 8 once for each move, or by 8**k at the end.",
    "re-entry": "Check the bounds after every move, not only after the last.",
    "result": "Return the chance of staying on, from 0 to 1, and do not round it.",
}
PERCENT_CURE = "Return round(100 * p), where p is the chance of staying on."


class Knight(NamedTuple):
    """The defaults are the problem as stated."""

    moves: Sequence[Square] = MOVES
    rows: tuple[float, float] = (0, 0)  # The first index allowed, and n + this, the first refused.
    columns: tuple[float, float] = (0, 0)
    fill: str = "pushed"  # Or "pulled"; or pushed from a start that is "checked" or "indexed".
    extra_moves: int = 0
    origin: int = 0
    base: int = 8  # What each move divides by. If 0, by the moves that stay on the board.
    stuck: int = 1  # What it divides by then if none does.
    divisor: Callable[[int], int] | None = None  # One division at the end instead, given k.
    returns: bool = False
    result: Callable[[float], float] | None = None  # None is what the call form asks for.

    def chance(self, n: int, k: int, row: int, column: int) -> float:
        start, steps = (row - self.origin, column - self.origin), k + self.extra_moves
        start = (start[0] % n, start[1] % n) if self.fill == "indexed" else start
        at = {start: 1.0} if self.fill != "checked" or self.landings(n, start, [(0, 0)]) else {}
        for _ in range(steps):
            after: dict[Square, float] = defaultdict(float)
            for square in product(range(n), range(n)) if self.fill == "pulled" else at:
                landings = self.landings(n, square, self.moves)
                share = 1 / (self.base or len(landings) or self.stuck)
                for landing in landings:
                    to, source = (square, landing) if self.fill == "pulled" else (landing, square)
                    after[to] += at.get(source, 0) * share
            at = after
        total = sum(
            p for (r, c), p in at.items() if not self.returns or (0 <= r < n and 0 <= c < n)
        )
        return total * (1 << 3 * steps) / self.divisor(k) if self.divisor else total

    def landings(self, n: int, square: Square, moves: Sequence[Square]) -> list[Square]:
        (top, bottom), (left, right) = self.rows, self.columns
        return [
            (range(n)[r] if top == WRAPS else r, range(n)[c] if left == WRAPS else c)
            for r, c in ((square[0] + dr, square[1] + dc) for dr, dc in moves)
            if self.returns or (top <= r < n + bottom and left <= c < n + right)
        ]

    def gives(self, output: float | None, question: Input, percent: bool, guarded: bool) -> bool:
        """`guarded` is for code that starts with: if k == 0, return 1."""
        if question.k + self.extra_moves < 0:  # Asked for -1 moves, code fails, or makes none.
            return output is None or isnan(output) or output in (0, 1, 8, 100)
        try:
            p = 1.0 if guarded and not question.k else self.chance(*question)
            values = [self.result(p)] if self.result else [p]
            if percent and not self.result:
                values = [*nearest_percents(p), percent_rounded_down(p)]
        except (ArithmeticError, IndexError):
            return output is None
        return output is not None and any(
            isclose(output, value, rel_tol=1e-6, abs_tol=1e-14) or output == round(value, 5)
            for value in values
        )


def name(
    method: str, answers: Sequence[float | None], failing: Input, output: float
) -> Mistake | None:
    """The first mistake that gives the answer to every probe, and the failing output too."""
    if not failing.is_valid:
        return None
    percent = method == PERCENT_METHOD
    probed = list(zip(chain(answers, repeat(nan)), PROBES, strict=False))
    probed.sort(key=lambda pair: Knight().gives(pair[0], pair[1], percent, False))  # Wrong first.
    for (knight, kind, text), guarded in product(_suspects(percent), (False, True)):
        if all(knight.gives(*pair, percent, guarded) for pair in probed):
            if not kind:
                break
            if knight.gives(output, failing, percent, guarded):
                cure = PERCENT_CURE if percent and kind == "result" else CURES[kind]
                return Mistake(kind, f"Its answers are {text}.", cure)
    return None


def _suspects(percent: bool) -> Iterator[tuple[Knight, str, str]]:
    for text, result in (PERCENT_RESULTS if percent else RESULTS).items():
        yield Knight(result=result), "result", text
    yield Knight(), "", ""  # If every probe is right, a setting that also fits shows nothing.
    for text, divisor in DIVISORS.items():
        yield Knight(divisor=divisor), "divisor", f"the count of walks {text}"
    for stuck in (0, 1):
        yield Knight(base=0, stuck=stuck), "divisor", "those of dividing by the legal moves"
    yield Knight(returns=True), "re-entry", "those of a knight that can come back onto the board"
    for extra, text in ((-1, "those for k - 1 moves"), (1, "those for k + 1 moves")):
        yield Knight(extra_moves=extra), "move count", text
        yield Knight(extra_moves=extra, divisor=lambda k: 8**k), "move count", f"{text}, over 8**k"
    for fill in ("checked", "indexed", "pushed"):
        yield Knight(origin=1, fill=fill), "start", "those for a start at (row - 1, column - 1)"
    for (how, ends), fill in product(ENDS.items(), ("checked", "pushed", "pulled")):
        text = f"those of a board whose {{}} {how}"
        yield Knight(rows=ends, fill=fill), "bounds", text.format("rows")
        yield Knight(columns=ends, fill=fill), "bounds", text.format("columns")
        yield Knight(rows=ends, columns=ends, fill=fill), "bounds", text.format("rows and columns")
    offsets = list(product(range(-3, 4), range(-3, 4)))
    for lost, gained in product([*MOVES, None], [None, *offsets]):
        moves = [move for move in MOVES if move != lost] + ([gained] if gained else [])
        how = f"with {gained} in place of {lost}" if gained else f"without the move {lost}"
        text = f"those of a knight {how if lost else f'with an extra move, {gained}'}"
        for base in {8, len(moves)} if lost != gained else ():
            yield Knight(moves, base=base), "moves", text
