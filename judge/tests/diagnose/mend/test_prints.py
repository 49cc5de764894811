"""A solution's prints never cost it the right Fix, and are taken out only if they must be."""

import re
from itertools import islice

import pytest

from judge.diagnose import growth
from judge.diagnose.advice.choice import (
    REMOVE_THE_PRINTS_FIRST,
    REMOVE_THE_PRINTS_TO_SEE,
    REMOVE_THE_PRINTS_TOO,
)
from judge.diagnose.diagnosis import NoEdit
from judge.diagnose.mend import edits, prints
from judge.diagnose.mend.code import editable
from judge.tests.attempts import CACHED, SLIPS, attempt
from judge.tests.diagnose.mend.helpers import mended, offering
from judge.tests.support import ROOT, diagnosed, judged, solution, timed_out

pytestmark = pytest.mark.usefixtures("few_cases")

FLOOD = "for _ in range(10**12): print('.' * 10_000)"
WALKS = f"""
STEPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
class Solution:
    def knightProbability(self, n, k, row, column):
        def stay(r, c, left):
            print(r, c, left, {"." * 50!r} * 20)
            if not (0 <= r < n and 0 <= c < n):
                return 0
            return sum(stay(r + a, c + b, left - 1) for a, b in STEPS) / 8 if left else 1
        return stay(row, column, k)
"""


def flooded(source, inputs=((8, 30, 6, 4),)):
    return timed_out(source, lambda result: result.printed_heavily, inputs)


@pytest.mark.parametrize(
    ("body", "left"),
    [
        ("a = 1\nprint(a)  # to see\nb = 2\nprint(b);", "a = 1\nb = 2"),
        ("print(\n    n,\n    k,\n)\na = 1", "a = 1"),
        (
            "for i in range(n):\n    for j in range(n):\n        print(i)\n    print()\na = 1",
            "a = 1",
        ),
        ("if k: print(k)\na = 1", "a = 1"),
        (
            "if k:\n    print(k)\n    print(n)\nelse:\n    a = 1",
            "if k:\n    pass\nelse:\n    a = 1",
        ),
        ("if k:\n    a = 1\nelif n:\n    print(n)\nelse:\n    print(k)", "if k:\n    a = 1"),
        ("if k: a = 1\nelse: print(k)", "if k: a = 1\nelse: pass"),
        ("a = 1; print(a)\nprint(a); b = 2", "a = 1; pass\npass; b = 2"),
        ("def show():\n    if n:\n        print(n)\nshow()", "def show():\n    pass\nshow()"),
        (
            "try:\n    a = 1\nexcept KeyError:\n    print(n)",
            "try:\n    a = 1\nexcept KeyError:\n    pass",
        ),
    ],
)
def test_what_is_left_is_still_python(body, left):
    assert prints.removed(editable(solution(body))) == solution(left)


def test_if_it_then_passes_that_is_the_whole_fix_and_the_demo_keeps_its_print():
    demo = "print('done')\n"
    source = solution(f"a = 1\n{FLOOD}") + demo
    found = diagnosed(flooded(source))
    assert found.edit.applied_to(source) == solution("a = 1") + demo
    assert (found.growth, found.advice.fix, found.next_step) == (None, (), None)


def test_the_report_on_the_rejected_file_shows_that_diff(output_of):
    path = ROOT / "solutions/rejected/time_limit_exceeded/debug_prints.py"
    shown = output_of("run", path, "--input", "25 40 12 12")
    assert "Time Limit Exceeded" in shown and "16 -                 print(memo)\n" in shown
    assert "Growth" not in shown and "Next" not in shown


@pytest.mark.budget(growth_with_n=0)
def test_a_recursion_with_no_memo_gets_one_diff_for_both(monkeypatch, budget):
    measured = []
    monkeypatch.setattr(growth, "measure", lambda lab: measured.append(lab.source))
    edited = diagnosed(flooded(WALKS), budget).edit.applied_to(WALKS)
    assert "@cache" in edited and "print" not in edited
    assert not judged(edited, [(8, 30, 6, 4)], seconds=20).failure
    assert len(measured) == 1 and "print" not in measured[0]


