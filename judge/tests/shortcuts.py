"""Wrong shortcuts, cut-offs and prunings, as a hurried person would write them.

Each is a function of an input, and is right wherever its shortcut does not apply.
"""

from collections import defaultdict
from functools import reduce
from itertools import pairwise, permutations

from judge.exact import legal_case
from judge.problem import MOVES, Input

# The answer, as an expression. p is the right one, P(n, k, r, c) that of another input, and
# `edge` the number of squares between the start and the nearest edge.
EXPRESSIONS = [
    *(f"0 if k >= {times} * n else p" for times in (3, 4, 5, 6, 7)),
    *(f"0 if k > {bound} else p" for bound in ("n * n // 2", "n * n // 2 + 8", "99")),
    *(f"0 if n <= {n} and k > {k} else p" for n, k in ((3, 5), (3, 7), (4, 10), (5, 15), (8, 40))),
    "0 if n < 10 and k > 50 else p",
    "0 if n < 15 and k == 100 else p",
    "0 if n < 14 and k > 90 else p",
    "0 if n <= 3 and k else p",
    "0 if edge == 0 and k > 4 * n else p",
    "0 if r in (0, n - 1) and c in (0, n - 1) and k > 5 * n else p",
    *(f"0 if p < {small} else p" for small in (1e-3, 1e-4, 5e-5, 2e-5)),
    "round(p, 4)",
    "int(p * 1e4) / 1e4",
    *(f"1 if p > {large} else p" for large in (0.99, 0.999)),
    "1 if r == c == n // 2 and k <= n // 4 else p",
    "1 if r == c == n // 2 and n > 4 and k <= n // 4 else p",
    "1 if r == c == n // 2 and n > 8 and 4 * k <= n + 1 else p",
    "1 if edge >= 2 * k - 1 else p",
    "1 if edge >= k else p",
    "1 if edge > 1.5 * k else p",
    "1 if k > 5 and edge >= 2 * k - 1 else p",
    "1 if min(r, c) >= 2 * k and max(r, c) + 2 * k <= n else p",
    "1 if min(r, c) >= 2 * k else p",
    "1 if min(r, n - 1 - r) >= 2 * k else p",
    "1 if n > 4 * k else p",
    "1 if max(abs(r - n // 2), abs(c - n // 2)) + 2 * k <= n // 2 else p",
    "P(n, min(k, 50), r, c)",
    "P(n, min(k, 4 * n), r, c)",
    "P(n, min(k, 5 * n), r, c)",
    "P(min(n, 24), k, min(r, 23), min(c, 23))",
    "P(n, k, min(r, n - r), min(c, n - c))",
    "P(n, k, n // 2, n // 2) if k > 4 * n else p",
    "P(n, k, n // 2, n // 2) if edge > 8 else p",
    "P(n, k, min(r, n - 1 - r, 6), min(c, n - 1 - c, 6))",
    "P(n, 30, r, c) * (P(n, 30, r, c) / P(n, 29, r, c)) ** (k - 30) if k > 30 and n > 3 else p",
    "P(n, 60, r, c) * (P(n, 60, r, c) / P(n, 58, r, c)) ** (k / 2 - 30) if k > 60 and p else p",
]


def exact(*numbers):
    return legal_case(Input(*numbers)).expected


def from_expression(text):
    function = eval(f"lambda n, k, r, c, p, edge: {text}", {"P": exact})
    return lambda n, k, r, c: function(n, k, r, c, exact(n, k, r, c), min(r, c, n - 1 - max(r, c)))


def pruning(keep):
    """Spreads the chance forwards, and after each move keeps only some of the squares."""

    def answer(n, k, row, column):
        chances = {(row, column): 1.0}
        for _ in range(k):
            after = defaultdict(float)
            for (r, c), chance in chances.items():
                for dr, dc in MOVES:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        after[r + dr, c + dc] += chance / 8
            chances = keep(after)
        return sum(chances.values())

    return answer


def dropping_below(small):
    return pruning(lambda chances: {at: p for at, p in chances.items() if p >= small})


def rounding_to(places):
    return pruning(lambda chances: {at: round(p, places) for at, p in chances.items()})


SHORTCUTS = {text: from_expression(text) for text in EXPRESSIONS}
SHORTCUTS |= {f"drop squares below {p}": dropping_below(p) for p in (1e-5, 1e-6, 1e-7)}
SHORTCUTS |= {f"round each square to {places} places": rounding_to(places) for places in (5, 6)}
SHORTCUTS["keep the likeliest 300 squares"] = pruning(
    lambda chances: dict(sorted(chances.items(), key=lambda item: -item[1])[:300])
)

# These are wrong on so few inputs that each kind needs bundled cases of its own.
NARROW_EXPRESSIONS = [
    *(f"1 if n >= 20 and k == {k} and edge >= {2 * k - 1} else p" for k in range(1, 7)),
    *(
        f"P(n, k, {start}, {start}) if k > {times} * n else p"
        for start in ("r", "c", "min(r, c)", "max(r, c)", "edge")
        for times in (4, 5, 6)
    ),
]
SHORTCUTS |= {text: from_expression(text) for text in NARROW_EXPRESSIONS}


def glued(order):
    return lambda question: "".join(str(getattr(question, field)) for field in order)


def packed_with_one_too_narrow(order, narrow):
    sizes = {"n": 26, "k": 101, "row": 25, "column": 25}
    sizes[narrow] -= 1
    return lambda question: reduce(
        lambda key, field: key * sizes[field] + getattr(question, field), order, 0
    )


# Keys for a memo that outlives the call. Under each, two legal inputs are taken for one.
BAD_KEYS = {f"glued {order}": glued(order) for order in permutations(Input._fields)}
BAD_KEYS |= {
    f"{order} with {narrow} too narrow": packed_with_one_too_narrow(order, narrow)
    for order in permutations(Input._fields)
    for before, narrow in pairwise(order)
    if narrow == "k" or "n" not in (before, narrow)  # Only the largest n has a row 24.
}
