"""Mistake: there is no lower bound, and index -1 is no error: it is the last row or column."""

from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        chance = [[0.0] * n for _ in range(n)]
        chance[row][column] = 1.0
        for _ in range(k):
            previous, chance = chance, [[0.0] * n for _ in range(n)]
            for r, c, (dr, dc) in product(range(n), range(n), MOVES):
                if r + dr < n and c + dc < n:
                    chance[r + dr][c + dc] += previous[r][c] / 8
        return sum(map(sum, chance))
