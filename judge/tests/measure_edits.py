"""A benchmark of the search for an edit: python3 -m judge.tests.measure_edits [FOLDER]

It takes the wrong solutions in the folder, or else those of attempts.py.
"""

import difflib
import sys
from statistics import median
from time import perf_counter
from unittest.mock import patch

from judge import files, kit, runner
from judge.diagnose import growth, shrink
from judge.diagnose.mend import search
from judge.rules import Rules
from judge.tests.attempts import SLIPS, attempt


def measure(submission):
    """The edit, the seconds of the search, and those of the runs that judged its finds."""
    cases, rules = kit.cases(strict=False), Rules()
    result = shrink.investigate(runner.judge(submission, cases, len(cases), rules), rules)
    result = growth.with_growth(result, rules)
    judge, runs = runner.judge, []

    def timed(*arguments, **named):
        started = perf_counter()
        outcome = judge(*arguments, **named)
        runs.append(perf_counter() - started)
        return outcome

    started = perf_counter()
    with patch.object(runner, "judge", timed):
        edit = search.with_edit(result, rules, lambda text: None).investigation.edit
    confirming = sum(runs[-2:]) if edit else 0
    return edit, perf_counter() - started - confirming, confirming


def main():
    own = [files.Submission(name, name, attempt(name)) for name in SLIPS]
    submissions = files.read_submissions(sys.argv[1]) if sys.argv[1:] else own
    searches, confirmations = [], []
    for submission in submissions:
        edit, searching, confirming = measure(submission)
        searches.append(searching)
        print(f"{submission.name}: {'mended' if edit else 'not mended'} in {searching:.2f} s")
        if edit:
            confirmations.append(confirming)
            old = submission.source.split("\n")[edit.first_line - 1 : edit.last_line]
            changes = difflib.ndiff(old, edit.replacement.splitlines())
            print(*(line for line in changes if line[0] in "+-"), sep="\n")
    print(f"Mended {len(confirmations)} of {len(submissions)}.")
    print(f"Search: {median(searches):.2f} s at the median, {max(searches):.2f} s at most.")
    print(f"Confirming: {median(confirmations or [0]):.2f} s at the median.")


if __name__ == "__main__":
    main()
