"""Packed: the bottom-up table inside one integer, so that a move is a few shifts and adds.

Idea:   give each square a run of bits. A shift then slides the whole table, and one addition
        adds two tables. The editorial builds this up from a version of a dozen lines.

        lane      the bits of one square; lane (0, 0) is the lowest, and rows follow each other
        quarter   the table is symmetric, so only its bottom-right quarter is kept: A, B, C...
        spares    two rows and two columns in front of the quarter, where a knight can land

                     6 x 6                 5 x 5
                     0 1   2 3 4           0 1   2 3 4
                  0  e d | d e f        0  i h | g h i     In a move, the spares hold the
                  1  b a | a b c        1  f e | d e f     mirror image. Between moves they
                     ----+------           ----+------     hold 0, and so are the void beyond
                  2  b a | A B C        2  c b | A B C     the right edge of the row before.
                  3  e d | D E F        3  f e | D E F     On an odd board the mirror runs
                  4  h g | G H I        4  i h | G H I     through A, so the image skips it.

        A layer answers every square of its board, so the layers are kept for later calls.

Time:   O(k) operations on an integer of O(n² log(n + k)) bits, or one if the layer is kept
Memory: such an integer for each kept layer, which is under 2 MB for all the legal boards
"""

from collections.abc import Callable, Iterator
from itertools import islice
from math import ldexp

MAX_N, MAX_K = 25, 100  # LeetCode's limits. Nothing is kept past them.
SPARES = 2
PRECISION = 30  # Bits that must stay right, for an error of 1e-9.
HEADROOM = 3  # Bits left empty at the top of a lane, so that a sum of eight fits in it.

tables: "dict[int, Callable[[int, int, int], float]]" = {}  # For each n, from new_table.


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k < 0 or not (0 <= row < n and 0 <= column < n):
            return 0.0
        if n < 4:  # Too small to mirror. A knight has two moves on the rim of 3 x 3, else none.
            return 0.25**k if k == 0 or (n == 3 and (row, column) != (1, 1)) else 0.0
        if n > MAX_N or k > MAX_K:
            return new_table(n, k)(k, row, column)

        # A table is taken out while it is in use, so that Ctrl-C cannot leave a broken one behind.
        table = tables.pop(n, None) or new_table(n, MAX_K)
        answer = table(k, row, column)
        tables[n] = table
        return answer


def new_table(n: int, most_moves: int) -> "Callable[[int, int, int], float]":
    """The chance on this board, as a function of k, row and column that keeps its layers."""
    # Lane (r, c) starts at bit r * down + c * right. So >> by that much brings it to (0, 0).
    right = lane_width(n, most_moves)
    down = (SPARES + (n + 1) // 2) * right
    boards: list[int] = []
    units: list[int] = []
    further = layers(n, down, right)

    def chance(k: int, row: int, column: int) -> float:
        if k >= len(boards):
            for board, unit in islice(further, k + 1 - len(boards)):
                boards.append(board)
                units.append(unit)
        start = folded(row, n) * down + folded(column, n) * right
        return ldexp((boards[k] >> start) & ((1 << right) - 1), -units[k])

    return chance


def folded(index: int, n: int) -> int:
    """Where a row or column of the board is kept: itself or its image, behind the spares."""
    return SPARES + abs(2 * index + 1 - n) // 2


def lane_width(n: int, k: int) -> int:
    """Rounding loses under a unit a move, and some n²/5 more in a corner, where chances are small.

    The last bit is for how far the chances sink before they are doubled.
    """
    return (k + n * n // 5).bit_length() + PRECISION + HEADROOM + 1


def repeated(bits: int, count: int, step: int) -> int:
    """So many copies, a step apart: repeated(0b11, 3, 4) is 0b0011_0011_0011."""
    copies = 0
    for _ in range(count):
        copies = (copies << step) | bits
    return copies


def layers(n: int, down: int, right: int) -> "Iterator[tuple[int, int]]":
    """The board after each number of moves, and its unit: 2^unit in a lane is a chance of 1."""
    half, odd = (n + 1) // 2, n % 2
    centre = SPARES * down + SPARES * right
    lane = (1 << right) - 1
    unit = right - HEADROOM - 1
    quarter = repeated(repeated(1, half, right), half, down) << centre
    on_board = quarter * (lane >> HEADROOM)
    centre_is_large = 1 << (centre + unit)

    # Row 1 is the image of row 2 + odd, and row 0 of row 3 + odd. The columns go likewise.
    row_0 = (1 << down) - 1
    column_0 = repeated(lane, SPARES + half, down)
    column_1, column_2 = column_0 << right, column_0 << (2 * right)
    inner_row, inner_to_1 = row_0 << ((2 + odd) * down), (1 + odd) * down
    outer_row, outer_to_0 = row_0 << ((3 + odd) * down), (3 + odd) * down

    #     -1 0 1 2 3     The knight K lands on two near pairs, N, and two far pairs, F. A pair's
    #   0  . N . N .     sum is kept in the lane of its left square: near at (0, 0) and (4, 0),
    #   1  F . . . F     far at (1, -1) and (3, -1).
    #   2  . . K . .
    #   3  F . . . F     The four sums are gathered at (0, 0), and the total is sent to K, at
    #   4  . N . N .     (2, 1). Stopping three bits short divides it by 8.
    near_gap, far_gap = 2 * right, 4 * right
    upper_far, lower_far, lower_near = down - right, 3 * down - right, 4 * down
    to_knight_over_8 = 2 * down + right - 3
    lands_on_board = on_board >> to_knight_over_8

    board = quarter << unit
    while True:
        yield board, unit

        # Mirror. Each pair's right square is taken before the spare columns fill, while a
        # knight that jumps off the right edge still finds 0 there.
        board |= ((board & inner_row) >> inner_to_1) | ((board & outer_row) >> outer_to_0)
        two_right, four_right = board >> near_gap, board >> far_gap
        if odd:
            board |= (two_right & column_1) | (four_right & column_0)
        else:
            board |= ((board & column_2) | (two_right & column_1)) >> right

        # Move. The mask empties the spares, and drops the bits that the division pushes out.
        near, far = board + two_right, board + four_right
        total = (near >> lower_near) + (far >> lower_far) + (far >> upper_far) + near
        board = (total & lands_on_board) << to_knight_over_8

        # Rescale. Chances shrink, so double them all while the largest, the centre's, has room.
        while not board & centre_is_large:
            board <<= 1
            unit += 1
