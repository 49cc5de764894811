"""Where to send a reader whose failure has no sure Fix, so that no report is a dead end."""

from judge.diagnose.diagnosis import Diagnosis, NextStep
from judge.verdict import Result, Verdict


def choose_next_step(result: Result, found: Diagnosis) -> NextStep | None:
    """A Wrong Answer whose fault was not found gets one beside its Fix, which rests on less."""
    is_unexplained = result.verdict is Verdict.WRONG_ANSWER and found.is_unexplained
    if (found.edit or found.advice.fix) and not is_unexplained:
        return None
    if not result.case_failure:
        return NextStep.CORRECT_WHAT_STOPS_IT
    if result.verdict.is_wrong_or_crashed or found.smallest:
        return NextStep.LOOK_FOR_THE_MISTAKE
    return NextStep.COMPARE_WITH_A_TABLE
