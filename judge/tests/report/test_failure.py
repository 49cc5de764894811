"""What the text of a failure says, and what it leaves out."""

import pytest

from judge.tests.support import (
    cli,
    solution,
)


@pytest.mark.parametrize(
    ("body", "flags", "cause"),
    [
        ("return 4", [], "That is outside 0 to 1, so it is no probability."),
        ("return -0.5", [], "That is outside 0 to 1, so it is no probability."),
        ("return 0.0625 + 1.0001e-5", [], "Off by 1.0001e-05, where 1e-5 is allowed."),
        ("return 0.0625 + 1e-10", ["--strict"], "Off by 1.6e-09 of the answer, where 1e-9 of it"),
    ],
)
def test_how_far_off_is_said_in_the_standards_own_terms(write, body, flags, cause):
    assert (
        cause in cli("run", write(solution(body)), "--input", "3 2 0 0", *flags, "--brief").stdout
    )


@pytest.mark.budget(edits=0)
def test_a_map_of_one_square_is_not_drawn(write, output_of):
    shown = output_of("run", write(solution("return 0.5")))
    assert "Smallest: n = 1," in shown and "From each square at n = 3," in shown


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(20, "so a smaller one may fail"), (0, "none was found before the search")],
)
@pytest.mark.budget(edits=0)
def test_a_search_that_ran_out_of_time_says_so(write, output_of, budget, seconds, words):
    hurried = budget._replace(every_small_input=0, smaller_input=seconds)
    shown = output_of("run", write(solution("if n > 7: return 0.5")), budget=hurried)
    assert words in shown and "ran out of time" in shown
