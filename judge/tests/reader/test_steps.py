"""The step that ends a refusal is safe to follow."""

import pytest

from judge import reader
from judge.tests.reader.helpers import inputs_of, refusal
from judge.tests.support import cli

RENAME = "rename"
COMMENT = "start it with #"
DELETE = "delete the text above or below it"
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


@pytest.mark.parametrize(
    "cases", ['[{"n": 3, "k": 2, "row": 0, "column": 0}]', "[\n[3, 2, 0, 0]\n]"]
)
@pytest.mark.parametrize(
    "around",
    [
        "// my cases\n{}",
        "# my cases\n{}",
        "// n k row column\n{}",
        "/* from my own runner */\n\n{}",
        "These are the cases that I tried:\n{}",
        "[688. Knight](notes.md)\n{}",
        "~~~json\n{}\n~~~",
        "Mine:\n```json\n{}\n```\nThat is all.",
        "{}\n// the end",
    ],
)
def test_text_around_json_is_to_be_deleted_and_that_settles_it(around, cases):
    error = refusal(texts=[around.format(cases)])
    assert error.endswith(DELETE) and not any(step in error for step in (COMMENT, RENAME, HOW))
    assert inputs_of(reader.parse(cases, "file")) == [(3, 2, 0, 0)]


@pytest.mark.parametrize(
    "above", ["// n x y k", "// also 8 1 0 0", "// n = 8, k = 1, r = 0, c = 0"]
)
def test_but_not_if_that_would_lose_a_case_or_its_order(above):
    error = refusal(texts=[f"{above}\n[[3, 0, 0, 2], [3, 1, 1, 1]]"])
    assert HOW in error and not any(step in error for step in (COMMENT, RENAME, DELETE))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["Größe;Zeile;Spalte;Züge\n8;2;3;4", "Fälle\nsize,moves,a,b\n8,2,3,4", "n für x k\n8 2 3 4"],
)
def test_a_table_with_other_headings_gets_that_one_step(write, text, encoding):
    assert refusal(write(text.encode(encoding), "cases.csv")).endswith("rename those")


def test_a_line_that_may_be_headings_or_a_sentence_gets_a_step_for_each():
    error = refusal(texts=["These are my cases\n3 2 0 0"])
    assert RENAME in error and HOW in error


def test_a_file_that_is_not_utf_8_keeps_the_step_for_its_line(write):
    error = refusal(write("3 2 0 0\nschön".encode("cp1252"), "cases.txt"))
    assert COMMENT in error and "not UTF-8" in error and HOW not in error


def test_three_numbers_make_a_row_even_among_more_words():
    assert COMMENT not in refusal(texts=["3 2 0 0\nfrom the corner of the board 8 1 0"])


@pytest.mark.parametrize("row", ["8 1 0 -> 0.25", "8 1 0 O", "8 1 0"])
@pytest.mark.parametrize("lead_in", ["input:", "Input :", "test case:"])
def test_a_header_is_no_input_label_so_a_mistyped_row_is_refused(lead_in, row):
    rows = f"n k row column\n3 2 0 0 -> 0.0625\n{row}"
    error = refusal(texts=[f"# {lead_in} {rows}"])
    assert "line 3: " in error and error == refusal(texts=[f"# {rows}"])
