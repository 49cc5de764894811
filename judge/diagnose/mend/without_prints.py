"""What a run of a solution without its prints shows."""

from collections.abc import Callable

from judge.diagnose.diagnosis import Diagnosis, Edit, NoEdit, WithoutPrints
from judge.diagnose.lab import Lab
from judge.diagnose.mend import prints, vetting
from judge.diagnose.mend.code import Code, editable
from judge.diagnose.mend.trial import Trial
from judge.verdict import CaseFailure, Failure, Result

NAME_ERRORS = ("NameError", "UnboundLocalError")


def try_without_prints(
    lab: Lab, say: Callable[[str], None], *, class_only: bool = False
) -> Edit | NoEdit | WithoutPrints | None:
    """After a time-out. None if that shows nothing, as when it also prints in another way."""
    if reason := vetting.too_long(lab.source) or vetting.first_risky_use(lab.source):
        return NoEdit(not_tried_because=reason)
    code = editable(lab.source)
    if not code or (quiet := prints.removed(code)) == code.source:
        return None

    failing = Diagnosis().cases_that_show(lab.result.failure, lab.result)
    outcome = Trial(lab, failing, say, class_only=class_only).outcome(quiet)
    if not isinstance(outcome, Result):
        return outcome
    is_still_slow = outcome.verdict.is_over_a_limit and not outcome.printed_heavily
    is_wrong = outcome.case_failure and _is_its_own_fault(outcome.case_failure, lab.result)
    return WithoutPrints(quiet, outcome) if is_still_slow or is_wrong else None


def is_wrong_without_prints(lab: Lab, code: Code, found: Diagnosis, wrong: Failure) -> bool:
    """If it has some, and is not, the slip may be in one of them."""
    if (quiet := prints.removed(code)) == code.source:
        return False
    cases = found.cases_that_show(wrong, lab.result)
    if not (failure := lab.judge(cases, lab.rules, source=quiet).failure):
        return False
    return failure.cause == wrong.cause or _is_its_own_fault(failure, lab.result)


def _is_its_own_fault(failure: Failure, with_prints: Result) -> bool:
    """It may be the judge's, as a print can do work: set a name, or take an item off a queue."""
    passed = [case.input for case in with_prints.earlier]
    used_to_pass = isinstance(failure, CaseFailure) and failure.case.input in passed
    lost_a_name = failure.symptom.name in NAME_ERRORS
    return failure.verdict.is_wrong_or_crashed and not (used_to_pass or lost_a_name)
