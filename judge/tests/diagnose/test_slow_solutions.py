"""A solution that is too slow is told why, and whether it is right. Its timings are given."""

import re

import pytest

from judge.diagnose import growth, shrink
from judge.diagnose.diagnosis import Diagnosis, SmallInputs
from judge.diagnose.mend import find_edit
from judge.report import findings
from judge.runner.worker.replies import Overran
from judge.tests import slow
from judge.tests.attempts import CACHED
from judge.tests.support import (
    BURN,
    UNHURRIED,
    applied,
    cli,
    cli_json,
    judged,
    lab_for,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases", "timed_like_walks")
LARGE = ("--input", "8 30 6 4")
ADD_UP = "Add up the chances of the walks that reach the same square."
RETURN_IT = "a memo has nothing to keep yet. Return the chance from each call"
ADVICE = {
    "a queue": ADD_UP,
    "a tally": RETURN_IT,
    "every sequence of moves": ADD_UP,
    "a list in the arguments": "pass nothing about the walk so far. Only then add @cache",
}


def edit_for(result, **rules):
    return Diagnosis(search=find_edit(lab_for(result, **rules), Diagnosis(), print)).edit


def timed_out(source):
    return judged(source, [(25, 100, 12, 12)], seconds=0.3)


@pytest.mark.parametrize("name", slow.EXPONENTIAL)
@pytest.mark.budget(small_size=5)
def test_growth_is_reported_and_the_advice_fits_the_code(write, json_of, name):
    failure = json_of("run", write(slow.EXPONENTIAL[name]), *LARGE)[0]["failure"]
    assert failure["growth"] == pytest.approx(6) and ADVICE[name] in failure["message"]
    assert "It is right on the 105 smallest inputs." in failure["message"]
    assert (failure["edit"], failure["smallest_input"]) == (None, None)
    assert "@cache" not in failure["message"].lower().replace("only then add @cache", "")


@pytest.mark.parametrize(("source", "line"), slow.LACKING_A_MEMO.values(), ids=slow.LACKING_A_MEMO)
def test_a_memo_is_shown_once_it_has_passed(source, line):
    result = judged(source, [(8, 30, 6, 4)], seconds=0.3)
    edit = edit_for(result, seconds=20)
    mended = applied(source, *edit[:3])
    assert [each.strip() for each in mended.split("\n") if each not in source.split("\n")] == [line]
    assert not judged(mended, [(8, 30, 6, 4)], seconds=20).failure


def test_the_memo_comes_with_the_growth_and_in_place_of_the_words(write, json_of):
    failure = json_of("run", write(slow.NO_MEMO), *LARGE)[0]["failure"]
    assert failure["growth"] and "@cache" in failure["edit"]["replacement"]
    assert not [words for words in ADVICE.values() if words in failure["message"]]


def test_no_memo_for_a_time_out_that_was_the_machines():
    result = timed_out(slow.NO_MEMO)
    quick = result.submission._replace(source=CACHED.replace("(None)", "(10**6)"))
    result = result._replace(submission=quick)
    assert edit_for(result) is None


@pytest.mark.parametrize("limit", [["--time-limit", "1"], ["--memory-limit", "40"]])
@pytest.mark.budget(edits=0)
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


@pytest.mark.parametrize(
    ("body", "limit", "answers"),
    [
        ("while k: pass", "--time-limit=0.5", "No answer within 0.5 s, even at n = 1, k = 1,"),
        ("while n > 1: pass", "--time-limit=0.5", "No answer within 0.5 s, even at n = 2, k = 0,"),
        ("[1.0] * 10**8", "--memory-limit=100", "It needed over 100 MB, even at n = 1, k = 0,"),
    ],
)
def test_a_small_input_that_goes_over_a_limit_is_named(
    write, output_of, monkeypatch, body, limit, answers
):
    monkeypatch.setattr(growth, "_call", lambda turns, k, cpu_seconds, _: Overran(cpu_seconds))
    shown = output_of("run", write(solution(body)), *LARGE, limit)
    assert f"  Answers:  {answers} row = 0," in shown
    assert "Growth" not in shown and "too slow" not in shown and "It is right" not in shown


def test_a_small_input_that_only_outlasts_the_search_is_not_blamed():
    result = timed_out(solution("time.sleep(99 if k > 9 else 0.5)", "import time"))
    lab = lab_for(result, UNHURRIED._replace(every_small_input=0.1), seconds=20)
    assert shrink.on_small_inputs(lab).smallest is None


def test_a_small_input_that_is_wrong_only_after_others_is_not_blamed():
    result = timed_out(
        solution("calls.append(k)\nwhile k > 9: pass\nif calls[5:]: return 9", "calls = []")
    )
    found = shrink.on_small_inputs(lab_for(result))
    assert (found.smallest, found.passed) == (None, 0)


@pytest.mark.parametrize(
    ("count", "said"),
    [(0, []), (99, []), (100, [("Answers", ("It is right on the 100 smallest inputs.",))])],
)
def test_too_few_small_inputs_to_tell_get_no_word(count, said):
    result = timed_out(solution("while k: pass"))
    found = Diagnosis(small_inputs=SmallInputs(passed=count))
    assert findings.after_the_cause(result, found) == said


@pytest.mark.budget(small_size=5, every_small_input=1.5, growth_with_k=1.5, edits=1.5)
def test_loading_is_charged_to_no_step(write, json_of):
    """Each step is given less time than its loads take, but plenty for its calls."""
    path = write(f"import time\ntime.sleep(1.6)\n{slow.NO_MEMO}")
    failure = json_of("run", path, *LARGE, "--time-limit", "3")[0]["failure"]
    assert failure["growth"] and "@cache" in failure["edit"]["replacement"]
    assert "It is right on the 105 smallest inputs." in failure["message"]


def test_the_screen_gives_a_costly_memo_time_for_each_square():
    """The edited file takes 0.03 s on the quick input with the most moves: twice a bare turn."""
    costly = slow.NO_MEMO.replace(
        "        return stay(r", "        burn(0.03 * (k > 9))\n        return stay(r"
    )
    result = judged(BURN + costly, [(8, 30, 6, 4)], seconds=0.3)
    assert edit_for(result, seconds=20)


@pytest.mark.parametrize(
    ("ending", "fix"),
    [("/ 8**k if k else None", "must return the answer"), ("/ 8**k if k else 0", None)],
    ids=["Runtime Error", "Wrong Answer"],
)
@pytest.mark.budget(edits=0)
def test_advice_on_speed_is_not_the_fix_for_another_failure(write, output_of, ending, fix):
    shown = output_of("run", write(slow.QUEUE.replace("/ 8**k", ending)), "--input", "3 0 0 0")
    fields = {
        label: " ".join(text.split())
        for label, text in re.findall(r"(?m)^  (\w+): +(.*(?:\n   .*)*)", shown)
    }
    assert ADD_UP in fields["Growth"] and shown.count("Fix:") == bool(fix)
    assert not fix or fix in fields["Fix"]


@pytest.mark.budget(small_size=9)
def test_advice_on_speed_is_the_fix_for_a_time_out(write, output_of):
    shown = " ".join(output_of("run", write(slow.QUEUE), *LARGE).split())
    assert f"Fix: {ADD_UP}" in shown and shown.count("Fix:") == 1
    assert "Answers: It is right on the 825 smallest inputs." in shown


@pytest.mark.budget(edits=0)
def test_a_wrong_answer_is_told_that_it_will_be_too_slow_as_well(write, json_of):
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
