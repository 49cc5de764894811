"""What the judge knows of a failure beyond its cause, for the text and the JSON alike."""

from collections.abc import Iterator, Sequence
from math import floor

from judge.diagnose.advice import errors, rewrites
from judge.problem import MOVES, PERCENT_METHOD
from judge.verdict import BoardGrowth, ClassAlone, Edit, Failure, Investigation, Result, Verdict

INVALID = (
    "It has n < 1, k < 0 or a start off the board, and the rule here is 0 for an invalid input."
)
PAST_LIMITS = "It is past n <= 25 or k <= 100, and here the exact answer is still expected."
# Answers cannot show which line is at fault, so each of these states the rule that was broken.
FOR_EACH_MISTAKE = {
    "moves": f"Use just these eight moves, each once: {', '.join(map(str, MOVES))}.",
    "bounds": (
        "Rows and columns run from 0 to n - 1. Loop over range(n), and keep a landing only if "
        "0 <= row < n and 0 <= column < n."
    ),
    "move count": (
        "Make exactly k moves. A loop over them is range(k), and a recursion starts with k moves "
        "left and stops at 0. With a layer for each move, fill layers 1 to k from layer 0, and "
        "take the answer from layer k."
    ),
    "start": "Start on the row and the column just as they are given. Both count from 0.",
    "divisor": (
        "Divide by 8 once for each move, however many of the eight stay on the board. Do that "
        "either at each move, or by 8**k at the end, but not both."
    ),
    "re-entry": "Check the bounds after every move, and drop a walk once it is off the board.",
    "counted once": (
        "Walks that meet must add up. If one overwrites another, write += in place of =. If "
        "something skips it, such as a set or a cache, take that out."
    ),
    "result": (
        "Return the chance of staying on the board, as a number from 0 to 1. Divide with / and "
        "not //, and do not round it."
    ),
}
RETURN_A_PERCENT = "Return 100 times the chance, rounded once, at the end, to a whole number."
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
    if found.mistake:
        return _for_mistake(result, found.mistake.kind)
    if found.fails_after and not _on_sampling(result):  # With a seed, the state is the generator's.
        return "Create memos and tables inside the method, afresh for each call."
    if found.board_growth:
        return rewrites.EIGHT_NEIGHBOURS
    if _is_slow_for_its_walks(result, failure) and not failure.cure:
        return _on_speed(result)
    return failure.cure


def _for_mistake(result: Result, kind: str) -> str:
    if kind == "result" and result.method == PERCENT_METHOD:
        return RETURN_A_PERCENT
    if kind == "counted once":  # Once every walk counts, a slow method would come to light.
        return f"{FOR_EACH_MISTAKE[kind]} {_on_speed(result)}"
    return FOR_EACH_MISTAKE[kind]


def _on_speed(result: Result) -> str:
    found = result.investigation
    is_only_slow = not (result.verdict.is_wrong_or_crashed or found.smallest)
    cache_was_tried = is_only_slow and bool(found.tried_all_edits)
    file, method = result.submission.source, result.method or ""
    return rewrites.for_following_each_walk(file, method, cache_was_tried)


def _is_slow_for_its_walks(result: Result, failure: Failure) -> bool:
    """With fewer moves than were timed, something else kept it from answering."""
    found = result.investigation
    if failure.verdict.is_wrong_or_crashed or not (found.growth and failure.case):
        return False
    return failure.case.input.k >= found.growth_seconds[0][0]


