"""One worker's replies, turned into a tally and at most one failure."""

from collections import deque
from collections.abc import Iterable
from math import isfinite

from judge import problem
from judge.problem import CALL_FORMS, PERCENT_METHOD, PROBABILITY_METHOD, Case, Input
from judge.rules import Rules, expected_of
from judge.runner.session import Session
from judge.runner.worker.replies import Answer, Loaded, OutOfMemory, Reply, TimedOut
from judge.verdict import MAX_EARLIER, CaseFailure, Failure, LoadFailure, Pass, Verdict


class Tally:
    """What the answers have shown so far. Workers that run side by side share one."""

    def __init__(self, rules: Rules, keep: Iterable[Input] = ()) -> None:
        self.passed = 0
        self.call_seconds = 0.0
        self.worst_error: float | None = None
        self.rounding = rules.rounding
        self.to_keep = set(keep)
        self.passes: list[Pass] = []

    def note_rounding(self, case: Case, percent: float) -> None:
        """Many answers fit both rules. The first that fits only one binds all the later ones."""
        is_down = percent == problem.percent_rounded_down(case.expected)
        is_nearest = percent in problem.nearest_percents(case.expected)
        if is_down != is_nearest:
            self.rounding = problem.Rounding(is_down, case)


class Checker:
    def __init__(self, session: Session, tally: Tally) -> None:
        self.session = session
        self.channel = session.channel
        self.rules = session.rules
        self.tally = tally
        self.method: str | None = None
        self.load_seconds = 0.0
        self.last_seconds = 0.0  # What the loading or the latest case took, by the wall clock.
        self.seconds_left = self.rules.total_seconds
        self.earlier: deque[Case] = deque(maxlen=MAX_EARLIER)

    def load(self) -> LoadFailure | None:
        reply = self.session.load()
        if not isinstance(reply, Loaded) or reply.method not in CALL_FORMS:
            return LoadFailure(self._failure(reply))
        self.method, self.load_seconds, self.last_seconds = reply
        return None

    def check(self, case: Case) -> Failure | None:
        reply = self._next_reply()
        if not isinstance(reply, Answer):
            return self._failure_on(case, reply, output=None)
        output = reply.value
        expected = self._expected(case, output)
        error = self.rules.error(output, expected)
        if isfinite(output):
            self.tally.worst_error = max(error, self.tally.worst_error or 0.0)
        if not error <= self.rules.tolerance:  # Written so that NaN fails too.
            return self._failure_on(case, reply, output)

        self.tally.passed += 1
        self.earlier.append(case)
        if self.method == PERCENT_METHOD and not self.tally.rounding:
            self.tally.note_rounding(case, expected)
        if case.input in self.tally.to_keep:
            self.tally.to_keep.remove(case.input)
            self.tally.passes.append(Pass(case, expected, output, self.channel.prints()))
        return None

    def check_memory(self) -> Failure | None:
        """A last look, for memory that the worker could not report, such as that of its child."""
        self.channel.measure_memory()
        return self._failure(OutOfMemory([])) if self.channel.is_over_memory_limit else None

    def _failure(self, reply: Reply, case: Case | None = None) -> Failure:
        from judge.runner.causes import Setting, failure_from  # A pass has no use for it.

        rules = self.rules._replace(rounding=self.tally.rounding)
        is_overall_limit = self.seconds_left < self.rules.seconds
        setting = Setting(self.session.submission, rules, self.method, case, is_overall_limit)
        return failure_from(reply, setting, self.channel.prints())

    def _failure_on(self, case: Case, reply: Reply, output: float | None) -> Failure:
        failure = self._failure(reply, case)
        if failure.verdict is Verdict.COMPILE_ERROR:  # The wrong method was called.
            self.method = None
            return LoadFailure(failure)
        return CaseFailure(failure, case, self._expected(case, output), output)

    def _expected(self, case: Case, output: float | None) -> float:
        method = self.method or PROBABILITY_METHOD
        return expected_of(method, case.expected, output, self.tally.rounding)

    def _next_reply(self) -> Reply:
        """Waits for the reply to one case, and counts its time against the limits."""
        allowed = min(self.rules.seconds, self.seconds_left)
        reply = self.session.next_reply(allowed)
        if isinstance(reply, Answer):
            self.last_seconds = self.channel.seconds_taken(reply)
            if self.last_seconds <= allowed:
                self.tally.call_seconds += reply.cpu_seconds
                self.seconds_left -= self.last_seconds
                return reply
            reply = TimedOut()
        if isinstance(reply, TimedOut):
            self.tally.call_seconds += allowed  # A stopped worker cannot give its CPU time.
        return reply
