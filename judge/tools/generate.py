"""Writes every bundled case file but examples.json, with answers from the oracle: `make cases`.

A case's name heads the report of its failure, where it could be taken for a diagnosis. So a name
describes only the input, and the reason for a case goes in a comment.
"""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from judge import exact, kit, reader
from judge.order import legal_inputs, shortcuts, work
from judge.problem import LEGAL_N, Input

Named = Iterator[tuple[str, Input]]
SEED = 688
PERCENT_MARGIN = 1e-5  # 100 times the error that the strict standard allows in a percent.
# The a and b of a key a * w + b: neighbours in LeetCode's order, either way round, and then in
# the order n, row, column, k, which many helpers take.
NEIGHBOURS = [("n", "k"), ("k", "row"), ("row", "column")]
NEIGHBOURS += [(b, a) for a, b in NEIGHBOURS] + [("n", "row"), ("column", "k")]
WIDTHS = sorted({*range(1, 26), *range(30, 101, 5), 26, 32, 64})
CASE_WORK = 200  # What one more case costs in itself, in cells of a table.
FAR_APART = 0.02  # Two answers that differ by this much differ as whole percents too.
CHEAP_INPUTS = [
    Input(n, 1, *square) for n in LEGAL_N for square in ((0, 0), (0, 1), (1, 0)) if n > 1
]


def corners(n: int) -> dict[str, tuple[int, int]]:
    rows, columns = {"top": 0, "bottom": n - 1}, {"left": 0, "right": n - 1}
    return {f"{a} {b} corner": (rows[a], columns[b]) for a, b in product(rows, columns)}


def from_each_edge(n: int, distance: int) -> dict[str, tuple[int, int]]:
    middle = n // 2
    far = n - 1 - distance
    squares = [(distance, middle), (far, middle), (middle, distance), (middle, far)]
    return dict(zip(("top", "bottom", "left", "right"), squares, strict=True))


