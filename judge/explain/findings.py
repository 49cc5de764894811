"""What the judge knows of a failure beyond its cause, for the text and the JSON alike."""

from collections.abc import Iterator

from judge.verdict import _WRONG, Edit, Failure, Result

INVALID = (
    "It has n < 1, k < 0 or a start off the board, and the rule here is 0 for an invalid input."
)
PAST_LIMITS = "It is past n <= 25 or k <= 100, and here the exact answer is still expected."
ENOUGH_INPUTS = 100  # To call a solution right on small ones. The first fifty have n + k below 5.


def cure(result: Result, failure: Failure) -> str:
    """The advice on the failure itself. An edit that has passed outranks any in words."""
    found = result.investigation
    if found.edit:
        return f"With this change, it passes all {found.edit.case_count:,} cases:"
    if found.fails_after:
        return "Create memos and tables inside the method, afresh for each call."
    return failure.cure


def changed_lines(file: str, edit: Edit) -> list[tuple[str, str]]:
    """A unified diff, as each line's sign and text. Only lines of the present file get a number."""
    from difflib import SequenceMatcher  # Imported late, as only a failure needs it.

    old = file.removesuffix("\n").split("\n")
    new = [*old[: edit.first_line - 1], *edit.replacement.split("\n")[:-1], *old[edit.last_line :]]
    rows: list[tuple[object, str, str]] = []
    for hunk in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
        rows += [("", " ", "...")] if rows else []
        for change, start, end, new_start, new_end in hunk:
            sign = " " if change == "equal" else "-"
            rows += [(at + 1, sign, old[at]) for at in range(start, end)]
            rows += [("", "+", text) for text in new[new_start:new_end] if change != "equal"]
    width = len(str(edit.last_line + 1))
    return [(sign, f"{number:>{width}} {sign} {text}") for number, sign, text in rows]


def labelled(result: Result) -> Iterator[tuple[str, ...]]:
    """The other findings, each as a label and then its lines."""
    found = result.investigation
    is_over_a_limit = result.verdict not in _WRONG
    if found.growth:
        one, two, three = (f"k = {k}: {1000 * s:.3g} ms" for k, s in found.growth_seconds)
        yield (
            "Growth",
            f"Each further move makes it about {found.growth:.0f} times slower ({one},",
            f"{two}, {three}), as the number of walks grows.",
            "" if is_over_a_limit else "So it will be too slow even once this case is mended.",
        )
    if found.growth and not found.edit:
        yield "Fix", "Keep one number for each square and move, not one for each walk."
    if is_over_a_limit and found.smallest:
        yield "Answers", "It is wrong on a small input too, so speed alone will not mend it."
    elif (found.small_inputs_passed or 0) >= ENOUGH_INPUTS:
        yield "Answers", f"It is right on the {found.small_inputs_passed} smallest inputs."
    elif found.small_inputs_passed is not None:
        yield "Answers", "Even small inputs were too slow to check."
    if found.not_edited_because:
        yield "Edits", f"None was tried, as the file {found.not_edited_because}."


def remarks(result: Result, failure: Failure) -> list[str]:
    found = result.investigation
    said = []
    if failure.case and not failure.case.input.is_legal:
        rule = PAST_LIMITS if failure.case.input.is_valid else INVALID
        said.append(f"LeetCode never sends this input. {rule}")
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
