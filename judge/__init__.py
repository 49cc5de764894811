"""A local judge for LeetCode 688, Knight Probability in Chessboard."""

__version__ = "5.0.0"
