"""Solutions that are too slow, model-written, in the ways in which people's are."""

from judge.tests.attempts import CACHED, COUNTING, TOP_DOWN
from judge.tests.support import BURN

NO_MEMO = CACHED.replace("        @lru_cache(None)\n", "")
LEAPS = "LEAPS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]\n"
HEAD = f"{LEAPS}class Solution:\n    def knightProbability(self, n, k, row, column):"

QUEUE = f"""{HEAD}
        queue = deque([(row, column)])
        for _ in range(k):
            for _ in range(len(queue)):
                r, c = queue.popleft()
                queue += [(r + a, c + b) for a, b in LEAPS if 0 <= r + a < n and 0 <= c + b < n]
        return len(queue) / 8**k
"""
TALLY = f"""{HEAD}
        self.stayed = 0
        def walk(r, c, left):
            if 0 <= r < n and 0 <= c < n:
                self.stayed += not left
                for a, b in LEAPS if left else ():
                    walk(r + a, c + b, left - 1)
        walk(row, column, k)
        return self.stayed / 8**k
"""
EVERY_SEQUENCE = f"""{HEAD}
        def stays(leaps):
            squares = accumulate([(row, column), *leaps], lambda p, q: (p[0] + q[0], p[1] + q[1]))
            return all(0 <= r < n and 0 <= c < n for r, c in squares)
        return sum(map(stays, product(LEAPS, repeat=k))) / 8**k
"""
LIST_IN_THE_ARGUMENTS = NO_MEMO.replace("stay(i, j, left):", "stay(i, j, left, path=()):").replace(
    "left - 1)", "left - 1, [*path, (i, j)])"
)
# Their time grows with the walks, and no memo mends them.
EXPONENTIAL = {
    "a queue": QUEUE,
    "a tally": TALLY,
    "every sequence of moves": EVERY_SEQUENCE,
    "a list in the arguments": LIST_IN_THE_ARGUMENTS,
}

AT_THE_TOP = f"""\
def stay(n, k, r, c):
    return 0 <= r < n and 0 <= c < n and (not k or spread(n, k, r, c))
def spread(n, k, r, c):
    return sum(stay(n, k - 1, r + a, c + b) for a, b in LEAPS) / 8
{HEAD}
        return stay(n, k, row, column)
"""
# Each with the line that mends it.
LACKING_A_MEMO = {
    "no memo": (NO_MEMO, "@cache"),
    "a memo that is never hit": (
        TOP_DOWN.replace("if (x, y, steps) in", "if (x, y) in"),
        "if (x, y, steps) in memo:",
    ),
    "a variable called cache": (
        NO_MEMO.replace("        def", "        cache = {}\n        def"),
        "@functools.cache",
    ),
    "much work in each call": (
        NO_MEMO.replace("total = 0.0", "total = 0.0 * sum(range(500))"),
        "@cache",
    ),
    "two functions that call each other": (AT_THE_TOP, "@cache"),
    "a small lru_cache": (CACHED.replace("(None)", "(4)"), "@lru_cache(maxsize=None)"),
    "a bare lru_cache": (
        CACHED.replace("@lru_cache(None)", "@functools.lru_cache"),
        "@functools.lru_cache(maxsize=None)",
    ),
}


def counting_with(line):
    """A right table, with a line that runs for each square and move."""
    return COUNTING.replace("ways.items():\n", f"ways.items():\n                {line}\n")


# Slow, but not for the number of walks. Work takes a set CPU time, as a machine's speed can change.
ONLY_SLOW = {
    "much work on each square": BURN + counting_with("burn(0.0005)"),
    "work that grows as k cubed": BURN + counting_with("burn(3e-7 * k**3)"),
    "much work in each step of a memo": BURN
    + CACHED.replace("total = 0.0", "total = 0.0; burn(0.0003)"),
    "a memo that is searched in each call": BURN
    + TOP_DOWN.replace("steps) in memo", "steps) in (burn(2e-6 * len(memo)) or memo)"),
    "a sleep that grows": COUNTING.replace(
        "        ways = {", "        __import__('time').sleep(6**k * 1e-6)\n        ways = {"
    ),
    "a hang past some k": counting_with("while k > 5: pass"),
}

ALL_PAIRS = f"""{HEAD}
        squares = list(product(range(n), repeat=2))
        at = {{square: float(square == (row, column)) for square in squares}}
        for _ in range(k):
            at = {{
                (r, c): sum(at[a, b] / 8 for a, b in squares if (a - r, b - c) in LEAPS)
                for r, c in squares
            }}
        return sum(at.values())
"""
MATRIX = f"""{HEAD}
        squares = list(product(range(n), repeat=2))
        matrix = [[((a - r, b - c) in LEAPS) / 8 for a, b in squares] for r, c in squares]
        stay = [1] * n * n
        for _ in range(k):
            stay = [sum(p * q for p, q in zip(line, stay)) for line in matrix]
        return stay[row * n + column]
"""
