"""The hunt through the legal inputs for one that fails."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import inf
from time import monotonic

from judge import kit, order, runner
from judge.exact import legal_case
from judge.files import Submission
from judge.order import legal_inputs
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_K, LEGAL_N, Case, Input
from judge.rules import Rules
from judge.verdict import Coverage, Result, Verdict

MAX_DEFAULT_JOBS = 8
# By default, one process gets every input for this long, so that a fault in kept state shows.
ALONE_SECONDS = 10.0
ALL_WORK = sum(n * n * order.work(Input(n, k, 0, 0)) for n, k in product(LEGAL_N, LEGAL_K))
MIN_SAMPLE = 8
STEADY_COUNT = 10_000  # Shuffled inputs, after which the rate so far is the best guide.

OnProgress = Callable[[int, float], None]  # Is told the inputs passed, and the seconds left.


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_DEFAULT_JOBS)


class Hunt:
    """Runs the bundled cases, then the legal inputs in order, until one fails or the time is up."""

    def __init__(
        self,
        submission: Submission,
        rules: Rules,
        *,
        seconds: float,
        on_progress: OnProgress,
        jobs: int | None = None,
        alone_seconds: float = ALONE_SECONDS,
    ) -> None:
        self.submission = submission
        self.rules = rules
        self.seconds = seconds
        self.on_progress = on_progress
        self.jobs = jobs or default_jobs()
        self.alone_seconds = alone_seconds
        self.is_alone = not jobs and self.jobs > 1  # Until it is time to share.
        self.unsent = legal_inputs()
        self.unchecked: deque[Case] = deque()  # Sent ahead to the workers, and not yet passed.
        self.passed = 0
        self.restarts = 0
        self.estimate = Estimate()
        self.started = monotonic()

    def run(self, bundle: kit.Bundle) -> Result:
        as_in_run = runner.judge(self.submission, bundle.cases, LEGAL_INPUT_COUNT, bundle.rules)
        if as_in_run.failure:
            return as_in_run
        self.rules = self.rules._replace(rounding=as_in_run.rounding)
        self.started = monotonic()
        parts = [self._run_fresh_workers()]
        while self._should_resume(parts[-1]):
            self.rules = self.rules._replace(rounding=parts[-1].rounding)
            parts.append(self._run_fresh_workers())
        return _joined(parts)._replace(coverage=self.coverage())

    def coverage(self) -> Coverage:
        inputs = order.planned()[: self.passed]
        squares = {(n, row, column) for n, k, row, column in inputs if k}
        pairs = {question[:2] for question in inputs}
        for_all = self._elapsed + self.estimate.seconds_left(self.jobs)
        seconds = for_all if for_all < inf else None
        return Coverage(self.passed, len(squares), len(pairs), seconds, self.restarts)

    def _run_fresh_workers(self) -> Result:
        return runner.judge(
            self.submission,
            self._remaining_cases(),
            total=LEGAL_INPUT_COUNT,
            rules=self.rules,
            carry_on=self._carry_on,
            jobs=1 if self.is_alone else self.jobs,
            on_pass=self._count,
        )

    def _remaining_cases(self) -> Iterator[Case]:
        """Those that earlier workers were sent and did not pass, and then the rest."""
        yield from list(self.unchecked)
        for case in map(legal_case, self.unsent):
            self.unchecked.append(case)
            yield case

    def _should_resume(self, result: Result) -> bool:
        """Whether it is time to share the inputs, or else a failure may be the hunt's own doing."""
        if not result.failure:
            was_alone, self.is_alone = self.is_alone, False
            return was_alone and self._elapsed < self.seconds and self.passed < LEGAL_INPUT_COUNT
        timed_out = result.verdict is Verdict.TIME_LIMIT_EXCEEDED
        # A full heap also makes Python's garbage collector pause for seconds.
        clogged = timed_out and (result.peak_megabytes or 0) > self.rules.megabytes / 2
        if result.earlier and (clogged or result.verdict is Verdict.MEMORY_LIMIT_EXCEEDED):
            self.restarts += 1  # LeetCode sends too few cases for memory to pile up like this.
            return True
        if timed_out and self.jobs > 1 and not self.is_alone:  # There may be too few cores.
            self.jobs = 1
            return True
        return False

    def _count(self, case: Case, seconds: float) -> None:
        self.unchecked.popleft()
        self.passed += 1
        self.estimate.record(case.input, seconds)

    def _carry_on(self) -> bool:
        allowed = self.seconds - self._elapsed
        if (left := min(allowed, self.estimate.seconds_left(self.jobs))) < inf:
            self.on_progress(self.passed, left)
        return allowed > 0 and not (self.is_alone and self._elapsed >= self.alone_seconds)

    @property
    def _elapsed(self) -> float:
        return monotonic() - self.started


def _joined(parts: Sequence[Result]) -> Result:
    errors = [part.worst_error for part in parts if part.worst_error is not None]
    return parts[-1]._replace(
        passed=sum(part.passed for part in parts),
        call_seconds=sum(part.call_seconds for part in parts),
        peak_megabytes=max(part.peak_megabytes or 0 for part in parts) or None,
        worst_error=max(errors, default=None),
        notes=max((part.notes for part in reversed(parts)), key=len),
    )


class Estimate:
    """Most planned inputs are far cheaper than the average, so only random ones are timed."""

    def __init__(self) -> None:
        self.passed = 0
        self.planned_count = len(order.planned())
        self.shuffle_started = monotonic()
        self.work_left = ALL_WORK
        self.sample = set(order.sample())
        self.timed_count = 0
        self.timed_work = 0
        self.timed_seconds = 0.0

    def record(self, question: Input, seconds: float) -> None:
        self.passed += 1
        if self.passed == self.planned_count:
            self.shuffle_started = monotonic()
        self.work_left -= order.work(question)
        if self.passed > self.planned_count or question in self.sample:
            self.timed_count += 1
            self.timed_work += order.work(question)
            self.timed_seconds += seconds

    def seconds_left(self, jobs: int) -> float:
        if (shuffled := self.passed - self.planned_count) >= STEADY_COUNT:
            seconds_each = (monotonic() - self.shuffle_started) / shuffled
            return seconds_each * (LEGAL_INPUT_COUNT - self.passed)
        if self.timed_count < MIN_SAMPLE:
            return inf
        return self.timed_seconds / self.timed_work * self.work_left / jobs
