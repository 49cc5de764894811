"""Every legal input once, in the order in which a short hunt proves the most.

First come the small boards, then inputs that catch shortcuts, every start square, and every n and
k. The rest are shuffled. None is skipped by symmetry, since a wrong solution need not have any.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from random import Random

from judge import exact
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_K, LEGAL_N, Input
from judge.rules import ABSOLUTE_TOLERANCE

SMALL = 6
SEED = 688
SAMPLE_SIZE = 48
SQUARES = [(n, *square) for n in LEGAL_N for square in product(range(n), repeat=2)]


def legal_inputs() -> Iterator[Input]:
    yield from planned()
    done = set(planned())
    yield from (question for question in _shuffled() if question not in done)


def work(question: Input) -> int:
    """How many cells a table fills for this input, as a measure of its cost."""
    return question.n**2 * (question.k + 1)


@cache
def planned() -> list[Input]:
    """The inputs that come before the shuffled rest. They cover each square, and each n and k."""
    inputs = list(dict.fromkeys([*_opening(), *sample(), *(each for _, each in shortcuts())]))
    tried = {(n, row, column) for n, k, row, column in inputs if k}
    inputs += [_first_test_of(*square) for square in SQUARES if square not in tried]

    pairs = {question[:2] for question in inputs}
    random = Random(SEED).random
    others = [
        Input(n, k, int(n * random()), int(n * random()))
        for n, k in product(LEGAL_N, LEGAL_K)
        if (n, k) not in pairs
    ]
    return inputs + sorted(others, key=work)


@cache
def sample() -> list[Input]:
    """A few random inputs. They catch a wrong cut-off early, and show how long all will take."""
    opening = set(_opening())
    return list(islice((each for each in _shuffled() if each not in opening), SAMPLE_SIZE))


def _opening() -> list[Input]:
    """The small boards, then the corners of the largest."""
    inputs = sorted(
        Input(n, k, r, c) for n, r, c in SQUARES if n <= SMALL for k in range(SMALL + 1)
    )
    for n in (LEGAL_N[-1], LEGAL_N[-2]):
        inputs += [Input(n, LEGAL_K[-1], *corner) for corner in product((0, n - 1), repeat=2)]
    return inputs


def _first_test_of(n: int, row: int, column: int) -> Input:
    """A cheap input from this square: one move, or on the diagonal enough to reach an edge."""
    return just_in_reach(n, row) if row == column else Input(n, 1, row, column)


def _shuffled() -> Iterator[Input]:
    """Shuffled on demand, by Random.random, which alone is the same in every Python."""
    random = Random(SEED).random
    unused = array("I", range(LEGAL_INPUT_COUNT))
    while unused:
        pick = int(random() * len(unused))
        unused[pick], unused[-1] = unused[-1], unused[pick]
        square, k = divmod(unused.pop(), len(LEGAL_K))
        n, row, column = SQUARES[square]
        yield Input(n, k, row, column)


def shortcuts() -> Iterator[tuple[str, Input]]:
    """Inputs on which a tempting shortcut is only just wrong. cases/ has them too."""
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
