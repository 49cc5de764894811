"""What the judge knows of a failure beyond its cause, for the text and the JSON alike."""

from collections.abc import Iterator, Sequence
from math import floor

from judge.explain import cures, methods
from judge.verdict import ClassAlone, Edit, Failure, Investigation, Result, Verdict

INVALID = (
    "It has n < 1, k < 0 or a start off the board, and the rule here is 0 for an invalid input."
)
PAST_LIMITS = "It is past n <= 25 or k <= 100, and here the exact answer is still expected."
ENOUGH_INPUTS = 100  # To call a solution right on small ones. The first fifty have n + k below 5.


def cure(result: Result, failure: Failure) -> str:
    """The advice on the failure itself. An edit that has passed outranks any in words."""
    found = result.investigation
    if found.edit:
        count = found.edit.case_count
        # Under verify, or on the user's own cases, the bundled ones may have passed before too.
        also = "" if result.total == count else "the failing input and "
        return f"With this change, it passes {also}all {count:,} cases:"
    if found.class_alone:
        return _for_spare_code(failure, found.class_alone)
    if _counts_once(found):
        return methods.for_counting_once(result.submission.source, result.method or "")
    if found.fails_after and not _on_sampling(result):  # With a seed, the state is the generator's.
        return "Create memos and tables inside the method, afresh for each call."
    return failure.cure


def _for_spare_code(failure: Failure, alone: ClassAlone) -> str:
    """Deleting it is no cure if it only shows the class's own fault, which has a cure too."""
    of_the_class = alone.result.failure
    is_slow_either_way = (
        of_the_class
        and not (failure.verdict.is_wrong_or_crashed or of_the_class.verdict.is_wrong_or_crashed)
        and (alone.result.investigation.edit or alone.result.investigation.growth)
    )
    if alone.edit_mends_all or is_slow_either_way:
        return ""
    is_about_that_line = len(failure.traceback) == 1 and cures.RUNS_THIS_TOO not in failure.cure
    if failure.cure and is_about_that_line:
        return failure.cure
    return cures.DELETE.format(line_numbers(alone.spans))


def line_numbers(spans: Sequence[tuple[int, int]]) -> str:
    """As in: lines 3, 7 to 9 and 12"""
    *earlier, final = (f"{first} to {last}" if first < last else str(last) for first, last in spans)
    if earlier:
        return f"lines {', '.join(earlier)} and {final}"
    return f"line {final}" if final.isdigit() else f"lines {final}"


def changed_lines(file: str, edit: Edit) -> list[tuple[str, str]]:
    """A unified diff, as each line's sign and text. Only lines of the present file get a number."""
    from difflib import SequenceMatcher  # Imported late, as only a failure needs it.

    old = file.removesuffix("\n").split("\n")
    new = [*old[: edit.first_line - 1], *edit.replacement.split("\n")[:-1], *old[edit.last_line :]]
    rows: list[tuple[object, str, str]] = []
    for hunk in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
        if rows:
            rows.append(("", " ", "..."))
        for change, start, end, new_start, new_end in hunk:
            sign = " " if change == "equal" else "-"
            rows += [(at + 1, sign, old[at]) for at in range(start, end)]
            rows += [("", "+", text) for text in new[new_start:new_end] if change != "equal"]
    width = len(str(edit.last_line + 1))
    return [(sign, f"{number:>{width}} {sign} {text}") for number, sign, text in rows]


def labelled(result: Result, failure: Failure) -> Iterator[tuple[str, ...]]:
    """The other findings, each as a label and then its lines."""
    found = result.investigation
    if sampling := _on_sampling(result):
        yield "Sampling", *sampling
    if found.growth:
        yield from _on_growth(result, failure, found.growth)
    if not failure.verdict.is_wrong_or_crashed and (answers := _on_small_inputs(found)):
        yield "Answers", answers
    if found.not_edited_because:
        yield "Edits", f"None was tried, as the file {found.not_edited_because}."
    elif found.tried_all_edits:
        yield "Edits", "The judge tried all its small edits for this, and none passed."
    elif found.tried_all_edits is not None:
        yield "Edits", "The search for an edit ran out of time before any passed."


