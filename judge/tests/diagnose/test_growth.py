"""Which times count as exponential growth. Most are fed in, so no machine can change them."""

import re
from types import SimpleNamespace

import pytest

from judge.diagnose import Budget, growth
from judge.diagnose.diagnosis import GrowthWithK, TimedCall
from judge.runner.worker.replies import Answer, Overran, TimedOut
from judge.tests import slow
from judge.tests.support import BURN, judged, lab_for, solution

pytestmark = pytest.mark.usefixtures("few_cases")
LARGE = ("--input", "8 30 6 4")
FOR_EVER = 10**9


def growth_of(milliseconds):
    """The times are from k = 1. None stands for a call that sleeps, and so uses no CPU time."""

    def call(k, cpu_seconds, wait_seconds):
        if k > len(milliseconds) or milliseconds[k - 1] is None:
            return TimedOut()
        seconds = milliseconds[k - 1] / 1000
        return Overran(cpu_seconds) if seconds > cpu_seconds else Answer(0.0, seconds, 9.0, 0.0)

    deadline = SimpleNamespace(seconds_left=Budget().growth_with_k)
    return growth.growth_in(call, deadline, Budget())


def measured(milliseconds):
    """The last k of the evidence, or None, and whether that call was stopped."""
    found = growth_of(milliseconds)
    return (found.calls[-1].size, found.is_a_lower_bound) if found else (None, False)


GROWING = {
    "a queue": ([0.01, 0.02, 0.06, 1.0, 2.34, 17.18, 87.36], 7),
    "a tally": ([0.01, 0.01, 0.06, 0.36, 2.15, 12.8, 76.09], 7),
    "every sequence of moves": ([0.02, 0.05, 0.45, 3.95, 35.7], 5),
    "setting up hides it at first": ([5, 5, 5, 6, 11, 41, 221], 7),
    "a pause flattens the next move": ([0.02, 0.04, 0.09, 1.07, 12.3, 20.1, 140, 790], 8),
    "fresh memory slows one call": ([0.02, 0.02, 0.07, 0.8, 8.56, 22.85, 130, 780], 7),
}
NOT_GROWING = {
    "a memo that is copied in each call": [0.02, 0.11, 2.27, 13.78, 35.37, 67.17, 110, 160],
    "a memo that still grows by 4 at k = 5": [0.02, 0.2, 4, 36, 144, 330, 600],
    "much work in each step of a memo": [0.27, 2.28, 9.19, 17.45, 25.36, 33, 41],
    "k cubed": [0.02, 0.04, 0.25, 1.18, 3.45, 7.93, 15.64, 28.17],
    "k to the fourth": [0.04, 0.64, 3.24, 10.24, 25, 52, 96],
    "one pause": [1, 1, 1, 1, 1, 40, 1, 1],
    "a pause just after a memo's own rise": [0.02, 0.1, 0.4, 0.9, 25, 1.6, 2],
    "a coarse clock": [0, 0, 0, 0, 10, 30, 30],
    "too short to trust": [0.01, 0.01, 0.01, 0.05, 0.3, 2, 2, 2],
    "a hang at one k": [1, 2, 3, 4, 5, FOR_EVER],
    "a hang after a costly memo's rise": [0.27, 2.28, 9.19, 17.45, FOR_EVER],
    "a hang at once": [FOR_EVER],
    "a sleep where the growth would show": [0.01, 0.01, 0.06, 0.36, 2.15, 12.8, None],
}


@pytest.mark.parametrize(("milliseconds", "last_k"), GROWING.values(), ids=GROWING)
def test_a_factor_that_is_kept_is_growth(milliseconds, last_k):
    assert measured(milliseconds) == (last_k, False)


@pytest.mark.parametrize("milliseconds", NOT_GROWING.values(), ids=NOT_GROWING)
def test_a_factor_that_falls_or_comes_once_is_not(milliseconds):
    assert measured(milliseconds) == (None, False)


