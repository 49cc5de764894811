"""Path count: count the walks that stay on the board, then divide by all 8^k.

Idea:   a port of a blog post's C++ solution, with three corrections, marked below.
        Only the last division rounds, so the answer is the double nearest the truth.
Time:   O(n²k) additions, of integers of up to 3k bits
Memory: O(n²k) such integers
"""

from collections.abc import Callable
from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        # Correction 1: the C++ indexed its memo with the start square, even one off the board.
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0

        # Correction 2: the C++ took 0 for "not computed", so it redid every count that is 0.
        memo: list[list[list[int | None]]] = [[[None] * n for _ in range(n)] for _ in range(k + 1)]

        def walks(moves_left: int, r: int, c: int) -> int:
            if moves_left == 0:
                return 1
            count = memo[moves_left][r][c]
            if count is None:
                count = 0
                for dr, dc in MOVES:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        count += walks(moves_left - 1, r + dr, c + dc)
                memo[moves_left][r][c] = count
            return count

        _fill_in_stages(walks, n, k)
        surviving_walks = walks(k, row, column)
        memo.clear()  # walks refers to itself, so the memo would outlive the call.

        # Correction 3: the C++ divided by pow(8, k), a double, which is infinite from k = 342.
        all_walks: int = 8**k
        return surviving_walks / all_walks


# The rest is for a k past LeetCode's 100, which could take the recursion too deep for Python.
SAFE_DEPTH = 100


def _fill_in_stages(walks: Callable[[int, int, int], int], n: int, k: int) -> None:
    """Remembers every square at 100 moves left, then at 200 and so on, so no call goes deeper."""
    for moves_left in range(SAFE_DEPTH, k, SAFE_DEPTH):
        for r, c in product(range(n), repeat=2):
            walks(moves_left, r, c)
