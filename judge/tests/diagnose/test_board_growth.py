"""Which times show that a table works on every pair of squares."""

import re

import pytest

from judge.diagnose import board_growth
from judge.diagnose.advice import rewrites
from judge.tests import slow
from judge.tests.support import BURN, judged, lab_for, solution
from judge.verdict import Symptom

pytestmark = pytest.mark.usefixtures("few_cases")


@pytest.mark.parametrize(
    ("milliseconds", "n"),
    [
        ({4: 0.8, 8: 12, 6: 4, 12: 62}, 6),
        ({4: 1, 8: 60}, 4),
        ({4: 0.5, 8: 8, 6: 2.5}, 4),  # The next call was stopped.
        ({4: 10, 8: 70}, None),  # A sound table, whose work is all in the moves that stay on.
        ({4: 0.2, 8: 2.2, 6: 4, 12: 22}, None),
        ({4: 0.01, 8: 0.2}, None),
        ({4: 0, 8: 30}, None),
        ({4: 1}, None),
    ],
)
def test_growth_with_n_goes_by_the_largest_boards_that_were_timed(milliseconds, n):
    seconds = {side: each / 1000 for side, each in milliseconds.items()}
    found = board_growth.too_steep(seconds.get)
    assert (found and found.small.size) == n


HUGE = ("--input", "25 100 12 12", "--time-limit", "0.5")
# A machine's speed can halve between two timings. So each look at a pair takes a set CPU time.
STEADY_LEAPS = f"""{slow.LEAPS}{BURN}
class Steady(list):
    def __contains__(self, leap):
        burn(0.00001)
        return super().__contains__(leap)
LEAPS = Steady(LEAPS)
"""


@pytest.mark.parametrize("source", [slow.ALL_PAIRS, slow.MATRIX], ids=["all pairs", "a matrix"])
@pytest.mark.budget(small_size=5, growth_with_n=30)
def test_a_table_of_every_pair_is_told_of_its_eight_neighbours(write, json_of, source):
    path = write(source.replace(slow.LEAPS, STEADY_LEAPS))
    failure = json_of("run", path, *HUGE)[0]["failure"]
    assert re.search(r"When n doubles, it takes about \d\d times", failure["message"])
    assert "only its eight neighbours" in failure["message"] and failure["growth"] is None


@pytest.mark.budget(small_size=3, growth_with_k=0, deciding_call=0, growth_with_n=30, edits=0)
def test_the_fix_gives_the_line_that_was_running_and_claims_no_cause(write, json_of):
    """The calls that are timed do nothing but burn a set CPU time."""
    body = "if n > 24: spin()\nif k == 8: return burn(n**4 / 20_000) or 0"
    source = solution(body, f"{BURN}def spin():\n  while 1: pass")
    lines = [line.strip() for line in source.split("\n")]
    running, calling = (lines.index(line) + 1 for line in ("while 1: pass", "if n > 24: spin()"))
    message = json_of("run", write(source), *HUGE)[0]["failure"]["message"]
    assert f"line {running}, which was running, in a call from line {calling}." in message
    _, causes = message.split("The cause may be one of these:")
    assert all(each in causes for each in ("debugging", "copy", "pair of loops", "matrix"))


@pytest.mark.parametrize(
    ("frames", "words"),
    [
        ([(9, "solve", 1), (5, "stay", 7), (5, "<genexpr>", 7), (6, "stay", 1)], "line 6, which"),
        ([(9, "solve", 1), (9, "<listcomp>", 1)], "line 9, which"),
        ([], "with the board. The cause"),
    ],
)
def test_no_caller_is_named_within_one_function(frames, words):
    known = " ".join(rewrites.for_growth_with_n(Symptom(frames=tuple(frames))))
    assert words in known and "in a call from" not in known


@pytest.mark.parametrize(
    "name",
    ["much work on each square", "work that grows as k cubed", "much work in each step of a memo"],
)
def test_a_sound_table_is_not_however_slow(name):
    result = judged(slow.ONLY_SLOW[name], [(25, 100, 12, 12)], seconds=0.3)
    assert result.failure
    assert board_growth.measure(lab_for(result)) is None


def test_nor_is_one_whose_memo_already_has_the_smaller_board():
    """It keeps only small boards, so a second call in one load would make those look free."""
    body = """
        while k > 20: pass
        if n not in known: burn(n * n / 2_000)
        if n < 8: known.add(n)
        return 0
    """
    result = judged(solution(body, f"{BURN}known = set()"), [(25, 100, 12, 12)], seconds=0.3)
    assert board_growth.measure(lab_for(result)) is None
