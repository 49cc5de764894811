"""Every legal input, in the order most likely to expose a bug soon."""

from array import array
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from time import monotonic

from judge import runner
from judge.exact import legal_case
from judge.files import Submission
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_K, LEGAL_N, Input
from judge.rules import Rules
from judge.verdict import Result

SMALL = 6
SEED = 688


def verify(
    submission: Submission, rules: Rules, seconds: float, on_progress: Callable[[int, float], None]
) -> Result:
    """Stops between cases once the time is up. Progress is inputs passed and seconds left."""
    started = monotonic()

    def carry_on(passed: int) -> bool:
        spent = monotonic() - started
        on_progress(passed, min(seconds - spent, spent / passed * (LEGAL_INPUT_COUNT - passed)))
        return spent < seconds

    cases = map(legal_case, legal_inputs())
    return runner.judge(submission, cases, LEGAL_INPUT_COUNT, rules, carry_on)


def legal_inputs() -> Iterator[Input]:
    """Each exactly once: the small ones, the corners of the largest boards, then the rest."""
    squares = [(n, *square) for n in LEGAL_N for square in product(range(n), repeat=2)]
    first = [Input(n, k, r, c) for n, r, c in squares if n <= SMALL for k in range(SMALL + 1)]
    first.sort()
    for n in (LEGAL_N[-1], LEGAL_N[-2]):
        first += [Input(n, LEGAL_K[-1], *corner) for corner in product((0, n - 1), repeat=2)]
    yield from first

    done = set(first)
    for index in _shuffled(LEGAL_INPUT_COUNT):
        square, k = divmod(index, len(LEGAL_K))
        n, row, column = squares[square]
        if (question := Input(n, k, row, column)) not in done:
            yield question


def _shuffled(count: int) -> Iterator[int]:
    """A lazy shuffle. Only Random.random is promised to be the same in every Python."""
    random, unused = Random(SEED).random, array("I", range(count))
    while unused:
        pick = int(random() * len(unused))
        unused[pick], unused[-1] = unused[-1], unused[pick]
        yield unused.pop()
