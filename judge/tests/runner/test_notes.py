"""Only what may fail on LeetCode gets a note."""

import pytest

from judge.tests.source.plug_ins import marked
from judge.tests.support import (
    cli,
    cli_json,
    solution,
)

RIGHT = solution()
GUARD = "if __name__ == '__main__':\n    pass\n"
STARTER = '"""\n:type n: int\n:rtype: float\n"""'
NOTED = {
    "Output Limit": solution("print('x' * 600_000)"),
    "judged as Python3": solution(STARTER),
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


@pytest.mark.parametrize(
    "source",
    [
        solution("print(n, k, row, column)"),
        marked(RIGHT, "from __future__ import annotations\n# @lc id=688 lang=python3", GUARD),
        f'"""\n{GUARD}from __future__ import x\n# @lc lang=python\n"""{RIGHT}',
        RIGHT + GUARD,
        solution(STARTER).replace("self, n,", "self, n: int,"),
        "# @lc app=leetcode id=688 lang=python3" + solution(STARTER),
        solution(top="import numpy, fractions\nfrom os.path import join"),
        solution("if n > 99: import pytest", "try: import absent\nexcept ImportError: pass"),
        marked(RIGHT, "import pytest"),
    ],
    ids=[
        "light prints",
        "outside the markers",
        "in a string",
        "a harmless block",
        "a docstring and hints",
        "a docstring and a header",
        "imports that LeetCode has",
        "imports that did not load",
        "an import outside the markers",
    ],
)
def test_a_clean_file_gets_no_note(write, source):
    assert cli_json("run", write(source), "--input", "3 2 0 0")[0]["notes"] == []
