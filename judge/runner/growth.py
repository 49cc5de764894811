"""Whether each move multiplies a solution's CPU time, which a sleep or a busy machine cannot."""

from time import monotonic

from judge import source
from judge.problem import Input
from judge.rules import Rules
from judge.runner.channel import Channel
from judge.runner.process import worker_process
from judge.runner.replies import Answer
from judge.runner.trial import Trial
from judge.verdict import _WRONG, Result

INPUTS = [Input(8, k, 3, 3) for k in range(1, 13)]  # Here a move multiplies the walks by about 6.
MIN_K = 5  # Before this, a memo's time grows fast too, as the knight reaches more of the board.
# For the last call and the one before. Shorter ones are noisy, and one pause could pass for growth.
MIN_LAST_SECONDS, MIN_EARLIER_SECONDS = 0.02, 0.002
MIN_FACTOR = 3  # For a move, as the mean of two.
MIN_STEP = 2  # For each of the two. It is lower, as the first use of memory can slow one call.
SECONDS = 0.8


def with_growth(result: Result, rules: Rules) -> Result:
    """An edit that mends a slip has passed the largest cases, so then there is none to measure."""
    found = result.investigation
    if not (result.failure and result.failure.case) or (found.edit and result.verdict in _WRONG):
        return result
    with worker_process() as process:
        channel = Channel(process, source.submitted(result.submission.source), rules.megabytes)
        failed_to_load = Trial(result.submission, rules._replace(seconds=SECONDS), channel).load()
        calls = () if failed_to_load else _multiplying_calls(channel)
    growth = (calls[-1][1] / calls[0][1]) ** 0.5 if calls else None
    return result._replace(investigation=found._replace(growth=growth, growth_seconds=calls))


def _multiplying_calls(channel: Channel) -> tuple[tuple[int, float], ...]:
    """The k and the time of three calls in a row, each several times the last, if it has such."""
    channel.send(INPUTS)
    deadline = monotonic() + SECONDS
    times = []
    for _, k, _, _ in INPUTS:
        if not isinstance(reply := channel.receive(deadline - monotonic()), Answer):
            break
        times.append(reply.cpu_seconds)
        if k >= MIN_K and times[-1] >= MIN_LAST_SECONDS and times[-2] >= MIN_EARLIER_SECONDS:
            first, second, third = times[-3:]
            if third < MIN_STEP * second:
                break
            if second >= MIN_STEP * first > 0 and third >= MIN_FACTOR**2 * first:
                return tuple(enumerate(times[-3:], k - 2))
    return ()
