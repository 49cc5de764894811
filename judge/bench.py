"""Timing solutions side by side, in rounds, so that a noisy machine slows all alike.

One load and all the legal cases, as a submission, predicts LeetCode's time. A cold call, alone in a
fresh process, shows what an input costs when no cache helps.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import inf
from statistics import median
from time import monotonic
from typing import NamedTuple

from judge import kit, runner
from judge.exact import legal_case
from judge.files import Submission
from judge.problem import PROBABILITY_METHOD, Case, Input
from judge.rules import Rules
from judge.source import masked
from judge.verdict import Result

INPUTS = (Input(8, 30, 6, 4), Input(16, 50, 3, 7), Input(24, 100, 3, 7), Input(25, 100, 12, 12))
YARDSTICK = "bottom_up.py"
MIN_ROUNDS, MAX_ROUNDS = 3, 9
MAX_SUBMISSION_ROUNDS = 3


class Timing(NamedTuple):
    input: Input
    cpu_seconds: float  # Loading the file and one call, so that work moved to import still counts.
    load_seconds: float
    peak_megabytes: float | None
    speedup: float | None  # The yardstick's time over this one's. None if the yardstick failed.


class Standing(NamedTuple):
    result: Result  # Its failure, if it had one; else its median run as a submission.
    timings: list[Timing]  # Empty after a failure, or if Ctrl-C came before a whole cold round.

    @property
    def submission_seconds(self) -> float | None:
        return None if self.result.failure else _cpu(self.result)

    @property
    def is_yardstick(self) -> bool:
        return _real_path(self.result.submission) == os.path.realpath(kit.solution_path(YARDSTICK))


class Contender:
    """One file, and its runs so far. After a failure it runs no more."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.failed: Result | None = None
        self.submitted: list[Result] = []
        self.cold_runs: dict[Input, list[Result]] = {question: [] for question in INPUTS}

    def run(self, cases: Sequence[Case], rules: Rules) -> Result:
        result = self.failed or runner.judge(self.submission, cases, rules=rules)
        if result.failure:
            self.failed = result
        return result

    def standing(self, yardstick: "Contender") -> Standing:
        if self.failed:
            return Standing(self.failed, [])
        timed = [question for question, runs in self.cold_runs.items() if runs]
        timings = [self._timing(question, yardstick) for question in timed]
        return Standing(sorted(self.submitted, key=_cpu)[(len(self.submitted) - 1) // 2], timings)

    def _timing(self, question: Input, yardstick: "Contender") -> Timing:
        runs = self.cold_runs[question]
        cpu = median(map(_cpu, runs))
        load = median(run.load_seconds for run in runs)
        peak = max(run.peak_megabytes or 0 for run in runs) or None
        reference = None if yardstick.failed else median(map(_cpu, yardstick.cold_runs[question]))
        return Timing(question, cpu, load, peak, reference / cpu if reference and cpu else None)


class Race:
    """A benchmark in progress. Its standings can be read even if Ctrl-C has cut it short."""

    def __init__(
        self, submissions: Sequence[Submission], bundle: kit.Bundle, rules: Rules, *, seconds: float
    ) -> None:
        self.seconds = seconds  # Up to half of them go on the submissions.
        self.submissions = submissions
        self.rules = rules
        self.bundle = bundle
        self.contenders = _contenders(submissions)
        self.rounds = 0  # Of cold calls, and only those that are whole.

    def run(self, on_progress: Callable[[str], None]) -> None:
        rules = self.rules
        started = monotonic()
        legal = kit.shipped_cases(strict=False)
        bundle = self.bundle
        for contender in self.contenders:
            if contender.submission in self.submissions and (rules.strict or bundle.added_count):
                on_progress(f"judging {contender.submission.name}")
                contender.run(bundle.cases, bundle.rules)

        for number in _rounds(1, MAX_SUBMISSION_ROUNDS, started + self.seconds / 2):
            for contender in self.contenders:
                on_progress(f"submissions, round {number}: {contender.submission.name}")
                contender.submitted.append(contender.run(legal, rules.for_bundled_cases()))

        for number in _rounds(MIN_ROUNDS, MAX_ROUNDS, started + self.seconds):
            runs = {}
            for question, contender in product(INPUTS, self.contenders):
                on_progress(f"cold calls, round {number}: {question}")
                case = legal_case(question)._replace(name="timed input")
                runs[question, contender] = contender.run([case], rules)
            for (question, contender), run in runs.items():
                contender.cold_runs[question].append(run)
            self.rounds = number

    def standings(self) -> list[Standing]:
        """Of those that have a verdict, fastest on the last input first."""
        judged = [each for each in self.contenders if each.failed or each.submitted]
        standings = [contender.standing(yardstick=self.contenders[0]) for contender in judged]
        standings.sort(key=lambda each: each.timings[-1].cpu_seconds if each.timings else inf)
        return standings


def _contenders(submissions: Sequence[Submission]) -> list[Contender]:
    """The yardstick, the kit's other solutions and then the user's, with no file twice."""
    kits = [each for each in kit.solutions() if PROBABILITY_METHOD in masked(each.source)]
    by_path = {_real_path(each): each for each in (kit.solution(YARDSTICK), *kits, *submissions)}
    return [Contender(submission) for submission in by_path.values()]


def _real_path(submission: Submission) -> str:
    return os.path.realpath(submission.path)


def _rounds(fewest: int, most: int, deadline: float) -> Iterator[int]:
    """1, 2, 3... for as long as another round like the last would end in time."""
    for number in range(1, most + 1):
        started = monotonic()
        yield number
        if number >= fewest and 2 * monotonic() - started > deadline:
            return


def _cpu(run: Result) -> float:
    return run.load_seconds + run.call_seconds
