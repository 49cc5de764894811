"""Packed: the bottom-up table inside one integer, so that a move is a few shifts and adds.

Idea:   the table is symmetric, so keep only its top-left quarter. Each square is a lane of
        bits that holds its chance in fixed point. Shifting the integer slides every square
        at once, and adding two integers adds every pair of squares.

            a b c | b a     The quarter of a 5 x 5 board, lowest lane first. Knights
            d e f | e d     also land up to two squares beyond it, so each row has two
            g h i | h g     spare lanes and the board two spare rows. They hold the
            ------+         mirror image during a move, and 0 between moves, which
            d e f   e d     makes them the empty margin on the left of the next row.
            a b c   b a

Time:   O(k) operations on an integer of O(n² log k) bits
Memory: a few such integers
"""

from math import ldexp


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0
        if n < 4:  # Too small to mirror. A knight has two moves on the rim of 3 x 3, else none.
            return 0.25**k if k == 0 or (n == 3 and (row, column) != (1, 1)) else 0.0

        # A lane is 30 bits for an error of 1e-9, log k for the rounding that k moves pile
        # up, 3 for a sum of eight, and 1 for how far values sink before they are doubled.
        lane = 30 + k.bit_length() + 3 + 1
        half, odd = (n + 1) // 2, n % 2
        line = lane * (half + 2)
        one_lane, one_line = (1 << lane) - 1, (1 << line) - 1

        first_column = sum(1 << line * r for r in range(half + 2))
        squares = (first_column >> 2 * line) * sum(1 << lane * c for c in range(half))
        value_bits, top_bits = squares * (one_lane >> 3), squares << (lane - 4)
        last_column = first_column * one_lane << lane * (half - 1)
        first_spare, second_spare = last_column << lane, last_column << 2 * lane

        two_lanes, four_lanes = 2 * lane, 4 * lane
        mirrored_rows, spare_rows = line * (half - 2 - odd), line * half
        # Each of these also slides a sum back over its own square, and divides it by 8.
        two_down, two_up = 2 * line - lane - 3, 2 * line + lane + 3
        one_down, one_up = line - two_lanes - 3, line + two_lanes + 3

        board, exponent = top_bits, 4 - lane  # A chance is its lane times 2^exponent: now 1.
        for _ in range(k):
            # Mirror two rows, then two columns. The middle of an odd board is its own image.
            rows = board >> mirrored_rows
            board |= ((rows >> line) & one_line | (rows & one_line) << line) << spare_rows
            two_right, four_right = board << two_lanes, board << four_lanes
            if odd:
                board |= two_right & first_spare | four_right & second_spare
            else:
                board |= (board & last_column | two_right & first_spare) << lane

            # A knight goes one column and two rows, or two columns and one row.
            near = board + two_right  # The squares one column to either side, summed.
            far = board + four_right  # The squares two columns to either side.
            total = (near >> two_up) + (far >> one_up) + (far << one_down) + (near << two_down)
            board = total & value_bits

            while not board & top_bits:  # Chances shrink: double them to keep their precision.
                board <<= 1
                exponent -= 1

        r, c = min(row, n - 1 - row), min(column, n - 1 - column)
        return ldexp((board >> line * r + lane * c) & one_lane, exponent)
