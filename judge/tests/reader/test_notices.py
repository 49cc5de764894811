"""A run says, in one line for each file, which rows were put in order and which were left out."""

import json
from pathlib import Path

import pytest

from judge.tests.support import cli

REORDERED = "rows are read as 'n row column k' under the comment on"
LEFT_OUT = "a total or a mean is left out on"
TABLE = "name,n,k,row,column\na,3,2,0,0\nb,8,1,0,0\n"


def run(*arguments):
    return cli("run", "solutions/packed.py", *arguments)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# Mine\n# n x y k\n3 0 0 2\n8 0 0 1", f"{REORDERED} line 2"),
        ("# n x y k\n3;0;0;2\n# n, x, y, k\n8;0;0;1", f"{REORDERED} lines 1 and 3"),
        ("# label, n, x, y, k\na, 3, 0, 0, 2\nb, 8, 0, 0, 1", f"{REORDERED} line 1"),
        ("Notes\nInput: 3 2 0 0\n# n x y k\n8 0 0 1", f"{REORDERED} line 3"),
        (
            "n,x,y,k\n3,0,0,2\n# n k row column\n8,1,0,0",
            "rows are read as 'n k row column' under the comment on line 3",
        ),
        (f"{TABLE}Total,11,3,0,0\nMean,6,2,0,0\nSum,,,,2", f"{LEFT_OUT} lines 4, 5 and 6"),
        (
            "name,n,k,r,c\na,3,2,0,0\n# n x y k\nb,8,0,0,1\nTotal,11,0,0,3",
            f"{REORDERED} line 3; {LEFT_OUT} line 5",
        ),
    ],
)
def test_one_line_gives_the_order_and_the_lines_and_nothing_else_changes(write, text, said):
    path = write(text, "cases.txt")
    finished = run("--json", "--cases", path)
    assert (finished.returncode, finished.stderr) == (0, f"judge: {path}: {said}\n")
    (solution,) = json.loads(finished.stdout)["solutions"]
    assert (solution["passed"], solution["notes"]) == (2, [])


@pytest.mark.parametrize(
    "text",
    [
        "3 2 0 0  # a remark",
        "# n k row column\n3 2 0 0",
        "k,n,r,c\n2,3,0,0",
        "#,k,n,r,c\n1,2,3,0,0",
        "# n x y k\nn = 3, k = 2, row = 0, column = 0",
        f"{TABLE}total,9,1,0,0",
    ],
)
def test_a_plain_file_gets_no_line(text):
    finished = run("--input", text)
    assert (finished.returncode, finished.stderr) == (0, "")


def test_every_file_gets_its_line_however_many_there_are(write):
    paths = [write("# n x y k\n3 0 0 2", f"{number}.txt") for number in range(6)]
    lines = run("--cases", str(Path(paths[0]).parent)).stderr.splitlines()
    assert lines == [f"judge: {path}: {REORDERED} line 1" for path in paths]


def test_a_long_list_of_lines_ends_in_a_count():
    assert run("--input", TABLE + "Total,11,3,0,0\n" * 30).stderr.endswith("23 and 10 more\n")


def test_answer_says_so_too():
    assert REORDERED in cli("answer", "# n x y k\n3 0 0 2").stderr