@pytest.mark.parametrize(
    "milliseconds", [[0.02, 0.12, 3.74, 181.88, 7_000], [0.02, 1, 50, 2_500, 125_000]]
)
def test_a_call_that_overruns_in_cpu_time_is_evidence(milliseconds):
    last_k, overran = measured(milliseconds)
    assert overran and milliseconds[last_k - 1] > 1000 * Budget().growth_with_k


def with_a_pause(milliseconds, k, pause):
    return [each + pause * (moves == k) for moves, each in enumerate(milliseconds, 1)]


@pytest.mark.parametrize("pause", [3, 30, 100])
@pytest.mark.parametrize("k", range(1, 8))
@pytest.mark.parametrize(
    "milliseconds",
    [[0.01, 0.05, 0.3, 1.9, 13, 90, 600], [0.1, 0.5, 3, 19, 130, 900, 6_000]],
    ids=["out of memory after k = 7", "out of time at k = 6"],
)
def test_one_pause_does_not_hide_growth_or_spoil_its_factor(milliseconds, k, pause):
    assert growth_of(with_a_pause(milliseconds, k, pause)).factor >= growth.MIN_FACTOR


@pytest.mark.parametrize("pause", [3, 30, 100, 500])
@pytest.mark.parametrize("k", range(1, 8))
@pytest.mark.parametrize(
    "name", [name for name in NOT_GROWING if name.startswith(("a memo", "much"))]
)
def test_nor_does_it_make_a_memo_seem_to_grow(name, k, pause):
    assert growth_of(with_a_pause(NOT_GROWING[name], k, pause)) is None


def growth_line(shown):
    return " ".join(shown.split("Growth:")[1].split())


@pytest.mark.parametrize(
    ("overran", "words"),
    [
        (False, "about 7 times slower, {why} k = 2: 24.5 ms, k = 3: 150 ms, k = 4: 1,100 ms."),
        (
            True,
            "at least 6 times slower on average, {why} k = 2: 24.5 ms, k = 3: 150 ms, "
            "k = 4: over 1,100 ms.",
        ),
    ],
)
@pytest.mark.budget(small_size=5)
def test_the_report_gives_the_figures(write, output_of, monkeypatch, overran, words):
    timings = TimedCall(2, 0.0245), TimedCall(3, 0.15), TimedCall(4, 1.1001)
    monkeypatch.setattr(growth, "measure", lambda lab: GrowthWithK(timings, overran))
    shown = growth_line(output_of("run", write(slow.TALLY), *LARGE, "--time-limit", "0.5"))
    words = words.format(why="as the number of walks grows:")
    assert shown.startswith(f"Each further move makes it {words}")


@pytest.mark.budget(small_size=3)
def test_from_end_to_end_a_queue_with_a_set_time_for_each_walk_grows(write, json_of):
    steady = slow.QUEUE.replace("r, c = queue", "burn(0.0005); r, c = queue")
    failure = json_of("run", write(BURN + steady), *LARGE)[0]["failure"]
    assert 3 <= failure["growth"] < 16 and "Add up the chances" in failure["message"]


@pytest.mark.budget(small_size=3, growth_with_k=3, busy_factor=20, edits=0)
def test_the_fastest_growth_is_given_as_a_lower_bound(write, output_of):
    path = write(solution("burn(0.1 * 1_000 ** (k - 3))", BURN))
    shown = growth_line(output_of("run", path, *LARGE))
    assert re.match(r"Each further move makes it at least \d+ times .*: over [\d,]+ ms\.", shown)


@pytest.mark.parametrize(
    "name", ["a memo that is searched in each call", "a sleep that grows", "a hang past some k"]
)
def test_none_is_claimed_of_a_costly_memo_a_sleep_or_a_hang(name):
    result = judged(slow.ONLY_SLOW[name], [(25, 100, 12, 12)], seconds=0.3)
    assert result.failure and growth.measure(lab_for(result, Budget(growth_with_k=2))) is None
