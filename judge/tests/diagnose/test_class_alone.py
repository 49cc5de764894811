"""LeetCode joins its header, the file and its driver into one script, and so all of it runs."""

import re

import pytest

from judge.tests import slow
from judge.tests.attempts import COUNTING
from judge.tests.support import (
    applied,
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
