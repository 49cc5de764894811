"""The search for a small edit with which a solution passes."""

from judge.diagnose.mend.search import find_edit
from judge.diagnose.mend.vetting import way_out

__all__ = ["find_edit", "way_out"]
