"""The text report of `run` and `verify`: the standard, then a row for each solution."""

from collections.abc import Sequence

from judge.files import Submission
from judge.problem import LEGAL_INPUT_COUNT
from judge.report.terminal import BOLD, GREEN, RED, clean, duration, memory, paint, show, warn
from judge.rules import Rules
from judge.source import marker_lines
from judge.verdict import Result, Verdict

VERDICT_WIDTH = max(len(verdict.value) for verdict in Verdict)


class Table:
    """Shows each row as soon as it is known. The kit's own rows just fit 80 columns."""

    def __init__(self, submissions: Sequence[Submission], total: int | None) -> None:
        self.out_of = f"/{total:,}" if total else ""  # `verify` gives its total below the table.
        self.name_width = max(len("solution"), *(len(clean(each.name)) for each in submissions))
        self.passed_width = max(len("passed"), len(f"{total or LEGAL_INPUT_COUNT:,}{self.out_of}"))

    def show_heading(self, rules: Rules, what: str) -> None:
        standard = "strict (1e-9 relative)" if rules.strict else "LeetCode (1e-5 absolute)"
        limits = f"{rules.seconds:g} s a case, {rules.megabytes} MB"
        verdict = "verdict".ljust(VERDICT_WIDTH)
        heading = self._row("solution", verdict, "passed", "time", "memory", "max err")
        show(f"Standard: {standard}; {what}; {limits}", paint(heading, BOLD))

    def show_row(self, result: Result) -> None:
        verdict = paint(result.verdict.value.ljust(VERDICT_WIDTH), RED if result.failure else GREEN)
        passed = f"{result.passed:,}{self.out_of}"
        time = duration(result.call_seconds) if result.call_seconds else "-"
        name, peak = clean(result.submission.name), memory(result.peak_megabytes)
        show(self._row(name, verdict, passed, time, peak, _error(result.worst_error)))
        show_notes(result)

    def _row(self, name: str, verdict: str, passed: str, time: str, peak: str, error: str) -> str:
        left = f"{name:{self.name_width}}  {verdict}"
        return f"{left} {passed:>{self.passed_width}} {time:>8} {peak:>7}  {error}"


def show_notes(result: Result) -> None:
    if markers := marker_lines(result.submission.source):
        show("  Only the part between the markers on lines {} and {} is judged.".format(*markers))
    for note in result.notes:
        show(f"  Note: {note}")


def _error(error: float | None) -> str:
    if error is None:
        return "-"
    return "0" if error == 0 else "> 100" if error > 100 else f"{error:.1e}"


def show_coverage(results: Sequence[Result]) -> None:
    """How many of the legal inputs `verify` got through."""
    for result in results:
        name = clean(result.submission.name)
        show(f"{name}: checked {result.checked:,} of the {LEGAL_INPUT_COUNT:,} legal inputs.")
    if any(not result.failure and result.checked < LEGAL_INPUT_COUNT for result in results):
        show("Use --all (make: ALL=1) for every one.")


def warn_if_memory_uncapped(results: Sequence[Result]) -> None:
    if not all(result.memory_capped for result in results):
        warn("with no /proc and no ps, the memory limit cannot be set while a case runs")
