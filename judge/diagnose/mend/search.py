"""After a failure: is there a small edit with which the solution passes?"""

import ast
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import zip_longest

from judge import kit
from judge.diagnose.diagnosis import Diagnosis, Edit, NoEdit, SlowWithoutPrints
from judge.diagnose.lab import Deadline, Lab
from judge.diagnose.mend import edits, memos, prints, quick_test, vetting
from judge.diagnose.mend.code import Code, shared_ends
from judge.exact import legal_case
from judge.order import work
from judge.problem import CALL_FORMS, Case, Input
from judge.source.calls import positional
from judge.source.needs import needed_nodes
from judge.source.tree import lines_of, main_guards, nodes_of
from judge.verdict import Event, Result

MAX_NODES = 5_000  # Ten times a long solution. Past it, too few edits could be tried in the time.
TOO_LONG = NoEdit(not_tried_because="is too long")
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
    result = lab.result
    # A limit may have hidden a wrong answer, which a small input then showed.
    is_wrong = any(each.verdict.is_wrong_or_crashed for each in (result, found.smallest) if each)
    broke_the_driver = result.failure and result.failure.symptom.event is Event.BROKE_THE_DRIVER
    varies = found.reruns and found.reruns.varies
    if varies or broke_the_driver or not (is_wrong or result.case_failure):
        return None
    if result.case_failure and not (result.case_failure.case.input.is_valid or found.smallest):
        return None  # It only lacks the check for invalid inputs, which the advice spells out.
    if len(nodes_of(lab.source)) > MAX_NODES:
        return TOO_LONG
    if not (code := _editable(found.without_prints.source if found.without_prints else lab.source)):
        return None
    with_memos = _with_memos(code, is_slow=bool(found.growth) or result.verdict.is_over_a_limit)
    if not (with_memos or is_wrong):
        return None
    if risky_use := vetting.first_risky_use(lab.source):
        return NoEdit(not_tried_because=risky_use)

    search = _EditSearch(lab, found, code, with_memos, class_only=class_only)
    if not is_wrong:  # Unedited first, in case it is quick now.
        sources = (each.source for each in search.versions)
        return search.first_to_pass(sources, lab.budget.edits, say)
    if not with_memos:
        return search.first_to_pass(edits.candidates(code), lab.budget.edits, say)
    # One slip can be the cause of both faults, so the plain edits keep their own share of the time.
    slips_with_a_memo = _interleaved(*map(edits.candidates, with_memos))
    both_ways = _interleaved(edits.candidates(code), slips_with_a_memo)
    return search.first_to_pass(both_ways, 2 * lab.budget.edits, say)


def try_without_prints(
    lab: Lab, say: Callable[[str], None], *, class_only: bool = False
) -> Edit | NoEdit | SlowWithoutPrints | None:
    """None if that shows nothing, as when the solution also prints in another way."""
    if len(nodes_of(lab.source)) > MAX_NODES:
        return TOO_LONG
    if risky_use := vetting.first_risky_use(lab.source):
        return NoEdit(not_tried_because=risky_use)
    code = _editable(lab.source)
    if not code or (quiet := prints.removed(code)) == code.source:
        return None

    search = _EditSearch(lab, Diagnosis(), code, [], class_only=class_only)
    if edit := search.judged(quiet, say):
        return edit
    result = search.last_result
    is_still_slow = result and result.verdict.is_over_a_limit and not result.printed_heavily
    return SlowWithoutPrints(quiet) if is_still_slow else None


def _with_memos(code: Code, *, is_slow: bool) -> list[Code]:
    """A slip can hide the growth, so a recursion that stores nothing may lack a memo too."""
    if not is_slow and memos.may_keep_its_own(code):
        return []
    return list(filter(None, map(_editable, memos.candidates(code))))


def _interleaved(*streams: Iterator[str]) -> Iterator[str]:
    return (source for sources in zip_longest(*streams) for source in sources if source)


