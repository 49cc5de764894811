"""Mistake: it divides by the moves that stay on the board, but the knight picks from all 8."""

from functools import cache

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @cache
        def survival(r: int, c: int, left: int) -> float:
            if left == 0:
                return 1.0
            legal = [(r + dr, c + dc) for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
            return sum(survival(*to, left - 1) for to in legal) / len(legal) if legal else 0.0

        return survival(row, column, k)
