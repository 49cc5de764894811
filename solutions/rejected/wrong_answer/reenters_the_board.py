"""Mistake: only the last square is checked, so a knight can leave the board and come back."""

from functools import cache

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @cache
        def survival(r: int, c: int, left: int) -> float:
            if left == 0:
                return 1.0 if 0 <= r < n and 0 <= c < n else 0.0
            return sum(survival(r + dr, c + dc, left - 1) for dr, dc in MOVES) / 8

        return survival(row, column, k)
