"""Inputs on which a tempting shortcut is only just wrong, for cases/ and for `verify`."""

from collections.abc import Iterator, Sequence
from itertools import product

from judge import exact
from judge.problem import LEGAL_K, Input
from judge.rules import ABSOLUTE_TOLERANCE


def shortcuts() -> Iterator[tuple[str, Input]]:
    # Against "the answer must be 0 by now".
    for n in range(3, 14):
        yield f"an answer just over 1e-5, on {n}x{n}", _last_above_tolerance(n, range(n))
    for n in (6, 10, 14):
        yield f"an answer just over 1e-5, in {n}x{n}'s corner", _last_above_tolerance(n, [n - 1])
    # Against "no edge is in reach, so it is 1".
    for n in (4, 5, 6, 7, 8, 11, 12, 20, 24):
        yield f"the middle of {n}x{n}, with an edge just in reach", just_in_reach(n, n // 2)
    # Against dropping the squares whose chance is tiny.
    yield "a corner of 15x15, 100 moves", Input(15, 100, 0, 0)
    # Against a safe zone, on large boards, that is one square too wide.
    for k, row, column in (
        (1, 12, 1),
        (2, 3, 12),
        (2, 12, 21),
        (3, 19, 12),
        (4, 12, 7),
        (6, 13, 12),
    ):
        yield f"{row},{column} of 25x25, with an edge just in reach", Input(25, k, row, column)
    # Against "after so many moves, the start hardly matters".
    for n, k in ((8, 33), (12, 66), (15, 100)):
        yield f"the middle of a side of {n}x{n}, {k} moves", Input(n, k, n // 2, 0)


def just_in_reach(n: int, index: int) -> Input:
    """The fewest moves that can leave the board from a square on the diagonal."""
    return Input(n, min(index, n - 1 - index) // 2 + 1, index, index)


def _last_above_tolerance(n: int, diagonal: Sequence[int]) -> Input:
    """The most moves that leave an answer too large to pass for 0, from the best such square."""
    cases = [exact.legal_case(Input(n, k, i, i)) for k, i in product(LEGAL_K, diagonal)]
    above = [case for case in cases if case.expected > ABSOLUTE_TOLERANCE]
    return max(above, key=lambda case: (case.input.k, case.expected)).input
