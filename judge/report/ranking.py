"""The report of `bench`."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.bench import YARDSTICK, Standing
from judge.report import terminal
from judge.report.table import asides
from judge.report.terminal import BOLD, duration, memory, paint, show, wrapped

NAME_ROOM = 26
BAR_WIDTH = 24


class Row(NamedTuple):
    seconds: float
    name: str
    load_seconds: float
    peak_megabytes: float | None
    speedup: float | None


def show_ranking(standings: Sequence[Standing], rounds: int) -> None:
    accepted = [standing for standing in standings if not standing.result.failure]
    if not accepted:
        return
    show(f"CPU time, peak memory, speed as a multiple of {YARDSTICK}'s, and a time bar.")
    whole = f"One submission: one load, then all {accepted[0].result.total} bundled legal cases"
    reference = next((each.submission_seconds for each in accepted if each.is_yardstick), None)
    _show_rows(whole, [_submission_row(standing, reference) for standing in accepted])
    if timed := [standing for standing in accepted if standing.timings]:
        _show_cold_calls(timed, rounds)
    for result, _ in standings:
        if lines := asides(result):
            show("", *wrapped(f"{result.submission.name}:"), *lines)


def _show_cold_calls(timed: Sequence[Standing], rounds: int) -> None:
    runs = "1 fresh process" if rounds == 1 else f"{rounds} fresh processes"
    show("", f"Cold calls: one load, then one call. Each is the median of {runs}.")
    for on_one_input in zip(*(standing.timings for standing in timed), strict=True):
        rows = [
            Row(seconds, standing.result.submission.name, load, peak, speedup)
            for standing, (_, seconds, load, peak, speedup) in zip(timed, on_one_input, strict=True)
        ]
        _show_rows(str(on_one_input[0].input), rows)


def _submission_row(standing: Standing, reference: float | None) -> Row:
    result = standing.result
    seconds = standing.submission_seconds or 0.0
    speedup = reference / seconds if reference and seconds else None
    return Row(seconds, result.submission.name, result.load_seconds, result.peak_megabytes, speedup)


def _show_rows(heading: str, rows: Sequence[Row]) -> None:
    width = terminal.column_width((row.name for row in rows), NAME_ROOM) + 2
    slowest = max(row.seconds for row in rows) or 1
    show("", paint(heading, BOLD))
    for seconds, name, load, peak, speedup in sorted(rows, key=lambda row: row.seconds):
        times = f"{speedup:.{2 if speedup < 10 else 1}f}x" if speedup else "-"
        bar = "#" * max(1, round(BAR_WIDTH * seconds / slowest))
        figures = f"{duration(seconds):>9} {memory(peak):>7} {times:>7}  {bar}"
        show(terminal.in_column(f"  {name}", width) + figures)
        if load > max(seconds / 2, 0.001):
            show(f"{'':{width}}{duration(load):>9} of it loading")
