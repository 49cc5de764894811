"""Only what may fail on LeetCode gets a note."""

import sys

import pytest

from judge.tests.source.plug_ins import marked
from judge.tests.support import (
    cli,
    cli_json,
    judged,
    solution,
)

RIGHT = solution()
GUARD = "if __name__ == '__main__':\n    pass\n"
DOCSTRING = '"""\n:type n: int\n:rtype: float\n"""'
STARTER = RIGHT.replace("class Solution:", "class Solution(object):")
NOTED = {
    "Output Limit": solution("print('x' * 600_000)"),
    "may not have pytest": solution(top="import pytest\nfrom pytest import approx"),
    "may not have iniconfig": solution("import os, iniconfig.exceptions"),
}


@pytest.mark.parametrize("words", NOTED)
def test_what_can_fail_only_on_leetcode_gets_one_note(write, words):
    command = "run", write(NOTED[words]), "--input", "3 2 0 0"
    (report,) = cli_json(*command)
    (note,) = report["notes"]
    assert report["verdict"] == "Accepted" and words in note
    assert f"\n  Note: {note}\n" in cli(*command).stdout and len(note) <= 72


@pytest.mark.parametrize("body", ["pass", DOCSTRING])
@pytest.mark.parametrize("bases", ["(object)", " ( object ) "])
def test_the_python_2_starter_is_known_by_its_class_line(write, bases, body):
    path = write(solution(body).replace("class Solution", f"class Solution{bases}"))
    (report,) = cli_json("run", path, "--input", "3 2 0 0")
    (note,) = report["notes"]
    assert report["verdict"] == "Accepted"
    assert "Python 2 starter" in note and "Python3 in LeetCode's language menu" in note
    shown = cli("run", path, "--input", "3 2 0 0").stdout
    assert f"Note: {note}" in " ".join(shown.split()) and max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    ("line", "module"),
    [
        ("from audioop import add", "audioop"),
        ("from cgitb import reset", "cgitb"),
        ("import lib2to3.pgen2", "lib2to3"),
        ("from typing.re import Pattern", "typing.re"),
    ],
)
def test_a_module_that_has_left_the_standard_library_is_never_accepted_in_silence(line, module):
    result = judged(solution(top=line))
    if sys.version_info < (3, 13):
        assert not result.failure
        assert result.notes == (f"LeetCode may not have {module}. Submit no code that imports it.",)
    else:
        assert result.failure.cause.startswith("ModuleNotFoundError")


@pytest.mark.parametrize("ending", ["exit(0)", "1 / 0", "os._exit(0)", "input()"])
@pytest.mark.parametrize("is_in_the_method", [False, True])
def test_a_package_is_noted_however_the_file_then_fails(write, ending, is_in_the_method):
    code = f"import iniconfig\n{ending}"
    path = write(solution(code) if is_in_the_method else solution(top=code))
    (report,) = cli_json("run", path, "--input", "3 2 0 0", "--brief")
    (note,) = report["notes"]
    assert report["verdict"] == "Runtime Error" and "may not have iniconfig" in note


def test_a_forked_child_can_still_import_a_package():
    top = "if not os.fork():\n  import iniconfig\n  os._exit(0)\nassert os.wait()[1] == 0"
    assert not judged(solution(top=top)).failure


@pytest.mark.parametrize(
    "source",
    [
        solution("print(n, k, row, column)"),
        marked(RIGHT, "from __future__ import annotations\n# @lc id=688 lang=python3", GUARD),
        f'"""\n{GUARD}from __future__ import x\n# @lc lang=python\n"""{RIGHT}',
        RIGHT + GUARD,
        solution(DOCSTRING),
        STARTER.replace("self, n,", "self, n: int,"),
        STARTER.replace("column):", "column) -> float:"),
        f"{STARTER}LIMIT: int = 25",
        f"# @lc app=leetcode id=688 lang=python3{STARTER}",
        f"class Solution(object): pass\nclass Board(object): pass{RIGHT}",
        solution(top="import numpy, fractions\nfrom os.path import join"),
        solution("if n > 99: import pytest", "try: import absent\nexcept ImportError: pass"),
        marked(RIGHT, "import pytest"),
    ],
    ids=[
        "light prints",
        "outside the markers",
        "in a string",
        "a harmless block",
        "the starter's docstring alone",
        "the starter with a hinted argument",
        "the starter with a hinted result",
        "the starter with a hinted variable",
        "the starter with a header",
        "other classes that name object",
        "imports that LeetCode has",
        "imports that did not load",
        "an import outside the markers",
    ],
)
def test_a_clean_file_gets_no_note(write, source):
    assert cli_json("run", write(source), "--input", "3 2 0 0")[0]["notes"] == []
