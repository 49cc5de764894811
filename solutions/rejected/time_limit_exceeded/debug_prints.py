"""Mistake: a print is left in, and writes out the whole memo for each new entry."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        memo: dict[tuple[int, int, int], float] = {}

        def survival(r: int, c: int, left: int) -> float:
            if left == 0 or not (0 <= r < n and 0 <= c < n):
                return float(0 <= r < n and 0 <= c < n)
            key = (r, c, left)
            if key not in memo:
                memo[key] = sum(survival(r + dr, c + dc, left - 1) for dr, dc in MOVES) / 8
                print(memo)
            return memo[key]

        return survival(row, column, k)
