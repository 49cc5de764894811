"""What to do about a failure, in words. Nothing here starts a process."""

from judge.diagnose.advice.choice import advise

__all__ = ["advise"]
