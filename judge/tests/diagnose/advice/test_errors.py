"""Advice rests on evidence: each cure comes where it is true, and nowhere else."""

import re

import pytest

from judge import runner
from judge.files import Submission
from judge.problem import Case, Input
from judge.rules import Rules
from judge.tests.support import CHANCE, cli_json, fix_for, judged, solution, timed_out

RIGHT = solution()
ADVISED = {
    "misspelt return": (solution("retrun n"), "Did you mean `return`"),
    "misspelt return that parses": (solution("retrun(n)"), "Did you mean `return`"),
    "misspelt continue": (solution("for _ in 'a': \n  contine"), "Did you mean `continue`"),
    "misspelt while": (solution("whlie n: pass"), "Did you mean `while`"),
    "misspelt in": (solution("for i inn range(n): pass"), "Did you mean `in`"),
    "misspelt import": (solution(top="improt math"), "Did you mean `import`"),
    "capital": (solution("Return n"), "Did you mean `return`"),
    "else if": (solution("if n: pass\nelse if k: pass"), "`elif`"),
    "++": (solution("n++"), "+= 1"),
    "&&": (solution("if n && k: pass"), "`and`"),
    "curly quotes": (solution("a = \u201cb\u201d"), "ASCII"),
    "prompts": (">>> n = 1\n" + RIGHT, "Take the >>> prompts off"),
    "tabs": (RIGHT + "\tn = 1", "spaces only"),
    "//": (solution("// a remark"), "starts with #"),
    "not text": ("\0" + RIGHT, "plain text"),
    "async": (solution("yield n"), "plain def"),
    "nested class": ("def f():\n  class Solution: pass", "top level"),
    "two classes": (RIGHT + "class Solution: pass", "Only the last"),
    "method outside": ("class Solution: pass\ndef knightProbability(self): 1", "Indent knight"),
    "prose": ("Note this is my solution\n" + RIGHT, "start it with #"),
    "Java": (
        "class Solution {\n  public double knightProbability(int n) {}\n}",
        "another language",
    ),
    "old raise": (solution("raise ValueError, 'n'"), "Python 2"),
    "has_key": (solution("{}.has_key(1)"), "the in operator"),
    "Queue": (solution("Queue()"), "from queue import Queue"),
    "stdin": (solution(top="n = int(sys.stdin.readline())"), "reading of input"),
    "static with self": (
        RIGHT.replace("    def k", "    @staticmethod\n    def k"),
        "Remove @static",
    ),
    "__init__": (RIGHT + "    def __init__(self, n): pass", "__init__ can take"),
    "percent form": ("class Solution:\n  def solve(self, n): pass", "solve(self, n, x, y, k)"),
    "a closed stdout": (solution("sys.stdout.close()"), "closes or replaces sys.stdout"),
    "all of os": (f"from os import *\nfrom math import *{RIGHT}", "of `from os import *`, import"),
    "an import called open": (f"from os import open{RIGHT}", "import it `as my_open` instead"),
    "an import renamed to open": (
        f"from os import fdopen as open{RIGHT}",
        "import it `as my_open` instead",
    ),
    "a helper called next": (solution("next(1)", "def next(i): pass"), "Give your global `next`"),
    "exit in the method": (solution("exit()"), "Return the answer"),
    "breakpoint": (solution("breakpoint()"), "debug"),
    "no base case": (solution("f()", "def f(): f()"), "base case"),
    "no base case, with a memo": (solution("f(0)", "@cache\ndef f(i): f(i + 1)"), "base case"),
    "no nonlocal": (solution("a = 0\ndef f(): a += 1\nf()"), "add `nonlocal a`"),
    "no nonlocal, two deep": (
        solution("def f():\n  def g(): t = t + 1\n  g()\nt, u = 0, 0\nf()"),
        "t belongs to knightProbability. To change it in g,",
    ),
    "two names with no nonlocal": (
        solution("on, off = 0, 0\ndef f():\n  on += 1\n  off = off + 1\n  own = 1; own += 1\nf()"),
        "on and off belong to knightProbability. To change them in f, add `nonlocal on, off`",
    ),
    "two helpers with no nonlocal": (
        solution("a = b = 0\ndef f(): a += 1\ndef g(): b += 1\nf(); g()"),
        "add `nonlocal a` there. b belongs to knightProbability. To change it in g,",
    ),
    "only a helper class": ("class Point: pass", "Put the code in"),
}


