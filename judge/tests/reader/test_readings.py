"""Ordinary files give just their cases, or are refused. Prose that may be a case is named."""

import re
import tracemalloc
from contextlib import suppress

import pytest

from judge import reader
from judge.files import UsageError
from judge.reader import fields, steps
from judge.tests.support import cli, solution

TWO_CASES = [(3, 2, 0, 0), (8, 1, 0, 0)]
ONE, TWO = "Input: 3 2 0 0\nOutput: 0.0625\n", "Input: 8 1 0 0\nOutput: 0.25\n"
TABLE = "| n | k | row | column |\n|---|---|---|---|\n| 3 | 2 | 0 | 0 |\n| 8 | 1 | 0 | 0 |\n"
GRID = "2 3 3 2\n3 4 4 3\n3 4 4 3\n2 3 3 2\n"
WORD = """<html><head><meta http-equiv=Content-Type content="text/html; charset=windows-1252">
<!--[if gte mso 9]><xml><o:Pages>9</o:Pages><o:Words>1</o:Words><o:A>0</o:A><o:B>0</o:B></xml>
<![endif]--></head><p class=MsoListParagraph><![if !supportLists]>1.\xa0<![endif]><b><span
lang=EN-US>Input:</span></b> n = 3, k = 2, row =
0, column = 0<o:p></o:p></p>
<p class=MsoNormal>Input:<span style='mso-spacerun:yes'>\xa0 </span>8 1 0 0<o:p>&nbsp;</o:p></p>"""


def read(write, content):
    warnings = []
    cases, _ = reader.read_all([write(content, "f.txt")], [], on_warning=warnings.append)
    doubts = [warning for warning in warnings if isinstance(warning, reader.Doubt)]
    return [case.input for case in cases], [int(doubt.place.split()[-1]) for doubt in doubts]


