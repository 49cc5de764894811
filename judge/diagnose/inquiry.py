"""The steps after a failure, in their order."""

from collections.abc import Callable, Sequence

from judge.diagnose import board_growth, class_alone, growth, mend, mistakes, rerun, shrink
from judge.diagnose.advice import advise
from judge.diagnose.budget import Budget
from judge.diagnose.diagnosis import ClassAlone, Diagnosis
from judge.diagnose.lab import Lab
from judge.problem import PROBABILITY_METHOD, Case
from judge.rules import Rules
from judge.verdict import CaseFailure, LoadFailure, Result, Verdict

OnProgress = Callable[[str], None]
OnError = Callable[[str, Exception], None]  # Is told which step failed, and how.


class Inquiry:
    """Looks into one failure. It keeps each finding at once, so Ctrl-C loses only one step."""

    def __init__(
        self,
        result: Result,
        rules: Rules,
        cases: Sequence[Case],
        *,
        budget: Budget,
        on_error: OnError,
    ) -> None:
        self.lab = Lab(result, rules, budget)
        self.result = result
        self.cases = cases  # Those on which the file was to be judged.
        self.on_error = on_error
        self.found = Diagnosis()

    def run(self, on_progress: OnProgress) -> None:
        failure = self.result.failure
        if isinstance(failure, LoadFailure):
            self._step("judging the class alone", lambda: self._class_alone(failure, on_progress))
        if isinstance(failure, CaseFailure):
            self._step("rerunning it", lambda: self._reruns(failure))
            self._step("measuring its growth", lambda: self._growth(failure))
        if failure and not self.found.class_alone:
            self._step("the search for an edit", lambda: self._search(on_progress))

    def diagnosis(self) -> Diagnosis:
        """What has been found so far, with the advice that follows from it."""
        self._step(
            "the advice", lambda: self.found._replace(advice=advise(self.result, self.found))
        )
        return self.found

    def _step(self, name: str, step: Callable[[], Diagnosis]) -> None:
        try:
            self.found = step()
        except Exception as error:  # A step is only help. The verdict stands without it.
            self.on_error(name, error)

    def _class_alone(self, failure: LoadFailure, on_progress: OnProgress) -> Diagnosis:
        lab = self.lab
        trimmed = class_alone.without_spare_code(lab.file, failure)
        if not trimmed:
            return self.found
        result = lab.judge(self.cases, lab.rules, file=trimmed.file)
        if isinstance(result.failure, LoadFailure):
            return self.found
        inner = Inquiry(result, lab.rules, self.cases, budget=lab.budget, on_error=self.on_error)
        inner.run(on_progress)
        mends_all = class_alone.runs_whole(lab, inner.found.edit, self.cases[0])
        # The lines are numbered alike, and a report must quote the real ones.
        result = result._replace(submission=self.result.submission)
        alone = ClassAlone(trimmed.left_out, result, inner.diagnosis(), mends_all)
        return self.found._replace(class_alone=alone)

    def _reruns(self, failure: CaseFailure) -> Diagnosis:
        lab, found = self.lab, self.found
        if failure.verdict is not Verdict.TIME_LIMIT_EXCEEDED:
            found = found._replace(reruns=rerun.in_fresh_processes(lab, failure))
        if failure.verdict.is_over_a_limit:  # It may hide a wrong answer.
            return found._replace(small_inputs=shrink.on_small_inputs(lab))
        if found.reruns and (found.reruns.passes_alone or found.reruns.varies):
            return found  # Its answers to other inputs would not show the fault.

        found = found._replace(small_inputs=shrink.smallest_that_fails(lab, failure))
        if failure.output is not None:
            answers = lab.outputs(mistakes.PROBES, lab.budget.probes)
            method = self.result.method or PROBABILITY_METHOD
            mistake = mistakes.name(method, answers, failure.case.input, failure.output)
            found = found._replace(mistake=mistake)
        return found._replace(board=shrink.board_to_draw(lab, found.smallest, failure))

    def _growth(self, failure: CaseFailure) -> Diagnosis:
        if with_k := growth.measure(self.lab):
            return self.found._replace(growth=with_k)
        if board_growth.may_be_the_cause(failure, self.found):
            return self.found._replace(growth=board_growth.measure(self.lab))
        return self.found

    def _search(self, on_progress: OnProgress) -> Diagnosis:
        return self.found._replace(search=mend.find_edit(self.lab, self.found, on_progress))
