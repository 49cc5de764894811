"""What a command's report holds, and in what order, as text or as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from judge.files import Submission
from judge.report import as_json, failure, table, terminal
from judge.rules import Rules
from judge.verdict import Coverage, Result

if TYPE_CHECKING:
    from judge.bench import Standing


class Report:
    """A report as it is written. Each finish method returns whether all were accepted."""

    def __init__(
        self,
        rules: Rules,
        program: str,
        json: bool,
        again: Sequence[str] = ("run",),
        brief: bool = False,
    ) -> None:
        self.rules = rules
        self.program = program
        self.json = json
        self.again = again
        self.brief = brief
        self.results: list[Result] = []
        self._to_judge = 0

    def start(self, submissions: Sequence[Submission], total: int | None, what: str) -> None:
        self._to_judge = len(submissions)
        self.table = table.Table(submissions, total)
        if not self.json:
            self.table.show_heading(self.rules, what)

    def add(self, result: Result) -> None:
        self.results.append(result)
        if not self.json:
            self.table.show_row(result)

    def finish(self) -> bool:
        if self.json:
            as_json.show_json(self.rules, map(as_json.judged, self.results))
        else:
            table.show_coverage([result for result in self.results if result.coverage])
        all_accepted = self._conclude()
        was_stopped = len(self.results) < self._to_judge  # A tally would then read as complete.
        if len(self.results) > 1 and not (self.json or was_stopped):
            table.show_tally(self.results)
        return all_accepted

    def finish_debug(self, result: Result) -> bool:
        self.results = [result]
        for line in table.asides(result):
            terminal.show(line.strip())
        return self._conclude()

    def interrupt(self, submission: Submission, coverage: Coverage) -> None:
        count = f"Stopped. {table.checked(submission.name, coverage.checked)}"
        if self.json:
            terminal.warn(count)
        else:
            terminal.show(*terminal.wrapped(count), *table.coverage_lines(coverage))

    def finish_bench(self, standings: "Sequence[Standing]", rounds: int) -> bool:
        from judge.report.ranking import show_ranking

        self.results = [standing.result for standing in standings]
        if self.json:
            as_json.show_json(self.rules, map(as_json.standing_as_json, standings), rounds=rounds)
        else:
            show_ranking(standings, rounds)
        return self._conclude()

    def _conclude(self) -> bool:
        table.warn_if_memory_uncapped(self.results)
        for result in self.results:
            if result.failure and not self.json:
                failure.show_failure(result, self.rules, self.program, self.again, self.brief)
            elif result.passes and not self.json:
                failure.show_passes(result, self.rules, self.program, self.brief)
        return not any(result.failure for result in self.results)