CLEAR = {
    "# column": "#,n,k,row,column\n1,3,2,0,0\n2,8,1,0,0",
    "# column, reordered": "Mine\n#\tk\tn\tr\tc\n7\t2\t3\t0\t0\n9\t1\t8\t0\t0",
    "# column, by spaces": "# n k row column\n1 3 2 0 0\n2 8 1 0 0",
    "# column, with points": "#,n,k,r,c\n1.0,3.0,2.0,0.0,0.0\n2.0,8.0,1.0,0.0,0.0",
    "no # column, by the first row": "#,n,k,row,column\n3,2,0,0\n8,1,0,0,0.25",
    "#id column": "#id,n,k,row,column,expected\n1,3,2,0,0,\n2,8,1,0,0,0.25",
    "pandas": ",n,k,row,column\n0,3,2,0,0\n1,8,1,0,0",
    "pandas, with tabs": "\tk\tn\tr\tc\texpected\n7\t2\t3\t0\t0\t0.0625\n9\t1\t8\t0\t0\t",
    "pandas, with labels": '"";"n";"k";"r";"c"\n"first";3;2;0;0\n"second";8;1;0;0',
    "pandas, in Markdown": "|  | n | k | r | c |\n|--:|--|--|--|--|\n| 0 |3|2|0|0|\n| 1 |8|1|0|0|",
    "headings in backticks": re.sub("[a-z]+", r"`\g<0>`", TABLE),
    "cells in backticks": "`id`,`k`,`n`,`r`,`c`,`answer`\n1,`2`,`3`,0,0,`0.0625`\n2,1,8,0,0,",
    "a wrapped word": 'name,n,k,r,c\na,3,2,0,0\nb,8,1,0,0\n"Sub\ntotal",11,3,0,0',
    "a name on two lines": 'name,n,k,r,c\n"a\nb",3,2,0,0\nc,8,"1\n",0,0',
    "the usual order in a comment": "# N K x y\n3 2 0 0\n# for n by n, k moves\n8 1 0 0",
    "numbered list": "1. 3 2 0 0\n2. 8 1 0 0 0.25",
    "numbered list in notes": "Input: two boards\n1) 3, 2, 0, 0\n2) (8, 1, 0, 0)",
    "Total": "name,n,k,row,column\na,3,2,0,0\nb,8,1,0,0\nTotal,11,3,0,0",
    "Total of one column": "n;k;r;c;expected\n3;2;0;0;\n8;1;0;0;\nTOTAL:;;;;0,3125",
    "Average": "n,k,r,c,notes\n3,2,0,0,\n8,1,0,0,\n5.5,1.5,0,0,Average",
    "commented out": f"Notes\n{ONE}# Input: 8 30 6 4\n# Output: 0.00019\n{TWO}",
    "half commented out": f"Notes\n{ONE}# Input: 8 30 6 4\nOutput: 0.00019\n{TWO}",
    "commented out, on several lines": f"Notes\n{ONE}# Input:\n# 8 30 6 4\n# Output:\n# 0\n{TWO}",
    "repeated earlier": f"Try '8\\n1\\n0\\n0' last.\n{ONE}{TWO}",
    "repeated later": f'{ONE}{TWO}As with 3 2 0 0, 8 1 0 0.\nOr {{"n": 8, "k": 1, "row": 0}}.',
    "after a table": f"# Cases\n\n{TABLE}\nSo |dr| + |dc| = 3.\n\n| a | b |\n|-|-|\n| 1 | 2 |",
    "comments among rows": 'name,n,k,r,c\na,3,2,0,0\n# "b,8,30,6,4\n#2,8,1,0,0',
    "a row commented out": "n,k,r,c\n3,2,0,0\n#8,30,6,4\n8,1,0,0",
    "Word": WORD.encode(),
    "GBK prose": f"{ONE}Explanation: 有2步。\n从 (1,2) 出发\n{TWO}".encode("gbk"),
    "GBK names": "name,n,k,r,c\n例1,3,2,0,0\n例2,8,1,0,0".encode("gbk"),
    "Latin-1 prose": f"Après 2\n{ONE}{TWO}".encode("latin-1"),
    "row numbers": "1,3,2,0,0\n2,8,1,0,0",
    "row numbers from 0, with a gap": "0;3;2;0;0\n5;8;1;0;0",
    "row numbers in quotes": '"1","3","2","0","0"\n"2","8","1","0","0"',
    "row numbers under a comment": "# n k row column\n1;3;2;0;0\n2;8;1;0;0",
    "row numbers, by a header": "# id n k row column\n9 3 2 0 0\n7 8 1 0 0",
    "row numbers and another order": "# n x y k\n1 3 0 0 2\n2 8 0 0 1",
    "one row is numbered": "1 3 2 0 0\n8 1 0 0",
    "counted headings": "# Mine\n1,2,3,4\n3,2,0,0\n8,1,0,0",
    "counted headings, as floats": "0.0,1.0,2.0,3.0,\n3,2,0,0,\n8,1,0,0,",
    "counted headings, with answers": "0\t1\t2\t3\t4\n3\t2\t0\t0\t0.0625\n8\t1\t0\t0",
    "another order in a comment": "# n x y k\n\n3 0 0 2 0.0625\n(8, 0, 0, 1),",
    "another order, one to a line": "# k n r c\n2\n3\n0\n0\n1\n8\n0\n0",
    "another order, with semicolons": "# n, x, y, k\n3;0;0;2;0,0625\n8;0;0;1",
    "another order, after a lead-in": "3,2,0,0\n#Order: (N, row, col, K), answer\n8,0,0,1",
    "another order, in notes": f"Notes\n{ONE}# k, n, r, c\n1 8 0 0",
    "another order, above no row": f"# dfs(r, c, k, n)\nIt recurs.\n{ONE}{TWO}",
    "other words in the usual order": "# size, moves, row, col\n3 2 0 0\n8 1 0 0",
    "a comment of four words": "# two small easy boards\n3 2 0 0\n8 1 0 0",
    "totals in German": "case,n,k,r,c\na,3,2,0,0\nb,8,1,0,0\nSumme,11,3,0,0\n,,,,",
    "totals in Chinese": "#,n,k,r,c,answer\n1,3,2,0,0,0.0625\n2,8,1,0,0,0.25\n合计,11,3,0,0,0.31",
    "totals in place of n": "n;k;r;c\n3;2;0;0\n8;1;0;0\nTotaal;3;0;0",
    "totals in bold": f"{TABLE}| **Total** | **3** | **0** | **0** |",
    "only called total": "name,n,k,r,c\na,3,2,0,0\ntotal,8,1,0,0",
    "a case in a heading": "Input: 3 2 0 0\n## Input: 8 1 0 0",
    "a case in a heading, then text": "Input: 3 2 0 0\n## Input: 8 1 0 0\nThe end.",
    "cases in other headings": "## Test case 1: 3 2 0 0\n### **Input:** 8 1 0 0\n## Output: 0.25",
    "points throughout": "n,k,r,c\n3.0,2.0,0.0,0.0\n8.000,1.000,0.000,0.000",
    "points in JSON": "[[3, 2, 0, 0], [8, 1.000, 0, 0]]",
    "numbered labels": "Test case 1: 3 2 0 0\nInput #2:\n8\n1\n0\n0\nOutput 2: 0.25",
    "numbered titles": f"Test case 1:\n{ONE}Test case 2: 8 by 8\n{TWO}",
    "glued labels": "Input: 3 2 0 0Output:\n0.0625Example 2:Input: 8 1 0 0Output: 0.25Explanation:",
}


