"""Mistake: the memo outlives the call and its key has no n, so one board answers for another."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
memo: dict[tuple[int, int, int], float] = {}


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if not (0 <= row < n and 0 <= column < n):
            return 0.0
        if k == 0:
            return 1.0
        if (k, row, column) not in memo:
            onward = [self.knightProbability(n, k - 1, row + dr, column + dc) for dr, dc in MOVES]
            memo[k, row, column] = sum(onward) / 8
        return memo[k, row, column]
