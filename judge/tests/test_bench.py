"""What bench runs and reports. No test here depends on how fast anything is."""

import pytest

from judge import bench, kit
from judge.tests.support import solution

ONE_CASE = kit.cases(strict=False)[:1]


@pytest.fixture
def run_bench(monkeypatch, output_of):
    def run_bench(*words, rounds=1):
        monkeypatch.setattr(bench, "MAX_ROUNDS", rounds)
        monkeypatch.setattr(bench, "BUDGET_SECONDS", 50)
        return output_of("bench", *words)

    return run_bench


def test_each_call_follows_a_fresh_load_and_contenders_take_turns(
    run_bench, write, tmp_path, monkeypatch
):
    monkeypatch.setattr(bench, "OTHER_KIT_FILES", ())
    monkeypatch.setattr(bench, "INPUTS", bench.INPUTS[:1])
    monkeypatch.setattr(kit, "cases", lambda strict: ONE_CASE)
    log = tmp_path / "log"
    note = f"def note(text):\n    with open({str(log)!r}, 'a') as file: file.write(text)\n"
    files = [write(solution(f"note('{name}')", f"{note}note('+')"), f"{name}.py") for name in "ab"]
    run_bench(*files, "--json", rounds=2)
    assert log.read_text() == "+a+b" * 3


def test_text_has_a_row_and_a_bar_for_each_input(run_bench, monkeypatch):
    monkeypatch.setattr(bench, "OTHER_KIT_FILES", ())
    shown = run_bench()
    rows = [line for line in shown.splitlines() if line.startswith("  solutions/bottom_up.py")]
    assert len(rows) == len(bench.INPUTS)
    assert all(" MB   1.00x  ####" in row for row in rows)
