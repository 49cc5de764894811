"""A local judge for LeetCode 688, Knight Probability in Chessboard."""

__version__ = "4.0.0"
