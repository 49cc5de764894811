"""LeetCode joins its header, the file and its driver into one script, and so all of it runs."""

import re

import pytest

from judge import kit
from judge.diagnose import class_alone
from judge.tests import slow
from judge.tests.attempts import COUNTING
from judge.tests.source.plug_ins import MARKERS, marked
from judge.tests.support import FEW_CASES, applied, cli, judged, lab_for, solution

pytestmark = pytest.mark.usefixtures("few_cases")
RIGHT = COUNTING
ONE_SLIP = COUNTING.replace("8**k", "4**k")
NO_EDIT = pytest.mark.budget(edits=0)
GUARD = 'if __name__ == "__main__":\n    '
EXAMPLE = ("--input", "3 2 0 0")
CALL = "Solution().knightProbability(3, 2, 0, 0)"
SELF_TEST = f"assert {CALL} == 0.0625\n"
UNITTEST = f"""import unittest
class Check(unittest.TestCase):
    def test_it(self):
        {SELF_TEST}
{GUARD}unittest.main()
"""
DOCTEST = f"{GUARD}import doctest\n    doctest.testmod()\n"

FATAL = {
    "exit": f"{GUARD}sys.exit(0)\n",
    "hard exit": f"{GUARD}os._exit(0)\n",
    "assert": f"{GUARD}assert {CALL} == 0.5\n",
    "unittest": UNITTEST,
    "input": f"{GUARD}print(Solution().knightProbability(*map(int, input().split())))\n",
    "input in main()": f"def main():\n    n = int(input())\n{GUARD}main()\n",
    "input that is caught": "try:\n    input()\nexcept EOFError:\n    pass\n",
    "all of stdin": "lines = sys.stdin.read()\n",
    "a loop over stdin": "for line in sys.stdin:\n    pass\n",
    "its bytes": "sys.stdin.buffer.readline()\n",
    "its descriptor": "os.read(0, 9)\n",
    "open(0)": "open(0).read()\n",
    "/dev/stdin": "open('/dev/stdin').read()\n",
    "fileinput": "import fileinput\nlist(fileinput.input())\n",
    "a helper": f"{GUARD}from my_helpers import check\n    check(Solution)\n",
    "sum": f"{GUARD}first = {CALL}\n    sum = first + 1\n    print(sum)\n",
    "a running sum": f"sum = 0\nfor _ in 'ab':\n    sum += 1\n    {CALL}\n",
    "a function called sum": f"def sum(a, b): return a + b\nprint(sum(1, 2), {CALL})\n",
    "the class's name": "Solution = Solution()\nSolution.knightProbability(3, 2, 0, 0)\n",
    "the class's moves": f"{GUARD}JUMPS = JUMPS[1:]\n    print({CALL})\n",
    "next": f"for next in [1]:\n    {CALL}\n",
    "all of os": f"{GUARD}from os import *\n    print({CALL})\n",
}
FILES = {name: RIGHT + block for name, block in FATAL.items()} | {
    "a helper at the top": f"from my_helpers import check\n{RIGHT}check({CALL})\n",
    "all of a helper": f"from my_helpers import *\n{RIGHT}check({CALL})\n",
    "input at the top": f"size = int(input())\n{RIGHT}",
    "set-up below the class": f"{RIGHT.replace('JUMPS:', 'M:')}M = JUMPS\nsum = {CALL}\n",
    "set-up below the demo": f"{RIGHT.replace('JUMPS:', 'M:')}exit()\nM = JUMPS\n",
    "set-up in the guard": f"{RIGHT.replace('JUMPS:', 'M:')}{GUARD}M = JUMPS\n    exit()\n",
    "a stray marker": f"# @lc code=end\n{RIGHT}{UNITTEST}",
    "no last newline": f"{RIGHT}exit()",
}
FILES |= {name: marked(RIGHT + UNITTEST, plug_in=name) for name in MARKERS}


def split_at_the_named_lines(source, message):
    """The other lines, and those."""
    spans = re.findall(r"(\d+)(?: to (\d+))?", re.search(r"Delete lines? (.*?), or", message)[1])
    named = {n for first, last in spans for n in range(int(first), int(last or first) + 1)}
    lines = list(enumerate(source.splitlines(), 1))
    return [[line for n, line in lines if (n in named) == wanted] for wanted in (False, True)]


