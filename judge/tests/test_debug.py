"""`debug` loads a file as `run` does, but attached and with no limits."""

import subprocess

import pytest

from judge.tests.support import COMMAND, ENVIRONMENT, ROOT, cli, solution

EXAMPLE = ("--input", "3 2 0 0")


def debug(path, typed=""):
    options = {"cwd": ROOT, "env": ENVIRONMENT, "capture_output": True, "text": True}
    return subprocess.run([*COMMAND, "debug", path, *EXAMPLE], input=typed, **options)


def test_every_print_appears_before_the_output_and_the_exact_answer(write):
    finished = debug(write(solution("for i in count():\n  print(i)\n  if i == 9999: break")))
    assert finished.stdout.startswith("".join(f"{i}\n" for i in range(10_000)))
    assert finished.stdout.endswith("  Output:   0.0625\n  Expected: 0.0625\n")
    assert (finished.returncode, finished.stderr) == (0, "")


def test_a_breakpoint_shows_the_source_and_takes_commands(write):
    source = "not Python\n# @leet start" + solution("breakpoint()\nmarker = n") + "# @leet end"
    finished = debug(write(source.encode("utf-16")), "list\np n * 111\ncontinue\n")
    assert "marker = n" in finished.stdout and "333" in finished.stdout
    assert finished.returncode == 0


def test_there_is_no_limit_on_time_or_memory(write):
    source = solution("time.sleep(2.1); b'x' * (520 << 20)", "import time")
    assert debug(write(source)).returncode == 0


@pytest.mark.parametrize(
    ("body", "words"),
    [("return 0.5", "Output:   0.5"), ("1 / 0", "line 12"), ("?", "Compile Error")],
)
def test_a_failure_is_exit_1(write, body, words):
    finished = debug(write(solution(body)))
    assert finished.returncode == 1 and words in finished.stdout


def test_strict(write):
    path = write(solution("return 0.062501"))
    assert [cli("debug", path, *EXAMPLE, *more).returncode for more in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize("ending", ["", "; return 9"])
def test_only_prints_that_were_cut_short_point_to_it(write, ending):
    for prints, is_cut in (("'a'", False), ("'a\\n' * 9", True), ("'a' * 99", True)):
        shown = cli("run", write(solution(f"print({prints}){ending}")), *EXAMPLE).stdout
        assert ("Debug:    python3 -m judge debug " in shown) == is_cut
