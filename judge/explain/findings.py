"""What the judge knows of a failure beyond its cause, for the text and the JSON alike."""

from judge.verdict import Edit, Failure, Result

INVALID = (
    "It has n < 1, k < 0 or a start off the board, and the rule here is 0 for an invalid input."
)
PAST_LIMITS = "It is past n <= 25 or k <= 100, and here the exact answer is still expected."


def cure(result: Result, failure: Failure) -> str:
    """The one piece of advice to give. An edit that has passed outranks any in words."""
    found = result.investigation
    if found.edit:
        return f"With this change, it passes all {found.edit.case_count:,} cases:"
    if found.fails_after:
        return "Create memos and tables inside the method, afresh for each call."
    return failure.cure


def changed_lines(file: str, edit: Edit) -> list[str]:
    """The lines that go (-) and come (+), numbered as in the file before and after the edit."""
    from difflib import SequenceMatcher  # Imported late, as only a failure needs it.

    old = file.split("\n")[edit.first_line - 1 : edit.last_line]
    new = edit.replacement.split("\n")[:-1]
    width, lines = len(str(edit.last_line + 1)), []
    for change, *bounds in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for sign, side, (start, end) in (("-", old, bounds[:2]), ("+", new, bounds[2:])):
            numbered = enumerate(side[start:end], edit.first_line + start)
            lines += [f"{at:>{width}} {sign} {text}" for at, text in numbered if change != "equal"]
    return lines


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
