"""After a failure: does it repeat, and does it depend on the cases that came before?"""

from collections.abc import Sequence
from math import isclose, isnan

from judge import runner
from judge.problem import PROBABILITY_METHOD, Case
from judge.rules import Rules
from judge.runner.deadline import Deadline
from judge.verdict import MAX_EARLIER, Failure, Investigation, Result

PROCESSES = 4  # Fresh ones that must agree before a failure is blamed on state.
# In each process, the case is called this often or for this long.
CALLS = 20
CALLS_SECONDS = 0.05
CONFIRMATIONS = 2
NARROWING_SECONDS = 4.0


class Reruns:
    def __init__(self, result: Result, failure: Failure, case: Case, rules: Rules) -> None:
        self.result = result
        self.failure = failure
        self.case = case
        self.rules = rules
        self.deadline = Deadline(NARROWING_SECONDS)

    def investigate(self) -> Investigation:
        outputs = self._outputs()
        if all(self._same(output, self.failure.output) for output in outputs):
            return Investigation(passes_alone=False)
        method = self.result.method or PROBABILITY_METHOD
        is_right_now = self.rules.accepts(method, self.case.expected, outputs[0])
        passes_alone = is_right_now and bool(self.result.earlier)
        varies = self._varies(outputs)
        if passes_alone and not varies:
            return self._replay(self.result.earlier)
        return Investigation(passes_alone=passes_alone, varies=varies)

    def _varies(self, outputs: list[float | None]) -> bool:
        """Kept state gives the same answers in every fresh process. Chance does not."""
        if not self.result.earlier and not self._same(outputs[0], self.failure.output):
            return True  # The failure, too, was the first call in a fresh process.
        in_other_processes = (self._outputs() for _ in range(PROCESSES - 1))
        return any(not all(map(self._same, outputs, others)) for others in in_other_processes)

    def _replay(self, earlier: Sequence[Case]) -> Investigation:
        """Looks for a few earlier cases after which it fails every time, latest first."""
        count = 1
        while not self._fails_after(culprits := earlier[-count:]):
            if count >= len(earlier) or self.deadline.has_passed:
                replayed_all = count >= len(earlier) and len(earlier) < MAX_EARLIER
                return Investigation(passes_alone=True, varies=replayed_all)
            count *= 4
        while len(culprits) > 1 and not self.deadline.has_passed:
            middle = len(culprits) // 2
            half = next(filter(self._fails_after, (culprits[middle:], culprits[:middle])), None)
            if not half:
                break
            culprits = half
        if all(self._fails_after(culprits) for _ in range(CONFIRMATIONS)):
            return Investigation(passes_alone=True, fails_after=tuple(culprits))
        return Investigation(passes_alone=True, varies=True)

    def _outputs(self) -> list[float | None]:
        inputs = [self.case.input] * CALLS
        return runner.outputs(self.result.submission, inputs, self.rules, CALLS_SECONDS)

    def _fails_after(self, cases: Sequence[Case]) -> bool:
        rerun = runner.judge(self.result.submission, [*cases, self.case], total=0, rules=self.rules)
        return rerun.passed == len(cases) and rerun.verdict is self.failure.verdict

    def _same(self, one: float | None, other: float | None) -> bool:
        """Whether two outputs are equal, allowing for a sum that was added in another order."""
        if one is None or other is None or isnan(one):
            return repr(one) == repr(other)
        return isclose(one, other, rel_tol=1e-12)
