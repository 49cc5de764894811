"""Mistake: walks are counted in 64 bits, as in C++ or numpy, but a count can need 296."""

from ctypes import c_int64
from itertools import product

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        walks = [[c_int64(1) for _ in range(n)] for _ in range(n)]
        for _ in range(k):
            previous, walks = walks, [[c_int64(0) for _ in range(n)] for _ in range(n)]
            for r, c, (dr, dc) in product(range(n), range(n), MOVES):
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    walks[r][c].value += previous[r + dr][c + dc].value
        return walks[row][column].value / 8.0**k
