"""The inquiries into a command's failures, with their progress and errors shown on the way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from judge.problem import Case
from judge.report import terminal
from judge.report.outline import Diagnosed
from judge.rules import Rules
from judge.verdict import Result

if TYPE_CHECKING:
    from judge.diagnose import Budget, Inquiry


class Diagnoser:
    def __init__(
        self, rules: Rules, cases: Sequence[Case], budget: "Budget | None", *, brief: bool = False
    ) -> None:
        self.rules = rules
        self.cases = cases
        self.budget = budget
        self.brief = brief
        self.results: list[Result] = []
        self._inquiries: dict[int, Inquiry] = {}  # By the position of the result.
        self._progress = terminal.Progress(0)

    def add(self, result: Result) -> None:
        self.results.append(result)

    def look_into_the_failures(self) -> None:
        for position in range(len(self.results)):
            if inquiry := self._inquiry(position):
                with self._progress:
                    inquiry.run(self._progress.say)

    def diagnosed(self) -> list[Diagnosed]:
        """Every result, with as much as has been found out so far."""
        inquiries = map(self._inquiry, range(len(self.results)))
        diagnoses = [inquiry.diagnosis() if inquiry else None for inquiry in inquiries]
        return list(zip(self.results, diagnoses, strict=True))

    def _inquiry(self, position: int) -> "Inquiry | None":
        result = self.results[position]
        if self.brief or not result.failure:
            return None
        from judge.diagnose import Budget, Inquiry  # Slow to import, and a pass has no use for it.

        def warn(step: str, error: Exception) -> None:
            self._progress.clear()
            terminal.warn_of_failed_step(result.submission.name, step, error)

        if position not in self._inquiries:
            budget = self.budget or Budget()
            inquiry = Inquiry(result, self.rules, self.cases, budget=budget, on_error=warn)
            self._inquiries[position] = inquiry
        return self._inquiries[position]
