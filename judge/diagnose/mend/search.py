"""After a failure: is there a small edit with which the solution passes?"""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import zip_longest

from judge.diagnose.diagnosis import Diagnosis, Edit, GrowthWithN, NoEdit
from judge.diagnose.lab import Deadline, Lab
from judge.diagnose.mend import edits, memo_keys, memos, own_memos, prints, quick_test, vetting
from judge.diagnose.mend.code import Code, editable
from judge.diagnose.mend.trial import Trial
from judge.diagnose.mend.without_prints import is_wrong_without_prints
from judge.exact import legal_case
from judge.order import work
from judge.problem import Case, Input
from judge.verdict import Event, Verdict

# Cheap inputs that most wrong edits fail. They are on several boards, to expose a shared memo.
QUICK_INPUTS = [
    (3, 2, 0, 0),
    (1, 0, 0, 0),
    (1, 1, 0, 0),
    (4, 0, 1, 3),
    (5, 3, 0, 1),
    (6, 3, 4, 2),
    (8, 1, 7, 3),
    (7, 4, 5, 6),
    (9, 12, 3, 4),
]


def find_edit(
    lab: Lab, found: Diagnosis, say: Callable[[str], None], *, class_only: bool = False
) -> Edit | NoEdit | None:
    """None if this is no failure for an edit to mend, or if it does not come again.

    With `class_only`, the failure is that of the class alone, so the spare code is never run.
    """
    # The prints may have hidden the failure that matters.
    result = found.wrong_without_prints or lab.result
    # A limit may have hidden a wrong answer too, which a small input then showed.
    failures = (result.failure, found.smallest)
    wrong = next((each for each in failures if each and each.verdict.is_wrong_or_crashed), None)
    broke_the_driver = result.failure and result.failure.symptom.event is Event.BROKE_THE_DRIVER
    varies = found.reruns and found.reruns.varies
    if varies or broke_the_driver or not (wrong or result.case_failure):
        return None
    if result.case_failure and not (result.case_failure.case.input.is_valid or found.smallest):
        return None  # It only lacks the check for invalid inputs, which the advice spells out.
    if too_long := vetting.too_long(lab.source):
        return NoEdit(not_tried_because=too_long)
    if not (code := editable(lab.source)) or not (wrong or any(memos.candidates(code))):
        return None
    if risky_use := vetting.first_risky_use(lab.source):
        return NoEdit(not_tried_because=risky_use)

    failing = found.cases_that_show(lab.result.failure, lab.result)
    if found.without_prints or (wrong and is_wrong_without_prints(lab, code, found, wrong)):
        code = prints.silenced(code)
    elif lab.result.verdict.is_wrong_or_crashed and not lab.judge(failing, lab.rules).failure:
        return None  # It passes unedited, so a pass would prove nothing.

    trial = Trial(lab, failing, say, class_only=class_only)
    showing = found.cases_that_show(result.failure, result)
    quick_cases = _quick_cases(found, trial.bundle.cases) + showing
    with_memos = _with_memos(code, is_slow=bool(found.growth) or result.verdict.is_over_a_limit)
    search = _EditSearch(trial, [code, *with_memos], quick_cases, may_keep_prints=bool(wrong))
    if not wrong:
        return search.first_to_pass(_for_speed(code, with_memos, found), lab.budget.edits)
    if not with_memos:
        return search.first_to_pass(edits.candidates(code), lab.budget.edits)
    slips_with_a_memo = _interleaved(*map(edits.candidates, with_memos))
    # With @cache, a change to the file's own memo could pass by putting that out of use.
    slips_with_a_memo = own_memos.left_alone_in(slips_with_a_memo, code)
    # One slip can be the cause of both faults, so the plain edits keep their own share of the time.
    both_ways = _interleaved(edits.candidates(code), slips_with_a_memo)
    return search.first_to_pass(both_ways, 2 * lab.budget.edits)


def _for_speed(code: Code, with_memos: list[Code], found: Diagnosis) -> Iterator[str]:
    """Unedited first, in case it is quick now. A memo that never finds its key is to be mended."""
    keys = () if isinstance(found.growth, GrowthWithN) else memo_keys.of_the_parameters(code)
    sources = [code.source, *map(code.changed, keys), *(each.source for each in with_memos)]
    return iter(dict.fromkeys(sources))


def _with_memos(code: Code, *, is_slow: bool) -> list[Code]:
    """A slip can hide the growth, so a recursion that stores nothing may lack a memo too."""
    if not is_slow and memos.may_keep_its_own(code):
        return []
    return list(filter(None, map(editable, memos.candidates(code))))


def _interleaved(*streams: Iterator[str]) -> Iterator[str]:
    return (source for sources in zip_longest(*streams) for source in sources if source)


class _EditSearch:
    """Gives each edit a quick test, and those that pass it a full trial."""

    def __init__(
        self, trial: Trial, versions: list[Code], quick_cases: list[Case], *, may_keep_prints: bool
    ) -> None:
        self.trial = trial
        self.code = versions[0]
        self.versions = versions
        self.quick_cases = quick_cases
        self.may_keep_prints = may_keep_prints

    def first_to_pass(self, candidates: Iterator[str], seconds: float) -> Edit | NoEdit | None:
        lab = self.trial.lab
        sources = vetting.safe_edits(self.code.source, candidates)
        counted = _counted(sources, self.trial.say)
        deadline = Deadline(lab, seconds)
        survivors = quick_test.survivors(lab, self.code.source, counted, self.quick_cases, deadline)
        with closing(survivors):
            for edited in survivors:
                if edited == self.code.source:  # It is quick unedited: the machine was slow.
                    return None
                if edit := self._confirmed(prints.restored(edited)):
                    return edit._replace(reorders_parameters=self._reorders(edited))
        return NoEdit(tried_all=next(sources, None) is None)

    def _confirmed(self, edited: str) -> Edit | None:
        """A wrong solution loses the prints that were silenced only if it cannot pass with them."""
        if self.may_keep_prints or not self.code.silenced:
            outcome = self.trial.outcome(edited)
            if isinstance(outcome, Edit):
                return outcome
            if not (self.code.silenced and outcome) or outcome.verdict is Verdict.WRONG_ANSWER:
                return None
        code = editable(edited)
        outcome = self.trial.outcome(prints.removed(code)) if code else None
        return outcome if isinstance(outcome, Edit) else None

    def _reorders(self, edited: str) -> bool:
        return any(edited in map(code.changed, edits.k_second(code)) for code in self.versions)


def _counted(sources: Iterator[str], say: Callable[[str], None]) -> Iterator[str]:
    for count, source in enumerate(sources):
        say(f"looking for a fix: {count:,} edits tried")
        yield source


def _quick_cases(found: Diagnosis, bundled: list[Case]) -> list[Case]:
    cases = [legal_case(Input(*numbers)) for numbers in QUICK_INPUTS]
    if found.smallest:
        cases.append(found.smallest.case)
    invalid = [case for case in bundled if not case.input.is_valid]
    return sorted(cases, key=lambda case: work(case.input)) + invalid
