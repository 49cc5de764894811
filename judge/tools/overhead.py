"""Measures what the judge costs, against starting Python in the same run: `make overhead`."""

import subprocess
import tempfile
import venv
from pathlib import Path
from statistics import median
from time import perf_counter

from judge import kit
from judge.report.terminal import duration, show

FEW, MANY = 1_000, 50_000
ROUNDS = 9
TRIVIAL_SOLUTION = "class Solution:\n    def knightProbability(self, n, k, r, c): return 1.0\n"
TRIVIAL_CASE = '{"n": 1, "k": 0, "row": 0, "column": 0}'


def measure(folder: Path) -> dict[str, float]:
    """Median seconds from start to exit. The commands alternate, so noise hits all alike."""
    venv.create(folder / "venv", symlinks=True)  # A clean one: site packages slow every start.
    python = str(folder / "venv/bin/python")
    solution = folder / "trivial.py"
    solution.write_text(TRIVIAL_SOLUTION)
    commands = {"bare": [python, "-I", "-S", "-c", "pass"], "usual": [python, "-c", "pass"]}
    for name, count in (("one", 1), ("few", FEW), ("many", MANY)):
        cases = folder / f"{name}.json"
        cases.write_text("[" + ",\n".join([TRIVIAL_CASE] * count) + "]")
        commands[name] = [python, "-m", "judge", "run", str(solution), "--cases", str(cases)]

    seconds: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(ROUNDS):
        for name, command in commands.items():
            started = perf_counter()
            subprocess.run(command, cwd=kit.ROOT, env={}, stdout=subprocess.DEVNULL, check=True)
            seconds[name].append(perf_counter() - started)
    return {name: median(runs) for name, runs in seconds.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        seconds = measure(Path(folder))
    slope = (seconds["many"] - seconds["few"]) / (MANY - FEW)
    show(
        f"One more case: {slope * 1e6:.0f} microseconds, which is 1/{seconds['bare'] / slope:.0f} "
        f"of python -I -S -c pass ({duration(seconds['bare'])})",
        f"One case, start to exit: {duration(seconds['one'])}, which is "
        f"{seconds['one'] / seconds['usual']:.1f}x python -c pass ({duration(seconds['usual'])})",
    )


if __name__ == "__main__":
    main()
