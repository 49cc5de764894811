"""The hunt through the legal inputs for one that fails."""

import os
from collections.abc import Callable, Sequence
from itertools import product, tee
from math import inf
from time import monotonic

from judge import order, runner
from judge.exact import legal_case
from judge.files import Submission
from judge.order import legal_inputs as legal_inputs  # Public here too.
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_K, LEGAL_N, Case, Input
from judge.rules import Rules
from judge.verdict import Coverage, Result, Verdict

MAX_DEFAULT_JOBS = 8
ALL_WORK = sum(n * n * order.work(Input(n, k, 0, 0)) for n, k in product(LEGAL_N, LEGAL_K))
MIN_SAMPLE = 8
STEADY_COUNT = 10_000  # Shuffled inputs, after which the rate so far is the best guide.

OnProgress = Callable[[int, float], None]  # Is told the inputs passed, and the seconds left.


def verify(
    submission: Submission, rules: Rules, seconds: float, on_progress: OnProgress, jobs: int = 1
) -> Result:
    return Hunt(submission, rules, seconds, on_progress, jobs).run()


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_DEFAULT_JOBS)


class Hunt:
    """Stops between inputs once the time is up."""

    def __init__(
        self,
        submission: Submission,
        rules: Rules,
        seconds: float,
        on_progress: OnProgress,
        jobs: int,
    ) -> None:
        self.submission, self.rules, self.jobs = submission, rules, jobs
        self.seconds, self.on_progress = seconds, on_progress
        self.unchecked, self.planned_count = legal_inputs(), len(order.planned())
        self.sample = set(order.sample())
        self.passed = self.restarts = self.work_done = self.sampled = self.sample_work = 0
        self.sample_seconds = 0.0
        self.started = self.plan_ended = monotonic()

    def run(self) -> Result:
        parts: list[Result] = []
        while not parts or self._should_resume(parts[-1]):
            inputs, self.unchecked = tee(self.unchecked)  # The runner reads ahead: it gets a copy.
            cases, rules = map(legal_case, inputs), self.rules
            parts.append(
                runner.judge(
                    self.submission, cases, 0, rules, self._carry_on, self.jobs, self._count
                )
            )
        return _joined(parts)._replace(total=LEGAL_INPUT_COUNT, coverage=self.coverage())

    def coverage(self) -> Coverage:
        inputs = order.planned()[: self.passed]
        squares = {(n, row, column) for n, k, row, column in inputs if k}
        pairs = {question[:2] for question in inputs}
        for_all = monotonic() - self.started + self._seconds_to_finish()
        estimate = for_all if for_all < inf else None
        return Coverage(self.passed, len(squares), len(pairs), estimate, self.restarts)

    def _should_resume(self, result: Result) -> bool:
        """Whether the hunt itself may have caused the failure. If so, it removes that cause."""
        timed_out = result.verdict is Verdict.TIME_LIMIT_EXCEEDED
        # A full heap also makes Python's garbage collector pause for seconds.
        clogged = timed_out and (result.peak_megabytes or 0) > self.rules.megabytes / 2
        if result.earlier and (clogged or result.verdict is Verdict.MEMORY_LIMIT_EXCEEDED):
            self.restarts += 1
            return True
        if timed_out and self.jobs > 1:  # The workers may have had too few cores.
            self.jobs = 1
            return True
        return False

    def _count(self, case: Case, seconds: float) -> None:
        next(self.unchecked)
        self.passed += 1
        if self.passed == self.planned_count:
            self.plan_ended = monotonic()
        if self.passed < self.planned_count + STEADY_COUNT:
            self.work_done += (work := order.work(case.input))
            if self.passed > self.planned_count or case.input in self.sample:
                self.sampled += 1
                self.sample_work += work
                self.sample_seconds += seconds

    def _carry_on(self, _: int) -> bool:
        allowed = self.seconds - (monotonic() - self.started)
        if (left := min(allowed, self._seconds_to_finish())) < inf:
            self.on_progress(self.passed, left)
        return allowed > 0

    def _seconds_to_finish(self) -> float:
        """The planned inputs are the cheap ones, so only random ones can tell."""
        if (shuffled := self.passed - self.planned_count) >= STEADY_COUNT:
            return (monotonic() - self.plan_ended) / shuffled * (LEGAL_INPUT_COUNT - self.passed)
        if self.sampled < MIN_SAMPLE:
            return inf
        return self.sample_seconds / self.sample_work * (ALL_WORK - self.work_done) / self.jobs


def _joined(parts: Sequence[Result]) -> Result:
    errors = [part.worst_error for part in parts if part.worst_error is not None]
    return parts[-1]._replace(
        passed=sum(part.passed for part in parts),
        call_seconds=sum(part.call_seconds for part in parts),
        peak_megabytes=max(part.peak_megabytes or 0 for part in parts) or None,
        worst_error=max(errors, default=None),
        notes=max((part.notes for part in parts), key=len),
    )
