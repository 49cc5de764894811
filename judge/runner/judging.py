"""Judging one solution on a stream of cases. `run`, `verify` and `bench` all come through here."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import ExitStack
from itertools import cycle, islice

from judge import source
from judge.files import Submission
from judge.problem import PERCENT_METHOD, Case, Input
from judge.rules import Rules
from judge.runner import notes, system
from judge.runner.checker import Checker, Tally
from judge.runner.session import Mode, Session
from judge.verdict import Failure, Result, Verdict

BATCH_SIZE = 256  # Cases sent at a time to each worker.
USUAL_RULES = Rules()


def judge(
    submission: Submission,
    cases: Iterable[Case],
    total: int | None = None,
    rules: Rules = USUAL_RULES,
    *,
    carry_on: Callable[[], bool] = lambda: True,
    jobs: int = 1,
    on_load: Callable[[float], None] = lambda seconds: None,
    on_pass: Callable[[Case, float], None] = lambda case, seconds: None,
    keep: Iterable[Input] = (),
    mode: Mode = Mode.UNTIL_A_FAULT,
) -> Result:
    """Runs the cases in a new process, until one fails.

    total     Is only copied to the result. By default it is the number of cases.
    carry_on  Is asked after each pass, and can end the run by returning False.
    jobs      The workers, among which the cases are dealt. Each has its own module state, so
              several can miss a fault of shared state that one would find.
    on_load   Is told the seconds that each worker took to load the file.
    on_pass   Is told each case that passes, and the seconds that it took.
    keep      The inputs whose outputs and prints the result is to hold.
    """
    source.refuse_python_2(submission)
    if total is None:
        cases = cases if isinstance(cases, Sized) else list(cases)
        total = len(cases)
    with ExitStack() as cleanup:
        sessions = [
            cleanup.enter_context(Session(submission, rules, mode=mode)) for _ in range(jobs)
        ]
        run = _Run(sessions, Tally(rules, keep))
        failure = run.load(on_load) or run.check(cases, carry_on, on_pass)
        return run.result(total, failure)


class _Run:
    """The workers that judge one solution, side by side. Usually there is just one."""

    def __init__(self, sessions: Sequence[Session], tally: Tally) -> None:
        self.sessions = sessions
        self.tally = tally
        self.channels = [session.channel for session in sessions]
        for channel in self.channels:
            channel.watched = self.channels
        self.checkers = [Checker(session, tally) for session in sessions]
        self.current = self.checkers[0]  # The one whose reply was checked last.

    def load(self, on_load: Callable[[float], None]) -> Failure | None:
        for checker in self.checkers:
            self.current = checker
            if failure := checker.load():
                return failure
            on_load(checker.last_seconds)
        return None

    def check(
        self,
        cases: Iterable[Case],
        carry_on: Callable[[], bool],
        on_pass: Callable[[Case, float], None],
    ) -> Failure | None:
        for checker, case in zip(cycle(self.checkers), self._sent_ahead(cases)):
            self.current = checker
            if failure := checker.check(case):
                return failure
            on_pass(case, checker.last_seconds)
            if not carry_on():
                return None
        return self.current.check_memory()

    def result(self, total: int, failure: Failure | None) -> Result:
        last = self.current
        submission = last.session.submission
        last.session.channel.measure_memory()
        printed = sum(channel.printed_bytes for channel in self.channels)
        on_prints = list(notes.on_prints(printed, self.tally.passed))
        if on_prints and failure and failure.verdict is Verdict.TIME_LIMIT_EXCEEDED:
            failure.cause += f" {notes.SLOWED_BY_PRINTS}"
        packages = [package for channel in self.channels for package in channel.packages]
        noted = [
            *notes.on_odd_markers(submission.source),
            *notes.on_the_language(submission.source),
            *notes.on_packages(packages),
            *on_prints,
        ]
        if last.method == PERCENT_METHOD and not failure:
            noted.append(notes.on_percents(self.tally.rounding))
        return Result(
            submission=submission,
            method=last.method,
            passed=self.tally.passed,
            total=total,
            call_seconds=self.tally.call_seconds,
            load_seconds=last.load_seconds,
            peak_megabytes=max(channel.peak_megabytes or 0 for channel in self.channels) or None,
            memory_capped=system.can_measure(),
            worst_error=self.tally.worst_error,
            failure=failure,
            notes=tuple(noted),
            passes=tuple(self.tally.passes),
            earlier=tuple(last.earlier) if failure else (),
            rounding=self.tally.rounding,
            printed_heavily=bool(on_prints),
        )

    def _sent_ahead(self, cases: Iterable[Case]) -> Iterator[Case]:
        """Keeps the workers a batch ahead, since a wait costs more than a small case does."""
        remaining = iter(cases)
        workers = len(self.sessions)
        sent: list[Case] = []
        while (batch := list(islice(remaining, BATCH_SIZE * workers))) or sent:
            for position, session in enumerate(self.sessions):
                session.ask(case.input for case in batch[position::workers])
            yield from sent
            sent = batch
