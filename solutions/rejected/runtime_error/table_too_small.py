"""Mistake: 100 layers, where moves 0 to 100 need 101."""

from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        chance = [[[0.0] * 25 for _ in range(25)] for _ in range(100)]
        chance[0][row][column] = 1.0
        for move, r, c in product(range(k), range(n), range(n)):
            for dr, dc in MOVES:
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    chance[move + 1][r + dr][c + dc] += chance[move][r][c] / 8
        return sum(map(sum, chance[k]))
