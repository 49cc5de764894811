import shlex

import pytest

from judge import shrink
from judge.rules import Rules
from judge.tests.support import cli, cli_json, judged, solution

pytestmark = pytest.mark.usefixtures("unhurried")


def investigated(source, *inputs):
    return shrink.investigate(judged(source, inputs), Rules()).investigation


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
    assert (found.smallest.case.input, found.searched_all) == (smallest, True)
    assert found.passes_alone is False


def test_with_no_time_to_try_everything_it_shrinks_one_number_at_a_time(monkeypatch):
    monkeypatch.setattr(shrink, "EXHAUSTIVE_SECONDS", 0)
    found = investigated(solution("if k >= 90 and n > 1: return 9"), (25, 100, 12, 12))
    assert (found.smallest.case.input, found.searched_all) == ((2, 90, 0, 0), False)


def test_leaked_state_is_named_and_no_smaller_input_is_offered(write):
    path = write(solution("seen.append(n)\nif len(seen) > 1: return 9", "seen = []"))
    (report,) = cli_json("run", path)
    assert report["failure"]["passes_alone"] is True
    assert report["failure"]["smallest_input"] is None
    assert "keeps state between calls" in cli("run", path).stdout


def test_an_input_that_fails_only_after_others_is_passed_over():
    source = solution("seen.append(n)\nif len(seen) > 9 or n == 4: return 9", "seen = []")
    assert investigated(source, (4, 3, 1, 1)).smallest.case.input == (4, 0, 0, 0)


def test_a_hang_on_a_smaller_input_ends_the_search(monkeypatch):
    monkeypatch.setattr(shrink, "EXHAUSTIVE_SECONDS", 0.1)
    monkeypatch.setattr(shrink, "TOTAL_SECONDS", 0.2)
    found = investigated(solution("while k == 0: pass\nif n == 8: return 9"), (8, 3, 0, 0))
    assert (found.smallest, found.searched_all) == (None, False)


def test_the_rerun_command_fails_on_just_that_input(write, output_of):
    path = write(solution("return chance(n, k, row, column) * (1 + 1e-7 * k)"), "my dir/f.py")
    shown = output_of("run", path, "--strict")
    assert "(probability 1/4)" in shown
    program, *words = shlex.split(shown.split("Rerun:")[1])
    assert program == "knight-judge"
    (report,) = cli_json(*words)
    assert (report["total"], report["failure"]["input"]) == (1, [3, 1, 0, 0])
