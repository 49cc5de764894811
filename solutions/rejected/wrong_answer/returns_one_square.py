"""Mistake: in a forward table, this square holds only the chance of ending back at the start."""

from collections import defaultdict

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        chance = defaultdict(float, {(row, column): 1.0})
        for _ in range(k):
            previous, chance = chance, defaultdict(float)
            for (r, c), here in previous.items():
                for dr, dc in MOVES:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        chance[r + dr, c + dc] += here / 8
        return chance[row, column]
