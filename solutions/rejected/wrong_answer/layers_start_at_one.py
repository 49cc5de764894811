"""Mistake: every layer starts at 1. Only layer 0 should, as the others are sums that start at 0."""

from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        survival = [[[1.0] * n for _ in range(n)] for _ in range(k + 1)]
        for moves, r, c in product(range(1, k + 1), range(n), range(n)):
            for dr, dc in MOVES:
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    survival[moves][r][c] += survival[moves - 1][r + dr][c + dc] / 8
        return survival[k][row][column]
