"""A quick first test of many edited files. One worker loads each, and answers a few cases."""

from collections.abc import Generator, Iterator, Sequence
from time import monotonic

from judge.diagnose.lab import Deadline, Lab, Turns
from judge.order import work
from judge.problem import Case, Input
from judge.rules import Rules
from judge.runner.worker import replies
from judge.source import submitted

# The CPU time for a turn. Only a hang should use it up: a solution that needs more for each square
# would be over 2 s on the largest input.
TURN_SECONDS = 0.015
SECONDS_A_SQUARE = 4e-5
SETTING_UP_SECONDS = 0.15  # The most that a call to the original is timed for.
KILLING_SECONDS = 0.3  # A worker that overruns its turn by this much is replaced.
WORKER_LOST = replies.TimedOut | replies.OutOfMemory | replies.Ended | replies.Garbled


def survivors(
    lab: Lab, original: str, sources: Iterator[str], cases: Sequence[Case], deadline: Deadline
) -> Generator[str, None, None]:
    """The sources that answer all the cases. A lost worker costs only the one that it had."""
    while not deadline.has_passed:
        with lab.in_turns(original) as turns:
            tester = _Tester(turns, lab.rules, original, cases)
            while tester.is_working and not deadline.has_passed:
                if (source := next(sources, None)) is None:
                    return
                if tester.passes(source):
                    yield source


class _Tester:
    def __init__(self, turns: Turns, rules: Rules, original: str, cases: Sequence[Case]) -> None:
        self.turns = turns
        self.rules = rules
        self.cases = cases
        self.is_working = not isinstance(turns.first_load, WORKER_LOST)
        # Every turn gets extra time for the file's own setting up. The first load has done its
        # imports, so to find how much, it is now loaded and called against the clock.
        self.spare_to_load = 2 * self._seconds_for(submitted(original), rules.seconds)
        self.spare_to_call = 2 * self._seconds_for(cases[0].input, SETTING_UP_SECONDS)

    def passes(self, source: str) -> bool:
        loaded = self._turn(submitted(source), self.spare_to_load)
        if not isinstance(loaded, replies.Loaded):
            return False
        for case in self.cases:
            reply = self._turn(case.input, self.spare_to_call)
            output = reply.value if isinstance(reply, replies.Answer) else None
            if not self.rules.accepts(loaded.method, case.expected, output):
                return False
        return True

    def _seconds_for(self, request: str | Input, spare_seconds: float) -> float:
        started = monotonic()
        self._turn(request, spare_seconds)
        return monotonic() - started

    def _turn(self, request: str | Input, spare_seconds: float) -> replies.Reply:
        """Loads a source, or calls the last one on an input."""
        seconds = TURN_SECONDS + spare_seconds
        if isinstance(request, Input):
            seconds += SECONDS_A_SQUARE * max(0, work(request))
        seconds = min(seconds, self.rules.seconds)
        reply = self.turns.take(
            request, cpu_seconds=seconds, wait_seconds=seconds + KILLING_SECONDS
        )
        if isinstance(reply, WORKER_LOST):
            self.is_working = False
        return reply
