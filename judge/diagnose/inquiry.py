"""The steps after a failure, in their order."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from judge.diagnose import board_growth, class_alone, growth, mend, mistakes, rerun, shrink
from judge.diagnose.advice import advise, choose_next_step
from judge.diagnose.budget import Budget
from judge.diagnose.diagnosis import (
    ClassAlone,
    Diagnosis,
    GrowthWithK,
    GrowthWithN,
    Mistake,
    WithoutPrints,
)
from judge.diagnose.lab import Lab
from judge.problem import PROBABILITY_METHOD, Case
from judge.rules import Rules
from judge.verdict import CaseFailure, Result, Verdict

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
        self.result = result
        self.cases = cases  # Those on which the file was to be judged.
        self.on_error = on_error
        self.alone: ClassAlone | None = None
        # These two are about the class alone, once that has been judged.
        self.lab = Lab(result, rules, budget)
        self.found = Diagnosis()

    def run(self, on_progress: OnProgress) -> None:
        with self._step("judging the class alone"):
            self._judge_the_class_alone()
        class_only = bool(self.alone and not self.alone.fails_alike)
        if self.lab.result.may_be_slowed_by_prints:
            with self._step("trying it without its prints"):
                self._try_without_prints(on_progress, class_only=class_only)
            if self.found.edit:
                return
        failure = self.lab.result.failure
        if isinstance(failure, CaseFailure):
            self._run_it_again(failure)
        if failure and not self._is_hidden_by_prints:
            with self._step("the search for an edit"):
                search = mend.find_edit(self.lab, self.found, on_progress, class_only=class_only)
                self.found = self.found._replace(search=search)

    def diagnosis(self) -> Diagnosis:
        """What has been found so far, with the advice that follows from it."""
        found = self._advised(self.lab.result, self.found)
        if not self.alone or self.alone.fails_alike:
            return found
        alone = self.alone._replace(diagnosis=found if self.alone.result.failure else None)
        return self._advised(self.result, Diagnosis(class_alone=alone))

    @property
    def _is_hidden_by_prints(self) -> bool:
        """A timing would then be that of the prints, and no edit to the method could pass."""
        return self.lab.result.may_be_slowed_by_prints and not self.found.without_prints

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # A step is only help. The verdict stands without it.
            self.on_error(name, error)

    def _advised(self, result: Result, found: Diagnosis) -> Diagnosis:
        with self._step("the advice"):
            found = found._replace(advice=advise(result, found))
        return found._replace(next_step=choose_next_step(result, found))

    def _judge_the_class_alone(self) -> None:
        lab = self.lab
        if alone := class_alone.judged(lab, self.cases):
            trimmed = alone.spare.taken_out_of(lab.source)
            self.alone = alone
            self.lab = Lab(alone.result, lab.rules, lab.budget, source=trimmed)

    def _try_without_prints(self, on_progress: OnProgress, *, class_only: bool) -> None:
        outcome = mend.try_without_prints(self.lab, on_progress, class_only=class_only)
        if isinstance(outcome, WithoutPrints):
            self.found = self.found._replace(without_prints=outcome)
        else:
            self.found = self.found._replace(search=outcome)

    def _run_it_again(self, failure: CaseFailure) -> None:
        """Each finding is a step of its own, so that an error in one loses no other."""
        lab = self.lab
        if failure.verdict is not Verdict.TIME_LIMIT_EXCEEDED:
            with self._step("rerunning it"):
                self.found = self.found._replace(reruns=rerun.in_fresh_processes(lab, failure))
        reruns = self.found.reruns
        is_state_or_chance = reruns and (reruns.passes_alone or reruns.varies)
        if failure.verdict.is_over_a_limit:  # It may hide a wrong answer.
            with self._step("trying small inputs"):
                self.found = self.found._replace(small_inputs=shrink.on_small_inputs(lab))
        elif not is_state_or_chance:  # Other inputs would not show such a fault.
            self._try_other_inputs(failure)
        with self._step("measuring its growth"):
            self.found = self.found._replace(growth=self._growth(failure))

    def _try_other_inputs(self, failure: CaseFailure) -> None:
        lab = self.lab
        with self._step("the search for a smaller input"):
            self.found = self.found._replace(small_inputs=shrink.smallest_that_fails(lab, failure))
        with self._step("naming the mistake"):
            self.found = self.found._replace(mistake=self._mistake(failure))
        with self._step("drawing its answers"):
            board = shrink.board_to_draw(lab, self.found.smallest, failure)
            self.found = self.found._replace(board=board)

    def _mistake(self, failure: CaseFailure) -> Mistake | None:
        if failure.output is None:
            return None
        answers = self.lab.outputs(mistakes.PROBES, self.lab.budget.probes)
        method = self.lab.result.method or PROBABILITY_METHOD
        return mistakes.identify(method, answers, failure.case.input, failure.output)

    def _growth(self, failure: CaseFailure) -> GrowthWithK | GrowthWithN | None:
        if self._is_hidden_by_prints or self.found.wrong_without_prints:
            return None
        lab = self.lab
        if quiet := self.found.without_prints:  # The growth must be the method's own.
            lab = Lab(lab.result, lab.rules, lab.budget, source=quiet.source)
        with_k = growth.measure(lab)
        if not with_k and board_growth.may_be_the_cause(failure, self.found):
            return board_growth.measure(lab)
        return with_k
