"""Running a solution, for a verdict and its cause. Advice is no business of this package."""

from judge.runner.judging import judge
from judge.runner.session import Mode, Session

__all__ = ["Mode", "Session", "judge"]
