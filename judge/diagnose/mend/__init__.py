"""The search for a small edit with which a solution passes."""

from judge.diagnose.mend.search import find_edit
from judge.diagnose.mend.without_prints import try_without_prints

__all__ = ["find_edit", "try_without_prints"]
