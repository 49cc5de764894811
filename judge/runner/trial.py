"""One worker's replies, turned into a tally and at most one failure."""

from collections import deque
from math import isfinite

from judge.files import Submission, UsageError
from judge.problem import CALL_FORMS, PROBABILITY_METHOD, Case, Input
from judge.rules import Rules, expected_of
from judge.runner.channel import Channel
from judge.runner.replies import Answer, Loaded, OutOfMemory, Ready, Reply, TimedOut
from judge.verdict import MAX_EARLIER, Failure, Pass

START_SECONDS = 30.0  # For Python itself to start, which is not the solution's doing.
STACK_SECONDS = 0.5


class Trial:
    def __init__(self, submission: Submission, rules: Rules, channel: Channel) -> None:
        self.submission, self.rules, self.channel = submission, rules, channel
        self.method: str | None = None
        self.passed = 0
        self.call_seconds = self.load_seconds = self.last_seconds = 0.0
        self.seconds_left = rules.total_seconds
        self.worst_error: float | None = None
        self.to_keep: set[Input] = set()
        self.passes: list[Pass] = []
        self.earlier: deque[Case] = deque(maxlen=MAX_EARLIER)

    def load(self) -> Failure | None:
        reply = self.channel.receive(START_SECONDS)
        if not isinstance(reply, Ready):
            last_words = self.channel.prints().strip().rpartition("\n")[2]
            raise UsageError(f"Python did not start for the solution. {last_words}")
        self.channel.measure_memory()  # In case the process dies.
        reply = self._receive(self.rules.seconds)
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
            self.earlier.append(case)
            if case.input in self.to_keep:
                self.to_keep.remove(case.input)
                self.passes.append(Pass(case, expected, output, self.channel.prints()))
            return None
        from judge.runner import diagnose

        failure = diagnose.wrong_answer(output, expected, method, self.rules)
        return failure._replace(case=case, expected=expected, output=output)

    def check_memory(self) -> Failure | None:
        """For a peak that the worker could not see for itself, such as its child's."""
        self.channel.measure_memory()
        return self.explain(OutOfMemory([])) if self.channel.is_over_memory_limit else None

    def explain(self, reply: Reply) -> Failure:
        from judge.runner import diagnose  # With the advice behind it, it is slow to import.

        overall = self.seconds_left < self.rules.seconds
        return diagnose.explain(reply, self.submission, self.rules, self.method, overall)

    def _receive(self, seconds: float) -> Reply:
        reply = self.channel.receive(seconds)
        if isinstance(reply, TimedOut):
            return reply._replace(where=self.channel.ask_where(STACK_SECONDS))
        return reply

    def _next_reply(self) -> Reply:
        """Waits for one case, and charges its time."""
        self.channel.next_step()
        allowed = min(self.rules.seconds, self.seconds_left)
        reply = self._receive(allowed)
        if isinstance(reply, Answer):
            self.last_seconds = self.channel.seconds_taken(reply)
            if self.last_seconds <= allowed:
                self.call_seconds += reply.cpu_seconds
                self.seconds_left -= self.last_seconds
                return reply
            reply = TimedOut()
        if isinstance(reply, TimedOut):
            self.call_seconds += allowed  # A stopped worker cannot give its CPU time.
        return reply
