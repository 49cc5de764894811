"""LeetCode joins its header, the file and its driver into one script, and so all of it runs."""

import re
import shlex
import textwrap

import pytest

from judge import kit, runner
from judge.diagnose import class_alone
from judge.diagnose.lab import Deadline
from judge.tests import slow
from judge.tests.attempts import COUNTING
from judge.tests.source.plug_ins import MARKERS, marked
from judge.tests.support import FEW_CASES, applied, cli, judged, lab_for, run, solution

pytestmark = pytest.mark.usefixtures("few_cases")
RIGHT = COUNTING.replace("(object)", "")  # That would get a note of its own.
ONE_SLIP = RIGHT.replace("8**k", "4**k")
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
    "stdout": f"with open(os.devnull, 'w') as sys.stdout:\n    print({CALL})\n",
    "all of os": f"{GUARD}from os import *\n    print({CALL})\n",
}
FILES = {name: RIGHT + block for name, block in FATAL.items()} | {
    "a helper at the top": f"from my_helpers import check\n{RIGHT}check({CALL})\n",
    "all of a helper": f"from my_helpers import *\n{RIGHT}check({CALL})\n",
    "two helpers": f"from my_lists import *\nimport math\nimport my_trees\n{RIGHT}",
    "a helper below the demo": f"{RIGHT}exit()\nfrom my_lists import *\n",
    "input at the top": f"size = int(input())\n{RIGHT}",
    "set-up below the class": f"{RIGHT.replace('JUMPS:', 'M:')}M = JUMPS\nsum = {CALL}\n",
    "set-up below the demo": f"{RIGHT.replace('JUMPS:', 'M:')}exit()\nM = JUMPS\n",
    "set-up in the guard": f"{RIGHT.replace('JUMPS:', 'M:')}{GUARD}M = JUMPS\n    exit()\n",
    "a stray marker": f"# @lc code=end\n{RIGHT}{UNITTEST}",
    "no last newline": f"{RIGHT}exit()",
}
FILES |= {name: marked(RIGHT + UNITTEST, plug_in=name) for name in MARKERS}
for name, (start, end) in MARKERS.items():
    FILES[f"{name}, no end"] = f"{start}\n{RIGHT}{UNITTEST}"
    FILES[f"{name}, no start"] = f"{RIGHT}{UNITTEST}{end}\n"
    FILES[f"{name}, the end first"] = f"{end}\n{start}\n{RIGHT}{UNITTEST}"
del FILES["JetBrains, the end first"]  # That plug-in takes them for a pair, around nothing.
FILES["set-up above a lone start"] = RIGHT.replace("class ", "# @leet start\nclass ") + UNITTEST


def spans_in(message, words):
    listed = re.search(rf"{words} lines? ([\d, toand]+)", message)[1]
    spans = re.findall(r"(\d+)(?: to (\d+))?", listed)
    return [slice(int(first) - 1, int(last or first)) for first, last in spans]


def with_lines_deleted(source, message, words):
    """One span after another, in the order given."""
    lines = source.splitlines()
    for span in spans_in(message, words):
        del lines[span]
    return lines


def kept_outside_the_markers(source, message):
    """Does just what the report says."""
    lines = source.splitlines()
    others = with_lines_deleted(source, message, "file without")
    named = [line for span in spans_in(message, "file without")[::-1] for line in lines[span]]
    if end := re.search(r"below the end marker on line (\d+)", message):
        assert re.search("end", lines[int(end[1]) - 1])
        return others + named
    if above := re.search(r"Above line (\d+):", message):
        at = int(above[1]) - 1
        others, named = lines[:at], lines[at:]

    def marker_for(place):
        if new := re.search(rf"{place}.*:\s(# .*)", message):
            return [new[1]]
        if moved := re.search(rf"{place}.*: the (start|end) marker, moved there", message):
            word = "start|begin" if moved[1] == "start" else "end"
            (old,) = [line for line in others if re.match(rf"#.*({word})", line)]
            others.remove(old)
            return [old]
        return []

    top, bottom = marker_for("At the top"), marker_for("Above")
    return [*top, *others, *bottom, *named]


@pytest.mark.parametrize("source", FILES.values(), ids=FILES)
def test_a_right_class_is_told_so_first_and_either_way_out_is_accepted(write, json_of, source):
    (report,) = json_of("run", write(source), *EXAMPLE)
    message = report["failure"]["message"]
    assert re.match(rf"Without lines? .*, the class passes all {len(FEW_CASES)} cases.\n", message)
    assert report["verdict"] != "Accepted" and report["failure"]["edit"] is None
    assert message.index("submit the file without") < message.index("delete")
    assert not judged("\n".join(with_lines_deleted(source, message, "delete"))).failure
    kept = kept_outside_the_markers(source, message)
    result = judged("\n".join(kept))
    assert not result.failure and not result.notes  # An odd pair of markers would get one.
    assert set(source.splitlines()) - {""} <= set(kept) and "VS Code" not in message


