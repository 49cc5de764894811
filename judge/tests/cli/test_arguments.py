"""The way from each flag, limit and variable of the environment to its effect."""

import os

import pytest

from judge import kit
from judge.tests.support import (
    ROOT,
    cli,
    cli_json,
    copy_of_kit,
    in_the_hunt,
    solution,
)

EXAMPLE = ("--input", "3 2 0 0")
PACKED = f"""import runpy, time
packed = runpy.run_path({str(ROOT / "solutions/packed.py")!r})["Solution"]().knightProbability"""


def report_on(path, *words, **options):
    (report,) = [each for each in cli_json(*words, path, **options) if each["file"] == path]
    return report


def test_the_defaults_are_those_in_the_manual():
    assert "LeetCode (1e-5 absolute); 1 case; 2 s a case, 512 MB" in cli("run", *EXAMPLE).stdout


@pytest.mark.parametrize("command", ["run", "verify"])
def test_time_limit(write, command):
    path = write(solution("time.sleep(1.5)", "import time"))
    failure = report_on(path, command, "--time-limit", "0.7", "--brief")["failure"]
    assert failure["message"].startswith("No answer within 0.7 s")


def test_time_limit_can_be_raised(write):
    path = write(solution("time.sleep(2.1)", "import time"))
    assert report_on(path, "run", *EXAMPLE, "--time-limit", "50")["verdict"] == "Accepted"


def test_only_the_bundled_cases_share_ten_times_the_time_limit(write):
    path = write(solution("time.sleep(0.1)\nreturn packed(n, k, row, column)", PACKED))
    failure = report_on(path, "run", "--time-limit", "0.5", "--brief")["failure"]
    assert failure["message"].startswith("The cases together took over 5 s")
    assert (
        report_on(path, "run", "--time-limit", "0.5", "--input", "1 0 0 0\n" * 52)["passed"] == 52
    )


@pytest.mark.parametrize("command", ["run", "verify"])
def test_memory_limit(write, command):
    path = write(solution("b'x' * (80 << 20)"))
    report = report_on(path, command, "--memory-limit", "64", "--time-limit", "50", "--brief")
    assert (report["verdict"], report["checked"]) == ("Memory Limit Exceeded", 1)
    assert "64 MB" in report["failure"]["message"]
    assert (
        report_on(path, "run", *EXAMPLE, "--time-limit", "50", "--brief")["verdict"] == "Accepted"
    )


def test_strict_adds_the_cases_past_the_limits():
    totals = [
        report_on("solutions/packed.py", "run", *more, cwd=ROOT)["total"]
        for more in ([], ["--strict"])
    ]
    assert totals == [len(kit.cases(strict=False)), len(kit.cases(strict=True))]
    assert totals[0] < totals[1]


@pytest.mark.parametrize(
    ("output", "flags", "status"),
    [
        ("0.0625 + 0.9e-5", [], 0),
        ("0.0625 + 1.1e-5", [], 1),
        ("0.0625 * (1 + 0.9e-9)", ["--strict"], 0),
        ("0.0625 * (1 + 1.1e-9)", ["--strict"], 1),
    ],
)
def test_the_error_allowed_and_the_exit_status(write, output, flags, status):
    assert (
        cli("run", write(solution(f"return {output}")), *EXAMPLE, *flags, "--brief").returncode
        == status
    )


def test_verify_takes_strict_and_seconds(write):
    path = write(solution("return chance(n, k, row, column) + 1e-7"))
    assert report_on(path, "verify", "--strict", "--brief")["verdict"] == "Wrong Answer"
    assert "legal inputs for 0.1 s" in cli("verify", path, "--seconds", "0.1", "--brief").stdout
    slow = write(in_the_hunt("time.sleep(0.05)", "import time"), "slow.py")
    assert 1 <= report_on(slow, "verify", "--seconds", "0.2", "--brief")["checked"] < 100


@pytest.mark.parametrize(
    "variable", ["PYTHONOPTIMIZE=1", "PYTHONWARNINGS=error", "PYTHONHASHSEED=7"]
)
def test_pythons_variables_do_not_change_a_verdict(write, variable):
    body = "if sys.flags.optimize or sys.warnoptions or sys.flags.hash_randomization: return 9"
    finished = cli("run", write(solution(body)), *EXAMPLE, **dict([variable.split("=")]))
    assert finished.returncode == 0


def test_packages_on_pythonpath_can_be_imported(write):
    folder = os.path.dirname(write("", "lib/extra.py"))
    path = write(solution(top="import extra"))
    assert cli("run", path, *EXAMPLE, PYTHONPATH=folder).returncode == 0


@pytest.mark.parametrize("entry", ["lib", "./lib", "absent:lib"])
def test_an_entry_in_pythonpath_may_be_relative(write, tmp_path, entry):
    write("", "lib/extra.py")
    path = write(solution(top="import extra"))
    assert cli("run", path, *EXAMPLE, cwd=tmp_path, PYTHONPATH=f"{entry}:{ROOT}").returncode == 0


def test_files_in_the_current_folder_do_not_replace_pythons_modules(tmp_path, write):
    copy_of_kit(tmp_path)
    for name in ("random", "json", "argparse"):
        write("raise SystemExit('a neighbour ran')", f"{name}.py")
    finished = cli("run", write(solution()), *EXAMPLE, cwd=tmp_path)
    assert (finished.returncode, finished.stderr) == (0, "")


def test_a_forked_child_cannot_answer_for_the_solution(write):
    path = write(solution("if os.fork() == 0: return 9\nos.wait()", "import os"))
    assert cli("run", path, *EXAMPLE).returncode == 0


def test_a_solution_may_raise_the_recursion_limit_to_100000(write):
    body = "sys.setrecursionlimit(10**9)\nif sys.getrecursionlimit() != 100_000: return 9"
    assert cli("run", write(solution(body)), *EXAMPLE).returncode == 0


@pytest.mark.parametrize(("flag", "megabytes"), [([], 1), (["--cases"], 16)])
def test_file_sizes(write, flag, megabytes):
    start = solution() if megabytes == 1 else "3 2 0 0\n"
    full = start.encode().ljust(megabytes << 20, b"#")
    assert cli("run", *flag, write(full), *EXAMPLE).returncode == 0
    refused = cli("run", *flag, write(full + b"#"), *EXAMPLE)
    assert refused.returncode == 2 and f"{megabytes} MB at most" in refused.stderr
