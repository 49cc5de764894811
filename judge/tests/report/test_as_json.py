"""What programs may rely on: the keys of the JSON reports."""

import json

import pytest

from judge import kit
from judge.cli import arguments, commands
from judge.tests.support import (
    BURN,
    cli,
    solution,
)

OUTCOME = {"file", "verdict", "method", "failure", "notes"}
TALLY = {"passed", "checked", "total", "cpu_seconds", "peak_memory_mb", "memory_capped"}
JUDGED = OUTCOME | TALLY | {"worst_error"}
BENCHED = OUTCOME | {"timings", "submission_seconds"}
TIMING = {"input", "cpu_seconds", "load_seconds", "peak_memory_mb", "speedup"}
FAILURE = {"name", "input", "expected", "output", "message", "prints"}
FAILURE |= {"smallest_input", "passes_alone", "mistake", "edit", "growth"}


@pytest.mark.parametrize("words", [["run"], ["verify", "--seconds", "0.1"]], ids=["run", "verify"])
@pytest.mark.parametrize(("flags", "standard"), [([], "leetcode"), (["--strict"], "strict")])
def test_keys_of_run_and_verify(write, words, flags, standard):
    files = "solutions/packed.py", write(solution("return 0.5"))
    finished = cli(*words, *files, *flags, "--json", "--brief")
    report = json.loads(finished.stdout)
    right, wrong = report["solutions"]
    assert (finished.returncode, finished.stderr) == (1, "")
    assert (set(report), report["standard"]) == ({"standard", "solutions"}, standard)
    assert set(right) == set(wrong) == JUDGED
    assert (right["failure"], set(wrong["failure"])) == (None, FAILURE)


def test_each_key_holds_what_it_names(write, json_of):
    body = "print('at', n)\nif (n, k, row, column) in [(3, 2, 0, 0), (1, 0, 0, 0)]:\n"
    body += "  burn(0.03); held = b'x' * (40 << 20)\nif n == 1: return 0.75"
    path = write(solution(body, BURN))
    cases = '[[3, 2, 0, 0], {"name": "tiny", "n": 1, "k": 0, "row": 0, "column": 0}, [8, 1, 0, 0]]'
    (report,) = json_of("run", path, "--input", cases, "--time-limit", "30")
    assert 0.06 <= report["cpu_seconds"] < 30 and 40 < report["peak_memory_mb"] < 512
    tally = {"passed": 1, "checked": 2, "total": 3, "memory_capped": True, "worst_error": 0.25}
    assert {"file": path, "method": "knightProbability", **tally}.items() <= report.items()
    case = {"name": "tiny", "input": [1, 0, 0, 0], "expected": 1.0, "output": 0.75}
    found = {"prints": "at 1\n", "smallest_input": [1, 0, 0, 0], "passes_alone": False}
    assert (case | found).items() <= report["failure"].items()
    assert report["failure"]["message"].startswith("Off by 0.25")


def test_keys_and_ranking_of_bench(write, capsys, monkeypatch, few_cases):
    monkeypatch.setattr(kit, "solutions", lambda: [kit.solution("packed.py")])
    slow_to_load = write(f"{BURN}burn(0.05)\n{kit.solution('packed.py').source}", "slow.py")
    wrong = write(solution("if k == 0: return 0"), "wrong.py")
    options = arguments.parse(["bench", slow_to_load, wrong, "--time-limit=30", "--json"], "judge")
    status = commands.execute(commands.Request(options, "judge", bench_seconds=0))
    report = json.loads(capsys.readouterr().out)
    *timed, failed = report["solutions"]
    assert (status, set(report)) == (1, {"standard", "rounds", "solutions"})
    assert 3 <= report["rounds"] <= 9
    assert all(set(each) == BENCHED for each in report["solutions"])
    assert (failed["file"], failed["timings"], set(failed["failure"])) == (wrong, [], FAILURE)

    assert failed["submission_seconds"] is None
    assert all(each["submission_seconds"] > 0 for each in timed)

    timings = {each["file"]: each["timings"] for each in timed}
    assert len(timings) == 3
    for row in timings.values():
        for timing, yardstick in zip(row, timings["solutions/bottom_up.py"], strict=True):
            assert set(timing) == TIMING
            assert timing["speedup"] == yardstick["cpu_seconds"] / timing["cpu_seconds"]
    assert all(0.05 <= each["load_seconds"] < each["cpu_seconds"] for each in timings[slow_to_load])
    on_the_last_input = [row[-1]["cpu_seconds"] for row in timings.values()]
    assert on_the_last_input == sorted(on_the_last_input)