@pytest.mark.parametrize("content", CLEAR.values(), ids=CLEAR)
def test_read_with_no_warning(write, content):
    assert read(write, content) == (TWO_CASES, [])


DOUBTFUL = {
    "a grid in notes": (f"Notes\n{ONE}Moves:\n```\n{GRID}```\n{TWO}", 6),
    "a grid in an Explanation": (f"{ONE}Explanation: moves\n{GRID}{TWO}", 4),
    "a wider grid": (f"Notes\n{ONE}2 3 4 4 3 2\n3 4 6 6 4 3\n{TWO}", 4),
    "an invalid input, one to a line": (f"Notes\n{ONE}Or:\n3\n-1\n0\n0\n8\n1\n0\n0", 5),
    "three numbers": (f"Notes\n{ONE}8 30 6\n{TWO}", 4),
    "numbers in an Explanation": (f"{ONE}Explanation: left: 8, 4, 2, 1.\n{TWO}", 3),
    "after a fraction": (f"Notes\n{ONE}It is 0.5, 8, 30, 6, 4.\n{TWO}", 4),
    "above a header": ("8\n30\n6\n4\n\nn,k,r,c\n3,2,0,0\n8,1,0,0", 1),
    "below a table": (f"{TABLE}\nAlso 8 30 6 4.", 6),
    "in a remark": ("n,k,r,c,notes\n3,2,0,0,and 8 30 6 4\n8,1,0,0,", 2),
    "commented values": (f"Notes\n{ONE}n = 8  // size\nk = 30  // moves\nr = 6\nc = 4\n{TWO}", 4),
    "commented numbers": (f"Notes\n{ONE}8 // n\n30 // k\n6 // row\n4 // column\n{TWO}", 4),
    "in a last Stdout": (f"{ONE}Input: 8 1 0 0\nExpected: 0.25\nStdout:\n8 30 6 4", 6),
    "across two blocks": (ONE + TWO + "Text\n" * 998 + "n: 8\nk: 30\nr: 6\nc: 4", 1003),
}


@pytest.mark.parametrize(("content", "line"), DOUBTFUL.values(), ids=DOUBTFUL)
def test_read_with_a_warning_that_gives_the_line(write, content, line):
    assert read(write, content) == (TWO_CASES, [line])


def one_to_a_line(numbers):
    return "\n".join(numbers.split())


FOUR_WITH_ANSWERS = one_to_a_line("1 0 0 0 1  2 1 0 0 0  3 1 1 1 0  8 0 3 3 1")
FIVE_WITHOUT = one_to_a_line("3 2 0 0  8 1 0 0  4 1 1 1  5 1 2 2  6 1 0 0")


@pytest.mark.parametrize(
    ("content", "inputs"),
    [
        ("2 8 1 0 0", ["2 8 1 0"]),
        ("3 2 5 5 0", ["3 2 5 5"]),
        ("1 0 0 0 1\n3 1 1 1 0", ["1 0 0 0", "3 1 1 1"]),
        ("1 3 2 0 0\n3 -1 0 0", ["3 2 0 0", "3 -1 0 0"]),
        ("1 1 0 0 0\n8 1 0 0 0.25", ["1 1 0 0", "8 1 0 0"]),
        ("# n k row column expected\n1 1 0 0 0", ["1 1 0 0"]),
        ("# id n k row column\n1 1 0 0 0", ["1 0 0 0"]),
        (FOUR_WITH_ANSWERS, ["1 0 0 0", "2 1 0 0", "3 1 1 1", "8 0 3 3"]),
        (FIVE_WITHOUT, ["3 2 0 0", "8 1 0 0", "4 1 1 1", "5 1 2 2", "6 1 0 0"]),
        (
            "# n k row column\n" + FIVE_WITHOUT.replace("6", "-6"),
            ["3 2 0 0", "8 1 0 0", "4 1 1 1", "5 1 2 2", "-6 1 0 0"],
        ),
        ("name,n,k,r,c\na,3,2,0,0\nagain,3,2,0,0", ["3 2 0 0"] * 2),
        (
            "name,n,k,r,c\na,3,2,0,0\nb,5,1,0,0\nc,8,3,0,0\nd,1,0,0,0",
            ["3 2 0 0", "5 1 0 0", "8 3 0 0", "1 0 0 0"],
        ),
    ],
)
def test_the_one_reading_that_is_sound_is_taken(write, content, inputs):
    assert read(write, content) == ([tuple(map(int, each.split())) for each in inputs], [])


