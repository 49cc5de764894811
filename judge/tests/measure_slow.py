"""A benchmark of what follows a time-out: python3 -m judge.tests.measure_slow [FOLDER]

It takes the solutions in the folder, or else those of slow.py, and times each with and without
--brief, in turns.
"""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

from judge.tests import slow

ROUNDS = 3


def timed(path, *flags):
    command = [sys.executable, "-m", "judge", "run", path, "--json", *flags]
    started = perf_counter()
    (report,) = json.loads(subprocess.run(command, capture_output=True).stdout)["solutions"]
    return perf_counter() - started, report


def measure(folder):
    groups = defaultdict(list)
    for path in sorted(Path(folder).glob("*.py")):
        rounds = [(timed(path, "--brief")[0], *timed(path)) for _ in range(ROUNDS)]
        briefs, wholes, (report, *_) = zip(*rounds, strict=True)
        has_edit = report["failure"] and report["failure"]["edit"]
        outcome = report["verdict"] + (", with an edit" if has_edit else "")
        groups[outcome].append((median(wholes) - median(briefs), median(wholes) / median(briefs)))
    for outcome, figures in groups.items():
        added, ratios = zip(*figures, strict=True)
        print(f"{outcome} ({len(added)}): {median(added):.1f} s more at the median", end=" ")
        print(f"({median(ratios):.1f}x the verdict alone), {max(added):.1f} s at most")


def main():
    mendable = {name: source for name, (source, _) in slow.LACKING_A_MEMO.items()}
    with tempfile.TemporaryDirectory() as own:
        for name, source in (slow.EXPONENTIAL | mendable | slow.ONLY_SLOW).items():
            Path(own, f"{name}.py").write_text(source)
        measure(sys.argv[1] if sys.argv[1:] else own)


if __name__ == "__main__":
    main()
