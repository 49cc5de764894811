"""The report of `bench`."""

from collections.abc import Sequence

from judge.bench import YARDSTICK, Standing, Timing
from judge.report.as_json import standing_as_json as standing_as_json  # Public here too.
from judge.report.terminal import BOLD, clean, duration, memory, paint, show

BAR_WIDTH = 24


def show_ranking(standings: Sequence[Standing], rounds: int) -> None:
    runs = "1 fresh process" if rounds == 1 else f"{rounds} fresh processes"
    show(f"CPU time to load the file and call it once: the median of {runs}.")
    show(f"Then peak memory, speed as a multiple of {YARDSTICK}'s, and a bar for the time.")
    timed = {clean(result.submission.name): timings for result, timings in standings if timings}
    for on_one_input in zip(*timed.values(), strict=True):
        show("", paint(str(on_one_input[0].input), BOLD))
        rows = sorted(zip(timed, on_one_input, strict=True), key=lambda row: row[1].cpu_seconds)
        for name, timing in rows:
            show(f"  {name:{max(map(len, timed))}} {_figures(timing, rows[-1][1].cpu_seconds)}")


def _figures(timing: Timing, slowest: float) -> str:
    speedup = f"{timing.speedup:.{2 if timing.speedup < 10 else 1}f}x" if timing.speedup else "-"
    bar = "#" * max(1, round(BAR_WIDTH * timing.cpu_seconds / (slowest or 1)))
    if timing.load_seconds > max(timing.cpu_seconds / 2, 0.001):
        bar += f" ({duration(timing.load_seconds)} of it loading)"
    time, peak = duration(timing.cpu_seconds), memory(timing.peak_megabytes)
    return f"{time:>9} {peak:>7} {speedup:>7}  {bar}"