def test_row_numbers_may_go_past_the_limit_on_n(write):
    rows = "".join(f"{number},3,2,0,0\n" for number in range(200))
    assert read(write, rows) == ([(3, 2, 0, 0)] * 200, [])


BOTH_READINGS = "a row number and a case, or a case and its answer, and"
REFUSED = {
    "both fit": ("1 1 0 0 0", f"{BOTH_READINGS} both fit; add a header"),
    "neither fits": ("1 3 2 5 5", f"{BOTH_READINGS} neither fits"),
    "once for the whole file": ("1 3 2 0 0\n2 0 0 0 1", "neither fits"),
    "lone numbers": (FIVE_WITHOUT.replace("6", "-6"), "of four lines, or cases and answers"),
    "another order, amid words": (
        "3,2,0,0\n#Order: solve(N, row, col, K), answer\n8,0,0,1",
        "Write a header under it",
    ),
    "a case or a total": ("name,n,k,r,c\na,3,2,0,0\nb,8,1,0,0\nc,11,3,0,0", "If it is a case"),
    "other words": ("# size, row, col, moves\n8, 2, 1, 3", "A table needs the headings"),
    "other words, by spaces": ("# board start_x start_y steps\n8;2;1;3", "another order"),
    "a typo in a row called sum": ("case,n,k,r,c\na,3,2,0,0\nsum,8,1,O,0", "not 'O'"),
    "a typo in a true sum": ("case,n,k,r,c\na,3,2,0,0\nb,8,1,0,0\nsum,11,3,O,0", "not 'O'"),
    "a thousands mark": ("n;k;r;c\n8;1.000;0;0", "k may be 1 or 1000"),
    "a thousands mark in text": ("n = 8, k = 1.000, r = 0, c = 0", "k may be 1 or 1000"),
    "GBK labels": ("输入\uff1a3 2 0 0\n输出: 0.0625".encode("gbk"), "not UTF-8"),
    "some GBK labels": (f"{ONE}输入\uff1a8\uff0c1\uff0c0\uff0c0".encode("gbk"), "iconv -f"),
    "a GBK answer": ("Input: 3 2 0 0\n输出\uff1a0.5".encode("gbk"), "not UTF-8"),
    "Word's own encoding": (WORD.encode("cp1252"), "not UTF-8"),
}


@pytest.mark.parametrize(("content", "words"), REFUSED.values(), ids=REFUSED)
def test_refused_in_one_line_that_names_the_cause(write, content, words):
    finished = judged_on(write, content)
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 2 and words in line


def test_a_few_warnings_go_to_stderr_and_the_run_goes_on(write):
    notes = "".join(f"Explanation: see 9, {k}, 0, 0.\n{ONE}" for k in range(50))
    finished = cli("run", write(solution()), "--cases", write(ONE + notes, "f.txt"))
    warnings = finished.stderr.splitlines()
    assert finished.returncode == 0 and " 51/51 " in finished.stdout
    assert [line.split("f.txt, ")[1].split(":")[0] for line in warnings] == [
        f"line {number}" for number in (3, 6, 9, 12)
    ]
    assert "'9, 0, 0, 0' may be a case" in warnings[0] and "more like that" in warnings[3]


def test_answer_warns_too():
    assert "may be a case" in cli("answer", f"{ONE}Explanation: or 9 1 0 0").stderr


NOTES = "Notes\nInput: 3 2 0 0\n"


