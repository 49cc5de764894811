import json
import re
import shutil

import pytest

from judge import __version__
from judge.tests.support import ROOT, cli, cli_json, on_terminal, solution

EXAMPLE = ("--input", "3 2 0 0")


def test_report_names_the_standard_and_has_a_row_for_each_kit_solution():
    finished = cli("run", "--strict", *EXAMPLE)
    standard, _, *rows = finished.stdout.splitlines()
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "strict (1e-9 relative)" in standard
    assert len(rows) == len(list(ROOT.glob("solutions/*.py")))
    assert all(re.fullmatch(r"\S+ +Accepted +1/1 +[\d.]+ ms +\d+ MB +0", row) for row in rows)


@pytest.mark.parametrize(
    "words",
    [("run", "--strict", "--input", "5 20 0 0\n" * 250), ("verify", "--seconds", "0.1")],
    ids=["run", "verify"],
)
def test_the_kits_reports_fit_80_columns(words):
    lines = cli(*words).stdout.splitlines()
    assert "Accepted" in lines[2]
    assert max(map(len, lines)) <= 80


def test_a_new_file_in_solutions_is_picked_up(tmp_path, write):
    shutil.copytree(ROOT / "judge", tmp_path / "judge")
    write(solution(), "solutions/new.py")
    assert re.search(r"solutions/new.py +Accepted", cli("run", *EXAMPLE, cwd=tmp_path).stdout)


def test_failure_shows_the_case_as_leetcode_writes_it(write):
    finished = cli("run", write(solution("return 0.5")))
    assert finished.returncode == 1
    assert "Input:    n = 3, k = 2, row = 0, column = 0" in finished.stdout
    assert "Output:   0.5\n  Expected: 0.0625\n" in finished.stdout


def test_the_longest_failure_is_under_25_lines(write):
    chain = "".join(f"def f{i}(): f{i + 1}()\n" for i in range(30))
    source = f"{chain}def f30(): xrange\nclass Solution:\n def solve(*a): print('a\\n' * 99); f0()"
    lines = cli("run", write(source)).stdout.splitlines()
    assert "            ... (cut short)" in lines
    assert len(lines) < 25


def test_json_contract(write, output_of, unhurried):
    wrong = write(solution("if k == 1: return 0.125"), "wrong.py")
    right, broken = write(solution(), "right.py"), write("?", "broken.py")
    shown = output_of("run", wrong, right, broken, *EXAMPLE, "--input", "8 1 0 0", "--json")
    first, second, third = json.loads(shown)["solutions"]
    summary = {"file": wrong, "verdict": "Wrong Answer", "passed": 1, "total": 2}
    failure = {"input": [8, 1, 0, 0], "expected": 0.25, "output": 0.125, "passes_alone": False}
    assert summary.items() <= first.items()
    assert failure.items() <= first["failure"].items()
    assert first["failure"]["smallest_input"] == [1, 1, 0, 0]
    assert (second["verdict"], second["failure"]) == ("Accepted", None)
    assert "SyntaxError" in third["failure"]["message"]
    assert {third["failure"][key] for key in (*failure, "smallest_input")} == {None}


def test_json_has_no_nan(write):
    (report,) = cli_json("run", write(solution("return nan")), *EXAMPLE)
    assert report["failure"]["output"] is None


def test_own_cases_replace_the_bundled_ones_and_always_run(write):
    files = "--cases", write("26 1 0 0", "a.txt"), "--cases", write("[3, 1, 9, 9]", "b.json")
    (report,) = cli_json("run", write(solution()), *files, *EXAMPLE)
    assert (report["passed"], report["total"]) == (3, 3)


def test_a_hundred_thousand_cases(write):
    cases = write("3 2 0 0\n" * 100_000, "many.txt")
    (report,) = cli_json("run", write(solution()), "--cases", cases)
    assert report["passed"] == 100_000


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "required"),
        (("run", "absent.py"), "absent.py: cannot read"),
        (("run", "cases"), "Is a directory"),
        (("run", "--strickt"), "unknown option --strickt"),
        (("run", "--time-limit", "nan"), "seconds above 0"),
        (("run", "--memory-limit", "1"), "megabytes"),
        (("run", "--json", "--input", "3 2 0"), "--input, line 1"),
        (("verify", "--all", "--seconds", "1"), "not allowed with"),
        (("answer", "3", "2", "x", "0"), "row must be"),
    ],
)
def test_bad_usage_is_exit_2_and_one_line(words, cause):
    finished = cli(*words)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert cause in finished.stderr and finished.stderr.count("\n") == 1


def test_help_and_version():
    assert "examples:" in cli("--help").stdout
    assert "examples:" in cli("run", "--help").stdout
    assert cli("--version").stdout == f"knight-judge {__version__}\n"


def test_colour_only_on_a_terminal_and_not_under_no_color():
    words = "run", "solutions/packed.py", *EXAMPLE
    assert "\x1b[32mAccepted" in on_terminal(*words)
    assert "\x1b" not in on_terminal(*words, NO_COLOR="1")
    assert "\x1b" not in cli(*words).stdout
