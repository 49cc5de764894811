"""A user's addition, for the tests. It returns the int 0 where the knight cannot stay.

Idea:   follow the knight forwards, over only the squares that it can reach.
Time:   O(n²k)
Memory: O(n²)
"""

from collections import Counter

LEAPS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]


class Solution:
    def knightProbability(self, n, k, row, column):
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0
        chances = {(row, column): 1}
        for _ in range(k):
            before, chances = chances, Counter()
            for (r, c), chance in before.items():
                for dr, dc in LEAPS:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        chances[r + dr, c + dc] += chance / 8
        return sum(chances.values())
