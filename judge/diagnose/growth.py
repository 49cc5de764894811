"""Whether each move multiplies a solution's CPU time, which a sleep or a busy machine cannot.

A costly memo's time is multiplied too, while the knight spreads over the board, but by less at each
move. The number of walks keeps its factor. So the evidence is a factor that is kept twice in a row.
"""

from collections.abc import Callable
from functools import partial
from math import inf

from judge import source
from judge.problem import Input
from judge.rules import Rules
from judge.runner.channel import Channel
from judge.runner.deadline import Deadline
from judge.runner.process import worker_process
from judge.runner.trial import Trial
from judge.runner.worker.replies import Answer, Overran, Reply
from judge.verdict import Result

START = Input(8, 0, 3, 3)  # From here, a move multiplies the walks by about 6.
MAX_K = 12
SPREAD_K = 5  # By this move, the knight has spread over the whole board.

MIN_FACTOR = 3.5
KEPT_SHARE = 0.7  # Of the factor of the move before.
# A factor that counts as kept whatever came before it, as it is well above a costly memo's.
SURE_FACTOR = 6
SURE_FACTOR_WHILE_SPREADING = 16
# For the last call and the one before. Shorter ones are noisy, and one pause could pass for growth.
MIN_LAST_SECONDS = 0.02
MIN_EARLIER_SECONDS = 0.002

SECONDS = 0.8  # For all the calls, but one that would complete the evidence may go on for longer.
MAX_LAST_SECONDS = 4.0
BUSY_FACTOR = 3  # On a busy machine, a second of CPU time can take this many to pass.

Call = Callable[[int, float, float], Reply]  # Is given k, the CPU time allowed, and the wait.


def with_growth(result: Result, rules: Rules) -> Result:
    if not (result.failure and result.failure.case):
        return result
    with worker_process() as process:
        channel = Channel(process, "", rules.megabytes, takes_turns=True)
        channel.send_turn(rules.seconds, source.submitted(result.submission.source))
        if Trial(result.submission, rules, channel).load():
            return result
        times, overran = _multiplying_times(partial(_call, channel))
    if not times:
        return result
    timings = tuple(enumerate(times, 1))[-3:]
    found = result.investigation._replace(
        growth=_factor_for_a_move(timings), growth_seconds=timings, growth_is_a_lower_bound=overran
    )
    return result._replace(investigation=found)


def _factor_for_a_move(timings: tuple[tuple[int, float], ...]) -> float:
    """The factor that the report states comes from the timings that it shows, and nothing else."""
    first_k, first_seconds = timings[0]
    last_k, last_seconds = timings[-1]
    return float((last_seconds / first_seconds) ** (1 / (last_k - first_k)))


def _call(channel: Channel, k: int, cpu_seconds: float, wait_seconds: float) -> Reply:
    channel.send_turn(cpu_seconds, START._replace(k=k))
    return channel.receive(wait_seconds)


def _multiplying_times(call: Call) -> tuple[list[float], bool]:
    """The times from k = 1 if they grow exponentially, and whether the last call was cut short."""
    deadline = Deadline(SECONDS)
    times: list[float] = []
    for k in range(1, MAX_K + 1):
        enough = _enough_for_evidence(times)
        allowed = wait = deadline.seconds_left
        if enough <= MAX_LAST_SECONDS:
            allowed = max(allowed, enough)
            wait = BUSY_FACTOR * allowed
        if allowed <= 0 or not isinstance(reply := call(k, allowed, wait), Answer | Overran):
            break
        times.append(reply.cpu_seconds)
        overran = isinstance(reply, Overran)
        # Until the knight has spread, a further call is better evidence, if there can be one.
        if times[-1] >= enough and (k >= SPREAD_K or overran):
            return times, overran
        has_levelled_off = k >= SPREAD_K and MIN_LAST_SECONDS <= times[-1] < 2 * times[-2]
        if overran or has_levelled_off:
            break
    return [], False


def _enough_for_evidence(times: list[float]) -> float:
    """The CPU time with which the next call would show exponential growth, or infinity.

    The calls so far must already keep their factor, so a hang at one k is never enough.
    """
    if len(times) < 3 or min(times[-3:]) <= 0 or times[-1] < MIN_EARLIER_SECONDS:
        return inf
    k = len(times)
    earlier_factor = times[-2] / times[-3]
    factor = times[-1] / times[-2]
    if factor < _factor_to_keep(earlier_factor, k):
        return inf
    needed = _factor_to_keep(factor, k + 1) if k + 1 >= SPREAD_K else SURE_FACTOR_WHILE_SPREADING
    return max(needed * times[-1], MIN_LAST_SECONDS)


def _factor_to_keep(earlier_factor: float, k: int) -> float:
    """The least by which move k must multiply the time, given the factor of the move before it."""
    if k > SPREAD_K:  # A memo's factor has fallen well below this by now.
        return MIN_FACTOR
    sure = SURE_FACTOR if k == SPREAD_K else SURE_FACTOR_WHILE_SPREADING
    return min(max(MIN_FACTOR, KEPT_SHARE * earlier_factor), sure)
