"""A header that submits the file as Python 2 is refused."""

import json

import pytest

from judge.files import UsageError
from judge.tests.support import (
    cli,
    judged,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases")
RIGHT = solution()
EXAMPLE = ("--input", "3 2 0 0")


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
