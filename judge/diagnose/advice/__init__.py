"""What to do about a failure, in words. Nothing here starts a process."""

from judge.diagnose.advice.choice import advise
from judge.diagnose.advice.next_step import choose_next_step

__all__ = ["advise", "choose_next_step"]
