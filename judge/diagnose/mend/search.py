"""After a failure: is there a small edit with which the solution passes?"""

import ast
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import zip_longest

from judge import kit, runner
from judge.diagnose.mend import edits, memos, vetting
from judge.diagnose.mend.code import Code, shared_ends
from judge.diagnose.mend.quick_test import survivors
from judge.exact import legal_case
from judge.order import work
from judge.problem import CALL_FORMS, Case, Input
from judge.rules import Rules
from judge.runner.deadline import Deadline
from judge.source import spare
from judge.source.calls import positional
from judge.source.tree import nodes_of
from judge.verdict import Edit, Investigation, Result

SECONDS = 3.0
MAX_NODES = 5_000  # Ten times a long solution. Past it, too few edits could be tried in the time.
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


def with_edit(result: Result, rules: Rules, on_progress: Callable[[str], None]) -> Result:
    """The result, with an edit that passes, or else with how the search ended."""
    return result._replace(investigation=_search(result, rules, on_progress))


def _search(result: Result, rules: Rules, say: Callable[[str], None]) -> Investigation:
    found = result.investigation
    if (
        found.varies
        or found.class_alone
        or not (_is_wrong(result) or (result.failure and result.failure.case))
    ):
        return found
    file = result.submission.source
    if len(nodes_of(file)) > MAX_NODES:
        return found._replace(not_edited_because="is too long")
    # A demo or a self-test is left out of the search, which it would only slow down or stop.
    if not (code := _editable(spare.without(file, spare.spare_statements(file)))):
        return found
    with_memos = list(memos.candidates(code)) if _may_lack_a_memo(result, code) else []
    if not (with_memos or _is_wrong(result)):
        return found
    if way_out := vetting.way_out(file):
        return found._replace(not_edited_because=way_out)
    return _first_to_pass([code, *filter(None, map(_editable, with_memos))], result, rules, say)


def _is_wrong(result: Result) -> bool:
    """On the failing case, or else on a small input that a limit would have hidden."""
    smallest = result.investigation.smallest
    is_wrong_when_small = smallest is not None and smallest.verdict.is_wrong_or_crashed
    return result.verdict.is_wrong_or_crashed or is_wrong_when_small


def _may_lack_a_memo(result: Result, code: Code) -> bool:
    """A slip can hide the growth, so a recursion that stores nothing is taken to lack one too."""
    is_slow = result.investigation.growth or not result.verdict.is_wrong_or_crashed
    return bool(is_slow) or not memos.may_keep_its_own(code)


def _candidates(versions: list[Code], is_wrong: bool) -> tuple[Iterator[str], float]:
    """The files to try, given the code and then the code with each memo, and the time for them."""
    code, *with_memos = versions
    if not is_wrong:
        return (each.file for each in versions), SECONDS  # Unedited first, in case it is quick now.
    if not with_memos:
        return edits.candidates(code), SECONDS
    # One slip can be the cause of both faults, so the plain edits keep their own share of the time.
    slips_with_a_memo = _in_turns(*map(edits.candidates, with_memos))
    return _in_turns(edits.candidates(code), slips_with_a_memo), 2 * SECONDS


def _in_turns(*streams: Iterator[str]) -> Iterator[str]:
    return (file for files in zip_longest(*streams) for file in files if file)


def _first_to_pass(
    versions: list[Code], result: Result, rules: Rules, say: Callable[[str], None]
) -> Investigation:
    """An edit must pass the failing case and the bundled ones, through the ordinary runner."""
    code, whole = versions[0], result.submission.source
    candidates, seconds = _candidates(versions, _is_wrong(result))
    files = vetting.safe_edits(code.file, candidates)

    def passes(file: str, cases: list[Case], limits: Rules) -> bool:
        submission = result.submission._replace(source=file)
        return not runner.judge(submission, cases, total=len(cases), rules=limits).failure

    def counted() -> Iterator[str]:
        for count, file in enumerate(files):
            say(f"looking for a fix: {count:,} edits tried")
            yield file

    found = result.investigation
    deadline = Deadline(seconds)
    failing = result._cases_to_rerun(result.failure)
    if result.verdict.is_wrong_or_crashed and passes(whole, failing, rules):
        return found  # It passes unedited, so a pass would prove nothing.
    added = kit.added_cases()
    bundled = kit.shipped_cases(rules.strict) + added
    in_all = rules.for_bundled_cases(len(added))
    quick = _quick_cases(result, bundled) + failing
    odd_already = vetting.oddities(nodes_of(code.file))
    with closing(survivors(code.file, counted(), quick, rules, deadline)) as screened:
        for edited in screened:
            if edited == code.file:  # It is quick unedited, so the time-out was the machine's.
                return found
            say("looking for a fix: judging an edit")
            edit = _as_edit(versions, edited, len(bundled))
            if (
                _takes_in_spare_code(edit, whole)
                or vetting.oddities(nodes_of(edited)) - odd_already
            ):
                continue
            mended = edit.applied_to(whole)
            if passes(mended, failing, rules) and passes(mended, bundled, in_all):
                return found._replace(edit=edit)
    return found._replace(tried_all_edits=next(files, None) is None)


def _takes_in_spare_code(edit: Edit, file: str) -> bool:
    spans = map(spare.lines_of, spare.spare_statements(file))
    return any(first <= edit.last_line and edit.first_line <= last for first, last in spans)


def _editable(file: str) -> Code | None:
    nodes = spare.needed_nodes(file)
    functions = [n for n in nodes if isinstance(n, ast.FunctionDef) and len(positional(n)) >= 4]
    methods = [each for name in CALL_FORMS for each in reversed(functions) if each.name == name]
    if not methods:
        return None
    return Code(file if file.endswith("\n") else f"{file}\n", methods[0], nodes)


def _quick_cases(result: Result, bundled: list[Case]) -> list[Case]:
    cases = [legal_case(Input(*numbers)) for numbers in QUICK_INPUTS]
    if (smallest := result.investigation.smallest) and smallest.case:
        cases.append(smallest.case)
    invalid = [case for case in bundled if not case.input.is_valid]
    return sorted(cases, key=lambda case: work(case.input)) + invalid


def _as_edit(versions: list[Code], edited: str, case_count: int) -> Edit:
    old, new = (text.removesuffix("\n").split("\n") for text in (versions[0].file, edited))
    before, after = shared_ends(old, new)
    if before + after == len(old):  # An Edit replaces at least one line, so take in a neighbour.
        before, after = (before - 1, after) if before else (0, after - 1)
    replacement = "".join(f"{line}\n" for line in new[before : len(new) - after])
    reorders = any(edited in map(code.changed, edits.k_second(code)) for code in versions)
    return Edit(before + 1, len(old) - after, replacement, case_count, reorders)
