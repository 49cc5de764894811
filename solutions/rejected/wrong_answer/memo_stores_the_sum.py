"""Mistake: the memo stores the sum before it is divided by 8, so each hit is 8 times too large."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        memo: dict[tuple[int, int, int], float] = {}

        def survival(r: int, c: int, left: int) -> float:
            if not (0 <= r < n and 0 <= c < n):
                return 0.0
            if left == 0:
                return 1.0
            if (r, c, left) in memo:
                return memo[r, c, left]
            memo[r, c, left] = sum(survival(r + dr, c + dc, left - 1) for dr, dc in MOVES)
            return memo[r, c, left] / 8

        return survival(row, column, k)
