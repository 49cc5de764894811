"""Mistake: each walk adds 1 to a counter. The helper returns nothing for a memo to keep."""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        stayed = 0

        def walk(r: int, c: int, left: int) -> None:
            nonlocal stayed
            if not (0 <= r < n and 0 <= c < n):
                return
            if left == 0:
                stayed += 1
                return
            for dr, dc in MOVES:
                walk(r + dr, c + dc, left - 1)

        walk(row, column, k)
        return stayed / 8.0**k
