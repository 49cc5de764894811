"""Mistake: the two tables swap places, so the new one still holds the chances of two moves ago."""

from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        chance = [[0.0] * n for _ in range(n)]
        after = [[0.0] * n for _ in range(n)]
        chance[row][column] = 1.0
        for _ in range(k):
            for r, c, (dr, dc) in product(range(n), range(n), MOVES):
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    after[r + dr][c + dc] += chance[r][c] / 8
            chance, after = after, chance
        return sum(map(sum, chance))
