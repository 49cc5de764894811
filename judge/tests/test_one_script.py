"""LeetCode joins its header, the file and its driver into one script, and so all of it runs."""

import json
import re

import pytest

from judge.files import UsageError
from judge.source import spare
from judge.tests import slow
from judge.tests.attempts import COUNTING
from judge.tests.support import (
    applied,
    cli,
    cli_json,
    judged,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases")
RIGHT = solution()
GUARD = 'if __name__ == "__main__":\n    '
EXAMPLE = ("--input", "3 2 0 0")
SELF_TEST = "assert Solution().knightProbability(3, 2, 0, 0) == 0.0625\n"
UNITTEST = f"""import unittest
class Check(unittest.TestCase):
    def test_it(self):
        {SELF_TEST}
{GUARD}unittest.main()
"""


@pytest.mark.parametrize(
    "guard",
    ['__name__ == "__main__"', "'__main__' == __name__", "__name__.endswith('main__')"],
)
def test_the_block_runs_however_it_is_spelt_and_its_names_are_there(guard):
    result = judged(solution("assert late") + f"if {guard}:\n    late = True\n")
    assert (result.failure, result.notes) == (None, ())


FATAL = {
    "exit": f"{GUARD}sys.exit(0)\n",
    "hard exit": f"{GUARD}os._exit(0)\n",
    "assert": f"{GUARD}assert Solution().knightProbability(3, 2, 0, 0) == 0.5\n",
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
}


@pytest.mark.parametrize("block", FATAL.values(), ids=FATAL)
def test_a_fatal_block_is_an_error_and_deleting_the_named_lines_cures_it(write, json_of, block):
    (report,) = json_of("run", write(RIGHT + block), *EXAMPLE)
    fix = r"LeetCode runs this too. Delete lines? (\d+)(?: to (\d+))?, or .* editor's markers"
    first, last = re.search(fix, report["failure"]["message"]).groups()
    assert (report["verdict"], report["failure"]["edit"]) == ("Runtime Error", None)
    assert not judged(applied(RIGHT + block, int(first), int(last or first), "")).failure


def test_reading_stdin_in_the_method_fails_that_case():
    result = judged(solution("if n == 1: sys.stdin.read()"))
    assert (result.verdict.value, result.passed) == ("Runtime Error", 1)


@pytest.mark.parametrize("line", ["input = sys.stdin.readline", "sys.stdin.isatty()"])
def test_stdin_may_be_named_without_being_read(line):
    assert not judged(solution(top=line)).failure


@pytest.mark.parametrize(
    "block", [GUARD + SELF_TEST, SELF_TEST, UNITTEST, FATAL["input"], f"{GUARD}print(1 == 1)\n"]
)
def test_a_wrong_class_gets_its_edit_and_the_block_is_left_alone(write, json_of, block):
    source = COUNTING.replace("8**k", "4**k") + block
    failure = json_of("run", write(source))[0]["failure"]
    assert applied(source, **failure["edit"]) == COUNTING + block
    stays_fatal = "unittest" in block or "input" in block
    assert ("Delete lines" in failure["message"]) == stays_fatal


def test_no_edit_turns_the_guard_round(write, json_of):
    source = f"{COUNTING}{GUARD}JUMPS = JUMPS[1:]\n    {SELF_TEST}"
    edit = json_of("run", write(source))[0]["failure"]["edit"]
    assert applied(source, **edit) == source.replace("[1:]", "[0:]")


@pytest.mark.parametrize(
    ("source", "words"), [(slow.QUEUE, "Add up the chances"), (slow.NO_MEMO, "@cache")]
)
def test_a_slow_class_with_a_demo_gets_its_growth_and_advice(write, json_of, source, words):
    path = write(f"{source}{GUARD}print(Solution().knightProbability(8, 30, 6, 4))\n")
    failure = json_of("run", path, "--input", "8 30 6 4", "--time-limit=1")[0]["failure"]
    assert failure["growth"] and words in failure["message"]
    assert "Delete" not in failure["message"]


@pytest.mark.parametrize(
    ("code", "is_spare"),
    [
        ("print(table)", True),
        ("n = 3", True),  # The method's n is another.
        ("table.clear(); Solution().f(1)", None),
        ("for n in (1, 2):\n    table.clear()\n    Solution().f(n)", True),
        ("table[1] = 2", False),
        ("for i in (1, 2):\n    table.append(i)", False),
        ("def fill():\n    table[1] = 2\nfill()", False),
        ("def fill(rows):\n    rows[1] = 2\nfill(table)", False),
        ("def fill():\n    global table\n    table = 2\nfill()", False),
        ("Solution.f = cache(Solution.f)", False),
    ],
)
def test_what_the_class_needs_is_never_spare(code, is_spare):
    file = f"table = []\nclass Solution:\n    def f(self, n): return table[n]\n{code}\n"
    trimmed = spare.without(file, spare.spare_statements(file))
    assert trimmed.count("\n") == file.count("\n")
    if is_spare is None:
        assert trimmed == file.replace("Solution().f(1)", "()")
    else:
        assert (trimmed != file) == is_spare


@pytest.mark.parametrize("above", ["", '"""A docstring."""\n', "# A remark.\n"])
def test_a_future_import_is_a_compile_error(write, above):
    (report,) = cli_json("run", write(f"{above}from __future__ import annotations\n{RIGHT}"))
    message = report["failure"]["message"]
    assert report["verdict"] == "Compile Error" and "Delete that import" in message
    assert f"line {1 + bool(above)}: from __future__" in message


PYTHON_2 = f"#\n# @lc app=leetcode.cn id=688 lang=python\n# @lc code=start\n{RIGHT}# @lc code=end\n"


@pytest.mark.parametrize("words", [["run"], ["verify"], ["bench"], ["debug", *EXAMPLE]])
def test_a_python_2_header_is_not_judged(write, words):
    finished = cli(*words, write(PYTHON_2))
    (line,) = finished.stderr.splitlines()
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "line 2" in line and "Python 2" in line and "Write lang=python3" in line


def test_the_other_files_of_its_folder_are(write, tmp_path):
    _, *others = write(PYTHON_2, "a.py"), write(RIGHT, "b.py"), write("?", "c.py")
    finished = cli("run", tmp_path, *EXAMPLE, "--json")
    assert [each["file"] for each in json.loads(finished.stdout)["solutions"]] == others
    assert finished.returncode == 2 and "a.py, line 2" in finished.stderr


def test_nor_is_it_judged_from_python():
    with pytest.raises(UsageError, match="lang=python3"):
        judged(PYTHON_2)