@pytest.mark.parametrize("plug_in", MARKERS)
def test_a_lone_start_marker_is_told_its_own_end_on_one_line(write, output_of, plug_in):
    shown = output_of("run", write(FILES[f"{plug_in}, no end"]), *EXAMPLE)
    end = " ".join(MARKERS[plug_in][1].split())
    assert shown.count(f" {end}\n") == 2 and "At the top" not in shown  # The note and the Fix.


def test_so_is_one_with_a_slow_demo(write, json_of):
    (report,) = json_of("run", write(f"{RIGHT}while True: {CALL}\n"), "--time-limit=0.5")
    assert report["verdict"] == "Time Limit Exceeded"
    assert report["failure"]["message"].startswith("Without line 21, the class passes")


def test_passing_unit_tests_on_the_command_line(write, unhurried):
    path = write(f"import unittest\n{RIGHT}{UNITTEST.partition(chr(10))[2]}")
    finished = cli("run", path, cwd=unhurried)
    first, second = finished.stdout.split("while loading\n")[1].splitlines()[:2]
    assert finished.returncode == 1 and "Runtime Error" in finished.stdout
    assert first.startswith("  Class:    Without lines 22 to 27, the class passes all")
    assert "unittest.main() exits even when its tests pass" in second
    assert "# @lc code=start\n" in finished.stdout and "# @lc code=end\n" in finished.stdout
    assert "SystemExit" not in finished.stdout and "Debug" not in finished.stdout


WRONG_TEST = f"{CALL} == 0.06"
FAILED_UNITTEST = UNITTEST.replace(SELF_TEST, f"self.assertTrue({WRONG_TEST}, 'my words')\n")


@pytest.mark.parametrize(
    ("block", "is_told"),
    [
        (f"assert {WRONG_TEST}\n", True),
        (FAILED_UNITTEST, True),
        (f"if not {WRONG_TEST}: exit(1)\n", True),
        (f"if not {WRONG_TEST}: sys.exit('wrong')\n", True),
        (f"if not {WRONG_TEST}: os._exit(1)\n", True),
        (UNITTEST, False),
        ("exit()\n", False),
        (FATAL["exit"], False),
        (FATAL["hard exit"], False),
        (FATAL["sum"], False),
    ],
    ids=range(10),
)
def test_a_test_that_fails_a_passing_class_may_be_right(write, json_of, block, is_told):
    message = json_of("run", write(RIGHT + block))[0]["failure"]["message"]
    for words in ("test failed", "If that test is right", "tolerance", "answer command"):
        assert (words in message) == is_told
    assert ("even when its tests pass" in message) == (block == UNITTEST)


def test_debug_shows_a_failed_tests_message_and_says_how_to_get_past_it(write):
    source = RIGHT + FAILED_UNITTEST
    shown = cli("run", write(source)).stdout
    debug = shlex.split(re.search(r"  Debug: +(.*)", shown)[1])
    finished = run(debug)
    assert "my words" not in shown and "my words" in finished.stderr
    assert "exit=False" not in finished.stdout
    lines = source.splitlines()
    for span in spans_in(finished.stdout, "Comment out"):
        lines[span] = [f"# {line}" for line in lines[span]]
    write("\n".join(lines))
    assert run(shlex.split(finished.stdout.split("and run: ")[1])).returncode == 0


def test_an_assert_in_the_method_is_not_called_a_failed_test(write, json_of):
    source = solution("assert k >= 0") + "Solution().knightProbability(3, -1, 0, 0)\n"
    message = json_of("run", write(source))[0]["failure"]["message"]
    assert "First check why it failed" in message and "tolerance" not in message


def test_debug_does_not_say_to_comment_out_set_up_with_a_misspelt_name(write):
    shown = cli("debug", write(f"{RIGHT}JUMP.append((1, 2))\n"), *EXAMPLE).stdout
    assert "NameError" in shown and "Comment out" not in shown


def test_debug_does_not_say_to_comment_out_what_the_class_needs(write):
    shown = cli("debug", write(f"{RIGHT}JUMPS.append(1, 2)\nprint({CALL})\n"), *EXAMPLE).stdout
    assert "append(1, 2)" in shown and "Comment out" not in shown


