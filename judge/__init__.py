"""A local judge for LeetCode 688, Knight Probability in Chessboard."""

__version__ = "3.1.0"
