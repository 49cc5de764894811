"""How long the rest of the legal inputs will take, from the times of those that have passed."""

from itertools import product
from math import inf
from time import monotonic

from judge import order
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_K, LEGAL_N, Input

ALL_WORK = sum(n * n * order.work(Input(n, k, 0, 0)) for n, k in product(LEGAL_N, LEGAL_K))
MIN_SAMPLE = 8
STEADY_COUNT = 10_000  # Shuffled inputs, after which the rate so far is the best guide.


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
