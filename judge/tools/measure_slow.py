"""A benchmark of what follows a time-out: python3 -m judge.tools.measure_slow [FOLDER]

It takes the solutions in the folder, or else those in solutions/rejected/time_limit_exceeded, and
times each with and without --brief, alternately.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

from judge import kit
from judge.report.terminal import show

ROUNDS = 3


def timed(path: Path, *flags: str) -> tuple[float, str]:
    """The seconds of one run, and its outcome."""
    command = [sys.executable, "-m", "judge", "run", str(path), "--json", *flags]
    started = perf_counter()
    (report,) = json.loads(subprocess.run(command, capture_output=True).stdout)["solutions"]
    has_edit = report["failure"] and report["failure"]["edit"]
    return perf_counter() - started, report["verdict"] + (", with an edit" if has_edit else "")


def main() -> None:
    own = Path(kit.ROOT, "solutions/rejected/time_limit_exceeded")
    folder = Path(sys.argv[1]) if sys.argv[1:] else own
    by_outcome = defaultdict(list)
    for path in sorted(folder.glob("*.py")):
        rounds = [(timed(path, "--brief"), timed(path)) for _ in range(ROUNDS)]
        brief = median(seconds for (seconds, _), _ in rounds)
        whole = median(seconds for _, (seconds, _) in rounds)
        _, (_, outcome) = rounds[0]
        by_outcome[outcome].append((whole - brief, whole / brief))

    for outcome, figures in by_outcome.items():
        added, ratios = zip(*figures, strict=True)
        show(
            f"{outcome} ({len(added)}): {median(added):.1f} s more at the median "
            f"({median(ratios):.1f}x the verdict alone), {max(added):.1f} s at most"
        )


if __name__ == "__main__":
    main()
