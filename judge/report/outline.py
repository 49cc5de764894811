"""What a command's report holds, and in what order, as text or as JSON.

The modules for a failure and for `bench` are imported late, which keeps a short run quick.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from judge.files import Submission
from judge.report import as_json, passes, table, terminal
from judge.report.copyable import Invocation
from judge.verdict import Coverage, Result

if TYPE_CHECKING:
    from judge.bench import Standing
    from judge.diagnose import Diagnosis

# A result, and what was found out about it. That is None for a pass, and under --brief.
Diagnosed = tuple[Result, "Diagnosis | None"]
Written = TypeVar("Written")


class Report:
    """A report as it is written."""

    def __init__(self, invocation: Invocation, *, json: bool = False, brief: bool = False) -> None:
        self.invocation = invocation
        self.rules = invocation.rules
        self.json = json
        self.brief = brief

    def start(self, submissions: Sequence[Submission], total: int | None, what: str) -> None:
        self.table = table.Table(submissions, total)
        self.file_count = len(submissions)
        if not self.json:
            self.table.show_heading(self.rules, what)

    def show_verdict(self, result: Result) -> None:
        if not self.json:
            self.table.show_row(result)

    def finish(self, diagnosed: Sequence[Diagnosed]) -> None:
        results = [result for result, _ in diagnosed]
        if self.json:
            failures = map(_failure_as_json, diagnosed)
            as_json.show_json(self.rules, map(as_json.judged, results, failures))
        else:
            table.show_coverage([result for result in results if result.coverage])
        self._conclude(diagnosed)
        was_stopped = len(results) < self.file_count  # A tally would then read as complete.
        if len(results) > 1 and not (self.json or was_stopped):
            table.show_tally(results)

    def finish_debug(self, diagnosed: Diagnosed) -> None:
        for line in table.asides(diagnosed[0]):
            terminal.show(line.removeprefix("  "))
        self._conclude([diagnosed])

    def finish_bench(
        self, standings: "Sequence[Standing]", rounds: int, diagnosed: Sequence[Diagnosed]
    ) -> None:
        from judge.report.ranking import show_ranking

        if self.json:
            solutions = map(as_json.benched, standings, map(_failure_as_json, diagnosed))
            as_json.show_json(self.rules, solutions, rounds=rounds)
        else:
            show_ranking(standings, rounds)
        self._conclude(diagnosed)

    def interrupt(self, submission: Submission, coverage: Coverage) -> None:
        count = f"Stopped. {table.checked(submission.name, coverage.checked)}"
        if self.json:
            terminal.warn(count)
        else:
            terminal.show(*terminal.wrapped(count), *table.coverage_lines(coverage))

    def _conclude(self, diagnosed: Sequence[Diagnosed]) -> None:
        table.warn_if_memory_uncapped([result for result, _ in diagnosed])
        for result, diagnosis in () if self.json else diagnosed:
            if result.failure:
                from judge.report import failure

                write = partial(
                    failure.lines_of, result, result.failure, invocation=self.invocation
                )
                terminal.show(*_or_else_brief(write, result, diagnosis))
            elif result.passes:
                terminal.show(*passes.lines_of(result, None if self.brief else self.invocation))


def _failure_as_json(diagnosed: Diagnosed) -> dict[str, object] | None:
    result, diagnosis = diagnosed
    if not result.failure:
        return None
    from judge.report.failure_as_json import object_for

    return _or_else_brief(partial(object_for, result, result.failure), result, diagnosis)


def _or_else_brief(
    write: "Callable[[Diagnosis | None], Written]", result: Result, diagnosis: "Diagnosis | None"
) -> Written:
    try:
        return write(diagnosis)
    except Exception as error:  # A diagnosis is only help. The verdict stands without it.
        terminal.warn_of_failed_step(result.submission.name, "writing its diagnosis", error)
        return write(None)
