"""What of a solution file is submitted. Its syntax is in the modules that a pass has no use for."""

from judge.source.text import code_on_line, marking, masked, refuse_python_2, submitted

__all__ = ["code_on_line", "marking", "masked", "refuse_python_2", "submitted"]
