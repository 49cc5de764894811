"""Bottom-up: the textbook table, one move at a time.

Idea:   survival[r][c] is the chance of surviving the moves so far from (r, c).
        Each layer needs only the one before it, so two are enough.
Time:   O(n²k)
Memory: O(n²)
"""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0

        survival = [[1.0] * n for _ in range(n)]
        for _ in range(k):
            previous, survival = survival, [[0.0] * n for _ in range(n)]
            for r in range(n):
                for c in range(n):
                    total = 0.0
                    for dr, dc in MOVES:
                        to_r, to_c = r + dr, c + dc
                        if 0 <= to_r < n and 0 <= to_c < n:
                            total += previous[to_r][to_c]
                    survival[r][c] = total / 8
        return survival[row][column]
