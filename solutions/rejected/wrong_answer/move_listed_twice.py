"""Mistake: (-2, 1) is listed twice, and (-2, -1) not at all."""

from collections import defaultdict

MOVES = (
    (1, 2), (2, 1), (2, -1), (1, -2),
    (-1, -2), (-2, 1), (-1, 2), (-2, 1),
)  # fmt: skip


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        chance = {(row, column): 1.0}
        for _ in range(k):
            previous, chance = chance, defaultdict(float)
            for (r, c), here in previous.items():
                for dr, dc in MOVES:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        chance[r + dr, c + dc] += here / 8
        return sum(chance.values())
