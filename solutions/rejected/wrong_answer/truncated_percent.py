"""Mistake: int() cuts the percent off, where the nearest whole one is wanted."""

from functools import cache

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def solve(self, n: int, x: int, y: int, k: int) -> int:
        @cache
        def survival(r: int, c: int, left: int) -> float:
            inside = [(r + dr, c + dc) for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
            return sum(survival(*to, left - 1) for to in inside) / 8 if left else 1.0

        return int(100 * survival(x, y, k))
