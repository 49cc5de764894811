"""The ways to run a failed solution again, and the clock for the steps that do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from time import monotonic

from judge import runner
from judge.diagnose.budget import Budget
from judge.files import Submission
from judge.problem import Case, Input
from judge.rules import Rules
from judge.runner.worker import replies
from judge.runner.worker.replies import Reply
from judge.verdict import Result

# A step may load the file hundreds of times, so only this much of that is not charged to it.
MAX_UNCHARGED_SECONDS = 10.0
LEAVES_THE_WORKER_ALIVE = replies.Answer | replies.Raised | replies.ReadStdin | replies.NotANumber


class Lab:
    def __init__(self, result: Result, rules: Rules, budget: Budget, *, source: str = "") -> None:
        """`source` is the text to run, if that is the solution with some lines left blank."""
        self.result = result
        self.source = source or result.submission.source
        self.rules = rules
        # A rerun of a few cases has no overall limit, and keeps to the rounding that was shown.
        self.rerun_rules = rules._replace(total_seconds=inf, rounding=result.rounding)
        self.budget = budget
        self.loading_seconds = 0.0  # Of every load so far.

    def judge(
        self,
        cases: Iterable[Case],
        rules: Rules,
        *,
        source: str | None = None,
        carry_on: Callable[[], bool] = lambda: True,
    ) -> Result:
        """In a fresh process. `source` is another text to run in place of the solution's own."""
        submission = self._submission(source)
        total = len(cases) if isinstance(cases, Sequence) else 0
        return runner.judge(
            submission, cases, total, rules, carry_on=carry_on, on_load=self._count_as_loading
        )

    def outputs(self, inputs: Sequence[Input], seconds: float) -> list[float | None]:
        """What a fresh process returns for each input, right or wrong, and None where it fails.

        The first input has the usual time limit. The list ends early if the rest take too long.
        """
        mode = runner.Mode.PAST_FAULTS
        with runner.Session(self._submission(), self.rules, mode=mode) as session:
            if not isinstance(self.timed(session.load()), replies.Loaded):
                return [None]
            session.ask(inputs)
            found: list[float | None] = []
            end = monotonic() + seconds
            for _ in inputs:
                reply = session.next_reply(
                    max(0, end - monotonic()) if found else self.rules.seconds
                )
                if found and isinstance(reply, replies.TimedOut):
                    break
                found.append(reply.value if isinstance(reply, replies.Answer) else None)
                if not isinstance(reply, LEAVES_THE_WORKER_ALIVE):
                    break
            return found

    @contextmanager
    def in_turns(self, source: str | None = None) -> "Iterator[Turns]":
        mode = runner.Mode.IN_TURNS
        with runner.Session(self._submission(source), self.rules, mode=mode) as session:
            yield Turns(self, session)

    def timed(self, reply: Reply) -> Reply:
        if isinstance(reply, replies.Loaded):
            self._count_as_loading(reply.wall_seconds)
        return reply

    def _submission(self, source: str | None = None) -> Submission:
        return self.result.submission._replace(source=source or self.source)

    def _count_as_loading(self, seconds: float) -> None:
        self.loading_seconds += seconds


class Turns:
    """A worker that has loaded the file once, and that is stopped when a turn's CPU time is up."""

    def __init__(self, lab: Lab, session: runner.Session) -> None:
        self._lab = lab
        self._session = session
        self.first_load = lab.timed(session.load())

    @property
    def has_loaded(self) -> bool:
        return isinstance(self.first_load, replies.Loaded)

    def take(self, request: str | Input, *, cpu_seconds: float, wait_seconds: float) -> Reply:
        reply = self._session.take_turn(request, cpu_seconds=cpu_seconds, wait_seconds=wait_seconds)
        return self._lab.timed(reply)


class Deadline:
    """It moves on by the time that the lab spends on loading."""

    def __init__(self, lab: Lab, seconds: float) -> None:
        self._lab = lab
        self._end = monotonic() + seconds
        self._earlier_loading = lab.loading_seconds

    @property
    def seconds_left(self) -> float:
        uncharged = min(self._lab.loading_seconds - self._earlier_loading, MAX_UNCHARGED_SECONDS)
        return self._end + uncharged - monotonic()

    @property
    def has_passed(self) -> bool:
        return self.seconds_left <= 0