def is_unexplained(result: Result) -> bool:
    """Whether it is a Wrong Answer that was looked into, and got no edit and no named mistake."""
    return result.verdict is Verdict.WRONG_ANSWER and _fault_was_not_found(result.investigation)


def _fault_was_not_found(found: Investigation) -> bool:
    was_looked_for = found != Investigation()  # It is not under --brief or debug.
    return was_looked_for and not (found.edit or found.mistake)


def _counts_once(found: Investigation) -> bool:
    return found.mistake is not None and found.mistake.kind == methods.COUNTED_ONCE


def _on_sampling(result: Result) -> tuple[str, ...]:
    """An edit or a named mistake shows that the random numbers are not what is wrong."""
    if not (result.method and _fault_was_not_found(result.investigation)):
        return ()
    return methods.on_sampling(result.submission.source, result.method)


def _on_growth(result: Result, failure: Failure, factor: float) -> Iterator[tuple[str, ...]]:
    """The advice on speed is called Fix only where it is the one cure for the failure itself."""
    found = result.investigation
    one, two, three = (f"k = {k}: {_milliseconds(seconds)}" for k, seconds in found.growth_seconds)
    how_much = f"about {factor:.0f} times slower"
    if found.growth_is_a_lower_bound:
        k, seconds = found.growth_seconds[-1]
        three = f"k = {k}: over {floor(1000 * seconds):,} ms"
        how_much = f"at least {floor(factor)} times slower on average"
    growth = (
        "Growth",
        f"Each further move makes it {how_much}, as the number of walks grows:",
        f"{one}, {two}, {three}.",
    )
    # With fewer moves than were timed, something else kept it from answering.
    has_many_moves = failure.case and failure.case.input.k >= found.growth_seconds[0][0]
    advice = methods.for_following_each_walk(result.submission.source, result.method or "")
    if found.edit or _counts_once(found):  # The Fix cures this too.
        yield growth
    elif failure.verdict.is_wrong_or_crashed or not has_many_moves:
        yield *growth, "So it will be too slow even once this case is mended.", advice
    elif cure(result, failure):
        yield *growth, advice
    else:
        yield growth
        yield "Fix", advice


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms" if seconds >= 0.1 else f"{1000 * seconds:.3g} ms"


def _on_small_inputs(found: Investigation) -> str:
    """For a failure over a limit. It is empty if the judge had too little time to tell."""
    if (smallest := found.smallest) and smallest.case:
        if smallest.verdict.is_wrong_or_crashed:
            return "It is wrong on a small input too, so speed alone will not mend it."
        what_happened = smallest.cause.split(". ")[0].removesuffix(".")
        return f"{what_happened}, even at {smallest.case.input}."
    if (found.small_inputs_passed or 0) >= ENOUGH_INPUTS:
        return f"It is right on the {found.small_inputs_passed} smallest inputs."
    return ""


def remarks(result: Result, failure: Failure) -> list[str]:
    found = result.investigation
    said = []
    if failure.case and not failure.case.input.is_legal:
        rule = PAST_LIMITS if failure.case.input.is_valid else INVALID
        said.append(f"LeetCode never sends this input. {rule}")
    if found.class_alone and not cure(result, failure):
        said.append(f"{cures.RUNS_THIS_TOO} But the class itself fails, as shown below.")
    if found.edit and found.edit.reorders_parameters:
        said.append("Its parameters are in another order than LeetCode's: n, k, row, column.")
    if found.fails_after:
        one, *others = found.fails_after
        earlier = f"{len(others) + 1:,} of the earlier cases" if others else one.input
        said += [
            "It keeps state between calls. This case passes alone, but not after",
            f"{earlier}.",
        ]
    elif found.varies:
        said.append("Its answers vary from run to run, on the same calls in the same order.")
    elif found.passes_alone:
        said.append("This case passes in a fresh process. Too many came before it to find out why.")
    return said
