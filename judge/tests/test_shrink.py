import shlex

import pytest

from judge.tests.support import UNHURRIED, cli_json, diagnosed, judged, solution

pytestmark = pytest.mark.budget(edits=0)


def investigated(source, *inputs, **times):
    return diagnosed(judged(source, inputs), UNHURRIED._replace(edits=0, **times))


@pytest.mark.parametrize(
    ("body", "smallest"),
    [
        ("if n + k >= 7 and n > 2: return 9", (3, 4, 0, 0)),
        ("if row + column >= 5: return 9", (4, 0, 2, 3)),
        ("if k >= 3 and column: raise ValueError", (2, 3, 0, 1)),
        ("if (n, k, row, column) == (8, 5, 6, 4): return 9", (8, 5, 6, 4)),
    ],
)
def test_smallest_is_least_n_plus_k_then_n_row_column(body, smallest):
    found = investigated(solution(body), (8, 5, 6, 4))
    assert (found.smallest.case.input, found.small_inputs.searched_all) == (smallest, True)
    assert found.reruns.passes_alone is False


def test_with_no_time_to_try_everything_it_shrinks_one_number_at_a_time():
    found = investigated(
        solution("if k >= 90 and n > 1: return 9"), (25, 100, 12, 12), every_small_input=0
    )
    assert (found.smallest.case.input, found.small_inputs.searched_all) == ((2, 90, 0, 0), False)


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


def test_a_smallest_that_fails_in_another_way_has_its_own_line_and_prints(write, output_of):
    body = "print('at', n)\nif n == 1: [][k]\nreturn 9"
    smallest = output_of("run", write(solution(body))).split("Smallest:")[1]
    assert "IndexError" in smallest and "line 13" in smallest and "Printed:  at 1" in smallest


def test_an_input_that_fails_only_after_others_is_passed_over():
    source = solution("seen.append(n)\nif len(seen) > 9 or n == 4: return 9", "seen = []")
    assert investigated(source, (4, 3, 1, 1)).smallest.case.input == (4, 0, 0, 0)


def test_a_hang_on_a_smaller_input_ends_the_search():
    source = solution("while k == 0: pass\nif n == 8: return 9")
    found = investigated(source, (8, 3, 0, 0), every_small_input=0.1, smaller_input=0.2, probes=0.2)
    assert (found.smallest, found.small_inputs.searched_all) == (None, False)


def test_the_rerun_command_fails_on_just_that_input(write, output_of, json_of):
    path = write(solution("return chance(n, k, row, column) * (1 + 1e-7 * k)"), "my dir/f.py")
    shown = output_of("run", path, "--strict")
    assert "(probability 1/4)" in shown
    program, *words = shlex.split(shown.split("Rerun:")[1].splitlines()[0])
    assert program == "knight-judge"
    (report,) = json_of(*words)
    assert (report["total"], report["failure"]["input"]) == (1, [3, 1, 0, 0])


def test_passes_alone_is_null_when_the_first_case_fails(write):
    (report,) = cli_json("run", write(solution("return 9", "import os")), "--input", "3 2 0 0")
    assert report["failure"]["passes_alone"] is None


@pytest.mark.parametrize("calls", [2, 8, 9, 30])
def test_the_next_command_shows_a_fault_in_kept_state(write, output_of, calls):
    path = write(solution(f"seen.append(n)\nif len(seen) > {calls}: return 9", "seen = []"))
    shown = output_of("run", path, "--input", "3 2 0 0\n" * 40)
    _, *words = shlex.split(shown.split("and run: ")[1].replace("\\n", "\n"))
    assert "Wrong Answer on case" in output_of(*words)
