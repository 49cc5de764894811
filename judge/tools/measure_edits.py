"""A benchmark of the search for an edit: python3 -m judge.tools.measure_edits [FOLDER]

It takes the solutions in the folder, or else those in solutions/rejected.
"""

import os
import sys
from statistics import median
from time import perf_counter
from typing import NamedTuple

from judge import files, kit, runner
from judge.diagnose import Budget, Inquiry
from judge.diagnose.diagnosis import Edit
from judge.report.findings import diff_of
from judge.report.terminal import show, warn_of_failed_step
from judge.rules import Rules


class Measurement(NamedTuple):
    edit: Edit | None
    searching: float  # Seconds from the first edit that was tried to the last.
    confirming: float  # Seconds for judging the edit that passed.


def measure(submission: files.Submission) -> Measurement:
    cases, _, rules = kit.bundle(Rules())
    result = runner.judge(submission, cases, rules=rules)

    def warn(step: str, error: Exception) -> None:
        warn_of_failed_step(submission.name, step, error)

    # Only the search tells of its progress: before each edit that it tries or judges.
    moments: list[float] = []
    inquiry = Inquiry(result, rules, cases, budget=Budget(), on_error=warn)
    inquiry.run(lambda text: moments.append(perf_counter()))
    ended = perf_counter()
    first, last = (moments[0], moments[-1]) if moments else (ended, ended)
    return Measurement(inquiry.found.edit, last - first, ended - last)


def main() -> None:
    folder = sys.argv[1] if sys.argv[1:] else os.path.join(kit.ROOT, "solutions/rejected")
    measurements = []
    for submission in files.read_submissions(folder):
        measurements.append(measure(submission))
        edit, searching, _ = measurements[-1]
        show(f"{submission.name}: {'mended' if edit else 'not mended'} in {searching:.2f} s")
        if edit:
            show(*(line.text for line in diff_of(edit, submission.source) if line.sign != " "))

    searches = [each.searching for each in measurements]
    confirmations = [each.confirming for each in measurements if each.edit]
    show(
        f"Mended {len(confirmations)} of {len(measurements)}.",
        f"Search: {median(searches):.2f} s at the median, {max(searches):.2f} s at most.",
        f"Confirming: {median(confirmations or [0]):.2f} s at the median.",
    )


if __name__ == "__main__":
    main()