@pytest.mark.parametrize(
    ("start", "unit"),
    [
        ("", "12 "),
        ("", "n=12, "),
        ("[", "12,"),
        ('{"a": [', "{},"),
        ("n,k,r,c\n", "12,"),
        (NOTES, "12 "),
        (NOTES, "ab*  "),
        (f"{NOTES}<script>", "ab "),
        (f"{NOTES}Explanation: ", "12, "),
    ],
)
def test_one_huge_line_takes_a_few_copies_of_itself_at_most(start, unit):
    """The most is about 20, where json or re makes a string of every three bytes."""
    size = 2_000_000 if start[:1] in ("[", "{") else 300_000
    text = start + unit * (size // len(unit))
    reader.parse(NOTES, "to import the forms")
    tracemalloc.start()
    try:
        with suppress(UsageError):
            reader.parse(text, "huge")
        assert tracemalloc.get_traced_memory()[1] < 24 * size
    finally:
        tracemalloc.stop()


def judged_on(write, content, name="cases.csv"):
    return cli("run", "solutions/packed.py", "--cases", write(content, name))


@pytest.mark.parametrize(
    "table",
    [
        "Board size,Moves,Start row,Start column,Expected\n3,2,0,0,0.0625",
        "My cases\n\nn;k;start_row;start_col\n3;2;0;0",
        '"size"\t"moves"\t"i"\t"j"\n"3"\t"2"\t"0"\t"0"',
        "| size | moves | i | j |\n|--|--|:-:|--|\n| 3 | 2 | 0 | 0 |",
        "size moves i j\n3 2 0 0",
        "棋盘,步数,行,列\n3,2,0,0",
        ",0,1,2,3\n0,3,2,0,0",
    ],
)
def test_a_table_with_other_headings_is_told_those_that_are_understood(write, table):
    finished = judged_on(write, table)
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1)
    listed = re.findall(r"\w+", finished.stderr.split("A table needs the headings")[1])
    assert {*fields.FIELDS, *fields.ALIASES} - {"output"} <= set(listed)


@pytest.mark.parametrize("text", ["hello\n3 2 0 0", "3 2 0 0\nthat is all for now"])
def test_a_stray_line_is_not_taken_for_a_header(write, text):
    error = judged_on(write, text).stderr
    assert error.endswith(f"is not a case{steps.IF_A_REMARK}{steps.WRITE_A_CASE}\n")


PROSE = [
    "Note: from the statement",
    "2 cases in all",
    "(2 rows)",
    "k = 0 is easy",
    "Source = LeetCode",
    "Exported on 2026-12-30",
    "Passed,2,,,",
    "=====",
]


@pytest.mark.parametrize("prose", PROSE)
@pytest.mark.parametrize(
    "rows", ["3 2 0 0\n8 1 0 0", "3;2;0;0\n8;1;0;0", "name,n,k,r,c\na,3,2,0,0\nb,8,1,0,0"]
)
def test_refused_prose_is_to_start_with_a_hash_and_that_settles_it(write, rows, prose):
    with pytest.raises(reader.CaseError, match="is a remark, start it with # and a space"):
        read(write, f"{rows}\n{prose}")
    assert read(write, f"{rows}\n# {prose}") == (TWO_CASES, [])


@pytest.mark.parametrize(
    "text",
    ["8 x 0 0", "3 2 0", "3 2 0 0 is my first case", "n = 3, k = 2", "name,n,k,r,c\nbig,8,1,0,"],
)
def test_a_mistyped_case_is_not(write, text):
    with pytest.raises(reader.CaseError) as caught:
        read(write, text)
    assert "#" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.xlsx", b"PK\3\4"), ("a.ODS", b"PK\3\4"), ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
)
def test_a_workbook_is_to_be_saved_as_csv(write, name, start):
    finished = judged_on(write, start + bytes(range(256)), name)
    assert finished.returncode == 2
    assert finished.stderr.endswith(f"{name}: a workbook cannot be read; save the sheet as CSV\n")


def test_text_that_is_only_named_like_a_workbook_still_opens(write):
    assert judged_on(write, "n\tk\tr\tc\n3\t2\t0\t0", "a.xls").returncode == 0


@pytest.mark.parametrize("comma", [",", ";", "\t", " ", '","'])
def test_pandas_default_header_is_no_case(write, comma):
    quote = '"' * ('"' in comma)
    table = "".join(f"{quote}{comma.join(row)}{quote}\n" for row in ("0123", "3200", "8100"))
    assert read(write, table) == (TWO_CASES, [])


@pytest.mark.parametrize(
    "text", ["0 1 2 3", "3,2,0,0\n0,1,2,3", "n,k,r,c\n0,1,2,3\n3,2,0,0", "[0,1,2,3]\n[3,2,0,0]"]
)
def test_the_same_numbers_where_they_can_be_no_header(write, text):
    inputs, warned = read(write, text)
    assert (0, 1, 2, 3) in inputs and not warned
