"""Whether a solution's CPU time grows as the pairs of squares do, when the board's side doubles.

A sound table does the same work on each square, however much that is, so it takes 4 times as long.
On the smallest boards, where most moves fall off, it may take up to 7 times.
"""

from collections.abc import Callable
from functools import partial

from judge.diagnose.diagnosis import Diagnosis, GrowthWithN, TimedCall
from judge.diagnose.lab import Deadline, Lab, Turns
from judge.problem import Input
from judge.runner.worker.replies import Answer, Loaded
from judge.source import submitted
from judge.verdict import CaseFailure, Event

SIDES = (4, 6, 8, 12)  # Each is timed beside its double, until the times are long enough to trust.
MOVES = 8
MIN_FACTOR = 10
MIN_SECONDS = 0.002  # On the larger board. Anything shorter is noise.
AMPLE_SECONDS = 0.02

Timer = Callable[[int], float | None]  # Gives the CPU time on a board of that side, if it can.


def may_be_the_cause(failure: CaseFailure, found: Diagnosis) -> bool:
    """Only of a failure over a limit that nothing else has explained."""
    has_a_full_cache = failure.symptom.event is Event.STALLED_WITH_A_FULL_CACHE
    return failure.verdict.is_over_a_limit and not (found.smallest or has_a_full_cache)


def measure(lab: Lab) -> GrowthWithN | None:
    with lab.in_turns() as turns:
        if not turns.has_loaded:
            return None
        deadline = Deadline(lab, lab.budget.growth_with_n)
        return too_steep(partial(_seconds, lab, turns, deadline))


def too_steep(timer: Timer) -> GrowthWithN | None:
    """Goes by the largest pair of boards that was timed, as the smaller ones prove less."""
    last = None
    for n in SIDES:
        if (small := timer(n)) is None or (large := timer(2 * n)) is None:
            break
        last = GrowthWithN(TimedCall(n, small), TimedCall(2 * n, large))
        if large >= AMPLE_SECONDS:
            break
    is_trusted = last and last.small.cpu_seconds > 0 and last.large.cpu_seconds >= MIN_SECONDS
    return last if last and is_trusted and last.factor >= MIN_FACTOR else None


def _seconds(lab: Lab, turns: Turns, deadline: Deadline, n: int) -> float | None:
    """The quicker of two calls, so that one pause proves nothing."""
    code = submitted(lab.source)
    to_load = lab.rules.seconds
    times = []
    for _ in range(2):
        # It is loaded afresh, so that no memo has the answer.
        if not isinstance(turns.take(code, cpu_seconds=to_load, wait_seconds=to_load), Loaded):
            return None
        if (allowed := deadline.seconds_left) <= 0:
            return None
        question = Input(n, MOVES, n // 2, n // 2)
        reply = turns.take(question, cpu_seconds=allowed, wait_seconds=allowed)
        if not isinstance(reply, Answer):
            return None
        times.append(reply.cpu_seconds)
    return min(times)
