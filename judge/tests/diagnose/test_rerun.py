"""Whether a failure repeats, and whether it needs the cases before it."""

import shlex

import pytest

from judge.tests.support import cli_json, solution

pytestmark = pytest.mark.budget(edits=0)


def test_leaked_state_names_the_earlier_input_and_a_command_that_repeats_it(
    write, output_of, json_of
):
    path = write(solution("seen.add((n, k))\nif (8, 1) in seen and n == 25: 1 / 0", "seen = set()"))
    words = "run", path, "--input", "3 2 0 0\n8 1 0 0\n4 1 0 0\n5 1 0 0\n25 1 0 0"
    (report,) = json_of(*words)
    failure = report["failure"]
    assert (failure["passes_alone"], failure["smallest_input"]) == (True, None)
    assert "keeps state between calls" in failure["message"]
    assert "n = 8, k = 1," in failure["message"]
    shown = output_of(*words)
    (again,) = json_of(*shlex.split(shown.split("Rerun:")[1])[1:])
    assert (again["total"], again["failure"]["input"]) == (2, failure["input"])
    assert shown.count("Fix:") == 1


def test_state_that_takes_many_calls_is_rerun_by_the_same_command(write, output_of):
    path = write(solution("seen.append(n)\nif len(seen) > 30: return 9", "seen = []"))
    shown = output_of("run", path, "--input", "3 2 0 0\n" * 40)
    assert "keeps state" in shown and "30 of the earlier cases" in shown


def unlucky(tmp_path, condition):
    """Its luck depends on how many processes have loaded it, so the test is the same each time."""
    count = f"with open({str(tmp_path / 'count')!r}, 'a') as file:"
    top = f"{count} process = file.tell(); file.write('x')\ncalls = count()"
    return solution(f"call = next(calls)\nif {condition}: return 9", top)


@pytest.mark.parametrize(
    ("condition", "passes_alone"),
    [
        ("(process, call) == (0, 1)", True),
        ("call == process + 1", True),
        ("call == 1 and process < 6", True),
        ("(process, call) in ((0, 1), (1, 0))", False),
    ],
    ids=["once", "at other times", "on some replays only", "alone too"],
)
def test_a_failure_that_does_not_repeat_is_not_called_state(
    write, json_of, tmp_path, condition, passes_alone
):
    (report,) = json_of("run", write(unlucky(tmp_path, condition)))
    failure = report["failure"]
    assert "vary from run to run" in failure["message"] and "state" not in failure["message"]
    assert (failure["passes_alone"], failure["mistake"]) == (passes_alone, None)


def test_passes_alone_is_null_when_the_first_case_fails(write):
    (report,) = cli_json("run", write(solution("return 9", "import os")), "--input", "3 2 0 0")
    assert report["failure"]["passes_alone"] is None


@pytest.mark.parametrize("calls", [2, 9])
def test_the_next_command_shows_a_fault_in_kept_state(write, output_of, calls):
    path = write(solution(f"seen.append(n)\nif len(seen) > {calls}: return 9", "seen = []"))
    shown = output_of("run", path, "--input", "3 2 0 0\n" * 40)
    _, *words = shlex.split(shown.split("and run: ")[1].replace("\\n", "\n"))
    assert "Wrong Answer on case" in output_of(*words)
