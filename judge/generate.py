"""Writes every bundled case file but examples.json, with answers from the oracle: `make cases`."""

import json
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random

from judge import exact, kit
from judge.problem import LEGAL_K, Input
from judge.rules import ABSOLUTE_TOLERANCE

Named = Iterator[tuple[str, Input]]
SEED = 688


def corners(n: int) -> dict[str, tuple[int, int]]:
    rows, columns = {"top": 0, "bottom": n - 1}, {"left": 0, "right": n - 1}
    return {f"{a} {b} corner": (rows[a], columns[b]) for a, b in product(rows, columns)}


def from_each_edge(n: int, distance: int) -> dict[str, tuple[int, int]]:
    middle, far = n // 2, n - 1 - distance
    squares = [(distance, middle), (far, middle), (middle, distance), (middle, far)]
    return dict(zip(("top", "bottom", "left", "right"), squares, strict=True))


def edges() -> Named:
    for n, row, column in ((2, 1, 0), (3, 1, 1), (4, 3, 1), (8, 7, 7), (25, 0, 24)):
        yield f"no moves to make on {n}x{n}", Input(n, 0, row, column)
    for k in (1, 2, 100):
        yield f"1x1 has no move, k = {k}", Input(1, k, 0, 0)
        yield f"2x2 has no move, k = {k}", Input(2, k, k % 2, 1)
    for k in (2, 100):
        yield f"the centre of 3x3 has no move, k = {k}", Input(3, k, 1, 1)
    for row, column in ((0, 1), (1, 0), (1, 2), (2, 1), (2, 2)):
        yield f"the rim of 3x3 has two moves, from {row},{column}", Input(3, 3, row, column)
    for n, k in ((4, 1), (5, 2), (8, 3)):
        for corner, square in corners(n).items():
            yield f"{corner} of {n}x{n}", Input(n, k, *square)
    for n, k in ((7, 1), (16, 3), (25, 5)):
        for edge, square in from_each_edge(n, 2 * k - 1).items():
            yield f"{edge} edge just in reach, k = {k}", Input(n, k, *square)
        for edge, square in from_each_edge(n, 2 * k).items():
            yield f"{edge} edge just out of reach, k = {k}", Input(n, k, *square)
    yield "the most moves with no edge in reach", Input(25, 6, 12, 12)
    yield "the fewest moves that reach an edge from the centre", Input(25, 7, 12, 12)
    for row, column in ((0, 3), (3, 0), (1, 5), (5, 1), (2, 6), (6, 3)):
        yield f"row and column differ: {row},{column}", Input(7, 4, row, column)
    for n in range(4, 14):
        parity = "odd" if n % 2 else "even"
        yield f"middle of {parity} board {n}x{n}", Input(n, n + 1, n // 2, n // 2)
        yield f"beside the middle of {parity} board {n}x{n}", Input(n, n, n // 2 - 1, n // 2 + 1)


def shortcuts() -> Named:
    """Inputs on which a tempting "the answer must be 0", or "must be 1", is only just wrong."""
    for n in range(3, 14):
        yield f"the last k that beats 1e-5 on {n}x{n}", _last_above_tolerance(n, range(n))
    for n in (6, 10, 14):
        yield f"the last k that beats 1e-5 in {n}x{n}'s corner", _last_above_tolerance(n, [n - 1])
    for n in (4, 5, 6, 7, 8, 11, 12, 20, 24):
        yield f"an edge is just in reach from the middle of {n}x{n}", just_in_reach(n, n // 2)
    yield "many chances too small to keep add up", Input(15, 100, 0, 0)


def _last_above_tolerance(n: int, diagonal: Sequence[int]) -> Input:
    """The most moves that leave an answer too large to pass for 0, from the best such square."""
    cases = [exact.legal_case(Input(n, k, i, i)) for k, i in product(LEGAL_K, diagonal)]
    above = [case for case in cases if case.expected > ABSOLUTE_TOLERANCE]
    return max(above, key=lambda case: (case.input.k, case.expected)).input


def just_in_reach(n: int, index: int) -> Input:
    """The fewest moves that can leave the board from a square on the diagonal."""
    return Input(n, min(index, n - 1 - index) // 2 + 1, index, index)


def percents() -> Named:
    yield "percent tie 12.5", Input(4, 2, 0, 0)
    yield "percent tie 37.5", Input(8, 1, 0, 1)
    yield "percent tie 62.5", Input(9, 2, 1, 4)
    yield "percent tie 87.5", Input(8, 2, 3, 3)
    yield "percent rounds up, so int() is wrong", Input(8, 2, 0, 0)
    yield "percent rounds up to 1", Input(4, 5, 0, 0)
    yield "percent rounds down to 0", Input(5, 8, 0, 1)
    yield "percent rounds up to 100", Input(17, 4, 7, 8)


def largest() -> Named:
    yield "largest board, far corner", Input(25, 100, 24, 24)
    yield "largest board, odd k on the other colour", Input(25, 99, 12, 23)
    yield "largest even board, edge", Input(24, 100, 23, 7)
    yield "a corner's chance is small beside the centre's", Input(23, 29, 0, 0)
    for n in (4, 5, 6, 7, 8, 13):
        yield f"the most moves on {n}x{n}", Input(n, 100, n - 1, 1)
    for k in (10, 11, 21, 22):
        yield f"8^{k} is at the edge of {32 if k < 20 else 64} bits", Input(17, k, 8, 7)


def random_cases() -> Named:
    random = Random(SEED).random  # The one method that is the same in every Python.
    for number in range(1, 41):
        n = 4 + int(22 * random())
        # On small boards, long walks have answers too near 0 for the default standard to test.
        k = 1 + int(min(24, n * n // 4) * random())
        yield f"seeded random {number}", Input(n, k, int(n * random()), int(n * random()))


def invalid() -> Named:
    for n, k in ((0, 0), (0, 3), (-1, 2)):
        yield f"no board: n = {n}, k = {k}", Input(n, k, 0, 0)
    for n, k in ((8, -1), (3, -2)):
        yield f"negative k on {n}x{n}", Input(n, k, 0, 0)
    for n, k in ((8, 0), (8, 2), (3, 1)):
        for edge, square in from_each_edge(n, -1).items():
            yield f"start beyond the {edge} edge of {n}x{n}, k = {k}", Input(n, k, *square)
    yield "start far off the board", Input(8, 1, 1000, -1000)


def past_limits() -> Named:
    for n in (4, 8):
        yield f"8^342 overflows a double, on {n}x{n}", Input(n, 342, 1, 2)
    yield "the last 8^k that fits a double", Input(5, 341, 2, 2)
    yield "k = 101, just past the limit", Input(6, 101, 0, 5)
    yield "k = 1,000 with no move", Input(2, 1000, 0, 0)
    yield "k = 1,000 underflows to 0", Input(3, 1000, 0, 0)
    for n in (5, 8):
        yield f"k = 1,000 passes the recursion limit, on {n}x{n}", Input(n, 1000, 0, n - 2)
    yield "n = 26, just past the limit", Input(26, 9, 25, 20)
    yield "n = 50, far corner", Input(50, 20, 49, 49)
    yield "n = 50, middle", Input(50, 14, 25, 24)
    yield "n = 50, no edge in reach", Input(50, 5, 30, 20)


GROUPS = {
    "edges.json": edges,
    "invalid.json": invalid,
    "largest.json": largest,
    "past_limits.json": past_limits,
    "percents.json": percents,
    "random.json": random_cases,
    "shortcuts.json": shortcuts,
}


def render(named: Named) -> bytes:
    names, inputs = zip(*named, strict=True)
    lines = [
        json.dumps({"name": name, **question._asdict(), "expected": answer})
        for name, question, answer in zip(names, inputs, exact.probabilities(inputs), strict=True)
    ]
    return ("[\n" + ",\n".join(lines) + "\n]\n").encode()


def write_all(folder: Path) -> None:
    for file_name, group in GROUPS.items():
        (folder / file_name).write_bytes(render(group()))


if __name__ == "__main__":
    write_all(Path(kit.ROOT, "cases"))
