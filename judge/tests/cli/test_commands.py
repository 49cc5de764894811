import json
import re
import shutil

import pytest

from judge.report.terminal import columns
from judge.tests.support import (
    ROOT,
    cli,
    cli_json,
    on_terminal,
    solution,
)

EXAMPLE = ("--input", "3 2 0 0")


def test_report_names_the_standard_and_has_a_row_for_each_kit_solution():
    finished = cli("run", "--strict", *EXAMPLE)
    standard, _, *rows = finished.stdout.split("\n\n")[0].splitlines()
    rows = [row for row in rows if not row.startswith("  Note: solve() is not LeetCode's form")]
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "strict (1e-9 relative)" in standard
    assert len(rows) == len(list(ROOT.glob("solutions/*.py")))
    assert all(
        re.fullmatch(r"\S+ +Accepted +1/1 +[\d.]+ ms +\d+ MB +(0|percent)", row) for row in rows
    )
    assert [row.split()[0] for row in rows if row.endswith("percent")] == ["solutions/percent.py"]
    assert finished.stdout.endswith(f"\n{len(rows)} of {len(rows)} accepted\n")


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
    finished = cli("run", write(solution("return 0.5")), "--brief")
    assert finished.returncode == 1
    assert "Input:    n = 3, k = 2, row = 0, column = 0" in finished.stdout
    assert "Output:   0.5\n  Expected: 0.0625\n" in finished.stdout


def test_the_longest_failure_is_under_25_lines(write):
    chain = "".join(f"def f{i}(): f{i + 1}()\n" for i in range(30))
    source = f"{chain}def f30(): xrange\nclass Solution:\n def solve(*a): print('a\\n' * 99); f0()"
    lines = cli("run", write(source)).stdout.splitlines()
    assert "            ... (cut short)" in lines
    assert len(lines) < 25


def test_json_contract(write, output_of):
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
    (report,) = cli_json("run", write(solution("return nan")), *EXAMPLE, "--brief")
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
        (("run", "cases"), "no file in that folder ends in .py"),
        (("run", "--strickt"), "unknown option --strickt"),
        (("run", "--time-limit", "nan"), "seconds above 0"),
        (("run", "--memory-limit", "1"), "megabytes"),
        (("run", "--json", "--input", "3 2 0"), "--input, line 1"),
        (("verify", "--all", "--seconds", "1"), "not allowed with"),
        (("verify", "--jobs", "0"), "jobs from 1 to 64"),
        (("run", "solutions/packed.py solutions/percent.py"), "several names in one"),
        (("debug", "solutions/packed.py"), "--input"),
        (("debug", "solutions/packed.py", "b.py", *EXAMPLE), "one file"),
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
    assert cli("--version").stdout == "knight-judge 5.0.0\n"


def test_colour_only_on_a_terminal_and_not_under_no_color():
    words = "run", "solutions/packed.py", *EXAMPLE
    assert "\x1b[32mAccepted" in on_terminal(*words)
    assert "\x1b" not in on_terminal(*words, NO_COLOR="1")
    assert "\x1b" not in cli(*words).stdout


@pytest.mark.parametrize(
    "words", ["--input 8 1 1 2", "--input=8, 1, 1, 2", "--input n = 8, k=1 r=1 c=2"]
)
def test_an_input_needs_no_quotes(write, words):
    (report,) = cli_json("run", *words.split(), write(solution("return 9")), "--brief")
    assert report["failure"]["input"] == [8, 1, 1, 2]


def test_a_pass_on_an_input_shows_it_with_the_output_and_the_prints(write):
    path = write(solution("print('hello')\nreturn 0.062501"))
    shown = cli("run", path, "--input", "3\n2\n0\n0").stdout
    assert shown.endswith(
        "  Input:    n = 3, k = 2, row = 0, column = 0\n"
        "  Output:   0.062501\n  Expected: 0.0625\n  Printed:  hello\n"
    )


def test_a_folder_of_solutions_runs_in_natural_order_and_ends_with_a_tally(write, tmp_path):
    paths = [write(solution(), "s2.py"), write("?", "s10.py"), write(solution(), "sub/a.py")]
    for other in ("notes.txt", ".hidden.py", "__init__.py", "env/pyvenv.cfg", "env/lib.py"):
        write("?", other)
    assert [report["file"] for report in cli_json("run", tmp_path, *EXAMPLE)] == paths
    assert cli("run", tmp_path, *EXAMPLE).stdout.endswith("\n2 of 3 accepted\n")


def test_a_folders_other_files_are_judged_or_named(write, tmp_path):
    judged = [write(solution(), name) for name in ("a.py", "b.PY")]
    named = [write(solution(), name) for name in ("c.py.txt", "d.ipynb", "sub/e")]
    for name in ("README.md", "sub/readme.txt", "__pycache__/a.cpython-311.pyc"):
        write("?", name)
    finished = cli("run", tmp_path, *EXAMPLE, "--json")
    assert [report["file"] for report in json.loads(finished.stdout)["solutions"]] == judged
    assert re.findall(r"judge: (.*): not judged", finished.stderr) == named
    assert finished.stderr.count("\n") == len(named)


@pytest.mark.parametrize(
    ("bad", "rule"), [("k < 0", "0 for an invalid"), ("n > 25", "exact answer")]
)
def test_a_failure_past_leetcodes_limits_says_that_it_never_sends_that(write, bad, rule):
    words = "run", write(solution(f"if {bad}: return 9")), "--input", "26 1 0 0\n3 -1 0 0"
    for text in (
        cli(*words, "--brief").stdout,
        cli_json(*words, "--brief")[0]["failure"]["message"],
    ):
        assert "LeetCode never sends" in text and rule in " ".join(text.split())
    assert "never sends" not in cli("run", write(solution("return 9")), *EXAMPLE, "--brief").stdout


def test_a_failure_on_load_is_called_that(write):
    path = write(solution() + "exit()")
    assert "while loading" in cli("run", path).stdout
    assert "while loading" in cli_json("run", path)[0]["failure"]["message"]


WORDY = "print('骑士' * 99); raise ValueError('long ' * 60 + 'w' * 99)  # " + "and so on " * 20


@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "run --help",
        "debug --help",
        "verify --help",
        "answer 8 -1 0 0",
        "run {} solutions/packed.py solutions/rejected/wrong_answer/move_listed_twice.py",
    ],
)
def test_everything_but_a_command_to_copy_fits_80_columns(write, words):
    path = write(solution(f"{WORDY}\nreturn 9\nreturn 9"), "a-long-folder/" * 7 + "骑士.py")
    lines = cli(*words.format(path).split(), COLUMNS="80").stdout.splitlines()
    widths = [
        columns(line) for line in lines if not line.startswith(("  Rerun:", "  Debug:", "  Next:"))
    ]
    assert widths and max(widths) <= 80
