"""What bench runs and reports. No test here depends on how fast anything is."""

import json

import pytest

from judge import bench, kit
from judge.problem import Case, Input
from judge.tests.support import (
    BURN,
    copy_of_kit,
    on_terminal,
    solution,
)

TWO_CASES = kit.cases(strict=False)[:2]


@pytest.fixture
def run_bench(monkeypatch, output_of):
    """With only the yardstick, two bundled cases, one cold input and no time to spare."""
    monkeypatch.setattr(kit, "solutions", list)
    monkeypatch.setattr(kit, "shipped_cases", lambda strict: TWO_CASES)
    monkeypatch.setattr(bench, "INPUTS", bench.INPUTS[:1])
    return lambda *words: output_of("bench", *words, bench_seconds=0)


def test_a_submission_has_one_load_then_each_of_three_cold_calls_has_its_own(
    run_bench, write, tmp_path
):
    log = tmp_path / "log"
    note = f"def note(text):\n    with open({str(log)!r}, 'a') as file: file.write(text)\n"
    files = [write(solution(f"note('{name}')", f"{note}note('+')"), f"{name}.py") for name in "ab"]
    assert json.loads(run_bench(*files, "--json"))["rounds"] == 3
    assert log.read_text() == "+aa+bb" + "+a+b" * 3


def test_submission_seconds_counts_the_load_and_every_case(run_bench, write):
    path = write(solution("burn(0.05)", f"{BURN}burn(0.1)"))
    (mine,) = [s for s in json.loads(run_bench(path, "--json"))["solutions"] if s["file"] == path]
    assert mine["submission_seconds"] >= 0.2


@pytest.mark.parametrize(("flags", "verdict"), [([], "Accepted"), (["--strict"], "Wrong Answer")])
def test_strict_first_judges_the_cases_past_the_limits(
    run_bench, write, monkeypatch, flags, verdict
):
    past = [Case(Input(26, 0, 0, 0), 1.0)]
    monkeypatch.setattr(kit, "shipped_cases", lambda strict: TWO_CASES + past * strict)
    path = write(solution("if n > 25: return 0"))
    reports = json.loads(run_bench(path, *flags, "--json"))["solutions"]
    assert [each["verdict"] for each in reports if each["file"] == path] == [verdict]


def test_text_leads_with_the_submissions_fastest_first(run_bench, write):
    shown = run_bench(write(solution("burn(0.05)", BURN), "a-long-name/" * 3 + "slow.py"))
    submissions, cold = shown.split("Cold calls")
    assert submissions.index("solutions/bottom_up.py") < submissions.index("slow.py")
    assert " MB   1.00x  #" in submissions and " MB   1.00x  #" in cold
    assert max(map(len, shown.splitlines())) <= 80


def test_it_takes_every_probability_file_in_solutions_and_shows_progress(tmp_path):
    root = copy_of_kit(tmp_path)
    (root / "solutions/bottom_up.py").write_bytes((root / "solutions/packed.py").read_bytes())
    (root / "solutions/packed.py").rename(root / "solutions/new.py")
    for slow in ("top_down", "path_count", "forward"):
        (root / f"solutions/{slow}.py").unlink()
    shown = on_terminal("bench", "--json", cwd=root)
    reports = json.loads(shown[shown.index("{") :])["solutions"]
    assert {report["file"] for report in reports} == {"solutions/bottom_up.py", "solutions/new.py"}
    assert "submissions, round 1" in shown
