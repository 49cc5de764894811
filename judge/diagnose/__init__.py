"""All that is found out after a failure. It starts in inquiry.py."""

from judge.diagnose.budget import Budget
from judge.diagnose.diagnosis import Diagnosis
from judge.diagnose.inquiry import Inquiry

__all__ = ["Budget", "Diagnosis", "Inquiry"]
