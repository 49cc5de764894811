"""Percent: the sibling problem, as the nearest whole percent. Note that k comes last.

The original, "Knight Remains" on binarysearch.com, rounds down. For that, change
the last line to `return percent`.

Idea:   count the surviving walks bottom-up, and round in integers, so that an
        exact tie such as 12.5 is seen as one, and goes up.
Time:   O(n²k) additions, of integers of up to 3k bits
Memory: O(n²) such integers
"""

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def solve(self, n: int, x: int, y: int, k: int) -> int:
        if k < 0 or not (0 <= x < n and 0 <= y < n):
            return 0

        walks = [[1] * n for _ in range(n)]
        for _ in range(k):
            previous, walks = walks, [[0] * n for _ in range(n)]
            for r in range(n):
                for c in range(n):
                    count = 0
                    for dr, dc in MOVES:
                        to_r, to_c = r + dr, c + dc
                        if 0 <= to_r < n and 0 <= to_c < n:
                            count += previous[to_r][to_c]
                    walks[r][c] = count

        all_walks: int = 8**k
        percent, remainder = divmod(100 * walks[x][y], all_walks)
        return percent + 1 if 2 * remainder >= all_walks else percent
