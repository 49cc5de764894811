"""Judging one solution on a stream of cases. `run`, `verify` and `bench` all come through here."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from time import monotonic

from judge import source
from judge.files import Submission
from judge.problem import Case, Input
from judge.rules import Rules
from judge.runner.channel import Channel
from judge.runner.process import worker_process
from judge.runner.team import Team
from judge.runner.trial import Tally, Trial
from judge.runner.worker import replies
from judge.verdict import Result

GOES_ON = replies.Answer | replies.Raised | replies.ReadStdin | replies.NotANumber


def judge(
    submission: Submission,
    cases: Iterable[Case],
    total: int,
    rules: Rules,
    carry_on: Callable[[int], bool] = lambda passed: True,
    jobs: int = 1,
    on_pass: Callable[[Case, float], None] = lambda case, seconds: None,
    keep: Iterable[Input] = (),
    attached: bool = False,
) -> Result:
    """Runs the cases in a new process, until one fails.

    total     The number of cases. It is only copied to the result.
    carry_on  Is told the count of passes after each one, and can end the run by returning False.
    jobs      The workers, which are dealt the cases in turn. Each has its own module state, so
              several can miss a fault of shared state that one would find.
    on_pass   Is told each case that passes, and the seconds that it took.
    keep      The inputs whose outputs and prints the result is to hold.
    attached  Whether the process shares the terminal, as a debugger needs.
    """
    source.refuse_python_2(submission)
    with ExitStack() as cleanup:
        processes = [cleanup.enter_context(worker_process(attached)) for _ in range(jobs)]
        team = Team(submission, rules, processes, Tally(rules, keep))
        failure = team.load() or team.check(cases, carry_on, on_pass)
        return team.result(total, failure)


def outputs(
    submission: Submission, inputs: Sequence[Input], rules: Rules, seconds: float
) -> list[float | None]:
    """What one new process returns for each input, right or wrong, and None where it fails.

    The first input has the usual time limit. The list ends early if the rest take over `seconds`.
    """
    with worker_process() as process:
        code = source.submitted(submission.source)
        channel = Channel(process, code, rules.megabytes, past_faults=True)
        if Trial(submission, rules, channel).load():
            return [None]
        channel.send(inputs)
        found: list[float | None] = []
        deadline = monotonic() + seconds
        for _ in inputs:
            reply = channel.receive(max(0, deadline - monotonic()) if found else rules.seconds)
            if found and isinstance(reply, replies.TimedOut):
                break
            found.append(reply.value if isinstance(reply, replies.Answer) else None)
            if not isinstance(reply, GOES_ON):
                break
        return found
