"""Packed: the bottom-up table inside one integer, so that a move is a few shifts and adds.

Idea:   the table is symmetric, so keep only its bottom-right quarter. Each square is a lane
        of bits that holds its chance in fixed point. Shifting the integer slides every square
        at once, and adding two integers adds every pair of squares.

            i h | g h i     A 5 x 5 board, lowest lane first; a is its centre. Knights
            f e | d e f     also land up to two squares beyond the quarter, so each row
            ----+------     starts with two spare lanes, and the board with two spare
            c b | a b c     rows. They hold the mirror image during a move, and 0
            f e | d e f     between moves, which makes them the empty margin on the
            i h | g h i     right of the row before.

Time:   O(k) operations on an integer of O(n² log(n + k)) bits
Memory: a few such integers
"""

from math import ldexp


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0
        if n < 4:  # Too small to mirror. A knight has two moves on the rim of 3 x 3, else none.
            return 0.25**k if k == 0 or (n == 3 and (row, column) != (1, 1)) else 0.0

        # Rounding loses under a unit a move, and some n²/5 more in a corner, where chances are
        # small. Add 30 bits for an error of 1e-9, 3 for a sum of eight, and 1 for how far
        # chances sink before they are doubled.
        lane = (k + n * n // 5).bit_length() + 30 + 3 + 1
        two_lanes, four_lanes = 2 * lane, 4 * lane
        side, odd = (n + 1) // 2 + 2, n % 2
        line = lane * side
        one_lane, one_line = (1 << lane) - 1, (1 << line) - 1

        first_column = sum(1 << line * r for r in range(side))
        first_row = sum(1 << lane * c for c in range(2, side))
        squares = (first_column >> 2 * line) * first_row << 2 * line
        value_bits = squares * (one_lane >> 3)
        centre_top_bit = 1 << 2 * line + two_lanes + lane - 4

        # The middle of an odd board is its own image, so its mirror starts one further on.
        inner_row, outer_row = one_line << line * (2 + odd), one_line << line * (3 + odd)
        inner_flip, outer_flip = line * (1 + odd), line * (3 + odd)
        outer_spare = first_column * one_lane
        inner_spare, middle_column = outer_spare << lane, outer_spare << two_lanes

        # A square's eight landings are summed two rows above it and one lane to its left.
        one_above, one_below, two_below = line - lane, 3 * line - lane, 4 * line
        back_and_divide_by_8 = 2 * line + lane - 3

        board, exponent = squares << lane - 4, 4 - lane  # A chance is its lane times 2^exponent.
        for _ in range(k):
            # Fill the spare rows, then the spare lanes, with their mirror images.
            board |= (board & inner_row) >> inner_flip | (board & outer_row) >> outer_flip
            two_right, four_right = board >> two_lanes, board >> four_lanes
            if odd:
                board |= two_right & inner_spare | four_right & outer_spare
            else:
                board |= (board & middle_column | two_right & inner_spare) >> lane

            # A knight goes one column and two rows, or two columns and one row.
            near = board + two_right  # The squares one column to either side, summed.
            far = board + four_right  # The squares two columns to either side.
            total = (near >> two_below) + (far >> one_below) + (far >> one_above) + near
            board = (total << back_and_divide_by_8) & value_bits

            # Chances shrink, so double them while the largest, the centre's, has room.
            while not board & centre_top_bit:
                board <<= 1
                exponent -= 1

        r, c = (2 + abs(2 * index - (n - 1)) // 2 for index in (row, column))
        return ldexp((board >> line * r + lane * c) & one_lane, exponent)
