from itertools import islice

from judge.problem import LEGAL_INPUT_COUNT
from judge.tests.support import cli, cli_json, on_terminal, solution
from judge.verify import legal_inputs

SMALL_COUNT = 7 * sum(n * n for n in range(1, 7))


def test_every_legal_input_comes_once_with_the_small_and_the_corners_first():
    inputs = list(legal_inputs())
    assert len(inputs) == len(set(inputs)) == LEGAL_INPUT_COUNT
    assert all(question.is_legal for question in inputs)
    assert all(n <= 6 and k <= 6 for n, k, _, _ in inputs[:SMALL_COUNT])
    corners = {(n, 100, r, c) for n in (24, 25) for r in (0, n - 1) for c in (0, n - 1)}
    assert set(inputs[SMALL_COUNT : SMALL_COUNT + 8]) == corners
    assert list(islice(legal_inputs(), 2_000)) == inputs[:2_000]


def test_finds_a_bug_on_one_square_only(write):
    path = write(solution("if (n, k, row, column) == (6, 5, 4, 1): return 0.5"))
    (report,) = cli_json("verify", path, "--all")
    position = list(islice(legal_inputs(), SMALL_COUNT)).index((6, 5, 4, 1))
    assert report["failure"]["input"] == [6, 5, 4, 1]
    assert (report["passed"], report["checked"]) == (position, position + 1)
    assert report["total"] == 558_025


def test_takes_packed_by_default_and_says_how_far_it_got():
    finished = cli("verify", "--seconds", "0.2")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "solutions/packed.py: checked " in finished.stdout
    assert "of the 558,025 legal inputs.\nUse --all" in finished.stdout


def test_shows_progress_on_a_terminal():
    assert "of 558,025 checked (0.0%), 0:00 left" in on_terminal("verify", "--seconds", "0.2")
