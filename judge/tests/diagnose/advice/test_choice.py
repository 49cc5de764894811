"""The report leads on from the first attempts that learners make, and is never a dead end."""

import re

import pytest

from judge.diagnose.advice import choice, recursion, rewrites
from judge.tests import slow
from judge.tests.support import (
    ROOT,
    cli_json,
    fix_for,
    judged,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases")


COUNTING_ONCE = {
    "a set of squares": (
        (ROOT / "solutions/rejected/wrong_answer/set_of_squares.py").read_text(),
        rewrites.ADD_UP_THE_WALKS,
    ),
    "a set of the walks' ends": (
        slow.QUEUE.replace("len(queue) / 8", "len(set(queue)) / 8"),
        rewrites.ADD_UP_THE_WALKS,
    ),
    "= for +=": (
        (ROOT / "solutions/rejected/wrong_answer/assigns_in_place_of_adding.py").read_text(),
        rewrites.ADD_UP_THE_WALKS,
    ),
    "a cache on a tally": (
        slow.TALLY.replace("        def walk", "        @cache\n        def walk"),
        recursion.RETURN_THE_CHANCE,
    ),
}


@pytest.mark.parametrize(("source", "advice"), COUNTING_ONCE.values(), ids=COUNTING_ONCE)
@pytest.mark.budget(edits=0)
def test_walks_that_meet_and_are_counted_once_are_named(write, json_of, source, advice):
    failure = json_of("run", write(source))[0]["failure"]
    assert failure["mistake"]["kind"] == "counted once"
    assert "two walks that end on one square both count" in failure["mistake"]["text"]
    assert f"{choice.FOR_EACH_MISTAKE['counted once']} {advice}" in failure["message"]
    assert failure["message"].count(advice) == 1 and "write += in place of =" in failure["message"]


def test_that_kind_is_in_the_json_of_the_command_line(unhurried):
    (report,) = cli_json("run", "solutions/rejected/wrong_answer/set_of_squares.py", cwd=unhurried)
    assert report["failure"]["mistake"]["kind"] == "counted once"


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("", "return random.random()"),
        ("random.seed(1)", "return random.random()"),
        ("", "seed(1); return choice([0.25, 0.5])"),
        ("from random import uniform as pick", "return pick(0, 1)"),
        ("pick = random.Random(1).uniform", "return pick(0, 1)"),
        ("def trial(): return randint(0, 9) / 9", "return trial()"),
    ],
)
@pytest.mark.budget(edits=0)
def test_sampling_is_told_that_the_chance_has_to_be_computed(write, json_of, top, body):
    message = json_of("run", write(solution(body, top)))[0]["failure"]["message"]
    assert "1e-5 would take billions of trials, so the chance has to be computed" in message
    assert "Create memos" not in message


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("import random", "return 0.5"),
        ("from random import choice", "return 0.5  # Not choice(STEPS)."),
        ("def choice(x): return x", "return choice(0.5)"),
        ("def my_test(): return random.randint(1, 9)", "return 0.5"),
        ("", "random.shuffle(STEPS); return 1 - chance(n, k, row, column)"),  # A named mistake.
    ],
)
@pytest.mark.budget(edits=0)
def test_code_whose_failure_comes_from_no_draw_is_not(write, json_of, top, body):
    assert "trials" not in json_of("run", write(solution(body, top)))[0]["failure"]["message"]


def test_sampling_for_a_percent_is_not_told_of_1e_5():
    source = "class Solution:\n    def solve(self, n, x, y, k): return randint(0, 100)"
    assert "1e-5" not in " ".join(rewrites.on_sampling(source, "solve"))
    assert "has to be computed" in rewrites.on_sampling(source, "solve")[0]


@pytest.mark.parametrize(
    ("top", "body", "is_told"),
    [
        ("@cache\ndef f(square): pass", "f([row, column])", True),
        ("@functools.lru_cache(None)\ndef f(n, square): pass", "f(n,\n  [row, column])", True),
        ("", "{}[[row, column]]", False),
        ("@cache\ndef f(r, c): return {[r, c]}", "f(row, column)", False),
        ("@cache\ndef f(table): table[0][0] = 1", "f([[0]])", False),
        ("@cache\ndef f(walk): walk.append(1)", "f([])", False),
    ],
)
def test_a_list_passed_to_a_cache_is_told_to_be_a_tuple(top, body, is_told):
    result = judged(solution(body, top))
    assert "unhashable type: 'list'" in result.failure.cause
    assert bool(re.search("pass a tuple .* two numbers", fix_for(result))) == is_told
