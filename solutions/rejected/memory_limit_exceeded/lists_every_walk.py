"""Mistake: the search keeps an entry for each walk, where one for each square would do."""

from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        targets = [
            [(r + dr) * n + c + dc for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
            for r, c in product(range(n), repeat=2)
        ]
        knights = [row * n + column]
        for _ in range(k):
            previous, knights = knights, []
            for square in previous:
                knights += targets[square]
        return len(knights) / 8.0**k
