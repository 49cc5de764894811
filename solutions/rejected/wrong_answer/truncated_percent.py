"""Mistake: the percent is cut to a whole number at each move, so the losses add up."""

from functools import cache

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def solve(self, n: int, x: int, y: int, k: int) -> int:
        @cache
        def survival(r: int, c: int, left: int) -> int:
            inside = [(r + dr, c + dc) for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
            return sum(survival(*to, left - 1) for to in inside) // 8 if left else 100

        return survival(x, y, k)
