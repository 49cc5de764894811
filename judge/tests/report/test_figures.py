"""The figures in a report are those that were measured. Staged results keep the clock out of it."""

import re
import shlex

import pytest

from judge import bench, kit, order, runner, verify
from judge.files import Submission
from judge.problem import Case, Input, Rounding
from judge.report import ranking, table, terminal
from judge.rules import Rules
from judge.runner.channel import Channel
from judge.tests.support import (
    cli,
    cli_json,
    in_the_hunt,
    judged,
    solution,
)
from judge.verdict import Coverage, Failure, Result, Symptom, Verdict


def staged(submission, call_seconds, load_seconds=0.0):
    return Result(
        submission, "knightProbability", 7, 9, call_seconds, load_seconds, 41.6, True, 2.5e-7, None
    )


def rows(capsys):
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("unit", "value", "shown"),
    [
        (terminal.duration, 0.001234, "1.23 ms"),
        (terminal.duration, 0.01234, "12.3 ms"),
        (terminal.duration, 0.1234, "123 ms"),
        (terminal.duration, 1.234, "1.23 s"),
        (terminal.duration, 123.4, "123 s"),
        (terminal.roughly, 0.2, "1 s"),
        (terminal.roughly, 99, "99 s"),
        (terminal.roughly, 600, "10 minutes"),
        (terminal.roughly, 9000, "2.5 hours"),
        (terminal.memory, 41.6, "42 MB"),
        (terminal.memory, None, "-"),
    ],
)
def test_units(unit, value, shown):
    assert unit(value) == shown


def test_a_row_of_the_table(capsys):
    submission = Submission("f.py", "f.py", "")
    table.Table([submission], 9).show_row(staged(submission, 0.25, load_seconds=3))
    assert rows(capsys) == ["f.py Accepted 7/9 250 ms 42 MB 2.5e-07"]


def test_the_ranking(capsys):
    def standing(submission, seconds, load, speedup):
        timing = bench.Timing(Input(8, 30, 6, 4), seconds / 10, load, 20.2, speedup)
        return bench.Standing(staged(submission, seconds - load, load), [timing])

    quick = standing(Submission("f.py", "f.py", ""), 0.1, 0.008, 12.34)
    ranking.show_ranking([standing(kit.solution("bottom_up.py"), 0.4, 0, 1), quick], 5)
    assert [row for row in rows(capsys) if row][1:] == [
        "One submission: one load, then all 9 bundled legal cases",
        "f.py 100 ms 42 MB 4.00x " + "#" * 6,
        "solutions/bottom_up.py 400 ms 42 MB 1.00x " + "#" * 24,
        "Cold calls: one load, then one call. Each is the median of 5 fresh processes.",
        "n = 8, k = 30, row = 6, column = 4",
        "f.py 10.0 ms 20 MB 12.3x " + "#" * 6,
        "8.00 ms of it loading",
        "solutions/bottom_up.py 40.0 ms 20 MB 1.00x " + "#" * 24,
    ]


def test_the_lines_on_coverage():
    assert table.coverage_lines(Coverage(7_000, 5_001, 1_002, 600.0, 3)) == [
        "  Start squares, with k >= 1: 5,001 of 5,525. Pairs of n and k: 1,002 of 2,525.",
        "  Memory piled up over many inputs, so it was started afresh 3 times.",
        "  Use --all (make: ALL=1) for every one, in about 10 minutes.",
    ]


def test_the_line_of_progress(monkeypatch):
    said = []
    progress = terminal.Progress(8_000)
    monkeypatch.setattr(progress, "visible", True)
    monkeypatch.setattr(progress, "say", said.append)
    progress.update(1_000, 65)
    progress.update(2_000, 3_725)
    assert said == [
        "1,000 of 8,000 checked (12.5%), 1:05 left",
        "2,000 of 8,000 checked (25.0%), 1:02:05 left",
    ]


def test_coverage_counts_only_the_inputs_that_were_checked(write):
    shown = cli("verify", write(in_the_hunt("time.sleep(0.01)", "import time")), "--seconds", "0.2")
    pattern = r"checked (\d+) of .* k >= 1: (\d+) of .* n and k: (\d+) of"
    checked, *counts = map(int, re.search(pattern, " ".join(shown.stdout.split())).groups())
    inputs = order.planned()[:checked]
    squares = {(n, row, column) for n, k, row, column in inputs if k}
    assert counts == [len(squares), len({(n, k) for n, k, _, _ in inputs})]


def test_a_hunt_that_starts_afresh_adds_up_its_parts_and_keeps_the_rounding(monkeypatch):
    submission = Submission("f.py", "f.py", "")
    rounding = Rounding(True, Case(Input(8, 2, 0, 0), 0))
    full = Failure(Verdict.MEMORY_LIMIT_EXCEEDED, "", Symptom(), (), "")
    first = staged(submission, 2)._replace(failure=full, earlier=[1], rounding=rounding)
    on_the_bundled_cases = staged(submission, 1)
    parts = [
        on_the_bundled_cases,
        first,
        staged(submission, 3)._replace(peak_megabytes=20, worst_error=1e-9),
    ]
    roundings = []

    def judge(submission, cases, total, rules, **others):
        roundings.append(rules.rounding)
        return parts.pop(0)

    monkeypatch.setattr(runner, "judge", judge)
    result = verify.Hunt(submission, Rules(), seconds=10, on_progress=print, jobs=1).run(
        kit.bundle(Rules())
    )
    assert (result.passed, result.call_seconds, result.coverage.restarts) == (14, 5, 1)
    assert (result.peak_megabytes, result.worst_error) == (41.6, 2.5e-7)
    assert roundings == [None, None, rounding]


def test_verify_all_has_no_deadline(write, json_of, few_cases):
    path = write(in_the_hunt("if n == 4: return 9"))
    assert json_of("verify", path, "--brief", verify_seconds=0)[0]["passed"] == 1
    assert json_of("verify", path, "--all", "--brief", verify_seconds=0)[0]["passed"] == 7 * (
        1 + 4 + 9
    )


def test_the_worst_error_is_the_largest_and_not_the_last(write):
    path = write(solution("if n == 3: return 0.0625 + 2**-20"))
    words = "run", path, "--input", "1 0 0 0\n3 2 0 0\n8 1 0 0"
    assert cli_json(*words)[0]["worst_error"] == 2**-20
    assert " MB  9.5e-07\n" in cli(*words).stdout


def test_an_answer_that_came_too_late_is_a_time_out_though_the_judge_did_not_wait(monkeypatch):
    monkeypatch.setattr(Channel, "seconds_taken", lambda self, answer: 31.0)
    result = judged(solution(), seconds=30)
    assert (result.verdict, result.passed) == (Verdict.TIME_LIMIT_EXCEEDED, 0)
    assert result.call_seconds == 30


def test_the_rerun_command_keeps_the_limits(write):
    limits = ["--time-limit", "7.5", "--memory-limit", "99"]
    shown = cli("run", write(solution("return 9")), *limits).stdout
    assert shlex.split(shown.split("Rerun:")[1].splitlines()[0])[-4:] == limits


def test_the_heading_and_the_tally_count_the_cases(write):
    path = write(solution("if n == 8: return 9"))
    shown = cli("run", path, "--input", "1 0 0 0\n3 2 0 0\n8 1 0 0\n4 1 0 0", "--brief").stdout
    assert "; 4 cases;" in shown and " 2/4 " in shown and "Wrong Answer on case 3" in shown
