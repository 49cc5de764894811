"""Forward: push the knight's chance out from its start, one move at a time.

Idea:   chances[r, c] is the chance that the knight now stands on (r, c). A move sends an eighth
        of it to each landing, and what leaves the board is lost. What is left is the answer.
Time:   O(n²k)
Memory: O(n²)
"""

from collections import defaultdict

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0

        chances = {(row, column): 1.0}
        for _ in range(k):
            previous = chances
            chances = defaultdict(float)
            for (r, c), chance in previous.items():
                for dr, dc in MOVES:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        chances[r + dr, c + dc] += chance / 8  # Walks that meet add up.
        return float(sum(chances.values()))
