"""Advice on speed fits the recursion in front of it, if there is one."""

import re

import pytest

from judge.diagnose.advice import recursion, rewrites
from judge.tests import slow

pytestmark = pytest.mark.usefixtures("few_cases", "timed_like_walks")
LARGE = ("--input", "8 30 6 4")
WRAPPER = f"""def knightProbability(n, k, row, column):
    return len([walk for walk in product(LEAPS, repeat=k)])
{slow.HEAD}
        return knightProbability(n, k, row, column)
"""
ONE_CALL_A_MOVE = f"""{slow.HEAD}
        def step(ends, left):
            return step([(r + a, c + b) for r, c in ends for a, b in LEAPS], left - 1)
        return step([(row, column)], k)
"""


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (slow.QUEUE, rewrites.ADD_UP_THE_WALKS),
        (slow.QUEUE + "        def unused(): unused()\n", rewrites.ADD_UP_THE_WALKS),
        (slow.TALLY, recursion.RETURN_THE_CHANCE),
        (
            slow.TALLY.replace("left - 1)", "left - 1)\n            return 0"),
            recursion.RETURN_THE_CHANCE,
        ),
        (WRAPPER, rewrites.ADD_UP_THE_WALKS),
        (ONE_CALL_A_MOVE, rewrites.ADD_UP_THE_WALKS),
        (slow.AT_THE_TOP, "To remember its answers, add @cache above spread"),
    ],
    ids=["queue", "dead code", "tally", "constant", "wrapper", "one call a move", "two functions"],
)
def test_the_advice_on_speed_is_chosen_by_the_recursion_that_can_run(source, advice):
    assert rewrites.for_following_each_walk(source, "knightProbability").startswith(advice)


def on_speed(source):
    return rewrites.for_following_each_walk(source, "knightProbability")


METHOD = f"""{slow.HEAD}
        return self.stay(n, k, row, column)
    def stay(self, n, k, r, c):
        if not (0 <= r < n and 0 <= c < n):
            return 0
        return sum(self.stay(n, k - 1, r + a, c + b) for a, b in LEAPS) / 8 if k else 1
"""
CACHED_METHOD = METHOD.replace("    def stay", "    @cache\n    def stay")


def passing(name, first, onward):
    source = METHOD.replace("k, r, c)", f"k, r, c, {name})").replace("c + b)", f"c + b, {onward})")
    return source.replace("stay(n, k, row, column)", f"stay(n, k, row, column, {first})")


@pytest.mark.parametrize(
    ("name", "first", "onward"),
    [
        ("dirs", "LEAPS", "dirs"),
        ("board", "[[0] * n] * n", "board"),
        ("memo", "{}", "memo"),
        ("path", "[]", "path + [(r, c)]"),
        ("path", "()", "(*path, (r, c))"),
    ],
)
def test_a_parameter_that_defeats_a_cache_is_named(name, first, onward):
    advice = on_speed(passing(name, first, onward))
    assert f"stay takes {name}." in advice and "eturn" not in advice


def test_a_cache_is_not_asked_for_where_there_is_one():
    source = passing("path", "()", "path + (r, c)").replace("    def s", "    @cache\n    def s")
    assert "takes path" in on_speed(source) and "add @cache" not in on_speed(source)
    assert on_speed(CACHED_METHOD) == rewrites.ADD_UP_THE_WALKS


@pytest.mark.parametrize("source", [METHOD, CACHED_METHOD], ids=["no cache", "a cache"])
def test_a_new_solution_for_each_call_is_told_to_call_self(write, json_of, source):
    path = write(source.replace("sum(self.", "sum(Solution()."))
    message = json_of("run", path, *LARGE, "--time-limit=0.5")[0]["failure"]["message"]
    assert "Call self.stay instead" in message
    assert ("add @cache above stay" in message) == (source == METHOD)


def test_a_recursion_whose_square_is_a_list_is_told_all_that_it_has_to_do(write, json_of):
    source = slow.NO_MEMO.replace(
        "def stay(i, j, left):", "def stay(square, left):\n            i, j = square"
    )
    source = re.sub(r"stay\(([^,]+, [^,]+), (left - 1|k)\)", r"stay([\1], \2)", source)
    failure = json_of("run", write(source), *LARGE)[0]["failure"]
    assert failure["edit"] is None
    assert re.search("takes square. Pass it only numbers.* then add @cache", failure["message"])
