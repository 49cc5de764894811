"""What the judge knows of a failure beyond its cause, for the text and the JSON alike."""

from judge.verdict import Failure, Result

INVALID = (
    "It has n < 1, k < 0 or a start off the board, and the rule here is 0 for an invalid input."
)
PAST_LIMITS = "It is past n <= 25 or k <= 100, and here the exact answer is still expected."


def cure(result: Result, failure: Failure) -> str:
    """Only one, so that no two can disagree."""
    found = result.investigation
    if found.fails_after:
        return "Create memos and tables inside the method, afresh for each call."
    return found.mistake.cure if found.mistake else failure.cure


def remarks(result: Result, failure: Failure) -> list[str]:
    found, said = result.investigation, []
    if failure.case and not failure.case.input.is_legal:
        rule = PAST_LIMITS if failure.case.input.is_valid else INVALID
        said.append(f"LeetCode never sends this input. {rule}")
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