@NO_EDIT
@pytest.mark.parametrize("demo", ["", f"print({CALL})\n"])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        (RIGHT.replace("in JUMPS:", "in next():") + "def next(): return JUMPS\n", "another name"),
        (f"M = []\n{RIGHT.replace('JUMPS:', 'M:')}for a, b in JUMPS: M.append(a, b)\n", "append"),
        (f"M = []\n{RIGHT.replace('JUMPS:', 'M:')}for each in JUMPS: N.append(each)\n", "'N'"),
    ],
    ids=["a helper called next", "a typo in the set-up", "a misspelt name in the set-up"],
)
def test_a_class_is_not_blamed_for_what_the_judge_cut_out(write, json_of, source, words, demo):
    message = json_of("run", write(source + demo))[0]["failure"]["message"]
    assert words in message and "ithout line" not in message


@pytest.mark.parametrize("indent", ["    ", "        "], ids=["in the class", "in the method"])
def test_a_guard_inside_the_class_gets_no_edit_and_is_to_be_moved_out(write, json_of, indent):
    block = f"{GUARD}print({CALL})\n"
    *above, last = RIGHT.splitlines(keepends=True)
    inside = textwrap.indent(block, indent)
    source = RIGHT + inside if len(indent) == 4 else "".join([*above, inside, last])
    failure = json_of("run", write(source))[0]["failure"]
    assert failure["edit"] is None and "Move it out of the class" in failure["message"]
    assert not judged(RIGHT + block).failure


@pytest.mark.parametrize(
    "block",
    [
        GUARD + SELF_TEST,
        SELF_TEST,
        f"{GUARD}print(1 == 1)\n",
        DOCTEST,
        f"if {CALL} != 0.0625: exit(1)\n",
        SELF_TEST * 3_000,
        UNITTEST,
        FATAL["input"],
        f"{SELF_TEST}exit()\n",
    ],
    ids=range(9),
)
def test_a_wrong_class_gets_its_edit_and_no_advice_on_the_block(write, json_of, block):
    failure = json_of("run", write(ONE_SLIP + block))[0]["failure"]
    assert applied(ONE_SLIP + block, **failure["edit"]) == RIGHT + block
    assert not re.search("elete|submit the file|these cases miss", failure["message"])


def test_the_block_of_a_class_that_fails_alone_is_run_only_once(write, json_of, monkeypatch):
    sources = []
    judge = runner.judge

    def noting_the_source(submission, *given, **named):
        sources.append(submission.source)
        return judge(submission, *given, **named)

    monkeypatch.setattr(runner, "judge", noting_the_source)
    assert json_of("run", write(ONE_SLIP + SELF_TEST))[0]["failure"]["edit"]
    assert sum(SELF_TEST in source for source in sources) == 1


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
@pytest.mark.parametrize("block", [GUARD + SELF_TEST, UNITTEST, f"exit({CALL})\n"])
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


def test_and_so_does_one_that_then_fails_a_case_which_the_file_passed():
    top = "scale = 2\nglobals().update(scale=1)"
    result = judged(solution("return 9 if n == 8 else scale * chance(n, k, row, column)", top))
    assert result.passed == 2 and class_alone.judged(lab_for(result), FEW_CASES) is None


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


@pytest.mark.parametrize("block", ["exit()\n", FATAL["sum"]], ids=["on loading", "on a case"])
def test_a_pass_that_was_found_in_time_is_kept(monkeypatch, block):
    without = class_alone._Trial.without

    def with_time_up_after_a_pass(trial, code):
        alone = without(trial, code)
        if not alone.result.failure:
            trial.deadline = Deadline(trial.lab, -1)
        return alone

    monkeypatch.setattr(class_alone._Trial, "without", with_time_up_after_a_pass)
    alone = class_alone.judged(lab_for(judged(f"print(1)\n{RIGHT}{block}")), FEW_CASES)
    assert not alone.result.failure and len(alone.spare.spans) == 2


@pytest.mark.parametrize(
    ("source", "words"), [(slow.QUEUE, "Add up the chances"), (slow.NO_MEMO, "@cache")]
)
@pytest.mark.usefixtures("timed_like_walks")
def test_a_slow_class_with_a_demo_gets_its_growth_and_advice(write, json_of, source, words):
    path = write(f"{source}{GUARD}print(Solution().knightProbability(8, 30, 6, 4))\n")
    failure = json_of("run", path, "--input", "8 30 6 4", "--time-limit=1")[0]["failure"]
    assert failure["growth"] and words in failure["message"]
    assert "elete" not in failure["message"]
