"""The report leads on from the first attempts that learners make, and is never a dead end."""

import re
import shlex

import pytest

from judge.explain import methods
from judge.tests import slow
from judge.tests.attempts import CACHED, COUNTING, TOP_DOWN
from judge.tests.support import ROOT, applied, cli, cli_json, judged, run, solution

pytestmark = pytest.mark.usefixtures("unhurried", "few_cases")
LARGE = ("--input", "8 30 6 4")
WITH_A_MEMO = CACHED.replace("lru_cache(None)", "cache")


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("0 <= i < n", "0 <= i <= n"),
        ("left - 1) / 8", "left - 1)"),
        ("total +=", "total ="),
        ("left - 1", "left"),  # It never ends, so it shows no growth.
    ],
)
def test_a_slip_and_the_missing_memo_come_in_one_diff(write, json_of, right, slip):
    source = slow.NO_MEMO.replace(right, slip)
    failure = json_of("run", write(source))[0]["failure"]
    mended = applied(source, **failure["edit"])
    assert "@cache" in mended and not judged(mended, [(3, 2, 0, 0), (8, 30, 6, 4)]).failure
    assert "too slow" not in failure["message"] and "each call" not in failure["message"]


def test_so_they_do_when_a_limit_comes_first(write, json_of):
    source = slow.NO_MEMO.replace("0 <= i < n", "0 <= i <= n")
    (report,) = json_of("run", write(source), *LARGE)
    assert report["verdict"] == "Time Limit Exceeded"
    assert applied(source, **report["failure"]["edit"]) == WITH_A_MEMO


def test_a_memo_that_is_written_by_hand_is_mended_and_not_replaced(write, json_of):
    source = TOP_DOWN.replace("(x, y, steps)", "(x, y)")
    assert applied(source, **json_of("run", write(source))[0]["failure"]["edit"]) == TOP_DOWN


def test_a_power_typed_for_a_product_is_mended(write, json_of):
    right = COUNTING.replace("8**k", "(1 << 3 * k)")
    source = right.replace("3 * k", "3 ** k")
    assert applied(source, **json_of("run", write(source))[0]["failure"]["edit"]) == right


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (slow.QUEUE, methods.ADD_UP_THE_WALKS),
        (slow.QUEUE + "        def unused(): unused()\n", methods.ADD_UP_THE_WALKS),
        (slow.TALLY, methods.RETURN_THE_CHANCE),
        (
            slow.TALLY.replace("left - 1)", "left - 1)\n            return 0"),
            methods.RETURN_THE_CHANCE,
        ),
        (slow.LIST_IN_THE_ARGUMENTS, methods.DEPEND_ON_THE_SQUARE),
        (slow.AT_THE_TOP, methods.DEPEND_ON_THE_SQUARE),
    ],
    ids=["a queue", "dead code", "a tally", "a constant result", "a result", "two functions"],
)
def test_the_advice_on_speed_is_chosen_by_the_recursion_that_can_run(source, advice):
    assert methods.for_following_each_walk(source, "knightProbability") == advice


COUNTING_ONCE = {
    "a set of squares": (
        (ROOT / "solutions/rejected/wrong_answer/set_of_squares.py").read_text(),
        methods.ADD_UP_THE_WALKS,
    ),
    "a set of the walks' ends": (
        slow.QUEUE.replace("len(queue) / 8", "len(set(queue)) / 8"),
        methods.ADD_UP_THE_WALKS,
    ),
    "a cache on a tally": (
        slow.TALLY.replace("        def walk", "        @cache\n        def walk"),
        methods.RETURN_THE_CHANCE,
    ),
}


@pytest.mark.parametrize(("source", "advice"), COUNTING_ONCE.values(), ids=COUNTING_ONCE)
def test_walks_that_meet_and_are_counted_once_are_named(write, json_of, no_edit, source, advice):
    failure = json_of("run", write(source))[0]["failure"]
    assert failure["mistake"]["kind"] == "counted once"
    assert "two walks that end on one square both count" in failure["mistake"]["text"]
    assert f"{methods.SKIP_NO_WALK} {advice}" in failure["message"]
    assert failure["message"].count(advice) == 1


def test_that_kind_is_in_the_json_of_the_command_line():
    (report,) = cli_json("run", "solutions/rejected/wrong_answer/set_of_squares.py")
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
def test_sampling_is_told_that_the_chance_has_to_be_computed(write, json_of, no_edit, top, body):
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
def test_code_whose_failure_comes_from_no_draw_is_not(write, json_of, no_edit, top, body):
    assert "trials" not in json_of("run", write(solution(body, top)))[0]["failure"]["message"]


def test_sampling_for_a_percent_is_not_told_of_1e_5():
    source = "class Solution:\n    def solve(self, n, x, y, k): return randint(0, 100)"
    assert "1e-5" not in " ".join(methods.on_sampling(source, "solve"))
    assert "has to be computed" in methods.on_sampling(source, "solve")[0]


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
    failure = judged(solution(body, top)).failure
    assert "unhashable type: 'list'" in failure.cause
    assert bool(re.search("pass a tuple .* two numbers", failure.cure)) == is_told


UNEXPLAINED = solution("if k and n > 1: return sin(n + k) ** 2", "import os")


def next_step(shown):
    """The page and the command that the report's last line names."""
    words = r'  Next:     Read "Common mistakes" in (.+), or add prints and run: (.+)'
    page, command = re.fullmatch(words, shown.splitlines()[-1]).groups()
    return shlex.split(page)[0], shlex.split(command)


def test_an_unexplained_wrong_answer_ends_with_a_page_and_a_command_that_work(write):
    page, command = next_step(cli("run", write(UNEXPLAINED, "my file.py")).stdout)
    assert page == "solutions/README.md" and "## Common mistakes" in (ROOT / page).read_text()
    assert command[-4] == "debug" and command[-2:] == ["--input", "2 1 0 0"]
    assert "Wrong Answer on case 1" in run(command).stdout


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        (solution("return random.random()"), ["--brief"]),
        (UNEXPLAINED, ["--json"]),
        (CACHED.replace("total +=", "total ="), []),
        (solution("return 1 - chance(n, k, row, column)", "import os"), []),
        (solution("1 / 0", "import os"), []),
    ],
    ids=["brief", "json", "an edit", "a named mistake", "an error"],
)
def test_no_other_report_has_that_line(write, output_of, source, flags):
    shown = output_of("run", write(source), *flags)
    assert "Common mistakes" not in shown and "trials" not in shown


def test_a_recursion_whose_square_is_a_list_is_told_all_that_it_has_to_do(write, json_of):
    source = slow.NO_MEMO.replace(
        "def stay(i, j, left):", "def stay(square, left):\n            i, j = square"
    )
    source = re.sub(r"stay\(([^,]+, [^,]+), (left - 1|k)\)", r"stay([\1], \2)", source)
    failure = json_of("run", write(source), *LARGE)[0]["failure"]
    assert failure["edit"] is None
    assert re.search("Pass it only numbers.* then add @cache", failure["message"])
