"""No report is a dead end, and its commands show the failure."""

import re
import shlex

import pytest

from judge.tests.attempts import CACHED, SLIPS, attempt
from judge.tests.support import (
    ROOT,
    cli,
    run,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases")
LARGE = ("--input", "8 30 6 4")


UNEXPLAINED = solution("if k and n > 1: return sin(n + k) ** 2", "import os")


def next_step(shown):
    """The page and the command that the report's last line names."""
    words = r'  Next:     Read "Common mistakes" in (.+), or add prints and run: (.+)'
    page, command = re.fullmatch(words, shown.splitlines()[-1]).groups()
    return shlex.split(page)[0], shlex.split(command)


def test_an_unexplained_wrong_answer_ends_with_a_page_and_a_command_that_work(write, unhurried):
    page, command = next_step(cli("run", write(UNEXPLAINED, "my file.py"), cwd=unhurried).stdout)
    assert page == "solutions/README.md" and "## Common mistakes" in (ROOT / page).read_text()
    assert command[-4] == "debug" and command[-2:] == ["--input", "2 1 0 0"]
    assert "Wrong Answer on case 1" in run(command).stdout


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        (solution("return random.random()"), ["--brief"]),
        (UNEXPLAINED, ["--json"]),
        (CACHED.replace("total +=", "total ="), []),
        (solution("return 1 - chance(n, k, row, column)", "import os"), []),
        (solution("xrange(1)", "import os"), []),
    ],
    ids=["brief", "json", "an edit", "a named mistake", "an error with a cure"],
)
def test_no_other_report_has_that_line(write, output_of, source, flags):
    shown = output_of("run", write(source), *flags)
    assert "Common mistakes" not in shown and "trials" not in shown


REJECTED = sorted((ROOT / "solutions/rejected").glob("*/*.py"))
FAILING = {path.stem: path.read_text() for path in REJECTED}
FAILING |= {name: attempt(name) for name in SLIPS}
FAILING |= {
    "a hang": solution("while k: pass"),
    "a hang on large inputs": solution("while k > 20: pass"),
    "a hang on load": solution(top="while STEPS: STEPS[0] = 1"),
    "a crash": solution("import ctypes; ctypes.string_at(0)"),
    "an error on load": "STEPS = 1 / 0\n" + solution("STEPS"),
    "bad syntax": solution("total count"),
}


@pytest.mark.parametrize("source", FAILING.values(), ids=FAILING)
@pytest.mark.budget(
    edits=0,
    every_small_input=0.1,
    smaller_input=0.1,
    probes=0.2,
    growth_with_k=0.1,
    growth_with_n=0.1,
)
def test_every_report_has_a_fix_or_a_next_even_with_no_edit(write, output_of, source):
    inputs = "3 2 0 0\n1 0 0 0\n5 3 0 1\n8 30 6 4\n4 100 0 0\n17 22 8 7"
    shown = output_of("run", write(source), "--input", inputs, "--time-limit=0.3")
    assert re.search(r"(?m)^  (Fix|Next): +\S", shown)


@pytest.mark.parametrize("command", ["debug", "run"])
def test_the_next_command_of_any_report_shows_its_failure(write, command):
    for body, verdict in [("total count", "Compile Error"), ("os.abort()", "Runtime Error")]:
        shown = cli(command, write(solution(body)), "--input", "3 2 0 0").stdout
        assert verdict in run(shlex.split(shown.split("and run: ")[1])).stdout


def test_so_does_that_of_a_time_out(write):
    path = write(solution("while k > 20: pass"))
    shown = cli("run", path, *LARGE, "--time-limit=0.3").stdout
    assert '"The plain table"' in shown
    assert "Time Limit Exceeded" in run(shlex.split(shown.split("and run: ")[1])).stdout