@pytest.mark.parametrize(("source", "cure"), ADVISED.values(), ids=ADVISED)
def test_the_cure_that_the_code_shows(source, cure):
    assert cure in fix_for(judged(source, seconds=30))


def test_recursion_that_k_accounts_for_is_not_called_endless():
    source = solution("sys.setrecursionlimit(180); f(k)", "def f(k): return k and f(k - 1)")
    submission = Submission("f.py", "f.py", source)
    case = Case(Input(3, 200, 0, 0), 0.0)
    result = runner.judge(submission, [case], rules=Rules(seconds=30))
    assert (result.failure.cause[:14], fix_for(result)) == ("RecursionError", "")


@pytest.mark.parametrize("unit", ['\\"', "\\'", '\\"\\"\\"\n'])
def test_a_long_unclosed_string(unit):
    """If the time grew as the square of the length, this would take ten minutes."""
    quote = '"""' if "\n" in unit else unit[-1]
    source = f"{RIGHT}# @lc\nx = {quote}{unit * (200_000 // len(unit))}"
    assert "unterminated" in judged(source, seconds=30).failure.cause


UNADVISED = {
    "two names": solution("total count"),
    "a declaration": solution("int total = 0"),
    "another language in a string": '"""\nclass Solution {\n"""\n#include it\n' + solution("if n"),
    "Python 2 in a string": solution("if '<>' + '10L' + \"print 'a'\""),
    "a leading zero": solution("n = 08"),
    "a variable called long": solution("n = long + 1"),
    "an attribute called cmp": solution("self.cmp"),
    "a method called has_key": solution("self.has_key(1)"),
    "Python 2's words in its own error": solution(
        "raise ValueError(\"'dict' object has no attribute 'has_key'\")"
    ),
    "a variable called stdin": solution("stdin = 'x'; int(stdin)"),
    "input in a string": solution("int('input() from sys.stdin')"),
    "a function called input": solution("int(input())", "def input(): return 'x'"),
    "a helper called solve": solution("def solve(a, b): pass\nsolve(1)"),
    "its own bad call": solution("self.knightProbability(n)"),
    "its own class": solution("Cell()", "class Cell:\n  def __init__(self, r): pass"),
    "an exit on load, which may be a self-test's": RIGHT + "exit(1)",
    "a bad call on load": RIGHT + "Solution().knightProbability(3)",
    "a name from another scope": solution("Queue()", "def f():\n  from queue import Queue"),
    "a lowered recursion limit": solution("sys.setrecursionlimit(50); chance(9, 99, 4, 4)"),
    "a helper's own sum, never started": solution("def f(): a += 1\na = f()"),
    "a helper's own name, not always set": solution("a = 0\ndef f():\n  if not n: a = 1\n  a\nf()"),
    "a name of another helper": solution("def g(): a = 0\ndef f(): a += 1\nf()"),
    "a name of the caller": solution("a = 0\nf()", "def f(): a += 1"),
    "a crash": solution("import ctypes; ctypes.string_at(0)"),
    "unittest": RIGHT + "import unittest; unittest.main()",
    "memory": solution("[0] * 10**12"),
}


@pytest.mark.parametrize("source", UNADVISED.values(), ids=UNADVISED)
def test_no_cure_where_it_would_be_a_guess(source):
    assert fix_for(judged(source, seconds=30)) == ""