def kept_outside_the_markers(source, message):
    """Does just what the report says."""
    others, named = split_at_the_named_lines(source, message)
    if end := re.search(r"below the end marker on line (\d+)", message):
        assert re.search("end", source.splitlines()[int(end[1]) - 1])
        return others + named
    start, end = (re.search(f"(?m): (# .*{word})$", message)[1] for word in ("start", "end"))
    if above := re.search(r"Above line (\d+): ", message):
        lines, at = source.splitlines(), int(above[1]) - 1
        others, named = lines[:at], lines[at:]
    if "take out the markers" in message:
        others = [line for line in others if "@lc" not in line]
    return [start, *others, end, *named]


@pytest.mark.parametrize("source", FILES.values(), ids=FILES)
def test_a_right_class_is_told_so_first_and_either_way_out_is_accepted(write, json_of, source):
    (report,) = json_of("run", write(source), *EXAMPLE)
    message = report["failure"]["message"]
    assert re.match(rf"Without lines? .*, the class passes all {len(FEW_CASES)} cases.\n", message)
    assert report["verdict"] != "Accepted" and report["failure"]["edit"] is None
    deleted, _ = split_at_the_named_lines(source, message)
    for lines in (deleted, kept_outside_the_markers(source, message)):
        assert not judged("\n".join(lines)).failure


def test_so_is_one_with_a_slow_demo(write, json_of):
    (report,) = json_of("run", write(f"{RIGHT}while True: {CALL}\n"), "--time-limit=0.5")
    assert report["verdict"] == "Time Limit Exceeded"
    assert report["failure"]["message"].startswith("Without line 21, the class passes")


def test_passing_unit_tests_on_the_command_line(write):
    finished = cli("run", write(f"import unittest\n{RIGHT}{UNITTEST.partition(chr(10))[2]}"))
    first, second = finished.stdout.split("while loading\n")[1].splitlines()[:2]
    assert finished.returncode == 1 and "Runtime Error" in finished.stdout
    assert first.startswith("  Class:    Without lines 22 to 27, the class passes all")
    assert "unittest.main() exits even when its tests pass" in second
    assert "# @lc code=start\n" in finished.stdout and "# @lc code=end\n" in finished.stdout
    assert "SystemExit" not in finished.stdout and "Debug" not in finished.stdout


@pytest.mark.parametrize(("name", "is_told"), [("assert", True), ("exit", False), ("sum", False)])
def test_a_test_that_fails_a_passing_class_may_be_right(write, json_of, name, is_told):
    message = json_of("run", write(FILES[name]))[0]["failure"]["message"]
    assert ("If that test is right" in message) == is_told


@pytest.mark.parametrize(
    ("block", "stays_fatal"),
    [
        (GUARD + SELF_TEST, False),
        (SELF_TEST, False),
        (f"{GUARD}print(1 == 1)\n", False),
        (DOCTEST, False),
        (f"if {CALL} != 0.0625: exit(1)\n", False),
        (SELF_TEST * 3_000, False),
        (UNITTEST, True),
        (FATAL["input"], True),
        (FATAL["sum"], True),
    ],
    ids=range(9),
)
def test_a_wrong_class_gets_its_edit_and_the_block_is_left_alone(
    write, json_of, block, stays_fatal
):
    failure = json_of("run", write(ONE_SLIP + block))[0]["failure"]
    assert applied(ONE_SLIP + block, **failure["edit"]) == RIGHT + block
    assert ("Delete lines" in failure["message"]) == stays_fatal


def test_a_test_that_caught_the_slip_is_not_said_to_show_one_that_the_cases_miss(write, json_of):
    message = json_of("run", write(f"{ONE_SLIP}{SELF_TEST}exit()\n"))[0]["failure"]["message"]
    assert "still fails" in message and "these cases miss" not in message


def test_code_that_an_edit_could_wake_is_not_run_with_it(write, json_of, tmp_path):
    block = f"if {CALL} == 0.0625: open({str(tmp_path / 'woken')!r}, 'w')\n"
    failure = json_of("run", write(ONE_SLIP + block))[0]["failure"]
    assert "With this change, the class passes all" in failure["message"]
    assert not (tmp_path / "woken").exists()


