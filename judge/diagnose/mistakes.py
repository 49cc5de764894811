"""Naming a mistake from answers alone, by finding a wrong rule that gives the very same ones."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, product, repeat
from math import floor, isclose, isnan, nan
from typing import NamedTuple

from judge.diagnose.diagnosis import Mistake
from judge.problem import MOVES, PERCENT_METHOD, Input, nearest_percents, percent_rounded_down

Square = tuple[int, int]
Bound = Callable[[int, int], bool]  # Whether an index is on a board of size n.

# k = 0 comes last, as code that makes one move too few may hang there.
SIZES = [*product((7, 5, 4, 3, 2, 1), (1, 2, 3)), *product((7, 5, 4, 3, 2, 1), (0,))]
PROBES = [Input(n, k, *square) for n, k in SIZES for square in product(range(n), repeat=2)]
BOUNDS: dict[str, Bound] = {
    "end at n - 2": lambda index, n: 0 <= index < n - 1,
    "end at n": lambda index, n: 0 <= index <= n,
    "start at 1": lambda index, n: 0 < index < n,
    "have no upper bound": lambda index, n: index >= 0,
    "have no lower bound": lambda index, n: index < n,
}
DIVISORS: dict[str, Callable[[int], float]] = {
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
    "the right ones rounded down, as by // or int()": floor,
    "the right ones rounded to whole numbers": round,
    **{f"the right ones rounded to {i} places": partial(round, ndigits=i) for i in range(2, 7)},
}
PERCENT_RESULTS: dict[str, Callable[[float], float]] = {
    "percents that are not rounded": lambda p: 100 * p,
    "probabilities, not percents": lambda p: p,
}


def _on_board(index: int, n: int) -> bool:
    return 0 <= index < n


def _anywhere(index: int, n: int) -> bool:
    return True


class Knight(NamedTuple):
    """The defaults are the problem as stated."""

    moves: Sequence[Square] = MOVES
    row_bound: Bound = _on_board
    column_bound: Bound = _on_board
    wraps: bool = False  # Whether a negative index counts from the end, as in a list.

    def is_on(self, n: int, row: int, column: int) -> bool:
        return self.row_bound(row, n) and self.column_bound(column, n)

    def landings(self, n: int, row: int, column: int) -> list[Square]:
        landings = [
            (row + a, column + b) for a, b in self.moves if self.is_on(n, row + a, column + b)
        ]
        return [(range(n)[r], range(n)[c]) for r, c in landings] if self.wraps else landings

    def spread(self, n: int, k: int, row: int, column: int) -> dict[Square, float]:
        """The chance of being on each square after k moves."""
        chances = {(row, column): 1.0}
        for _ in range(k):
            before, chances = chances, defaultdict(float)
            for square, chance in before.items():
                for landing in self.landings(n, *square):
                    chances[landing] += chance / 8
        return chances

    # Three ways to write the solution. They agree for the right knight, but not for a wrong one.

    def pushed(self, n: int, k: int, row: int, column: int) -> float:
        """Each square hands its chance on to its landings."""
        return sum(self.spread(n, k, row, column).values())

    def recursive(self, n: int, k: int, row: int, column: int) -> float:
        """The same, but the start square is checked too."""
        return self.pushed(n, k, row, column) if self.is_on(n, row, column) else 0

    def pulled(self, n: int, k: int, row: int, column: int) -> float:
        """Each square of the board collects the chances of its landings."""
        chances = {(row, column): 1.0}
        for _ in range(k):
            chances = {
                square: sum(chances.get(each, 0) for each in self.landings(n, *square)) / 8
                for square in product(range(n), range(n))
            }
        return sum(chances.values())


right = Knight().pushed


class Rule(NamedTuple):
    kind: str
    text: str
    chance: Callable[..., float | None]  # Of n, k, row and column. None if it has no answer.

    def gives(self, seen: tuple[Input, float | None], percent: bool, guarded: bool) -> bool:
        """`guarded` is for code that starts with: if k == 0, return 1."""
        question, output = seen
        try:
            p = 1.0 if guarded and not question.k else self.chance(*question)
        except (ArithmeticError, IndexError):
            return output is None
        if p is None:  # It has k = -1, where such code fails, hangs, or returns a base case.
            return output is None or isnan(output) or output in (0, 1, 8, 100)
        is_rounded = percent and self.kind != "result"
        values = [*nearest_percents(p), percent_rounded_down(p)] if is_rounded else [p]
        return output is not None and any(
            isclose(output, value, rel_tol=1e-6, abs_tol=1e-14) or output == round(value, 5)
            for value in values
        )


RIGHT_RULE = Rule("", "", right)


def identify(
    method: str, answers: Sequence[float | None], failing: Input, output: float
) -> Mistake | None:
    """The first mistake that gives the answer to every probe, and the failing output too."""
    if not failing.is_valid:
        return None
    percent = method == PERCENT_METHOD
    # A probe that was not reached in the time counts as NaN.
    probed = list(zip(PROBES, chain(answers, repeat(nan)), strict=False))
    # Wrong answers go first, since they are the quickest to exclude a rule.
    probed.sort(key=lambda probe: RIGHT_RULE.gives(probe, percent, guarded=False))
    rules = chain(_results(percent), [RIGHT_RULE], _counts(), _bounds(), _moves())
    for rule, guarded in product(rules, (False, True)):
        fits_probes = all(rule.gives(probe, percent, guarded) for probe in probed)
        if fits_probes and rule is RIGHT_RULE:  # A later rule could then fit only by chance.
            return None
        if fits_probes and rule.gives((failing, output), percent, guarded):
            return Mistake(rule.kind, f"Its answers are {rule.text}.")
    return None


def _results(percent: bool) -> Iterator[Rule]:
    for text, result in (PERCENT_RESULTS if percent else RESULTS).items():
        yield Rule("result", text, lambda *given, result=result: result(right(*given)))


def _counts() -> Iterator[Rule]:
    for text, divisor in DIVISORS.items():
        yield Rule("divisor", f"the count of walks {text}", partial(_divided, right, divisor))
    for fewest in (0, 1):
        yield Rule("divisor", "those of dividing by the legal moves", partial(_by_legal, fewest))
    yield Rule("re-entry", "those of a knight that can come back onto the board", _re_entering)
    text = (
        "the number of squares reached, over 8**k. But two walks that end on one square both count"
    )
    yield Rule("counted once", text, lambda n, k, r, c: len(Knight().spread(n, k, r, c)) / 8**k)
    for extra, text in ((-1, "those for k - 1 moves"), (1, "those for k + 1 moves")):
        yield Rule("move count", text, partial(_with_extra_moves, extra, 1))
        yield Rule("move count", f"{text}, over 8**k", partial(_with_extra_moves, extra, 8**extra))
    text = "those for a start at (row - 1, column - 1)"
    yield Rule("start", text, lambda n, k, r, c: Knight().recursive(n, k, r - 1, c - 1))
    yield Rule("start", text, lambda n, k, r, c: right(n, k, (r - 1) % n, (c - 1) % n))


def _bounds() -> Iterator[Rule]:
    for how, bound in BOUNDS.items():
        for which, knight in (
            ("rows", Knight(row_bound=bound)),
            ("columns", Knight(column_bound=bound)),
            ("rows and columns", Knight(row_bound=bound, column_bound=bound)),
        ):
            text = f"those of a board whose {which} {how}"
            for way in (knight.recursive, knight.pushed, knight.pulled):
                yield Rule("bounds", text, way)
            if how == "have no lower bound":
                for way in (knight._replace(wraps=True).pushed, knight._replace(wraps=True).pulled):
                    yield Rule("bounds", f"{text}, so that index -1 is the last one", way)


def _moves() -> Iterator[Rule]:
    offsets = list(product(range(-3, 4), range(-3, 4)))
    for lost, gained in product([*MOVES, None], [None, *offsets]):
        if lost == gained:
            continue
        if lost and gained:
            how = f"with {gained} in place of {lost}"
        else:
            how = f"without the move {lost}" if lost else f"with an extra move, {gained}"
        moves = [move for move in (*MOVES, gained) if move and move != lost]
        for base in {8, len(moves)}:  # It may divide by the length of its list.
            chance = partial(_divided, Knight(moves).pushed, partial(pow, base))
            yield Rule("moves", f"those of a knight {how}", chance)


def _divided(chance: Callable[..., float], divisor: Callable[[int], float], *given: int) -> float:
    k = given[1]
    return chance(*given) * ((1 << 3 * k) / divisor(k))


def _with_extra_moves(extra: int, factor: float, n: int, k: int, *start: int) -> float | None:
    return factor * right(n, k + extra, *start) if k + extra >= 0 else None


def _by_legal(fewest: int, n: int, k: int, row: int, column: int) -> float:
    """Always 1, unless no move is legal. The code then divides 0 by `fewest`, which may be 0."""
    legal = len(Knight().landings(n, row, column))
    return legal / max(legal, fewest) if k else 1


def _re_entering(n: int, k: int, row: int, column: int) -> float:
    unbounded = Knight(row_bound=_anywhere, column_bound=_anywhere)
    chances = unbounded.spread(n, k, row, column)
    return sum(chance for square, chance in chances.items() if Knight().is_on(n, *square))
