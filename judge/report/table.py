"""The text report of `run` and `verify`: the standard, then a row for each solution."""

from collections.abc import Iterator, Sequence

from judge import source
from judge.files import Submission
from judge.problem import LEGAL_INPUT_COUNT, LEGAL_PAIR_COUNT, LEGAL_SQUARE_COUNT, PERCENT_METHOD
from judge.report import terminal
from judge.report.terminal import BOLD, GREEN, RED, WIDTH, paint, show, warn, wrapped
from judge.rules import Rules
from judge.verdict import Coverage, Result, Verdict

NOTE_LABEL = "Note: "
VERDICT_WIDTH = max(len(verdict.value) for verdict in Verdict)


class Table:
    """Shows each row as soon as it is known."""

    def __init__(self, submissions: Sequence[Submission], total: int | None) -> None:
        self.out_of = f"/{total:,}" if total else ""  # `verify` gives its total below the table.
        self.passed_width = max(len("passed"), len(f"{total or LEGAL_INPUT_COUNT:,}{self.out_of}"))
        self.name_width = 0
        room = WIDTH - len(self._row("", " " * VERDICT_WIDTH, "", "", "", "max err"))
        names = ["solution", *(each.name for each in submissions)]
        self.name_width = terminal.column_width(names, room)

    def show_heading(self, rules: Rules, what: str) -> None:
        standard = "strict (1e-9 relative)" if rules.strict else "LeetCode (1e-5 absolute)"
        limits = f"{rules.seconds:g} s a case, {rules.megabytes} MB"
        verdict = "verdict".ljust(VERDICT_WIDTH)
        heading = self._row("solution", verdict, "passed", "time", "memory", "max err")
        show(*wrapped(f"Standard: {standard}; {what}; {limits}"), paint(heading, BOLD))

    def show_row(self, result: Result) -> None:
        verdict = paint(result.verdict.value.ljust(VERDICT_WIDTH), RED if result.failure else GREEN)
        passed = f"{result.passed:,}{self.out_of}"
        time = terminal.duration(result.call_seconds) if result.call_seconds else "-"
        peak = terminal.memory(result.peak_megabytes)
        error = "percent" if result.method == PERCENT_METHOD else _error(result.worst_error)
        show(self._row(result.submission.name, verdict, passed, time, peak, error), *asides(result))

    def _row(self, name: str, verdict: str, passed: str, time: str, peak: str, error: str) -> str:
        left = f"{terminal.in_column(name, self.name_width)}  {verdict}"
        return f"{left} {passed:>{self.passed_width}} {time:>8} {peak:>7}  {error}"


def on_markers(text: str) -> Iterator[str]:
    """Says what was judged. It is not among the JSON's notes, as markers are no fault."""
    found = source.marking(text)
    if not (found and found.regions):
        return
    (start, end), *others = found.regions
    if others:
        yield f"Only the {len(found.regions)} marked regions are judged, joined as one."
    elif end in found.ends:
        yield f"Only the part between the markers on lines {start} and {end} is judged."
    else:
        yield f"Only the part after the marker on line {start} is judged."


def asides(result: Result) -> list[str]:
    lines = list(on_markers(result.submission.source))
    for note in result.notes:
        # A long note is broken only between sentences, so that a marker to copy stays whole.
        fits = len(f"  {NOTE_LABEL}{note}") <= WIDTH
        first, *others = [note] if fits else note.replace(". ", ".\n").splitlines()
        lines += [NOTE_LABEL + first, *(" " * len(NOTE_LABEL) + line for line in others)]
    return [f"  {line}" for line in lines]


def _error(error: float | None) -> str:
    if not error:
        return "-" if error is None else "0"
    return "> 100" if error > 100 else "< 1e-99" if error < 1e-99 else f"{error:.1e}"


def show_coverage(results: Sequence[Result]) -> None:
    """How much of the legal inputs `verify` got through."""
    for result in results:
        show(*wrapped(checked(result.submission.name, result.checked)))
        if result.coverage and not result.failure:
            show(*coverage_lines(result.coverage))


def checked(name: str, count: int) -> str:
    return f"{name}: checked {count:,} of the {LEGAL_INPUT_COUNT:,} legal inputs."


def coverage_lines(coverage: Coverage) -> list[str]:
    lines = [
        f"  Start squares, with k >= 1: {coverage.squares:,} of {LEGAL_SQUARE_COUNT:,}. "
        f"Pairs of n and k: {coverage.pairs:,} of {LEGAL_PAIR_COUNT:,}."
    ]
    if coverage.restarts:
        times = "once" if coverage.restarts == 1 else f"{coverage.restarts:,} times"
        lines.append(f"  Memory piled up over many inputs, so it was started afresh {times}.")
    if coverage.checked < LEGAL_INPUT_COUNT:
        seconds = coverage.seconds_for_all
        how_long = f", in about {terminal.roughly(seconds)}" if seconds else ""
        lines.append(f"  Use --all (make: ALL=1) for every one{how_long}.")
    return lines


def show_tally(results: Sequence[Result]) -> None:
    show("", f"{sum(not result.failure for result in results)} of {len(results)} accepted")


def warn_if_memory_uncapped(results: Sequence[Result]) -> None:
    if not all(result.memory_capped for result in results):
        warn("with no /proc and no ps, the memory limit cannot be set, only checked between cases")
