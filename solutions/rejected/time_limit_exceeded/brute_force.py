"""Mistake: no memo. It is right, but it follows each of up to 8^k walks."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if not (0 <= row < n and 0 <= column < n):
            return 0.0
        if k == 0:
            return 1.0
        return sum(self.knightProbability(n, k - 1, row + dr, column + dc) for dr, dc in MOVES) / 8
