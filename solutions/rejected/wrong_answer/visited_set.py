"""Mistake: a visited set, as in a maze. But a knight may return, and every walk counts."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        visited = {(row, column)}
        ends = [(row, column)]
        for _ in range(k):
            landings = {(r + dr, c + dc) for r, c in ends for dr, dc in MOVES}
            ends = [(r, c) for r, c in landings - visited if 0 <= r < n and 0 <= c < n]
            visited.update(ends)
        return len(ends) / 8.0**k
