import shlex

import pytest

from judge.tests.support import UNHURRIED, diagnosed, judged, solution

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


@pytest.mark.budget(edits=0)
def test_an_invalid_input_is_never_the_smallest(write, json_of, output_of):
    words = "run", write(solution("if k < 0: return 1")), "--strict", "--input", "3 -1 0 0"
    failure = json_of(*words)[0]["failure"]
    assert (failure["input"], failure["smallest_input"]) == ([3, -1, 0, 0], None)
    assert "  Smallest: no smaller legal input fails\n" in output_of(*words)
