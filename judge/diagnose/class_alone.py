"""After a failure: is the fault in the class, or in code that the class does not need?"""

from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cached_property

from judge import kit
from judge.diagnose.diagnosis import ClassAlone
from judge.diagnose.lab import Deadline, Lab
from judge.problem import Case
from judge.rules import Rules
from judge.source import spare
from judge.source.spare import Spare
from judge.verdict import CaseFailure, Event, Failure, LoadFailure, Result


class Reach(IntEnum):
    """How far a failed run got. If it falls when code is taken out, the class needed that code."""

    FAILS_A_CASE_THAT_THE_FILE_PASSED = auto()
    DOES_NOT_LOAD_OR_LACKS_A_NAME = auto()
    CANNOT_BE_CALLED_OR_RAISES = auto()
    FAILS_IN_ANOTHER_WAY = auto()


def judged(lab: Lab, cases: Sequence[Case]) -> ClassAlone | None:
    """None if the file has no spare code, or if it does worse without it."""
    failure = lab.result.failure
    if not failure or failure.symptom.event is Event.BAD_SYNTAX:
        return None
    trial = _Trial(lab, cases)
    tried: dict[Spare, ClassAlone] = {}
    failing_lines = [failure.symptom.line_at_the_top]
    choices = list(spare.choices(lab.source, *failing_lines))
    while untried := [each for each in choices if each.spans and each not in tried]:
        alone = tried[untried[0]] = trial.without(untried[0])
        if not alone.result.failure:
            return trial.with_fewer_lines(alone) if trial.whole_file_fails_again() else None
        if (line := alone.result.failure.symptom.line_at_the_top) not in failing_lines:
            failing_lines.append(line)  # It may be one more import that fails.
            choices = list(spare.choices(lab.source, *failing_lines))

    if not choices or failure.symptom.may_be_misspelt_set_up:
        return None
    # The later choices go against what the names show, so a failure there shows nothing.
    by_the_names = tried.get(choices[0])
    its_failure = by_the_names.result.failure if by_the_names else None
    if its_failure and _reach(its_failure, lab.result) >= _reach(failure, lab.result):
        return by_the_names
    return None


class _Trial:
    def __init__(self, lab: Lab, cases: Sequence[Case]) -> None:
        self.lab = lab
        self.whole = lab.result
        self.cases = cases
        self.deadline = Deadline(lab, lab.budget.class_alone)
        on_a_case = self.whole.case_failure
        self.up_to_the_failure = [*self.whole.earlier, on_a_case.case] if on_a_case else []

    def without(self, code: Spare) -> ClassAlone:
        source = code.taken_out_of(self.lab.source)
        for cases, rules in self._all_the_cases:
            if (result := self._judge(cases, rules, source)).failure:
                break
        # The lines are numbered alike, and a report must quote the real ones.
        result = result._replace(submission=self.whole.submission)
        fails_alike = _how_it_fails(result) == _how_it_fails(self.whole)
        return ClassAlone(code, self.whole if fails_alike else result, fails_alike)

    def with_fewer_lines(self, passing: ClassAlone) -> ClassAlone:
        """Code above the class, such as an import, is best left in peace if it does no harm."""
        at_the_end = passing.spare.at_the_end
        if not at_the_end.spans or at_the_end == passing.spare:
            return passing
        try:
            fewer = self.without(at_the_end)
        except TimeoutError:  # The pass that has been found stands.
            return passing
        return passing if fewer.result.failure else fewer

    def whole_file_fails_again(self) -> bool:
        """If not, it failed by chance, and a pass without its spare code proves nothing.

        This run has only the usual limits, so that a pass is not lost when the step's time is up.
        """
        cases = self.up_to_the_failure
        return not cases or bool(self.lab.judge(cases, self.lab.rules).failure)

    @cached_property
    def _all_the_cases(self) -> list[tuple[Sequence[Case], Rules]]:
        """The bundled ones too, since a self-test may be right where the user's own cases pass."""
        lab = self.lab
        replay = self.up_to_the_failure
        bundle = kit.bundle(lab.rules)
        runs: list[tuple[Sequence[Case], Rules]] = []
        if replay != list(self.cases[: len(replay)]):  # As after a hunt.
            runs.append((replay, lab.rerun_rules))
        if list(self.cases) != bundle.cases:
            runs.append((self.cases, lab.rules))
        return [*runs, (bundle.cases, bundle.rules)]

    def _judge(self, cases: Sequence[Case], rules: Rules, source: str) -> Result:
        deadline = self.deadline
        if not deadline.has_passed:
            result = self.lab.judge(
                cases, rules, source=source, carry_on=lambda: not deadline.has_passed
            )
            if result.failure or result.passed == len(cases):
                return result
        raise TimeoutError(f"it took over {self.lab.budget.class_alone:g} s")


def _reach(failure: Failure, whole: Result) -> Reach:
    is_new = failure is not whole.failure
    if is_new and isinstance(failure, CaseFailure) and failure.case in whole.earlier:
        return Reach.FAILS_A_CASE_THAT_THE_FILE_PASSED
    event, name, _, _ = failure.symptom
    if name == "NameError" or (isinstance(failure, LoadFailure) and event is not Event.NO_METHOD):
        return Reach.DOES_NOT_LOAD_OR_LACKS_A_NAME
    if event in (Event.EXCEPTION, Event.NO_METHOD):
        return Reach.CANNOT_BE_CALLED_OR_RAISES
    return Reach.FAILS_IN_ANOTHER_WAY


def _how_it_fails(result: Result) -> tuple[object, ...]:
    failure = result.failure
    if not failure:
        return ()
    how = failure.verdict, failure.symptom.event, failure.symptom.name
    if isinstance(failure, LoadFailure):
        return (*how, failure.symptom.line_at_the_top)
    if not result.case_failure or failure.verdict.is_over_a_limit:  # The case may vary.
        return (failure.verdict,)
    return (*how, result.case_failure.case, repr(result.case_failure.output))
