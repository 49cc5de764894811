"""What a command's report holds, and in what order, as text or as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from judge.files import Submission
from judge.report import as_json, table
from judge.rules import Rules
from judge.verdict import Result

if TYPE_CHECKING:
    from judge.bench import Standing


class Report:
    """Each way to finish returns whether all were accepted."""

    def __init__(self, rules: Rules, program: str, json: bool) -> None:
        self.rules, self.program, self.json = rules, program, json
        self.results: list[Result] = []

    def start(self, submissions: Sequence[Submission], total: int | None, what: str) -> None:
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
        return self._conclude()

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
        failed = [result for result in self.results if result.failure]
        if failed and not self.json:
            from judge.report.failure import show_failure

            for result in failed:
                show_failure(result, self.rules, self.program)
        return not failed