def edges() -> Named:
    for n, row, column in ((2, 1, 0), (3, 1, 1), (4, 3, 1), (8, 7, 7), (25, 0, 24)):
        yield f"k = 0 on {n}x{n}", Input(n, 0, row, column)
    for k in (1, 2, 100):
        yield f"a 1x1 board, k = {k}", Input(1, k, 0, 0)
        yield f"a 2x2 board, k = {k}", Input(2, k, k % 2, 1)
    for k in (2, 100):
        yield f"the centre of 3x3, k = {k}", Input(3, k, 1, 1)
    for row, column in ((0, 1), (1, 0), (1, 2), (2, 1), (2, 2)):
        yield f"{row},{column} on the rim of 3x3", Input(3, 3, row, column)
    for n, k in ((4, 1), (5, 2), (8, 3)):
        for corner, square in corners(n).items():
            yield f"{corner} of {n}x{n}", Input(n, k, *square)
    for n, k in ((7, 1), (16, 3), (25, 5)):
        for edge, square in from_each_edge(n, 2 * k - 1).items():
            yield f"{edge} edge just in reach, k = {k}", Input(n, k, *square)
        for edge, square in from_each_edge(n, 2 * k).items():
            yield f"{edge} edge just out of reach, k = {k}", Input(n, k, *square)
    yield "the centre of 25x25, 6 moves", Input(25, 6, 12, 12)
    yield "the centre of 25x25, 7 moves", Input(25, 7, 12, 12)
    for row, column in ((0, 3), (3, 0), (1, 5), (5, 1), (2, 6), (6, 3)):  # Off the diagonal.
        yield f"{row},{column} of 7x7, 4 moves", Input(7, 4, row, column)
    for n in range(4, 14):
        parity = "odd" if n % 2 else "even"
        yield f"middle of {parity} board {n}x{n}", Input(n, n + 1, n // 2, n // 2)
        yield f"beside the middle of {parity} board {n}x{n}", Input(n, n, n // 2 - 1, n // 2 + 1)


def _memo_keys() -> Named:
    """Inputs that share a key in a memo that outlives the call, if that key is badly made."""
    # Digits glued together, in any order: 1 and 11 read as 11 and 1, and 1 and 12 as 11 and 2.
    glued = [(1, 11, 0, 0), (11, 1, 0, 0), (14, 11, 1, 1), (14, 1, 11, 1), (14, 1, 1, 11)]
    glued += [(14, 1, 1, 12), (14, 1, 11, 2), (14, 1, 12, 1), (14, 1, 2, 11)]
    # Fields one too narrow: the largest k, row or column then reads as 0, and one more in the next.
    narrow = [(6, 100, 0, 0), (7, 0, 0, 0), (6, 0, 1, 0), (6, 0, 0, 1)]
    narrow += [(25, 1, 24, 0), (25, 1, 0, 24), (25, 2, 0, 0), (25, 1, 0, 1), (25, 1, 1, 0)]
    chosen = [Input(*numbers) for numbers in glued + narrow]
    for n, k, row, column in chosen + _clashing_when_packed(chosen):
        yield f"{row},{column} of {n}x{n}, k = {k}", Input(n, k, row, column)


def _clashing_when_packed(chosen: list[Input]) -> list[Input]:
    """Further inputs, so that two share a key whenever `a * w + b` leaves `b` too little room."""
    groups = [edges, percents, largest, random_cases, shortcuts, rounding]
    generated = [question for group in groups for _, question in group()]
    examples = reader.read_file(str(Path(kit.ROOT, "cases/examples.json")))
    present = dict.fromkeys([*chosen, *generated, *(case.input for case in examples)])
    added = []
    for (a, b), width in product(NEIGHBOURS, WIDTHS):
        if any(partner in present for each in present for partner in _partners(each, a, b, width)):
            continue
        pairs = [
            (each, partner)
            for each in (*present, *CHEAP_INPUTS)
            for partner in _partners(each, a, b, width)
        ]
        missing = [[each for each in pair if each not in present] for pair in pairs]
        cheapest = min(
            missing, key=lambda inputs: sum(work(each) + CASE_WORK for each in inputs), default=[]
        )
        added += cheapest
        present.update(dict.fromkeys(cheapest))
    return added


def _partners(question: Input, a: str, b: str, width: int) -> Iterator[Input]:
    """The legal inputs with the same `a * width + b`, and a far different answer."""
    answer = exact.legal_case(question).expected
    for step in (-1, 1):
        changes = {a: getattr(question, a) + step, b: getattr(question, b) - step * width}
        partner = question._replace(**changes)
        # Many solutions answer k = 0 and the tiniest boards before they look in their memo.
        is_tiny = min(partner.n, question.n) < 3 and b != "n"
        if not (partner.is_legal and partner.k and question.k) or is_tiny:
            continue
        if abs(exact.legal_case(partner).expected - answer) > FAR_APART:
            yield partner


def rounding() -> Named:
    """Where the errors add up most, if each chance is rounded at every move.

    They were found by trying every legal input, on tables that round in each of these ways.
    """
    worst = [
        Input(11, 100, 8, 5),  # Backwards, each square's sum to five places.
        Input(25, 76, 12, 12),  # Backwards, each of its eight terms to six places.
        # Forwards, each square's sum to five places, and each term. These are the worst up to 8x8.
        # On larger boards it is 100 moves from near a corner, which other files have.
        Input(7, 15, 2, 0),
        Input(8, 4, 3, 3),
    ]
    for n, k, row, column in worst:
        yield f"{row},{column} of {n}x{n}, {k} moves", Input(n, k, row, column)


def percents() -> Named:
    ties = [Input(4, 2, 0, 0), Input(8, 1, 0, 1), Input(9, 2, 1, 4), Input(8, 2, 3, 3)]
    others = [Input(8, 2, 0, 0), Input(4, 5, 0, 0), Input(5, 8, 0, 1), Input(17, 4, 7, 8)]
    for question in ties + others:
        yield f"an answer of {100 * exact.legal_case(question).expected:.2f} percent", question
    for percent, question in _spoilt_by_rounding_twice():
        yield f"an answer of {percent:.5f} percent", question


def _spoilt_by_rounding_twice() -> Iterator[tuple[float, Input]]:
    inputs = {100 * case.expected: case.input for case in map(exact.legal_case, legal_inputs())}
    # A first rounding carries these onto a whole percent, or onto a half such as 18.5, which
    # round() then sends down and int(x + 0.5) sends up.
    for (mark, period), side in product(((0, 1), (0.5, 2)), (-1, 1)):
        gaps = [(side * (percent - mark) % period, percent) for percent in inputs if percent > 0.1]
        _, nearest = min(gap for gap in gaps if gap[0] > PERCENT_MARGIN)
        yield nearest, inputs[nearest]
    for whole in range(100):
        if whole / 100 * 100 != whole:  # 0.29 * 100 is 28.999999999999996.
            above = (percent for percent in inputs if 0.1 < percent - whole < 0.4)
            cheapest = min(above, key=lambda percent: work(inputs[percent]))
            yield cheapest, inputs[cheapest]


def largest() -> Named:
    yield "the largest board, far corner", Input(25, 100, 24, 24)
    yield "the largest board, near a side, 99 moves", Input(25, 99, 12, 23)
    yield "the largest even board, on a side", Input(24, 100, 23, 7)
    yield "a corner of 23x23, 29 moves", Input(23, 29, 0, 0)
    for n in (4, 5, 6, 7, 8, 13):
        yield f"100 moves on {n}x{n}", Input(n, 100, n - 1, 1)
    for k in (10, 11, 21, 22):  # On each side of where 8^k outgrows 32 bits, and 64.
        yield f"{k} moves on 17x17", Input(17, k, 8, 7)


def random_cases() -> Named:
    random = Random(SEED).random  # The one method that is the same in every Python.
    for number in range(1, 41):
        n = 4 + int(22 * random())
        # On small boards, long walks have answers too near 0 for the default standard to test.
        k = 1 + int(min(24, n * n // 4) * random())
        yield f"seeded random {number}", Input(n, k, int(n * random()), int(n * random()))


def invalid() -> Named:
    for n, k in ((0, 0), (0, 3), (-1, 2)):
        yield f"n = {n}, k = {k}", Input(n, k, 0, 0)
    for n, k in ((8, -1), (3, -2)):
        yield f"negative k on {n}x{n}", Input(n, k, 0, 0)
    for n, k in ((8, 0), (8, 2), (3, 1)):
        for edge, square in from_each_edge(n, -1).items():
            yield f"start beyond the {edge} edge of {n}x{n}, k = {k}", Input(n, k, *square)
    yield "start far off the board", Input(8, 1, 1000, -1000)


def past_limits() -> Named:
    for n in (4, 8):  # 8^341 is the last power that fits a double.
        yield f"342 moves on {n}x{n}", Input(n, 342, 1, 2)
    yield "341 moves on 5x5", Input(5, 341, 2, 2)
    yield "k = 101, just past the limit", Input(6, 101, 0, 5)
    yield "1,000 moves on 2x2", Input(2, 1000, 0, 0)
    yield "1,000 moves on 3x3", Input(3, 1000, 0, 0)  # The answer underflows to 0.
    for n in (5, 8):  # Past Python's usual recursion limit.
        yield f"1,000 moves on {n}x{n}", Input(n, 1000, 0, n - 2)
    yield "n = 26, just past the limit", Input(26, 9, 25, 20)
    yield "n = 50, far corner", Input(50, 20, 49, 49)
    yield "n = 50, middle", Input(50, 14, 25, 24)
    yield "n = 50, no edge in reach", Input(50, 5, 30, 20)


GROUPS = {
    "edges.json": edges,
    "invalid.json": invalid,
    "largest.json": largest,
    "memo_keys.json": _memo_keys,
    "past_limits.json": past_limits,
    "percents.json": percents,
    "random.json": random_cases,
    "rounding.json": rounding,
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