class _EditSearch:
    """An edit must pass the failing case and the bundled ones, through the ordinary runner."""

    def __init__(
        self, lab: Lab, found: Diagnosis, code: Code, with_memos: list[Code], *, class_only: bool
    ) -> None:
        self.lab = lab
        self.class_only = class_only
        self.code = code
        self.whole_source = lab.result.submission.source
        self.versions = [code, *with_memos]
        self.failing = found.cases_that_show(lab.result.failure, lab.result)
        self.bundle = kit.bundle(lab.rules)
        self.quick_cases = _quick_cases(found, self.bundle.cases) + self.failing
        self.odd_already = vetting.oddities(nodes_of(code.source))
        self.guards = [lines_of(guard) for guard in main_guards(needed_nodes(lab.source))]
        self.last_result: Result | None = None  # Of the last edit that was judged.

    def first_to_pass(
        self, candidates: Iterator[str], seconds: float, say: Callable[[str], None]
    ) -> Edit | NoEdit | None:
        lab = self.lab
        deadline = Deadline(lab, seconds)
        if (
            lab.result.verdict.is_wrong_or_crashed
            and not lab.judge(self.failing, lab.rules).failure
        ):
            return None  # It passes unedited, so a pass would prove nothing.

        sources = vetting.safe_edits(self.code.source, candidates)
        counted = _counted(sources, say)
        survivors = quick_test.survivors(lab, self.code.source, counted, self.quick_cases, deadline)
        with closing(survivors):
            for edited in survivors:
                if edited == self.code.source:  # It is quick unedited: the machine was slow.
                    return None
                if edit := self.judged(edited, say):
                    return edit
        return NoEdit(tried_all=next(sources, None) is None)

    def judged(self, edited: str, say: Callable[[str], None]) -> Edit | None:
        """The edit that leads to that text, if it passes and is fit to show."""
        say("looking for a fix: judging an edit")
        edit = _as_edit(self.lab.source, self.versions, edited, len(self.bundle.cases))
        if not (self._is_fit_to_show(edit, edited) and (confirmed := self._confirmed(edit))):
            return None
        whole = self.whole_source
        return confirmed._replace(
            missing_import=memos.missing_import(whole, edit.applied_to(whole))
        )

    def _is_fit_to_show(self, edit: Edit, edited: str) -> bool:
        adds_idle_code = vetting.oddities(nodes_of(edited)) - self.odd_already
        lines = slice(edit.first_line - 1, edit.last_line)
        real, searched = (each.split("\n")[lines] for each in (self.whole_source, self.lab.source))
        takes_in_spare_code = real != searched
        touches_a_guard = any(
            first <= edit.last_line and edit.first_line <= last for first, last in self.guards
        )
        return not (adds_idle_code or takes_in_spare_code or touches_a_guard)

    def _confirmed(self, edit: Edit) -> Edit | None:
        """The search left the spare code out. If it is harmless, the claim covers it too."""
        runs_it_all = not (self.class_only or vetting.first_risky_use(self.whole_source))
        if runs_it_all and self._passes(edit, self.whole_source):
            return edit
        if self.lab.source != self.whole_source and self._passes(edit, self.lab.source):
            return edit._replace(is_for_the_class_alone=True)
        return None

    def _passes(self, edit: Edit, source: str) -> bool:
        mended = edit.applied_to(source)
        trials = (self.failing, self.lab.rules), (self.bundle.cases, self.bundle.rules)
        for cases, rules in trials:
            self.last_result = self.lab.judge(cases, rules, source=mended)
            if self.last_result.failure:
                return False
        return True


def _counted(sources: Iterator[str], say: Callable[[str], None]) -> Iterator[str]:
    for count, source in enumerate(sources):
        say(f"looking for a fix: {count:,} edits tried")
        yield source


def _editable(source: str) -> Code | None:
    nodes = needed_nodes(source)
    functions = [n for n in nodes if isinstance(n, ast.FunctionDef) and len(positional(n)) >= 4]
    methods = [each for name in CALL_FORMS for each in reversed(functions) if each.name == name]
    if not methods:
        return None
    return Code(source if source.endswith("\n") else f"{source}\n", methods[0], nodes)


def _quick_cases(found: Diagnosis, bundled: list[Case]) -> list[Case]:
    cases = [legal_case(Input(*numbers)) for numbers in QUICK_INPUTS]
    if found.smallest:
        cases.append(found.smallest.case)
    invalid = [case for case in bundled if not case.input.is_valid]
    return sorted(cases, key=lambda case: work(case.input)) + invalid


def _as_edit(source: str, versions: list[Code], edited: str, case_count: int) -> Edit:
    old, new = (text.removesuffix("\n").split("\n") for text in (source, edited))
    before, after = shared_ends(old, new)
    if before + after == len(old):  # An Edit replaces at least one line, so take in a neighbour.
        before, after = (before - 1, after) if before else (0, after - 1)
    replacement = "".join(f"{line}\n" for line in new[before : len(new) - after])
    reorders = any(edited in map(code.changed, edits.k_second(code)) for code in versions)
    return Edit(before + 1, len(old) - after, replacement, case_count, reorders)
