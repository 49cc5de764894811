"""The step that ends a refusal is safe to follow."""

import pytest

from judge import reader
from judge.tests.reader.helpers import inputs_of, refusal
from judge.tests.support import cli

RENAME = "rename"
COMMENT = "start it with #"
HOW = "3 2 0 0 (n, k, row, column) on a line of its own, or after Input:"


@pytest.mark.parametrize("delimiter", ";,\t ")
@pytest.mark.parametrize(
    "headings",
    [
        "n;Zeile;Spalte;k",
        "Größe;Zeile;Spalte;Züge",
        "棋盘;行;列;步数",
        "Column1;Column2;Column3;Column4",
        "1st;2nd;3rd;4th",
        "n=size;x=Zeile;y=Spalte;k=moves",
        "size of the board;first row;first column;number of moves",
    ],
)
@pytest.mark.parametrize("above", ["", "3;2;0;0\n", "n;k;row;column\n3;2;0;0\n"])
@pytest.mark.parametrize("gap", ["", "\n\n", "# mine\n"])
def test_headings_are_to_be_renamed_and_that_settles_it(above, headings, gap, delimiter):
    text = f"{above}{headings}\n{gap}8;2;3;4\n5;1;2;3".replace(";", delimiter)
    error = refusal(texts=[text])
    assert f"line {len(above.splitlines()) + 1}: " in error
    assert RENAME in error and COMMENT not in error
    renamed = text.replace(headings.replace(";", delimiter), delimiter.join("nrck"))
    assert inputs_of(reader.parse(renamed, "file"))[-2:] == [(8, 4, 2, 3), (5, 3, 1, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Brett;Start;;Züge\n8;2;3;4",
        "n;Zeile;Spalte;k\n(Einheit)\n8;2;3;4",
        "n Zeile Spalte k\n8\n2\n3\n4",
        "Fall;n;Zeile;Spalte;k\na;8;2;3;4",
    ],
)
def test_and_so_are_those_that_do_not_stand_squarely_above_a_row(text):
    error = refusal(texts=[text])
    assert RENAME in error and COMMENT not in error


def test_a_line_above_json_objects_is_not_taken_for_headings():
    assert RENAME not in refusal(texts=['// from my own runner\n[{"input": [3, 2, 0, 0]}]'])


@pytest.mark.parametrize(
    "line",
    [
        "[",
        "],",
        "{",
        '"tests": [',
        '  "n": 8,',
        '{"name": "a corner of the board", "n": 8, "k": 1, "row": 0, "column": 0}',
        "assert Solution().knightProbability(8, 1, 0, 0) == pytest.approx(answer)",
        "word " * 300 + "8 1 0 0",
        "8-1-0-0",
        "n: 8",
        "- size: 8",
    ],
    ids=lambda line: line[:20],
)
@pytest.mark.parametrize("above", ["3 2 0 0", "n;k;r;c\n3;2;0;0"])
def test_json_and_the_numbers_of_a_case_are_never_to_be_a_comment(above, line):
    assert COMMENT not in refusal(texts=[f"{above}\n{line}"])


@pytest.mark.parametrize(
    "text",
    [
        "[(3, 2, 0, 0), (8, 1, 0, 0)]",
        "[{'n': 3, 'k': 2, 'row': 0, 'column': 0}]",
        "cases = [(3, 2, 0, 0)]",
        "(3, 2, 0, 0), (8, 1, 0, 0)",
        "- n: 3\n  k: 2\n  row: 0\n  column: 0",
        "input:\n  n: 3\n  k: 2\n  row: 0\n  column: 0",
        "Input: a board\nTry f(3, 2, 0, 0).",
        "Input: a board",
    ],
)
def test_an_unknown_form_is_told_how_to_write_a_case(write, text):
    finished = cli("run", "solutions/packed.py", "--cases", write(text, "cases.txt"))
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 2 and HOW in line and COMMENT not in line


@pytest.mark.parametrize(
    "top", ["[688. Knight](notes.md)", "See the page on knights", "688. Knight", "Notes"]
)
def test_so_is_a_page_of_notes_and_that_settles_it(top):
    assert HOW in refusal(texts=[f"{top}\nI tried:\n3 2 0 0"])
    assert inputs_of(reader.parse(f"{top}\nI tried:\nInput: 3 2 0 0", "file")) == [(3, 2, 0, 0)]


@pytest.mark.parametrize(
    "text", ["101 1 0 0\n3 2 0 0", "n = 3, k = 1001, r = 0, c = 0", "[[3, 2, 0, 0],]"]
)
def test_a_fault_in_a_known_form_gets_only_its_cause(text):
    assert ". " not in refusal(texts=[text])
