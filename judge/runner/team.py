"""The workers that judge one solution, side by side. Usually there is just one."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice

from judge import source
from judge.files import Submission
from judge.problem import PERCENT_METHOD, Case
from judge.rules import Rules
from judge.runner import notes, system
from judge.runner.channel import Channel
from judge.runner.process import Process
from judge.runner.trial import Tally, Trial
from judge.verdict import Failure, Result, Verdict

BATCH_SIZE = 256  # Cases sent at a time to each worker.


class Team:
    def __init__(
        self, submission: Submission, rules: Rules, processes: Sequence[Process], tally: Tally
    ) -> None:
        code = source.submitted(submission.source)
        path = os.path.abspath(submission.path)
        self.submission = submission
        self.tally = tally
        self.channels = [Channel(each, code, rules.megabytes, path) for each in processes]
        for channel in self.channels:
            channel.team = self.channels
        self.trials = [Trial(submission, rules, channel, tally) for channel in self.channels]
        self.current = self.trials[0]  # The one whose reply was checked last.

    def load(self) -> Failure | None:
        for trial in self.trials:
            self.current = trial
            if failure := trial.load():
                return failure
        return None

    def check(
        self,
        cases: Iterable[Case],
        carry_on: Callable[[int], bool],
        on_pass: Callable[[Case, float], None],
    ) -> Failure | None:
        for trial, case in zip(cycle(self.trials), self._sent_ahead(cases)):
            self.current = trial
            if failure := trial.check(case):
                return failure
            on_pass(case, trial.last_seconds)
            if not carry_on(self.tally.passed):
                return None
        return self.current.check_memory()

    def result(self, total: int, failure: Failure | None) -> Result:
        last = self.current
        last.channel.measure_memory()
        printed = sum(channel.printed_bytes for channel in self.channels)
        on_prints = list(notes.on_prints(printed, self.tally.passed))
        if on_prints and failure and failure.verdict is Verdict.TIME_LIMIT_EXCEEDED:
            failure = failure._replace(cause=f"{failure.cause} {notes.SLOWED_BY_PRINTS}")
        noted = [*notes.on_odd_markers(self.submission.source), *on_prints]
        if last.method == PERCENT_METHOD and not failure:
            noted.append(notes.on_percents(self.tally.rounding))
        return Result(
            submission=self.submission,
            method=last.method,
            passed=self.tally.passed,
            total=total,
            call_seconds=self.tally.call_seconds,
            load_seconds=last.load_seconds,
            peak_megabytes=max(channel.peak_megabytes or 0 for channel in self.channels) or None,
            memory_capped=system.can_measure(),
            worst_error=self.tally.worst_error,
            failure=failure and failure._replace(prints=last.channel.prints()),
            notes=tuple(noted),
            passes=tuple(self.tally.passes),
            earlier=tuple(last.earlier) if failure else (),
            rounding=self.tally.rounding,
        )

    def _sent_ahead(self, cases: Iterable[Case]) -> Iterator[Case]:
        """Keeps the workers a batch ahead, since a wait costs more than a small case does."""
        remaining = iter(cases)
        workers = len(self.channels)
        sent: list[Case] = []
        while (batch := list(islice(remaining, BATCH_SIZE * workers))) or sent:
            for turn, channel in enumerate(self.channels):
                channel.send(case.input for case in batch[turn::workers])
            yield from sent
            sent = batch