def _for_spare_code(failure: Failure, alone: ClassAlone) -> str:
    """Deleting it is no cure if it only shows the class's own fault, which has a cure too."""
    of_the_class = alone.result.failure
    is_slow_either_way = (
        of_the_class
        and not (failure.verdict.is_wrong_or_crashed or of_the_class.verdict.is_wrong_or_crashed)
        and cure(alone.result, of_the_class)
    )
    if alone.edit_mends_all or is_slow_either_way:
        return ""
    is_about_that_line = len(failure.traceback) == 1 and errors.RUNS_THIS_TOO not in failure.cure
    if failure.cure and is_about_that_line:
        return failure.cure
    return errors.DELETE.format(line_numbers(alone.spans))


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
    fix = [("Fix", words)] if not found.edit and (words := cure(result, failure)) else []
    follows_from_growth = found.board_growth or (
        _is_slow_for_its_walks(result, failure) and not failure.cure
    )
    if not follows_from_growth:
        yield from fix
    if sampling := _on_sampling(result):
        yield "Sampling", *sampling
    if found.growth:
        yield "Growth", *_on_growth(result, failure, found.growth)
    if found.board_growth:
        yield "Growth", *_on_board_growth(found.board_growth)
    if follows_from_growth:
        yield from fix
    if not failure.verdict.is_wrong_or_crashed and (answers := _on_small_inputs(found)):
        yield "Answers", answers
    if found.not_edited_because:
        yield "Edits", f"None was tried, as the file {found.not_edited_because}."
    elif found.tried_all_edits:
        yield "Edits", "The judge tried all its small edits for this, and none passed."
    elif found.tried_all_edits is not None:
        yield "Edits", "The search for an edit ran out of time before any passed."


def needs_a_next_step(result: Result, failure: Failure) -> bool:
    """No report is a dead end: one that has no Fix has a Next.

    So has a Wrong Answer whose fault was not found, since its Fix rests on less.
    """
    found = result.investigation
    if found.class_alone:  # Its Fix is in one of its two parts.
        return False
    is_unexplained = failure.verdict is Verdict.WRONG_ANSWER and _fault_was_not_found(found)
    return is_unexplained or not cure(result, failure)


def _fault_was_not_found(found: Investigation) -> bool:
    was_looked_for = found != Investigation()  # It is not under --brief or debug.
    return was_looked_for and not (found.edit or found.mistake)


def _counts_once(found: Investigation) -> bool:
    return found.mistake is not None and found.mistake.kind == "counted once"


def _on_sampling(result: Result) -> tuple[str, ...]:
    """An edit or a named mistake shows that the random numbers are not what is wrong."""
    if not (result.method and _fault_was_not_found(result.investigation)):
        return ()
    return rewrites.on_sampling(result.submission.source, result.method)


def _on_growth(result: Result, failure: Failure, factor: float) -> tuple[str, ...]:
    """The advice on speed stands here, unless it is the Fix for the failure itself."""
    found = result.investigation
    one, two, three = (f"k = {k}: {_milliseconds(seconds)}" for k, seconds in found.growth_seconds)
    how_much = f"about {factor:.0f} times slower"
    if found.growth_is_a_lower_bound:
        k, seconds = found.growth_seconds[-1]
        three = f"k = {k}: over {floor(1000 * seconds):,} ms"
        how_much = f"at least {floor(factor)} times slower on average"
    growth = (
        f"Each further move makes it {how_much}, as the number of walks grows:",
        f"{one}, {two}, {three}.",
    )
    if found.edit or _counts_once(found):  # The Fix cures this too.
        return growth
    if not _is_slow_for_its_walks(result, failure):
        return *growth, "So it will be too slow even once this case is mended.", _on_speed(result)
    return growth if cure(result, failure) == _on_speed(result) else (*growth, _on_speed(result))


def _on_board_growth(growth: BoardGrowth) -> tuple[str, ...]:
    small, large = _milliseconds(growth.small_seconds), _milliseconds(growth.large_seconds)
    return (
        f"When n doubles, it takes about {growth.factor:.0f} times as long, where a sound table "
        "takes 4. Work on every pair of squares takes 16 or more:",
        f"n = {growth.n}: {small}, n = {2 * growth.n}: {large}.",
    )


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
        said.append(f"{errors.RUNS_THIS_TOO} But the class itself fails, as shown below.")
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
