"""Mistake: the memo's key leaves out the moves left, on which the answer also depends."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        memo: dict[tuple[int, int], float] = {}

        def survival(r: int, c: int, left: int) -> float:
            if left == 0 or not (0 <= r < n and 0 <= c < n):
                return float(0 <= r < n and 0 <= c < n)
            if (r, c) not in memo:
                memo[r, c] = sum(survival(r + dr, c + dc, left - 1) for dr, dc in MOVES) / 8
            return memo[r, c]

        return survival(row, column, k)
