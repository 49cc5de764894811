"""Judging one solution on a stream of cases. `run`, `verify` and `bench` all come through here."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from time import monotonic

from judge import source
from judge.explain import notes
from judge.files import Submission
from judge.problem import Case, Input
from judge.rules import Rules
from judge.runner import replies, system
from judge.runner.channel import Channel
from judge.runner.process import worker_process
from judge.runner.trial import Trial as Trial
from judge.verdict import Failure, Result

BATCH_SIZE = 256  # For each worker.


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
    """Runs the cases in a new process, until one fails or `carry_on` says no.

    Several jobs are dealt the cases in turn. Their replies are checked in the order of the cases,
    so the first failure is the same for any number. The passes of the inputs to `keep` come back
    whole. An attached process shares the terminal.
    """
    code, passed = source.submitted(submission.source), 0
    with ExitStack() as cleanup:
        team: list[Channel] = []
        for _ in range(jobs):
            process = cleanup.enter_context(worker_process(attached))
            attached_as = os.path.abspath(submission.path) if attached else ""
            team.append(Channel(process, code, rules.megabytes, attached_as))
            team[-1].team = team
        trials = [Trial(submission, rules, channel) for channel in team]

        for trial in trials:
            trial.to_keep.update(keep)
            if failure := trial.load():
                return _result(trials, total, trial, failure)
        for trial, case in zip(cycle(trials), _sent_ahead(cases, team)):
            if failure := trial.check(case):
                return _result(trials, total, trial, failure)
            passed += 1
            on_pass(case, trial.last_seconds)
            if not carry_on(passed):
                return _result(trials, total, trial, None)
        return _result(trials, total, trial, trial.check_memory())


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
            if not isinstance(reply, replies.Answer | replies.Raised | replies.NotANumber):
                break
        return found


def _sent_ahead(cases: Iterable[Case], team: Sequence[Channel]) -> Iterator[Case]:
    """Keeps the workers a batch ahead: waiting on each other costs more than a small case does."""
    remaining = iter(cases)
    sent: list[Case] = []
    while (batch := list(islice(remaining, BATCH_SIZE * len(team)))) or sent:
        for turn, channel in enumerate(team):
            channel.send(case.input for case in batch[turn :: len(team)])
        yield from sent
        sent = batch


def _result(trials: Sequence[Trial], total: int, last: Trial, failure: Failure | None) -> Result:
    last.channel.measure_memory()
    passed = sum(trial.passed for trial in trials)
    errors = [trial.worst_error for trial in trials if trial.worst_error is not None]
    printed = sum(trial.channel.printed_bytes for trial in trials)
    return Result(
        submission=last.submission,
        method=last.method,
        passed=passed,
        total=total,
        call_seconds=sum(trial.call_seconds for trial in trials),
        load_seconds=last.load_seconds,
        peak_megabytes=max(trial.channel.peak_megabytes or 0 for trial in trials) or None,
        memory_capped=system.can_measure(),
        worst_error=max(errors, default=None),
        failure=failure and failure._replace(prints=last.channel.prints()),
        notes=(*notes.on_file(last.submission.source), *notes.on_prints(printed, passed)),
        passes=tuple(each for trial in trials for each in trial.passes),
        earlier=tuple(last.earlier) if failure else (),
    )