WALK = "def walk(i, k): return sum(walk(8 * i + j, k - 1) for j in range(8)) if k else 1"
PRINTS = WALK.replace("return", "return print(i) or")
LOOP = "def spin(i):\n  while not i: pass\n  return spin(i - 1) + spin(i - 1)"
HANGS = {
    "a loop": (solution("while n: n += 1"), "while n: n += 1", ""),
    "a long call to C": (solution("sum(range(10**14))"), "sum(range(", ""),
    "no memo": (solution("walk(0, 99)", WALK), "def walk", ""),
    "no memo, and a print": (solution("walk(0, 99)", PRINTS), "walk", ""),
    "a bare lru_cache": (solution("walk(0, 99)", f"@lru_cache\n{WALK}"), "def walk", "only 128"),
    "a small one": (solution("walk(0, 99)", f"@lru_cache(50)\n{WALK}"), "def walk", "only 50"),
    "a cache with room": (
        solution("spin(5)", f"@lru_cache(99)\n{LOOP}"),
        "while not i",
        "",
    ),
    "a loop on load": (solution(top="while 1: n = 1"), "while 1", ""),
}


@pytest.mark.parametrize(("source", "line", "cure"), HANGS.values(), ids=HANGS)
def test_a_time_out_shows_its_line_and_only_a_cure_that_applies(source, line, cure):
    result = timed_out(source, lambda result: line in "".join(result.failure.traceback))
    assert line in result.failure.traceback[-1]
    assert cure in fix_for(result) if cure else fix_for(result) == ""


def test_a_slow_import_is_called_that(write, monkeypatch, tmp_path):
    write("import time; time.sleep(99)", "slow.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    result = timed_out(solution(top="import slow"), lambda result: result.failure.traceback)
    assert "waiting for an import" in result.failure.cause and "--time-limit" in fix_for(result)


UNGUARDED = """class Solution:
    def {heading}:
        @cache
        def stay(a, b, left):
            if not (0 <= a < N and 0 <= b < N): return 0
            return sum(stay(a + i, b + j, left - 1) for i, j in STEPS) / 8 if left else 1
        {first_line}
        return {answer}
"""


@pytest.mark.parametrize("first_line", ["pass", "[[0] * N][r - 1]", "if K < 0: return 1"])
@pytest.mark.parametrize(
    ("heading", "answer"),
    [
        ("knightProbability(self, N, K, r, c)", "stay(r, c, K)"),
        ("knightProbability(this, N, K, r, c, spare=0)", "stay(r, c, K)"),
        ("solve(self, N, r, c, K)", "int(100 * stay(r, c, K))"),
    ],
)
def test_on_an_invalid_input_the_fix_is_the_opening_check(write, heading, answer, first_line):
    source = CHANCE + UNGUARDED.format(heading=heading, first_line=first_line, answer=answer)
    inputs = "--input", "3 2 0 0\n8 -1 3 3\n3 1 7 0\n0 0 0 0"
    (report,) = cli_json("run", write(source), *inputs, "--strict")
    message = report["failure"]["message"]
    check = re.search(r"(?m)^if K < 0 or .*", message)[0]
    assert "base case" not in message
    mended = source.replace("        @cache\n", f"        {check}\n        @cache\n")
    assert cli_json("run", write(mended), *inputs, "--strict")[0]["verdict"] == "Accepted"


def test_but_not_if_the_method_was_never_reached(write):
    source = RIGHT + "    def __init__(self): 1 / 0\n"
    (report,) = cli_json("run", write(source), "--input", "3 -1 0 0")
    message = report["failure"]["message"]
    assert "ZeroDivisionError" in message and "if k < 0" not in message


@pytest.mark.parametrize(
    "method",
    [
        "def knightProbability(self, *inputs): return 1",
        "def knightProbability(self, n, k, row, *others): return 1",
        "def chance(self, N, K, r, c): return 1\n    knightProbability = chance",
    ],
)
def test_nor_if_the_names_of_its_inputs_are_not_plain_to_see(write, method):
    (report,) = cli_json("run", write(f"class Solution:\n    {method}"), "--input", "3 -1 0 0")
    assert report["verdict"] == "Wrong Answer"
    assert "first line of the method" not in report["failure"]["message"]
