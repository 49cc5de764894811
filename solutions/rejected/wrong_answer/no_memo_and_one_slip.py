"""Mistake: two at once. The last move's landing is never checked, and there is no memo."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        def survival(r: int, c: int, left: int) -> float:
            if left == 0:
                return 1.0
            if not (0 <= r < n and 0 <= c < n):
                return 0.0
            return sum(survival(r + dr, c + dc, left - 1) for dr, dc in MOVES) / 8

        return survival(row, column, k)
