"""Arrows, bullets and a Markdown rule of single hyphens."""

import pytest

from judge import reader
from judge.tests.reader.helpers import inputs_of, refusal
from judge.tests.support import cli_json

NAMED = "n = 8, k = 1, row = 0, column = 0"
EXAMPLE = "Input: 3 2 0 0\nOutput: 0.0625\n"
each_arrow = pytest.mark.parametrize("arrow", ["->", " -> ", "=>", " => ", "→", "\t→ "])


def read(text):
    """The cases with their stated answers. There must be no doubt."""
    warnings = []
    cases = reader.parse(text, "file", on_warning=warnings.append)
    assert not any(isinstance(warning, reader.Doubt) for warning in warnings)
    return [(*case.input, case.expected) for case in cases]


@each_arrow
@pytest.mark.parametrize("inputs", ["8,1,0,0", "8 1 0 0", "(8, 1, 0, 0)", NAMED, "N=8 K=1 x=0 y=0"])
@pytest.mark.parametrize("start", ["", "- ", "  * ", "2. ", "Input: "])
@pytest.mark.parametrize("above", ["3 2 0 0 0.0625\n", EXAMPLE, f"Notes\n{EXAMPLE}And:\n"])
def test_an_arrow_may_stand_before_the_answer(above, start, inputs, arrow):
    text = f"{above}{start}{inputs}{arrow}0.25  # one move"
    assert read(text) == [(3, 2, 0, 0, 0.0625), (8, 1, 0, 0, 0.25)]


@pytest.mark.parametrize(
    "text",
    [
        "# n x y k\n8 0 0 1 -> 0.25",
        "# n x y k -> expected\n- 8, 0, 0, 1 -> 0.25,",
        "n = 8, k = 1\nrow = 0, column = 0 -> 0.25",
        "Notes\n**Input:** `8, 1, 0, 0` → `0.25`.",
        "<p>Input: 8 1 0 0 -&gt; 0.25</p>",
    ],
)
def test_an_arrow_goes_with_the_other_forms(text):
    assert read(text) == [(8, 1, 0, 0, 0.25)]


def test_what_follows_an_arrow_is_never_an_input():
    assert read("1 1 0 0 -> 0\n2 8 1 0 -> 0") == [(1, 1, 0, 0, 0), (2, 8, 1, 0, 0)]


@each_arrow
@pytest.mark.parametrize(
    "text",
    [
        "(1, 2){}(0, 0)",
        "1 2{}0 0",
        "3,2,0{}0",
        "3{}2,0,0",
        "3 2 0 0{}",
        "3 2 0 0{}8 1 0 0",
        "3 2 0 0 0.0625{}0.0625",
        "n = 3, k = 2{}row = 0, column = 0",
        "n = 3, k = 2, row = 0{}0",
        "n = 3, k = 2, row = 0, column = 0, expected = 0.0625{}0.0625",
    ],
)
def test_an_arrow_anywhere_else_is_refused(text, arrow):
    assert refusal(texts=[text.format(arrow)]).startswith("--input, line 1: ")


@pytest.mark.parametrize("text", ["8,1,0,0→0.5", f"- {NAMED} => 0.5", f"{EXAMPLE}8 1 0 0 -> 0.5"])
def test_the_answer_after_an_arrow_is_checked(text):
    assert "expected 0.5 is wrong" in refusal(texts=[text])


@pytest.mark.parametrize("line", ["8 1 0 0 -> 2", f"{NAMED} -> 2", f"{NAMED} -> two moves"])
def test_in_notes_an_arrow_to_something_else_is_prose(line):
    warnings = []
    cases = reader.parse(f"{EXAMPLE}{line}", "file", on_warning=warnings.append)
    assert inputs_of(cases) == [(3, 2, 0, 0)]
    assert [warning.place for warning in warnings] == ["file, line 3"]


@pytest.mark.parametrize(
    "line", ["3,2,0,0 -> 0.0625", "n = 3, k = 2\nrow = 0, column = 0 -> 0.0625", "- 2 1 -1 -2"]
)
@pytest.mark.parametrize("case", ["Input: 3 2 0 0", "# Input\n3 2 0 0"])
def test_and_so_is_a_repeated_case_or_a_list_of_moves(case, line):
    assert read(f"{case}\n{line}") == read(f"{line}\n{case}") == [(3, 2, 0, 0, None)]


def test_with_no_labels_a_repeated_case_is_a_case():
    assert read("3 2 0 0\n- 3 2 0 0 -> 0.5") == [(3, 2, 0, 0, None), (3, 2, 0, 0, 0.5)]


@pytest.mark.parametrize("bullet", ["- ", "* ", "  -   "])
@pytest.mark.parametrize(
    "case", ["8 1 0 0", "(8, 1, 0, 0),", "8 1 0 0 0.25", "-8 1 0 0", "1 1 0 0 0", "1 2 3 4", NAMED]
)
@pytest.mark.parametrize("header", ["", "# n x y k\n"])
def test_a_bullet_is_as_good_as_a_number(header, case, bullet):
    numbered = read(f"{header}1. {case}\n2. 3 2 0 0")
    assert len(numbered) == 2 and read(f"{header}{bullet}{case}\n{bullet}3 2 0 0") == numbered


@pytest.mark.parametrize("header", ["", "# id n k row column\n"])
def test_row_numbers_after_bullets_are_no_inputs(header):
    assert read(f"{header}- 1,3,2,0,0\n- 2,8,1,0,0") == [(3, 2, 0, 0, None), (8, 1, 0, 0, None)]


def test_a_minus_sign_is_no_bullet():
    assert read("-3 2 0 0") == [(-3, 2, 0, 0, None)]
    assert "line 1: " in refusal(texts=["- 3\n2\n0\n0"])


@pytest.mark.parametrize("rule", ["|-|-|-|-|", "| - | -: | :- | :-: |", "- | - | --- | ---"])
def test_a_markdown_rule_may_have_single_hyphens(write, rule):
    table = f"| n | k | row | column |\n{rule}\n| 3 | 2 | 0 | 0 |\n| 8 | 1 | 0 | 0 |"
    if not rule.startswith("|"):
        table = "\n".join(line.strip("| ") for line in table.split("\n"))
    assert read(table) == [(3, 2, 0, 0, None), (8, 1, 0, 0, None)]
    (report,) = cli_json("run", "solutions/packed.py", "--cases", write(table, "cases.md"))
    assert report["passed"] == 2


def test_a_hyphen_among_numbers_is_still_a_fault():
    assert "line 3: k must be" in refusal(texts=["|n|k|r|c|\n|-|-|-|-|\n|3|-|0|0|"])
