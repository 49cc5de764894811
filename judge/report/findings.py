"""A diagnosis in words, for the text and the JSON alike."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from math import floor
from typing import NamedTuple

from judge.diagnose.diagnosis import Diagnosis, Edit, GrowthWithK, GrowthWithN, NoEdit, SmallInputs
from judge.report.layout import MAX_CAUSE, number
from judge.report.terminal import clean
from judge.verdict import CaseFailure, Failure, Result

INVALID = (
    "It has n < 1, k < 0 or a start off the board, and the rule here is 0 for an invalid input."
)
PAST_LIMITS = "It is past n <= 25 or k <= 100, and here the exact answer is still expected."
NEAR = 5  # Lines on each side of an edit.
ENOUGH_INPUTS = 100  # To call a solution right on small ones. The first fifty have n + k below 5.


class Finding(NamedTuple):
    label: str
    texts: tuple[str, ...]


class DiffLine(NamedTuple):
    sign: str  # "-", "+" or " "
    text: str  # With its number and its sign in front.


def traceback_of(failure: Failure, *, brief: bool) -> tuple[str, ...]:
    """LeetCode does not say where a solution went over a limit, so nor does a brief report."""
    return () if brief and failure.verdict.is_over_a_limit else failure.traceback


def on_the_class(found: Diagnosis) -> str:
    """How it does without the spare code, if that is not how the whole file does."""
    if not (alone := found.class_alone):
        return ""
    if alone.result.failure:
        return f"The class fails by itself too, without {alone.spare}. Mend that first: see below."
    return f"Without {alone.spare}, the class passes all {alone.result.total:,} cases."


def remarks(result: Result, found: Diagnosis) -> Iterator[str]:
    """What there is to add to the cause."""
    if (failure := result.case_failure) and not failure.case.input.is_legal:
        rule = PAST_LIMITS if failure.case.input.is_valid else INVALID
        yield f"LeetCode never sends this input. {rule}"
    if found.edit and found.edit.reorders_parameters:
        yield "Its parameters are in another order than LeetCode's: n, k, row, column."
    if not found.reruns:
        return
    passes_alone, varies, fails_after = found.reruns
    if fails_after:
        count = len(fails_after)
        yield "It keeps state between calls. This case passes alone, but not after"
        yield f"{count:,} of the earlier cases." if count > 1 else f"{fails_after[0].input}."
    elif varies:
        yield "Its answers vary from run to run, on the same calls in the same order."
    elif passes_alone:
        yield "This case passes in a fresh process. Too many came before it to find out why."


def after_the_cause(result: Result, found: Diagnosis) -> list[Finding]:
    """A Fix comes first, unless it is the answer to the growth."""
    advice = found.advice
    fix = Finding("Fix", advice.fix)
    sampling = Finding("Sampling", advice.on_sampling)
    growth = Finding("Growth", (*_on_growth(found.growth), *advice.on_growth))
    findings = [sampling, growth, fix] if advice.fix_is_for_the_growth else [fix, sampling, growth]
    if (quiet := found.wrong_without_prints) and quiet.case_failure:
        findings.append(Finding("Answers", _on_the_hidden_failure(quiet.case_failure, quiet)))
    elif result.verdict.is_over_a_limit and found.small_inputs:
        findings.append(Finding("Answers", (_on_small_inputs(found.small_inputs),)))
    if isinstance(found.search, NoEdit):
        findings.append(Finding("Edits", (_on_no_edit(found.search),)))
    return [each for each in findings if any(each.texts)]


def claim_for(edit: Edit, result: Result) -> str:
    # Under verify, or on the user's own cases, the bundled ones may have passed before too.
    also = "" if result.total == edit.case_count else "the failing input and "
    who = "the class" if edit.is_for_the_class_alone else "it"
    return f"With this change, {who} passes {also}all {edit.case_count:,} cases:"


def on_the_import(edit: Edit) -> str:
    return edit.missing_import and f"Outside LeetCode, it needs: {edit.missing_import}"


def diff_of(edit: Edit, source: str) -> Iterator[DiffLine]:
    """A unified diff. Only lines of the present file get a number."""
    # Only the lines near the edit are compared, since that takes the square of their number.
    lines = source.removesuffix("\n").split("\n")
    skipped = max(edit.first_line - 1 - NEAR, 0)
    above = lines[skipped : edit.first_line - 1]
    below = lines[edit.last_line :][:NEAR]
    old = lines[skipped : edit.last_line + NEAR]
    new = [*above, *edit.replacement.split("\n")[:-1], *below]
    width = len(str(edit.last_line + 1))

    def line(sign: str, text: str, number: int | str = "") -> DiffLine:
        return DiffLine(sign, f"{number:>{width}} {sign} {text}")

    hunks = SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1)
    for position, hunk in enumerate(hunks):
        if position:
            yield line(" ", "...")
        for change, old_start, old_end, new_start, new_end in hunk:
            is_context = change == "equal"
            for index in range(old_start, old_end):
                yield line(" " if is_context else "-", old[index], skipped + index + 1)
            if not is_context:
                yield from (line("+", text) for text in new[new_start:new_end])


def _on_growth(growth: GrowthWithK | GrowthWithN | None) -> tuple[str, ...]:
    if isinstance(growth, GrowthWithN):
        times = [f"n = {n}: {_milliseconds(seconds)}" for n, seconds in growth]
        return (
            f"When n doubles, it takes about {growth.factor:.0f} times as long, where a sound "
            "table takes 4. Work on every pair of squares takes 16 or more:",
            f"{', '.join(times)}.",
        )
    if not growth:
        return ()
    times = [f"k = {k}: {_milliseconds(seconds)}" for k, seconds in growth.calls]
    how_much = f"about {growth.factor:.0f} times slower"
    if growth.is_a_lower_bound:
        k, seconds = growth.calls[-1]
        times[-1] = f"k = {k}: over {floor(1000 * seconds):,} ms"
        how_much = f"at least {floor(growth.factor)} times slower on average"
    return (
        f"Each further move makes it {how_much}, as the number of walks grows:",
        f"{', '.join(times)}.",
    )


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms" if seconds >= 0.1 else f"{1000 * seconds:.3g} ms"


def _on_the_hidden_failure(failure: CaseFailure, result: Result) -> tuple[str, ...]:
    what = f"Without its prints, it gets a {failure.verdict.value} on {failure.case.input}:"
    if failure.output is None:
        return what, clean(failure.cause, MAX_CAUSE)
    output, expected = number(failure.output, result), number(failure.expected, result)
    return what, f"output {output}, expected {expected}."


def _on_small_inputs(small: SmallInputs) -> str:
    """It is empty if the judge had too little time to tell."""
    if smallest := small.smallest:
        if smallest.verdict.is_wrong_or_crashed:
            return "It is wrong on a small input too, so speed alone will not mend it."
        what_happened = smallest.cause.split(". ")[0].removesuffix(".")
        return f"{what_happened}, even at {smallest.case.input}."
    if small.passed >= ENOUGH_INPUTS:
        return f"It is right on the {small.passed} smallest inputs."
    return ""


def _on_no_edit(search: NoEdit) -> str:
    if search.not_tried_because:
        return f"None was tried, as the file {search.not_tried_because}."
    if search.tried_all:
        return "The judge tried all its small edits for this, and none passed."
    return "The search for an edit ran out of time before any passed."
