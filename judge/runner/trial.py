"""One worker's replies, turned into a tally and at most one failure."""

from collections import deque
from collections.abc import Iterable
from math import isfinite

from judge import problem
from judge.files import Submission, UsageError
from judge.problem import CALL_FORMS, PERCENT_METHOD, PROBABILITY_METHOD, Case, Input
from judge.rules import Rules, expected_of
from judge.runner.channel import Channel
from judge.runner.deadline import note_loading
from judge.runner.worker.replies import Answer, Loaded, OutOfMemory, Ready, Reply, TimedOut
from judge.verdict import MAX_EARLIER, Failure, Pass, Verdict

START_SECONDS = 30.0  # For Python itself to start, which is not the solution's doing.
STACK_SECONDS = 0.5  # For a worker that has timed out to say where it is.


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


class Trial:
    def __init__(
        self, submission: Submission, rules: Rules, channel: Channel, tally: Tally | None = None
    ) -> None:
        self.submission = submission
        self.rules = rules
        self.channel = channel
        self.tally = tally or Tally(rules)
        self.method: str | None = None
        self.load_seconds = 0.0
        self.last_seconds = 0.0  # What the latest case took.
        self.seconds_left = rules.total_seconds
        self.earlier: deque[Case] = deque(maxlen=MAX_EARLIER)

    def load(self) -> Failure | None:
        reply = self.channel.receive(START_SECONDS)
        if not isinstance(reply, Ready):
            last_words = self.channel.prints().strip().rpartition("\n")[2]
            raise UsageError(f"Python did not start for the solution. {last_words}")
        self.channel.measure_memory()  # Now, since a crash while loading would leave no figure.
        reply = self._receive(self.rules.seconds)
        if not isinstance(reply, Loaded) or reply.method not in CALL_FORMS:
            return self.explain(reply)
        self.method = reply.method
        self.load_seconds = reply.cpu_seconds
        note_loading(reply.wall_seconds)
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
        return self.explain(OutOfMemory([])) if self.channel.is_over_memory_limit else None

    def explain(self, reply: Reply, case: Case | None = None) -> Failure:
        from judge.runner import causes  # With the advice behind it, it is slow to import.

        rules = self.rules._replace(rounding=self.tally.rounding)
        overall = self.seconds_left < self.rules.seconds
        return causes.explain(reply, self.submission, rules, self.method, case, overall)

    def _failure_on(self, case: Case, reply: Reply, output: float | None) -> Failure:
        failure = self.explain(reply, case)
        if failure.verdict is Verdict.COMPILE_ERROR:  # The wrong method was called.
            self.method = None
            return failure
        return failure._replace(case=case, expected=self._expected(case, output), output=output)

    def _expected(self, case: Case, output: float | None) -> float:
        method = self.method or PROBABILITY_METHOD
        return expected_of(method, case.expected, output, self.tally.rounding)

    def _receive(self, seconds: float) -> Reply:
        reply = self.channel.receive(seconds)
        if isinstance(reply, TimedOut):
            return reply._replace(where=self.channel.ask_where(STACK_SECONDS))
        return reply

    def _next_reply(self) -> Reply:
        """Waits for the reply to one case, and counts its time against the limits."""
        self.channel.next_step()
        allowed = min(self.rules.seconds, self.seconds_left)
        reply = self._receive(allowed)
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
