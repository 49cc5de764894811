"""The bundled cases are right, up to date, and catch the common mistakes."""

import json
from zlib import crc32

import pytest

from judge import exact, kit, reader, runner
from judge.files import read_submission
from judge.rules import Rules
from judge.tests.shortcuts import BAD_KEYS, SHORTCUTS
from judge.tests.support import (
    CHANCE,
    ROOT,
    cli,
    cli_json,
    copy_of_kit,
)
from judge.tools import generate

REJECTED = sorted((ROOT / "solutions/rejected").glob("*/*.py"))


def test_every_expected_value_is_the_nearest_double():
    cases = kit.cases(strict=True)
    assert [case.expected for case in cases] == exact.probabilities([case.input for case in cases])


def test_cases_are_distinct_and_named():
    cases = kit.cases(strict=True)
    assert 350 <= len(cases) <= 450
    assert len({case.input for case in cases}) == len({case.name for case in cases}) == len(cases)


def test_examples_run_first_and_only_strict_leaves_the_limits():
    default, strict = kit.cases(strict=False), kit.cases(strict=True)
    assert (default[0].input, default[0].expected) == ((3, 2, 0, 0), 0.0625)
    assert strict[: len(default)] == default
    assert all(case.input.is_legal for case in default)
    assert {case.input.is_legal for case in strict[len(default) :]} == {False}


@pytest.mark.parametrize("path", REJECTED, ids=lambda path: path.stem)
def test_rejected_solution_gets_the_verdict_of_its_folder(path):
    verdict = path.parent.name.replace("_", " ").title()
    # Only the limit under test is tight, so that a slow machine cannot swap the verdicts.
    rules = Rules(seconds=0.5 if verdict == "Time Limit Exceeded" else 20, megabytes=128)
    submission = read_submission(str(path))
    cases = kit.cases(strict=False)
    assert runner.judge(submission, cases, len(cases), rules).verdict.value == verdict
    assert submission.source.startswith('"""Mistake: ')


@pytest.mark.parametrize("shortcut", SHORTCUTS.values(), ids=SHORTCUTS)
def test_wrong_shortcut_is_caught_under_the_default_standard(shortcut):
    cases = kit.cases(strict=False)
    assert any(abs(shortcut(*case.input) - case.expected) > 1e-5 for case in cases)


def test_each_bad_memo_key_is_shared_by_two_cases_with_different_answers():
    cases = kit.cases(strict=False)
    for name, key in BAD_KEYS.items():
        memo = {}
        errors = [memo.setdefault(key(case.input), case.expected) - case.expected for case in cases]
        assert max(map(abs, errors)) > 1e-5, name


@pytest.mark.parametrize(("a", "b"), [(0, 1), (1, 2), (2, 3), (1, 0), (2, 1), (3, 2), (3, 1)])
def test_every_width_that_is_too_small_for_two_neighbours_is_caught(a, b):
    cases = kit.cases(strict=False)
    spread = {0: 24, 1: 100, 2: 24, 3: 24}[b]  # From its least legal value to its greatest.
    for width in [w for w in (*range(1, 26), *range(30, 101, 10), 32, 64) if w <= spread]:
        memo = {}
        errors = []
        for question, expected, _ in cases:
            others = [value for at, value in enumerate(question) if at not in (a, b)]
            key = question[a] * width + question[b], *others
            errors.append(abs(memo.setdefault(key, expected) - expected))
        assert max(errors) > 1e-5, width


ROUNDING = """
class Solution:
    def knightProbability(self, n, k, row, column):
        @cache
        def stay(r, c, left):
            if not (0 <= r < n and 0 <= c < n):
                return 0
            onward = [stay(r + a, c + b, left - 1) for a, b in STEPS if left]
            return {} if left else 1
        return round(stay(row, column, k), 5)
"""


@pytest.mark.parametrize(
    ("step", "verdict"),
    [
        ("round(sum(onward) / 8, 5)", "Wrong Answer"),
        ("sum(round(each / 8, 5) for each in onward)", "Wrong Answer"),
        ("sum(onward) / 8", "Accepted"),
    ],
)
def test_rounding_at_each_step_is_caught_and_rounding_once_is_not(write, step, verdict):
    path = write(CHANCE + ROUNDING.format(step))
    assert cli_json("run", path, "--brief", "--time-limit=20", cwd=ROOT)[0]["verdict"] == verdict


def test_the_checksums_are_those_of_the_shipped_files():
    found = {
        name: crc32((ROOT / "cases" / name).read_text("utf-8").encode()) for name in kit.SHIPPED
    }
    assert {*generate.GROUPS, "examples.json"} == set(found)
    assert found == kit.SHIPPED, {name: f"0x{sum:08X}" for name, sum in found.items()}


def test_a_trusted_file_gives_the_same_cases_as_the_reader_would(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(reader, "parse")  # It needs no search.
        trusted = kit.shipped_cases(strict=True)
    monkeypatch.setattr(kit, "SHIPPED", dict.fromkeys(kit.SHIPPED))
    assert repr(trusted) == repr(kit.shipped_cases(strict=True))  # So that 0 is not 0.0.


@pytest.mark.parametrize("name", ["mine.json", "examples.json"])
def test_an_added_or_edited_file_is_not_trusted(tmp_path, name):
    path = copy_of_kit(tmp_path) / "cases" / name
    words = ("run", "solutions/packed.py", "--strict")
    path.write_text(json.dumps([[8, 30, 6, 4, 0.00019]]))
    assert cli(*words, cwd=tmp_path).returncode == 0
    path.write_text(json.dumps([[8, 30, 6, 4, 0.5]]))
    refused = cli(*words, cwd=tmp_path)
    assert refused.returncode == 2 and f"{name}, case 1: expected 0.5 is wrong" in refused.stderr


def test_all_added_cases_run_and_a_file_that_is_not_read_is_named(tmp_path):
    (copy_of_kit(tmp_path) / "cases/mine.json").write_text("[26, 1, 0, 0]")
    (report,) = cli_json("run", "solutions/packed.py", cwd=tmp_path)
    assert report["passed"] == len(kit.cases(strict=False)) + 1
    (tmp_path / "cases/more.txt").write_text("3 2 0 0")
    assert "more.txt: not read" in cli("run", "solutions/packed.py", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    "words", [["run"], ["verify", "--seconds", "0.1"], ["bench"]], ids=" ".join
)
def test_a_run_says_what_the_reader_did_with_an_added_file(tmp_path, words):
    root = copy_of_kit(tmp_path)
    (root / "cases/mine.json").write_text("# n x y k\n3 0 0 2")
    for slow in ("top_down", "path_count", "forward"):  # bench would time each of them.
        (root / f"solutions/{slow}.py").unlink()
    (line,) = cli(*words, "solutions/packed.py", cwd=tmp_path).stderr.splitlines()
    assert "mine.json: rows are read as 'n row column k'" in line
