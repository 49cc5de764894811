"""After a failure: does it repeat, and does it depend on the cases that came before?"""

from collections.abc import Sequence
from math import isclose, isnan

from judge.diagnose.diagnosis import Reruns
from judge.diagnose.lab import Deadline, Lab
from judge.problem import PROBABILITY_METHOD, Case
from judge.verdict import MAX_EARLIER, CaseFailure

PROCESSES = 4  # Fresh ones that must agree before a failure is blamed on state.
# In each process, the case is called this often or for this long.
CALLS = 20
CALLS_SECONDS = 0.05
CONFIRMATIONS = 2


def in_fresh_processes(lab: Lab, failure: CaseFailure) -> Reruns:
    deadline = Deadline(lab, lab.budget.earlier_cases)
    outputs = _outputs(lab, failure.case)
    if all(_same(output, failure.output) for output in outputs):
        return Reruns(passes_alone=False)
    method = lab.result.method or PROBABILITY_METHOD
    is_right_now = lab.rerun_rules.accepts(method, failure.case.expected, outputs[0])
    passes_alone = is_right_now and bool(lab.result.earlier)
    varies = _varies(lab, failure, outputs)
    if passes_alone and not varies:
        return _narrowed_down(lab, failure, deadline)
    return Reruns(passes_alone, varies)


def _varies(lab: Lab, failure: CaseFailure, outputs: list[float | None]) -> bool:
    """Kept state gives the same answers in every fresh process. Chance does not."""
    if not lab.result.earlier and not _same(outputs[0], failure.output):
        return True  # The failure, too, was the first call in a fresh process.
    in_other_processes = (_outputs(lab, failure.case) for _ in range(PROCESSES - 1))
    return any(not all(map(_same, outputs, others)) for others in in_other_processes)


def _narrowed_down(lab: Lab, failure: CaseFailure, deadline: Deadline) -> Reruns:
    """Looks for a few earlier cases after which it fails every time, latest first."""

    def fails_after(cases: Sequence[Case]) -> bool:
        rerun = lab.judge([*cases, failure.case], lab.rerun_rules)
        return rerun.passed == len(cases) and rerun.verdict is failure.verdict

    earlier = lab.result.earlier
    count = 1
    while not fails_after(culprits := earlier[-count:]):
        if count >= len(earlier) or deadline.has_passed:
            replayed_all = count >= len(earlier) and len(earlier) < MAX_EARLIER
            return Reruns(passes_alone=True, varies=replayed_all)
        count *= 4
    while len(culprits) > 1 and not deadline.has_passed:
        middle = len(culprits) // 2
        half = next(filter(fails_after, (culprits[middle:], culprits[:middle])), None)
        if not half:
            break
        culprits = half
    if all(fails_after(culprits) for _ in range(CONFIRMATIONS)):
        return Reruns(passes_alone=True, fails_after=culprits)
    return Reruns(passes_alone=True, varies=True)


def _outputs(lab: Lab, case: Case) -> list[float | None]:
    return lab.outputs([case.input] * CALLS, CALLS_SECONDS)


def _same(one: float | None, other: float | None) -> bool:
    """Whether two outputs are equal, allowing for a sum that was added in another order."""
    if one is None or other is None or isnan(one):
        return repr(one) == repr(other)
    return isclose(one, other, rel_tol=1e-12)
