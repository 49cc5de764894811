"""Whether each move multiplies a solution's CPU time, which a sleep or a busy machine cannot.

A costly memo's time is multiplied too, while the knight spreads over the board, but by less at each
move. The number of walks keeps its factor. So the evidence is a factor that is kept twice in a row.

A pause lengthens one call, and so flattens the move after it. That move may then be taken together
with the one before. The evidence still takes two long calls, of which a pause can give only one.
"""

from collections.abc import Callable
from functools import partial
from math import inf, prod

from judge.diagnose.budget import Budget
from judge.diagnose.diagnosis import GrowthWithK, TimedCall
from judge.diagnose.lab import Deadline, Lab, Turns
from judge.problem import Input
from judge.runner.worker.replies import Answer, Overran, Reply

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

Call = Callable[[int, float, float], Reply]  # Is given k, the CPU time allowed, and the wait.


def measure(lab: Lab) -> GrowthWithK | None:
    with lab.in_turns() as turns:
        if not turns.has_loaded:
            return None
        deadline = Deadline(lab, lab.budget.growth_with_k)
        return growth_in(partial(_call, turns), deadline, lab.budget)


def growth_in(call: Call, deadline: Deadline, budget: Budget) -> GrowthWithK | None:
    """Times k = 1, 2, 3... until the times show exponential growth, or show that there is none."""
    times: list[float] = []
    for k in range(1, MAX_K + 1):
        enough = _enough_for_evidence(times)
        cpu_seconds = wait_seconds = deadline.seconds_left
        if enough <= budget.deciding_call:  # This call can settle it, so it may pass the deadline.
            cpu_seconds = max(cpu_seconds, enough)
            wait_seconds = budget.busy_factor * cpu_seconds
        if cpu_seconds <= 0:
            return None
        reply = call(k, cpu_seconds, wait_seconds)
        if not isinstance(reply, Answer | Overran):
            return None

        times.append(reply.cpu_seconds)
        was_stopped = isinstance(reply, Overran)
        has_spread = k >= SPREAD_K
        # Until the knight has spread, a further call is better evidence, if there can be one.
        if times[-1] >= enough and (has_spread or was_stopped):
            return GrowthWithK(_calls_to_show(times), is_a_lower_bound=was_stopped)
        if was_stopped or (has_spread and _has_levelled_off(times)):
            return None
    return None


def _calls_to_show(times: list[float]) -> tuple[TimedCall, ...]:
    """The last three, but for one that a pause has lengthened."""
    calls = [TimedCall(moves, seconds) for moves, seconds in enumerate(times, 1)]
    first = calls[-3] if _is_kept_by_the_last_move(times[:-1]) else calls[-4]
    return first, *calls[-2:]


def _has_levelled_off(times: list[float]) -> bool:
    """Over two moves as well as over the last, which a pause in the call before could flatten."""
    two_ago, one_ago, last = times[-3:]
    return MIN_LAST_SECONDS <= last < min(2 * one_ago, MIN_FACTOR**2 * two_ago)


def _call(turns: Turns, k: int, cpu_seconds: float, wait_seconds: float) -> Reply:
    return turns.take(START._replace(k=k), cpu_seconds=cpu_seconds, wait_seconds=wait_seconds)


def _enough_for_evidence(times: list[float]) -> float:
    """The CPU time with which the next call would show exponential growth, or infinity.

    The calls so far must already keep their factor, so a hang at one k is never enough.
    """
    if len(times) < 3 or min(times[-3:]) <= 0 or times[-1] < MIN_EARLIER_SECONDS:
        return inf
    if not (_is_kept_by_the_last_move(times) or _is_kept_over_two_moves(times)):
        return inf
    k = len(times)
    factor = times[-1] / times[-2]
    needed = _factor_to_keep(factor, k + 1) if k + 1 >= SPREAD_K else SURE_FACTOR_WHILE_SPREADING
    return max(needed * times[-1], MIN_LAST_SECONDS)


def _is_kept_by_the_last_move(times: list[float]) -> bool:
    two_ago, one_ago, last = times[-3:]
    return last / one_ago >= _factor_to_keep(one_ago / two_ago, len(times))


def _is_kept_over_two_moves(times: list[float]) -> bool:
    """Whatever the call between them took. Early on, a memo could pass this too."""
    if len(times) < SPREAD_K or times[-4] <= 0:
        return False
    three_ago, two_ago, _, last = times[-4:]
    moves = len(times) - 1, len(times)
    return last / two_ago >= prod(_factor_to_keep(two_ago / three_ago, k) for k in moves)


def _factor_to_keep(earlier_factor: float, k: int) -> float:
    """The least by which move k must multiply the time, given the factor of the move before it."""
    if k > SPREAD_K:  # A memo's factor has fallen well below this by now.
        return MIN_FACTOR
    sure = SURE_FACTOR if k == SPREAD_K else SURE_FACTOR_WHILE_SPREADING
    return min(max(MIN_FACTOR, KEPT_SHARE * earlier_factor), sure)
