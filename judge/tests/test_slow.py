"""A solution that is too slow is told why, and whether it is right, from runs of it."""

import re

import pytest

from judge import mend, shrink
from judge.rules import Rules
from judge.runner import growth
from judge.runner.replies import Answer
from judge.tests import slow
from judge.tests.attempts import CACHED
from judge.tests.support import applied, cli, cli_json, judged, solution

pytestmark = pytest.mark.usefixtures("unhurried", "few_cases")
LARGE = ("--input", "8 30 6 4")
CURE = "Keep one number for each square and move, not one for each walk."


def timed_out(source):
    return judged(source, [(25, 100, 12, 12)], seconds=0.3)


@pytest.mark.parametrize("source", slow.EXPONENTIAL.values(), ids=slow.EXPONENTIAL)
def test_growth_is_measured_and_cache_is_not_named(write, json_of, monkeypatch, source):
    monkeypatch.setattr(shrink, "FIRST_NOT_SMALL", shrink.FIRST_NOT_SMALL._replace(k=5))
    failure = json_of("run", write(source), *LARGE)[0]["failure"]
    assert 3 <= failure["growth"] < 16 and CURE in failure["message"]
    assert "It is right on the 105 smallest inputs." in failure["message"]
    assert (failure["edit"], failure["smallest_input"]) == (None, None)
    assert "cache" not in failure["message"]


def test_the_report_gives_the_figures(write, output_of):
    shown = " ".join(output_of("run", write(slow.TALLY), *LARGE).split())
    call = r"k = (\d+): ([\d.]+) ms"
    words = (
        rf"Growth: Each further move makes it about (\d+) times slower \({call}, {call}, {call}\)"
    )
    factor, *figures = map(float, re.search(words, shown).groups())
    moves, times = figures[::2], figures[1::2]
    assert moves == [moves[0], moves[0] + 1, moves[0] + 2]
    assert factor == pytest.approx((times[2] / times[0]) ** 0.5, abs=0.6)
    assert f"Fix: {CURE} Answers: It is right on the 825 smallest inputs." in shown


@pytest.mark.parametrize("source", slow.ONLY_SLOW.values(), ids=slow.ONLY_SLOW)
def test_no_growth_for_one_that_is_only_slow_or_sleeps_or_hangs(monkeypatch, source):
    monkeypatch.setattr(growth, "SECONDS", 2)
    result = timed_out(source)
    assert result.failure and growth.with_growth(result, Rules()).investigation.growth is None


@pytest.mark.parametrize(
    ("milliseconds", "moves"),
    [
        ([0.1, 0.1, 0.2, 1, 6, 36], [4, 5, 6]),
        ([5, 5, 5, 6, 11, 41, 221], [5, 6, 7]),  # Its setting up hides the growth at first.
        ([0.02, 0.02, 0.07, 0.8, 8.56, 22.85], [4, 5, 6]),  # Fresh memory slows one call.
        ([0.04, 0.64, 3.24, 10.24, 25, 52, 96], []),  # k to the fourth.
        ([1, 9, 36, 68, 100, 132], []),  # A slow memo, as the knight spreads over the board.
        ([1, 1, 1, 1, 1, 40, 1, 1], []),  # One pause.
        ([0.02, 0.03, 0.08, 1.33, 9.27, 20.76], [4, 5, 6]),
        ([0.02, 0.1, 0.4, 0.9, 25, 1.6, 2], []),  # A pause just after the memo's own rise.
        ([0, 0, 0, 0, 10, 30, 30], []),  # A coarse clock.
        ([0.01, 0.01, 0.01, 0.05, 0.3, 2, 2, 2], []),  # Too short to trust.
    ],
)
def test_which_times_count_as_growth(milliseconds, moves):
    class Staged:
        replies = iter([Answer(0.0, each / 1000, 9.0, 0.0) for each in milliseconds])

        def send(self, inputs):
            pass

        def receive(self, seconds):
            return next(self.replies, None)

    assert [k for k, _ in growth._multiplying_calls(Staged())] == moves


