"""Mistake: a set keeps each square once. But two walks that end on one square both count."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        ends = {(row, column)}
        for _ in range(k):
            landings = {(r + dr, c + dc) for r, c in ends for dr, dc in MOVES}
            ends = {(r, c) for r, c in landings if 0 <= r < n and 0 <= c < n}
        return len(ends) / 8.0**k
