"""Top-down: ask the question recursively, and remember each answer.

Idea:   the chance of surviving from a square is the mean of the chances from
        the eight squares a move away, with one move fewer left.
Time:   O(n²k)
Memory: O(n²k)
"""

from collections.abc import Callable
from functools import cache
from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0

        @cache  # Made anew for each call: the answers hold for this n alone.
        def survival(r: int, c: int, moves_left: int) -> float:
            if moves_left == 0:
                return 1.0
            total = 0.0
            for dr, dc in MOVES:
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    total += survival(r + dr, c + dc, moves_left - 1)
            return total / 8

        _fill_in_stages(survival, n, k)
        answer = survival(row, column, k)
        survival.cache_clear()  # It refers to itself, so it would outlive the call.
        return answer


# The rest is for a k past LeetCode's 100, which could take the recursion too deep for Python.
SAFE_DEPTH = 100


def _fill_in_stages(survival: Callable[[int, int, int], float], n: int, k: int) -> None:
    """Remembers every square at 100 moves left, then at 200 and so on, so no call goes deeper."""
    for moves_left in range(SAFE_DEPTH, k, SAFE_DEPTH):
        for r, c in product(range(n), repeat=2):
            survival(r, c, moves_left)