def test_no_edit_takes_in_the_spare_code_between_its_two_places(write, json_of):
    helper = "def walk(n, k, r, c):\n    if not (0 <= r < n and 0 <= c < n): return 0\n"
    helper += "    return sum(walk(n, k - 1, r + a, c + b) for a, b in JUMPS) if k else 1\n"
    method = "class Solution:\n    def knightProbability(self, n, k, row, column):\n"
    method += "        return walk(n, k, row, column) / 4**k\n"
    source = f"{RIGHT.partition('class')[0]}{helper}print('mine')\n{method}"
    edit = json_of("run", write(source), "--input", "8 12 3 3")[0]["failure"]["edit"]
    assert not edit or "print('mine')" in applied(source, **edit)


@NO_EDIT
@pytest.mark.parametrize("block", [GUARD + SELF_TEST, UNITTEST, FATAL["sum"], f"exit({CALL})\n"])
@pytest.mark.parametrize(
    "source",
    [ONE_SLIP, RIGHT.replace("8**k", "0"), RIGHT.replace("knightP", "p")],
    ids=["wrong", "raises", "no method"],
)
def test_with_no_edit_nothing_is_to_be_deleted_and_the_report_leads_on(
    write, output_of, source, block
):
    shown = output_of("run", write(source + block))
    assert re.search(r"without\s+lines? \d+", shown) and "elete" not in shown
    assert re.fullmatch(r"  Next: .* run: knight-judge run \S+", shown.splitlines()[-1])


@NO_EDIT
def test_a_right_test_is_heeded_though_the_users_own_cases_pass(write, json_of):
    message = json_of("run", write(ONE_SLIP + SELF_TEST), "--input=1 0 0 0")[0]["failure"][
        "message"
    ]
    assert "Wrong Answer at n = 3" in message and "elete" not in message


def test_a_demo_that_has_no_part_in_the_failure_changes_nothing_in_the_report(write, json_of):
    with_it, without = (
        json_of("run", write(ONE_SLIP + block))[0]["failure"] for block in (f"{CALL}\n", "")
    )
    assert with_it.pop("message").startswith(without.pop("message"))  # The diff has one more line.
    assert with_it == without


@NO_EDIT
def test_a_class_that_does_worse_alone_needs_that_code(write, json_of):
    source = solution("if n > 3: return 9\nready", "globals().update(ready=True)")
    failure = json_of("run", write(source))[0]["failure"]
    assert "ithout line" not in failure["message"] and failure["smallest_input"] == [4, 0, 0, 0]


def test_a_failure_outside_the_cases_is_not_laid_on_the_demo():
    result = judged(solution("if n == 23: return 9") + f"{CALL}\n", [(23, 1, 0, 0)])
    assert class_alone.judged(lab_for(result), kit.cases(strict=False)).fails_alike


def test_nor_is_one_that_does_not_come_again(tmp_path):
    mark = repr(str(tmp_path / "ran"))
    once = f"if not os.path.exists({mark}): return os.mkdir({mark})"
    result = judged(solution(once) + "print('demo')\n")
    assert result.failure and class_alone.judged(lab_for(result), FEW_CASES) is None


def test_the_step_ends_when_its_time_is_up(budget):
    result = judged(solution("time.sleep(0.3)", "import time") + "exit()\n")
    with pytest.raises(TimeoutError, match=r"it took over 0\.2 s"):
        class_alone.judged(lab_for(result, budget._replace(class_alone=0.2)), FEW_CASES)


@pytest.mark.parametrize(
    ("source", "words"), [(slow.QUEUE, "Add up the chances"), (slow.NO_MEMO, "@cache")]
)
def test_a_slow_class_with_a_demo_gets_its_growth_and_advice(write, json_of, source, words):
    path = write(f"{source}{GUARD}print(Solution().knightProbability(8, 30, 6, 4))\n")
    failure = json_of("run", path, "--input", "8 30 6 4", "--time-limit=1")[0]["failure"]
    assert failure["growth"] and words in failure["message"]
    assert "Delete" not in failure["message"]
