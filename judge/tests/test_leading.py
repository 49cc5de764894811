"""The report leads on from the first attempts that learners make, and is never a dead end."""

import re
import shlex

import pytest

from judge.diagnose.advice import choice, recursion, rewrites
from judge.tests import slow
from judge.tests.attempts import CACHED, COUNTING, SLIPS, TOP_DOWN, attempt
from judge.tests.support import (
    ROOT,
    applied,
    cli,
    cli_json,
    fix_for,
    judged,
    run,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases")
LARGE = ("--input", "8 30 6 4")
WITH_A_MEMO = CACHED.replace("lru_cache(None)", "cache")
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
        (solution("xrange(1)", "import os"), []),
    ],
    ids=["brief", "json", "an edit", "a named mistake", "an error with a cure"],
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
    assert re.search("takes square. Pass it only numbers.* then add @cache", failure["message"])


REJECTED = sorted((ROOT / "solutions/rejected").glob("*/*.py"))
FAILING = {path.stem: path.read_text() for path in REJECTED}
FAILING |= {name: attempt(name) for name in SLIPS}
FAILING |= {
    "a hang": solution("while k: pass"),
    "a hang on large inputs": solution("while k > 20: pass"),
    "a hang on load": solution(top="while STEPS: STEPS[0] = 1"),
    "a crash": solution("import ctypes; ctypes.string_at(0)"),
    "an error on load": "STEPS = 1 / 0\n" + solution("STEPS"),
    "bad syntax": solution("total count"),
}


@pytest.mark.parametrize("source", FAILING.values(), ids=FAILING)
@pytest.mark.budget(
    edits=0, every_small_input=0.1, smaller_input=0.1, probes=0.2, growth_with_k=0.2
)
def test_every_report_has_a_fix_or_a_next_even_with_no_edit(write, output_of, source):
    inputs = "3 2 0 0\n1 0 0 0\n5 3 0 1\n8 30 6 4\n4 100 0 0\n17 22 8 7"
    shown = output_of("run", write(source), "--input", inputs, "--time-limit=0.3")
    assert re.search(r"(?m)^  (Fix|Next): +\S", shown)


@pytest.mark.parametrize("command", ["debug", "run"])
def test_the_next_command_of_any_report_shows_its_failure(write, command):
    for body, verdict in [("total count", "Compile Error"), ("os.abort()", "Runtime Error")]:
        shown = cli(command, write(solution(body)), "--input", "3 2 0 0").stdout
        assert verdict in run(shlex.split(shown.split("and run: ")[1])).stdout


def test_so_does_that_of_a_time_out(write):
    path = write(solution("while k > 20: pass"))
    shown = cli("run", path, *LARGE, "--time-limit=0.3").stdout
    assert '"The plain table"' in shown
    assert "Time Limit Exceeded" in run(shlex.split(shown.split("and run: ")[1])).stdout
