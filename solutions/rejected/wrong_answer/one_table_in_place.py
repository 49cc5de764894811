"""Mistake: one table, so a square reads neighbours that have already made this move."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        survival = {(r, c): 1.0 for r in range(n) for c in range(n)}
        for _ in range(k):
            for r, c in survival:
                survival[r, c] = sum(survival.get((r + dr, c + dc), 0) for dr, dc in MOVES) / 8
        return survival[row, column]