@pytest.mark.budget(edits=0)
def test_advice_in_words_is_about_the_method_and_names_the_prints_too(timed_like_walks, budget):
    on_the_method, on_the_prints = diagnosed(flooded(WALKS), budget).advice.fix
    assert "add @cache above stay" in on_the_method and on_the_prints == REMOVE_THE_PRINTS_TOO


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        (f"import os\n{FLOOD}", NoEdit(not_tried_because="imports os")),
        (FLOOD.replace("print", "sys.stdout.write"), None),
        ("print(n)\n" + FLOOD.replace("print", "sys.stdout.write"), None),
        (f"print(start := k)\nk = start\n{FLOOD}", None),
    ],
    ids=["no edit may be tried", "another way", "both ways", "a print that does work"],
)
def test_where_it_cannot_tell_the_fix_is_in_words(body, outcome):
    found = diagnosed(flooded(solution(body)))
    assert (found.advice.fix, found.growth) == ((REMOVE_THE_PRINTS_FIRST,), None)
    assert found.search == outcome


def with_a_print_in_each_block(source):
    """At the start of every loop and function."""
    return re.sub(r"(?m)^( +)(for|def) .*:\n", r'\g<0>\1    print("here")\n', source)


@pytest.mark.parametrize("name", SLIPS)
def test_the_edits_that_are_tried_first_are_those_of_the_code_without_its_prints(name):
    plain = editable(attempt(name))
    printing = editable(with_a_print_in_each_block(attempt(name)))
    with_prints = map(prints.restored, edits.candidates(prints.silenced(printing)))
    stripped = {re.sub(r' +print\("here"\)\n', "", each) for each in islice(with_prints, 100)}
    assert stripped >= set(islice(edits.candidates(plain), 50))


@pytest.mark.parametrize(
    "name", ["a quarter", "no base case", "no result", "a misspelt name", "k comes last"]
)
def test_a_slip_is_mended_as_it_would_be_without_them_and_harmless_ones_stay(name):
    edited = mended(with_a_print_in_each_block(attempt(name)), seconds=20)
    assert edited == with_a_print_in_each_block(mended(attempt(name)))


def test_a_missing_return_goes_below_the_print_that_stood_in_for_it():
    source = CACHED.replace("return total", "print(total)")
    assert mended(source) == CACHED.replace(
        "return total", "print(total)\n            return total"
    )


def test_a_slip_in_a_print_is_mended_there():
    right = CACHED.replace("return total", "print(total)\n            return total")
    other = right.replace("        return stay(row", "        print(k)\n        return stay(row")
    assert "print(k)" in mended(other.replace("print(total)", "print(total / 0)"))


def flooding_from(moves, source):
    """It is stuck in a print for any input with so many moves."""
    return source.replace(
        "        @lru", f"        if k >= {moves}:\n            {FLOOD}\n        @lru"
    )


def test_they_go_in_the_same_diff_if_it_cannot_pass_with_them():
    source = flooding_from(5, CACHED.replace("/ 8", "/ 4"))
    assert mended(source) == CACHED


WRONG_ON_A_LARGE_BOARD = CACHED.replace("0 <= j < n)", "0 <= j < n and j < 10)")


def test_a_wrong_answer_that_they_hide_is_mended():
    source = flooding_from(20, WRONG_ON_A_LARGE_BOARD)
    edited = diagnosed(flooded(source, [(11, 20, 5, 5)])).edit.applied_to(source)
    assert "print" not in edited and not judged(edited, [(11, 20, 5, 5)], seconds=20).failure


def test_or_else_it_is_reported(monkeypatch, write, output_of):
    offering(monkeypatch)
    path = write(flooding_from(20, WRONG_ON_A_LARGE_BOARD))
    shown = " ".join(output_of("run", path, "--input", "11 20 5 5").split())
    assert "it gets a Wrong Answer on n = 11, k = 20, row = 5, column = 5: output 0.0" in shown
    assert REMOVE_THE_PRINTS_TO_SEE in shown
    assert not any(words in shown for words in ("all that slows it", "is right on", "add prints"))


def test_a_case_that_passed_with_them_and_fails_without_shows_nothing():
    body = f"left = [k, 0]\nprint(left.pop())\nk = left[-1]\nif n == 8:\n    {FLOOD}"
    found = diagnosed(flooded(solution(body), [(3, 2, 0, 0), (8, 0, 6, 4)]))
    assert (found.advice.fix, found.without_prints) == ((REMOVE_THE_PRINTS_FIRST,), None)