@pytest.mark.parametrize(("source", "line"), slow.LACKING_A_MEMO.values(), ids=slow.LACKING_A_MEMO)
def test_a_memo_is_shown_once_it_has_passed(source, line):
    result = judged(source, [(8, 30, 6, 4)], seconds=0.3)
    edit = mend.with_edit(result, Rules(seconds=20), print).investigation.edit
    mended = applied(source, *edit[:3])
    assert [each.strip() for each in mended.split("\n") if each not in source.split("\n")] == [line]
    assert not judged(mended, [(8, 30, 6, 4)], seconds=20).failure


def test_the_memo_comes_with_the_growth_and_in_place_of_the_words(write, json_of):
    failure = json_of("run", write(slow.NO_MEMO), *LARGE)[0]["failure"]
    assert failure["growth"] and "@cache" in failure["edit"]["replacement"]
    assert CURE not in failure["message"]


def test_no_memo_for_a_time_out_that_was_the_machines():
    result = timed_out(slow.NO_MEMO)
    quick = result.submission._replace(source=CACHED.replace("(None)", "(10**6)"))
    result = result._replace(submission=quick)
    assert mend.with_edit(result, Rules(), print).investigation.edit is None


@pytest.mark.parametrize("limit", [["--time-limit", "1"], ["--memory-limit", "40"]])
def test_a_limit_does_not_hide_a_wrong_answer(write, json_of, output_of, limit):
    words = (
        "run",
        write(slow.QUEUE.replace("/ 8**k", "/ 8**k + (n == 4 and k > 1)")),
        *LARGE,
        *limit,
    )
    (report,) = json_of(*words)
    assert "Limit Exceeded" in report["verdict"] and report["failure"]["input"] == [8, 30, 6, 4]
    assert report["failure"]["smallest_input"] == [4, 2, 0, 0]
    shown = output_of(*words)
    assert "It is wrong on a small input too" in shown and "It is right" not in shown
    assert "output 1.125, expected 0.125" in shown and "--input '4 2 0 0'" in shown


def test_a_hang_on_small_inputs_is_not_called_right(write):
    (report,) = cli_json("run", write(solution("while k: pass")), "--time-limit", "0.5")
    assert "Even small inputs were too slow to check." in report["failure"]["message"]
    assert report["failure"]["growth"] is None


def test_a_wrong_answer_is_told_that_it_will_be_too_slow_as_well(write, json_of, no_edit):
    (report,) = json_of("run", write(slow.QUEUE.replace("/ 8**k", "/ 8**k if k else 0")))
    assert report["verdict"] == "Wrong Answer" and report["failure"]["growth"] >= 3
    assert "too slow even once this case is mended" in report["failure"]["message"]


@pytest.mark.parametrize(("line", "is_named"), [("print('x' * 9999)", True), ("pass", False)])
def test_heavy_printing_in_the_case_that_timed_out_is_named(write, line, is_named):
    path = write(solution(f"print(n)\nwhile True: {line}"))
    (report,) = cli_json("run", path, *LARGE, "--time-limit", "1", "--brief")
    assert ("It was printing heavily" in report["failure"]["message"]) == is_named


@pytest.mark.parametrize("command", [["run"], ["verify", "--jobs=1"]], ids=["run", "verify"])
@pytest.mark.parametrize(
    ("body", "labels"),
    [
        ("print('a\\n' * 9); return 0.5", "Input Output Expected Cause Printed"),
        ("xrange(3)", "Input Expected Cause Where"),
        ("while True: pass", "Input Expected Cause"),
    ],
)
def test_brief_runs_the_file_once_and_gives_no_hint(write, tmp_path, command, body, labels):
    loads = tmp_path / "loads"
    path = write(solution(body, f"with open({str(loads)!r}, 'a') as file: file.write('x')"))
    finished = cli(*command, path, "--brief", "--time-limit", "1")
    assert (finished.returncode, loads.read_text()) == (1, "x")
    assert re.findall(r"(?m)^  (\w+):", finished.stdout) == labels.split()
