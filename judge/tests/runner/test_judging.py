"""Files as people have them: what LeetCode accepts is accepted, and the rest gets a cure."""

import os

import pytest

from judge.tests.support import (
    CHANCE,
    cli,
    fix_for,
    judged,
    solution,
)
from judge.verdict import Verdict

RIGHT = solution()
HEAD = f"{CHANCE}\nclass Solution:\n    "
PRE_IMPORTS = """
assert defaultdict(int)[0] == 0 and reduce(add, [1, 2]) == 3 and inf == math.inf
assert pow(2, 3, 5) == 3 and copy.deepcopy([]) == [] and random.random() < 1
assert List[int] and heapq.heappush and bisect_left and lru_cache and array.array
"""

ACCEPTED = {
    "pre-imports": solution(PRE_IMPORTS),
    "old parameter names": HEAD + "def knightProbability(s, N, K, r, c): return chance(N, K, r, c)",
    "Solution(object)": RIGHT.replace("class Solution:", "class Solution(object):"),
    "static method": HEAD + "@staticmethod\n    def knightProbability(*a): return chance(*a)",
    "class method": HEAD + "@classmethod\n    def knightProbability(c, *a): return chance(*a)",
    "inherited method": RIGHT.replace("Solution", "Base") + "class Solution(Base): pass",
    "last class wins": solution("return 7") + RIGHT,
    "top-level driver": RIGHT + "print(Solution().knightProbability(3, 2, 0, 0))",
    "main guard": RIGHT + "if __name__ == '__main__':\n    print(chance(3, 2, 0, 0))",
    "dataclass": solution(
        "Square(1)", "import dataclasses\n@dataclasses.dataclass\nclass Square:\n  r: 'int'"
    ),
    "new instance for each case": solution("assert not vars(self)\nself.used = True"),
    "solve as a helper": RIGHT + "    def solve(self, *anything): return 7",
    "percent form": HEAD + "def solve(self, n, x, y, k): return round(100 * chance(n, k, x, y))",
    "five places": solution("return round(chance(n, k, row, column), 5)"),
    "int and bool": solution("if k == 0: return True\nif n == 2: return 0"),
    "Fraction": solution(
        "return F(chance(n, k, row, column))", "from fractions import Fraction as F"
    ),
    "Decimal": solution("return D(chance(n, k, row, column))", "from decimal import Decimal as D"),
    "numpy": solution(
        "numpy.ones((99, 99)) @ numpy.ones((99, 99))\n"
        "return numpy.float32(chance(n, k, row, column)) if k else numpy.bool_(True)",
        "import numpy",
    ),
    "raised recursion limit": solution(top="sys.setrecursionlimit(10**9)"),
}


@pytest.mark.parametrize("source", ACCEPTED.values(), ids=ACCEPTED)
def test_accepted_unchanged(source):
    result = judged(source, seconds=20)
    assert (result.failure, result.passed) == (None, 3)


COMPILE, RUNTIME, WRONG = Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR, Verdict.WRONG_ANSWER
REFUSED = {
    "print statement": (solution("print 'hi'"), COMPILE, "print", "Python 2"),
    "xrange": (solution("xrange(3)"), RUNTIME, "xrange", "use range for xrange, and //"),
    "iteritems": (solution("{}.iteritems()"), RUNTIME, "iteritems", "Python 2"),
    "prose": ("Here is my solution\n" + RIGHT, COMPILE, "SyntaxError", "not Python"),
    "one word of prose": ("Approach\n" + RIGHT, RUNTIME, "NameError", "not Python"),
    "Markdown": (f"```python\n{RIGHT}```", COMPILE, "SyntaxError", "fences"),
    "C++": ("class Solution {\npublic:\n};", COMPILE, "SyntaxError", "another language"),
    "no-break space": (RIGHT.replace("    def", "\xa0   def"), COMPILE, "U+00A0", "invisible"),
    "no body": (HEAD + "def knightProbability(self):\n", COMPILE, "Indentation", "missing body"),
    "empty file": ("", COMPILE, "no class named Solution", "empty"),
    "no class": (CHANCE, COMPILE, "no class named Solution", "class Solution:"),
    "misnamed class": (RIGHT.replace("Solution", "solution"), COMPILE, "no class", "not solution"),
    "misnamed method": (RIGHT.replace("knightP", "knight_p"), COMPILE, "knight_p", "exactly so"),
    "no self": (RIGHT.replace("self, ", ""), RUNTIME, "TypeError", "(self, n, k, row, column)"),
    "top-level input": (RIGHT + "n = int(input())", RUNTIME, "read from stdin", "reading of input"),
    "missing module": (solution(top="import no_such"), RUNTIME, "no_such", "Remove the import"),
    "None": (solution("return"), RUNTIME, "returned None", "must return"),
    "text": (solution("return '0.0625'"), RUNTIME, "'0.0625' (of type str)", "number itself"),
    "complex": (solution("return 0.0625 + 0j"), RUNTIME, "complex", "number itself"),
}


@pytest.mark.parametrize(("source", "verdict", "cause", "cure"), REFUSED.values(), ids=REFUSED)
def test_refused_with_cause_and_cure(source, verdict, cause, cure):
    result = judged(source)
    assert result.verdict is verdict
    assert cause in result.failure.cause and cure in fix_for(result)


@pytest.mark.parametrize(
    ("value", "cause"), [("nan", "NaN"), ("-inf", "infinity"), ("10**400", "too large")]
)
def test_a_number_that_is_not_finite_is_a_wrong_answer_with_no_advice(value, cause):
    result = judged(solution(f"return {value}"))
    assert (result.verdict, fix_for(result)) == (WRONG, "")
    assert cause in result.failure.cause


def test_traceback_has_only_the_users_frames_with_repeats_folded():
    source = (
        "def dive(depth):\n"
        "    return dive(depth - 1) if depth else json.loads('')\n"
        "class Solution:\n"
        "    def knightProbability(self, *numbers): return dive(49)\n"
    )
    call, dive = judged(source).failure.traceback
    assert call.startswith("f.py, line 4, in knightProbability: def")
    assert dive.startswith("f.py, line 2, in dive (repeated 50 times): return dive")


def test_neighbours_are_not_imported_and_nothing_is_written_beside_them(write, tmp_path):
    for neighbour in ("random.py", "copy.py"):
        write("raise SystemExit('a neighbour ran')", neighbour)
    path = write(solution("open('log.txt', 'w').close()", "import random, copy"))
    finished = cli("run", path, "--input", "3 2 0 0", PYTHONDONTWRITEBYTECODE="")
    assert finished.returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["copy.py", "mine.py", "random.py"]
