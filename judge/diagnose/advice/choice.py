"""Which advice to give, from all that was found. Each failure gets one Fix at most."""

from judge.diagnose.advice import demos, errors, rewrites
from judge.diagnose.diagnosis import Advice, ClassAlone, Diagnosis, GrowthWithK, GrowthWithN, NoEdit
from judge.problem import MOVES, PERCENT_METHOD
from judge.runner.worker.leetcode import STDOUT
from judge.verdict import Failure, Result

# Answers cannot show which line is at fault, so each of these states the rule that was broken.
FOR_EACH_MISTAKE = {
    "moves": f"Use just these eight moves, each once: {', '.join(map(str, MOVES))}.",
    "bounds": (
        "Rows and columns run from 0 to n - 1. Loop over range(n), and keep a landing only if "
        "0 <= row < n and 0 <= column < n."
    ),
    "move count": (
        "Make exactly k moves, and check the landing of the last one too. So a recursion checks "
        "the bounds first, and only then the moves left, which start at k and stop at 0. A loop "
        "over the moves is range(k). With a layer for each move, fill layers 1 to k from layer 0, "
        "and take the answer from layer k."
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
KEEP_NO_STATE = "Create memos and tables inside the method, afresh for each call."
TOO_SLOW_AS_WELL = "So it will be too slow even once this case is mended."
REMOVE_THE_PRINTS_FIRST = (
    "Remove the prints first, and run it again: they may be all that slows it."
)
REMOVE_THE_PRINTS_TO_SEE = (
    "Remove the prints. That will not mend the failure below, so then run it again, with that "
    "input among the cases."
)
REMOVE_THE_PRINTS_TOO = "Remove the prints too."


def advise(result: Result, found: Diagnosis) -> Advice:
    failure = result.failure
    if not failure or found.edit:  # An edit that has passed outranks any words.
        return Advice()
    if found.class_alone:
        return Advice(_for_spare_code(result, failure, found.class_alone))
    if result.may_be_slowed_by_prints and not found.without_prints:
        return Advice((REMOVE_THE_PRINTS_FIRST,))
    if found.wrong_without_prints:
        return Advice((REMOVE_THE_PRINTS_TO_SEE,))
    advice = _for_the_method(result, failure, found)
    if found.without_prints and advice.fix:
        return advice._replace(fix=(*advice.fix, REMOVE_THE_PRINTS_TOO))
    return advice


def _for_the_method(result: Result, failure: Failure, found: Diagnosis) -> Advice:
    if found.mistake and found.mistake.kind == "counted once":
        # Once every walk counts, a slow method would come to light, so the one Fix is for both.
        return Advice((f"{FOR_EACH_MISTAKE['counted once']} {_on_speed(result, found)}",))

    # An edit or a named mistake would have shown that the random numbers are not what is wrong.
    on_sampling: tuple[str, ...] = ()
    if result.method and (found.is_unexplained or result.verdict.is_over_a_limit):
        on_sampling = rewrites.on_sampling(result.submission.source, result.method)

    fix = errors.for_failure(result, failure)
    if found.mistake:
        is_a_percent = found.mistake.kind == "result" and result.method == PERCENT_METHOD
        fix = RETURN_A_PERCENT if is_a_percent else FOR_EACH_MISTAKE[found.mistake.kind]
    elif found.reruns and found.reruns.fails_after and not on_sampling:
        fix = KEEP_NO_STATE  # With a seed, the state would only be the generator's.
    elif isinstance(found.growth, GrowthWithN):
        on_the_board = rewrites.for_growth_with_n(failure.symptom)
        return Advice(on_the_board, fix_is_for_the_growth=True, on_sampling=on_sampling)

    advice = Advice(tuple(fix.splitlines()), on_sampling=on_sampling)
    if not isinstance(found.growth, GrowthWithK):
        return advice
    on_speed = _on_speed(result, found)
    if not _is_the_cause(found.growth, result):
        return advice._replace(on_growth=(TOO_SLOW_AS_WELL, on_speed))
    if fix:
        return advice._replace(on_growth=(on_speed,))
    return advice._replace(fix=(on_speed,), fix_is_for_the_growth=True)


def _is_the_cause(growth: GrowthWithK, result: Result) -> bool:
    """With fewer moves than were timed, something else kept it from answering."""
    failure = result.case_failure
    has_many_moves = failure and failure.case.input.k >= growth.calls[0].size
    return result.verdict.is_over_a_limit and bool(has_many_moves)


def _on_speed(result: Result, found: Diagnosis) -> str:
    is_only_slow = result.verdict.is_over_a_limit and not found.smallest
    was_tried = is_only_slow and isinstance(found.search, NoEdit) and found.search.tried_all
    source = result.submission.source
    method = result.method or ""
    return rewrites.for_following_each_walk(source, method, cache_was_tried=was_tried)


def _for_spare_code(result: Result, failure: Failure, alone: ClassAlone) -> tuple[str, ...]:
    """None beside a class that fails: the class may be the cause, and a test may have caught it."""
    if alone.result.failure:
        return ()
    source = result.submission.source
    on_stdout = errors.on_restoring_stdout(source) if failure.symptom.name == STDOUT else ()
    return *demos.caution_for(failure), *demos.for_spare_code(alone.spare, source), *on_stdout
