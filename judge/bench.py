"""Timing solutions side by side. Each timed call has a process of its own."""

import os
from collections.abc import Sequence
from statistics import median
from time import monotonic
from typing import NamedTuple

from judge import kit, runner
from judge.exact import legal_case
from judge.files import Submission
from judge.problem import Input
from judge.rules import Rules
from judge.verdict import Result

INPUTS = (Input(8, 30, 6, 4), Input(16, 50, 3, 7), Input(24, 100, 3, 7), Input(25, 100, 12, 12))
YARDSTICK = "bottom_up.py"
OTHER_KIT_FILES = ("top_down.py", "path_count.py", "packed.py")
MAX_ROUNDS = 9
BUDGET_SECONDS = 11.0


class Timing(NamedTuple):
    input: Input
    cpu_seconds: float  # Loading the file and one call, so that work moved to import still counts.
    load_seconds: float
    peak_megabytes: float | None
    speedup: float | None  # Over the yardstick, unless that failed.


class Standing(NamedTuple):
    result: Result  # Its failure, if it had one; else its last run.
    timings: list[Timing]  # Empty after a failure.


def bench(files: Sequence[Submission], rules: Rules) -> tuple[list[Standing], int]:
    """The standings, fastest on the last input first, and the number of rounds behind them."""
    deadline = monotonic() + BUDGET_SECONDS
    contenders = {}
    for submission in [*map(kit.solution, (YARDSTICK, *OTHER_KIT_FILES)), *files]:
        contenders[os.path.realpath(submission.path)] = submission
    runs: dict[Submission, list[Result]] = {submission: [] for submission in contenders.values()}

    # Being right on the four timed inputs is not enough to earn a time.
    failed, cases = {}, kit.cases(rules.strict)
    for submission in [submission for submission in runs if submission in files]:
        result = runner.judge(submission, cases, len(cases), rules.for_bundled_cases())
        if result.failure:
            failed[submission] = result

    timed = [legal_case(each)._replace(name="timed input") for each in INPUTS]
    rounds, round_seconds = 0, 0.0
    while rounds == 0 or (rounds < MAX_ROUNDS and monotonic() + round_seconds < deadline):
        started = monotonic()
        for case in timed:
            for submission in [submission for submission in runs if submission not in failed]:
                result = runner.judge(submission, [case], 1, rules)
                runs[submission].append(result)
                if result.failure:
                    failed[submission] = result
        rounds, round_seconds = rounds + 1, monotonic() - started

    yardstick = next(iter(runs))
    reference = [] if yardstick in failed else _timings(runs[yardstick], [])
    standings = [
        Standing(results[-1], _timings(results, reference))
        for submission, results in runs.items()
        if submission not in failed
    ]
    standings.sort(key=lambda standing: standing.timings[-1].cpu_seconds)
    return standings + [Standing(result, []) for result in failed.values()], rounds


def _timings(results: list[Result], reference: list[Timing]) -> list[Timing]:
    """Medians for each input, from results that go round the inputs in order."""
    timings = []
    for index, question in enumerate(INPUTS):
        runs = results[index :: len(INPUTS)]
        cpu = median(run.load_seconds + run.call_seconds for run in runs)
        load = median(run.load_seconds for run in runs)
        peak = max(run.peak_megabytes or 0 for run in runs) or None
        speedup = reference[index].cpu_seconds / cpu if reference and cpu else None
        timings.append(Timing(question, cpu, load, peak, speedup))
    return timings
