"""Mistake: [[0.0] * n] * n is one row n times over, so writing to one row writes to all."""

from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        survival = [[1.0] * n] * n
        for _ in range(k):
            previous, survival = survival, [[0.0] * n] * n
            for r, c, (dr, dc) in product(range(n), range(n), MOVES):
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    survival[r][c] += previous[r + dr][c + dc] / 8
        return survival[row][column]
