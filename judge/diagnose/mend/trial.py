"""The last test of an edit: the failing case and all the bundled ones, in the ordinary runner."""

from collections.abc import Callable

from judge import kit
from judge.diagnose.diagnosis import Edit
from judge.diagnose.lab import Lab
from judge.diagnose.mend import memos, vetting
from judge.diagnose.mend.code import shared_ends
from judge.problem import Case
from judge.source.needs import needed_nodes
from judge.source.tree import lines_of, main_guards, nodes_of
from judge.verdict import Result


class Trial:
    def __init__(
        self, lab: Lab, failing: list[Case], say: Callable[[str], None], *, class_only: bool
    ) -> None:
        self.lab = lab
        self.failing = failing
        self.say = say
        self.class_only = class_only  # If so, the spare code is never run.
        self.whole_source = lab.result.submission.source
        self.bundle = kit.bundle(lab.rules)
        self.odd_already = vetting.oddities(nodes_of(lab.source))
        self.guards = [lines_of(guard) for guard in main_guards(needed_nodes(lab.source))]

    def outcome(self, edited: str) -> Edit | Result | None:
        """The edit that leads to that text, or the run that it failed, or None if it is unfit."""
        self.say("looking for a fix: judging an edit")
        edit = _as_edit(self.lab.source, edited, len(self.bundle.cases))
        if not self._is_fit_to_show(edit, edited):
            return None
        whole = self.whole_source
        edit = edit._replace(missing_import=memos.missing_import(whole, edit.applied_to(whole)))
        # The search left the spare code out. If it is harmless, the claim covers it too.
        if not (self.class_only or vetting.first_risky_use(whole)):
            failed = self._failed_run(edit.applied_to(whole))
            if not failed or self.lab.source == whole:
                return failed or edit
        failed = self._failed_run(edit.applied_to(self.lab.source))
        return failed or edit._replace(is_for_the_class_alone=True)

    def _is_fit_to_show(self, edit: Edit, edited: str) -> bool:
        adds_idle_code = vetting.oddities(nodes_of(edited)) - self.odd_already
        lines = slice(edit.first_line - 1, edit.last_line)
        real, searched = (each.split("\n")[lines] for each in (self.whole_source, self.lab.source))
        takes_in_spare_code = real != searched
        touches_a_guard = any(
            first <= edit.last_line and edit.first_line <= last for first, last in self.guards
        )
        return not (adds_idle_code or takes_in_spare_code or touches_a_guard)

    def _failed_run(self, source: str) -> Result | None:
        for cases, rules in (self.failing, self.lab.rules), (self.bundle.cases, self.bundle.rules):
            result = self.lab.judge(cases, rules, source=source)
            if result.failure:
                return result
        return None


def _as_edit(source: str, edited: str, case_count: int) -> Edit:
    old, new = (text.removesuffix("\n").split("\n") for text in (source, edited))
    before, after = shared_ends(old, new)
    if before + after == len(old):  # An Edit replaces at least one line, so take in a neighbour.
        before, after = (before - 1, after) if before else (0, after - 1)
    replacement = "".join(f"{line}\n" for line in new[before : len(new) - after])
    return Edit(before + 1, len(old) - after, replacement, case_count, reorders_parameters=False)
