"""Judging one solution on a stream of cases. `run`, `verify` and `bench` all come through here."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import isfinite

from judge.files import Submission, UsageError
from judge.problem import CALL_FORMS, PROBABILITY_METHOD, Case
from judge.rules import Rules, expected_of
from judge.runner import diagnose
from judge.runner.channel import Channel
from judge.runner.process import worker_process
from judge.runner.replies import Answer, Loaded, OutOfMemory, Ready, Reply, TimedOut
from judge.verdict import Failure, Result

BATCH_SIZE = 256
START_SECONDS = 30.0  # For Python itself to start, which is not the solution's doing.


def judge(
    submission: Submission,
    cases: Iterable[Case],
    total: int,
    rules: Rules,
    carry_on: Callable[[int], bool] = lambda passed: True,
) -> Result:
    """Runs the cases in order in one new process, until one fails or `carry_on` says no."""
    with worker_process() as process:
        channel = Channel(process, submission.source, rules.megabytes)
        trial = Trial(submission, rules, channel)
        failure = trial.load()
        if not failure:
            for case in _sent_ahead(cases, channel):
                failure = trial.check(case)
                if failure or not carry_on(trial.passed):
                    break
        channel.measure_memory()
        if channel.is_over_memory_limit and not failure:
            failure = trial.explain(OutOfMemory([]))
        return Result(
            submission=submission,
            method=trial.method,
            passed=trial.passed,
            total=total,
            call_seconds=trial.call_seconds,
            load_seconds=trial.load_seconds,
            peak_megabytes=channel.peak_megabytes,
            memory_capped=trial.memory_capped,
            worst_error=trial.worst_error,
            failure=failure and failure._replace(prints=channel.prints()),
        )


def _sent_ahead(cases: Iterable[Case], channel: Channel) -> Iterator[Case]:
    """Keeps the worker a batch ahead: waiting on each other costs more than a small case does."""
    remaining = iter(cases)
    sent: list[Case] = []
    while (batch := list(islice(remaining, BATCH_SIZE))) or sent:
        channel.send(case.input for case in batch)
        yield from sent
        sent = batch


class Trial:
    """Turns a worker's replies into a tally, and at most one failure."""

    def __init__(self, submission: Submission, rules: Rules, channel: Channel) -> None:
        self.submission, self.rules, self.channel = submission, rules, channel
        self.method: str | None = None
        self.passed = 0
        self.call_seconds = self.load_seconds = 0.0
        self.seconds_left = rules.total_seconds
        self.memory_capped = False
        self.worst_error: float | None = None

    def load(self) -> Failure | None:
        reply = self.channel.receive(START_SECONDS)
        if not isinstance(reply, Ready):
            last_words = self.channel.prints().strip().rpartition("\n")[2]
            raise UsageError(f"Python did not start for the solution. {last_words}")
        self.memory_capped = reply.memory_capped
        self.channel.measure_memory()  # In case the process dies.
        reply = self.channel.receive(self.rules.seconds)
        if not isinstance(reply, Loaded) or reply.method not in CALL_FORMS:
            return self.explain(reply)
        self.method, self.load_seconds = reply
        return None

    def check(self, case: Case) -> Failure | None:
        reply, method = self._next_reply(), self.method or PROBABILITY_METHOD
        if not isinstance(reply, Answer):
            expected = expected_of(method, case.expected, None)
            return self.explain(reply)._replace(case=case, expected=expected)
        output, expected = reply.value, expected_of(method, case.expected, reply.value)
        error = self.rules.error(output, expected)
        if isfinite(output):
            self.worst_error = max(error, self.worst_error or 0.0)
        if error <= self.rules.tolerance:
            self.passed += 1
            return None
        failure = diagnose.wrong_answer(output, expected, method, self.rules)
        return failure._replace(case=case, expected=expected, output=output)

    def explain(self, reply: Reply) -> Failure:
        loading, overall = self.method is None, self.seconds_left < self.rules.seconds
        return diagnose.explain(reply, self.submission, self.rules, loading, overall)

    def _next_reply(self) -> Reply:
        """Waits for one case, and charges its time."""
        self.channel.next_step()
        allowed = min(self.rules.seconds, self.seconds_left)
        reply = self.channel.receive(allowed)
        if isinstance(reply, Answer):
            if reply.wall_seconds <= allowed:
                self.call_seconds += reply.cpu_seconds
                self.seconds_left -= reply.wall_seconds
                return reply
            reply = TimedOut()
        if isinstance(reply, TimedOut):
            self.call_seconds += allowed  # A stopped worker cannot give its CPU time.
        return reply
