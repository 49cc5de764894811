"""Judging one solution on a stream of cases. `run`, `verify` and `bench` all come through here."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import isfinite, isnan
from typing import Any

from judge.channel import Channel
from judge.files import Submission, UsageError
from judge.problem import CALL_FORMS, PERCENT_METHOD, PROBABILITY_METHOD, Case
from judge.process import worker_process
from judge.rules import Rules, expected_of
from judge.verdict import Failure, Result, Verdict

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
        if channel.is_over_memory_limit() and not failure:
            failure = trial.explain(["memory"])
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
        match self.channel.receive(START_SECONDS):
            case ["ready", bool(capped)]:
                self.memory_capped = capped
            case _:
                last_words = self.channel.prints().strip().rpartition("\n")[2]
                raise UsageError(f"Python did not start for the solution. {last_words}")
        self.channel.is_over_memory_limit()  # A first measurement, in case the process dies.
        match reply := self.channel.receive(self.rules.seconds):
            case ["loaded", str(method), float(cpu)] if method in CALL_FORMS:
                self.method, self.load_seconds = method, cpu
                return None
        return self.explain(reply)

    def check(self, case: Case) -> Failure | None:
        self.channel.next_step()
        allowed = min(self.rules.seconds, self.seconds_left)
        method, output = self.method or PROBABILITY_METHOD, None
        match reply := self.channel.receive(allowed):
            case ["answer", float(number), float(cpu), float(wall)] if wall <= allowed:
                output = number
                self.call_seconds += cpu
                self.seconds_left -= wall
            case ["answer", float(), float(), float()] | ["timeout"]:
                reply = ["timeout"]
                self.call_seconds += allowed  # A stopped worker cannot give its CPU time.

        expected = expected_of(method, case.expected, output)
        failure = self.explain(reply) if output is None else self._compare(output, expected)
        if failure:
            return failure._replace(case=case, expected=expected, output=output)
        self.passed += 1
        return None

    def explain(self, reply: Any) -> Failure:
        from judge import diagnose  # Loaded late: an accepted solution never needs it.

        if reply == ["timeout"]:
            ran_out_overall = self.seconds_left < self.rules.seconds
            return diagnose.timeout(self.rules, self.method is None, ran_out_overall)
        return diagnose.explain(reply, self.submission, self.rules)

    def _compare(self, output: float, expected: float) -> Failure | None:
        if not isfinite(output):
            what = "NaN" if isnan(output) else "infinity, or a number too large for a double"
            return Failure(Verdict.WRONG_ANSWER, f"It returned {what}.")
        error = self.rules.error(output, expected)
        self.worst_error = max(error, self.worst_error or 0.0)
        if error <= self.rules.tolerance:
            return None
        if self.method == PERCENT_METHOD:
            return Failure(Verdict.WRONG_ANSWER, "That is not the nearest whole percent.")
        allowed = "1e-9 of the answer" if self.rules.strict else "1e-5"
        cause = f"Off by {abs(output - expected):.3g}, where {allowed} is allowed."
        return Failure(Verdict.WRONG_ANSWER, cause)
