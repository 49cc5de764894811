"""Whether a solution's CPU time grows as the pairs of squares do, when the board's side doubles.

A sound table does the same work on each square, however much that is, so it takes 4 times as long.
On the smallest boards, where most moves fall off, it may take up to 7 times.
"""

from collections.abc import Callable
from functools import partial

from judge import source
from judge.problem import Input
from judge.rules import Rules
from judge.runner.channel import Channel
from judge.runner.deadline import Deadline, note_loading
from judge.runner.process import worker_process
from judge.runner.trial import Trial
from judge.runner.worker.replies import Answer, Loaded
from judge.verdict import BoardGrowth, Result

SIDES = (4, 6, 8, 12)  # Each is timed beside its double, until the times are long enough to trust.
MOVES = 8
MIN_FACTOR = 10
MIN_SECONDS = 0.002  # On the larger board. Anything shorter is noise.
AMPLE_SECONDS = 0.02
SECONDS = 0.4  # For all the calls.

Timer = Callable[[int], float | None]  # Gives the CPU time on a board of that side, if it can.


def with_board_growth(result: Result, rules: Rules) -> Result:
    """Only for a failure over a limit that nothing else has explained."""
    failure, found = result.failure, result.investigation
    if not (failure and failure.case) or failure.verdict.is_wrong_or_crashed:
        return result
    if found.growth or found.smallest or "@lru_cache" in failure.cure:
        return result
    with worker_process() as process:
        channel = Channel(process, "", rules.megabytes, takes_turns=True)
        code = source.submitted(result.submission.source)
        channel.send_turn(rules.seconds, code)
        if Trial(result.submission, rules, channel).load():
            return result
        growth = too_steep(partial(_seconds, channel, code, rules, Deadline(SECONDS)))
    return result._replace(investigation=found._replace(board_growth=growth))


def too_steep(timer: Timer) -> BoardGrowth | None:
    """Goes by the largest pair of boards that was timed, as the smaller ones prove less."""
    last = None
    for n in SIDES:
        if (small := timer(n)) is None or (large := timer(2 * n)) is None:
            break
        last = BoardGrowth(n, small, large)
        if large >= AMPLE_SECONDS:
            break
    if last and last.small_seconds > 0 and last.large_seconds >= MIN_SECONDS:
        return last if last.factor >= MIN_FACTOR else None
    return None


def _seconds(channel: Channel, code: str, rules: Rules, deadline: Deadline, n: int) -> float | None:
    """The quicker of two calls, so that one pause proves nothing."""
    times = []
    for _ in range(2):
        channel.send_turn(rules.seconds, code)  # Loaded afresh, so that no memo has the answer.
        if not isinstance(loaded := channel.receive(rules.seconds), Loaded):
            return None
        note_loading(loaded.wall_seconds)
        if (allowed := deadline.seconds_left) <= 0:
            return None
        channel.send_turn(allowed, Input(n, MOVES, n // 2, n // 2))
        if not isinstance(reply := channel.receive(allowed), Answer):
            return None
        times.append(reply.cpu_seconds)
    return min(times)
