"""What of a solution file is submitted. Its syntax is in the modules that a pass has no use for."""

from judge.source.text import marking, masked, refuse_python_2, submitted

__all__ = ["marking", "masked", "refuse_python_2", "submitted"]
