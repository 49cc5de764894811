import codecs
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import reader
from judge.files import UsageError, decode
from judge.tests.reader.helpers import inputs_of, refusal

TWO_CASES = [(3, 2, 0, 0), (8, 30, 6, 4)]
OBJECT = '{"n": 3, "k": 2, "row": 0, "column": 0'
NAMED = "n = 3, k = 2, row = 0, column = 0"

# Each writes one case, from its four numbers and an expected value.
FORMS_WITH_EXPECTED = {
    "object": '{{"n": {}, "k": {}, "row": {}, "column": {}, "expected": {}}}\n',
    "other keys": '{{"N": "{}", "K": {}.0, "r": {}, "Col": {}, "Output": "{}"}}\n',
    "statement": "Example 1:\n\nInput: n = {}, k = {}, row = {}, column = {}\nOutput: {}\n"
    "Explanation: There are two moves (to (1,2), (2,1)).\nThe total is as shown.\n\n",
    "old statement": "Input: {}, {}, {}, {}\nOutput: {}\n",
    "panel": "Wrong Answer\n11 / 22 testcases passed\nInput\nn =\n{}\nk =\n{}\nrow =\n{}\n"
    "column =\n{}\nStdout\n1 2 3 4\nOutput\n0.77700\nExpected\n{}\n",
    "old panel": "Input:\n{}\n{}\n{}\n{}\nOutput: 0.777\nExpected: {}\n",
    "five numbers": "({}, {}, {}, {}, {}),\n",
    "array of five": "[{}, {}, {}, {}, {}]\n",
    "five lines": "{}\n{}\n{}\n{}\n{}\n\n",
    "Markdown": "## Example\nSome prose.\n> - **Input:** `n = {}, k = {}, row = {}, column = {}`"
    ". **Output**: `{}`.\n\n![a board](1.png)\n",
    "Markdown headings": "### Input\n```text\n{} {} {} {}\n```\n### Expected\n~~~\n{}\n~~~\n",
    "HTML on one line": '<p class="a">If r<n &amp; c&gt;0</p><pre><b>Input:</b>&nbsp;n = {}, '
    "k = {}, row = {}, column = {}<br/><b>Output: </b>{}</pre><style>p: 9 0 0 0</style>",
    "Chinese": "示例 1\uff1a\n输入\uff1an = {}\uff0ck = {}, row = {}, column = {}\n输出: {}\n"
    "解释: 两步。\n提示\uff1a\n",
    "Chinese panel": "解答错误\n最后执行的输入\n{}\n{}\n{}\n{}\n"
    "标准输出\n1 2 3 4\n输出\n0.7\n预期结果\n{}\n",
    "plug-in panel": "Wrong Answer\n11/22 cases passed (N/A)\nTestcase\n{}\n{}\n{}\n{}\n"
    "Answer\n0.777\nExpected Answer\n{}\nStdout\nhello\n",
    "command-line panel": "\u2718 Testcase: '{}\\n{}\\n{}\\n{}'\n\u2718 Answer: 0.777\n"
    "\u2718 Expected Answer: {}\n",
}
FORMS_WITHOUT = {
    "array": "[{}, {}, {}, {}]\n",
    "box": "{}\n{}\n{}\n{}\n",
    "spaces": "{} {} {} {}\n",
    "tabs": "{}\t{}\t{}\t{}\n\n",
    "commas": "{}, {}, {}, {}\n,,,\n",
    "backslashes": "{}\\n{}\\n{}\\n{}\n",
    "blank output": "input:\n{}\n{}\n{}\n{}\noutput:\n\n",
    "semicolons": "{};{};{};{}\n;;;\n",
    "named": "N = {}, K = {}, r = {}, c = {}\n",
    "panel with no Expected": "Input\n{}\n{}\n{}\n{}\nOutput\n0.777\n",
}
FORMS = FORMS_WITH_EXPECTED | FORMS_WITHOUT
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=25)
@given(
    rows=st.lists(st.tuples(*[st.integers(-3, 99)] * 4, st.floats(0, 1)), min_size=1, max_size=4),
    encoding=st.sampled_from(ENCODINGS),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    in_a_list=st.booleans(),
)
def test_every_form_round_trips(form, rows, encoding, newline, in_a_list):
    parts = [FORMS[form].format(*row) for row in rows]
    text = f"[{','.join(parts)}]" if in_a_list and parts[0][0] in "[{" else "".join(parts)
    if encoding.endswith(("-le", "-be")) and not text[:2].isascii():
        text = f"\ufeff{text}"  # With no mark, only a start in ASCII shows that it is UTF-16.
    cases = reader.parse(decode(text.replace("\n", newline).encode(encoding)), "file")
    assert inputs_of(cases) == [row[:4] for row in rows]
    claims = [row[4] if form in FORMS_WITH_EXPECTED else None for row in rows]
    assert [case.expected for case in cases] == claims


@given(
    rows=st.lists(st.tuples(*[st.integers(-3, 99)] * 4, st.floats(0, 1)), min_size=1, max_size=4),
    order=st.permutations(range(5)),
    delimiter=st.sampled_from(",;\t"),
    title=st.sampled_from(["", "My inputs\n\n", "sep=;\n", "Input:\n"]),
    quote=st.sampled_from(["{}", '"{}"', " {} "]),
)
def test_a_table_round_trips_whatever_its_layout(rows, order, delimiter, title, quote):
    point = "." if delimiter == "," and '"' not in quote else ","
    table = [("N", "k", "Row", "COLUMN", "Expected"), *(row for r in rows for row in (r, [""] * 5))]
    lines = [[quote.format(str(row[i]).replace(".", point)) for i in order] for row in table]
    cases = reader.parse(title + "\n".join(map(delimiter.join, lines)), "file")
    assert [(*case.input, case.expected) for case in cases] == rows


DISGUISES = [
    *FORMS.values(),
    "Also try {} {} {} {}.",
    "Case: {};{};{};{}",
    "| {} | {} | {} | {} |",
    "<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
    "n: {}\nk: {}\nrow: {}\ncolumn: {}",
    '{{\n  "n": {},\n  "k": {},\n  "r": {},\n  "c": {}\n}}',
    "It fails if n is {}, k is {}, row is {} and column is {}",
    "Inptu: n = {}, k = {}, row = {}, column = {}",
    "assert f({}, {}, {}, {}) > 0",
    "<!-- {}, {}, {}, {} -->",
    '{{"n": {}, "name": "a", "k": {}, "r": {}, "c": {}}}',
    "word " * 50 + "{} {} {} {}",
]
SETTINGS = [
    "Input: 1 0 0 0\nOutput: 1\nExplanation: it stays.\n{}\n",
    "Input: 1 0 0 0\nOutput: 1\nExplanation: it stays. {}\n",
    "# Notes\nSome prose.\n\n{}\n\n**Input:** 1 0 0 0\n",
    "<p>Input: 1 0 0 0</p>\n<p>More:</p>\n{}\nThe end.",
]


@pytest.mark.parametrize("setting", SETTINGS)
@settings(max_examples=5)
@given(numbers=st.tuples(st.integers(8, 25), st.integers(0, 99), *[st.integers(0, 7)] * 2))
def test_a_disguised_case_is_read_named_or_refused(setting, numbers):
    for disguise in DISGUISES:
        text = setting.format(disguise.format(*numbers, 0.5))
        try:
            doubts = []
            cases = reader.parse(text, "file", on_warning=doubts.append)
            assert numbers in inputs_of(cases) or doubts, text
        except UsageError as error:
            assert str(error).startswith("file, line "), text


PAGE = """[688. Knight Probability](https://example.com/688)
Medium
3456
412
Input: the size of the board, and where the knight starts.
Output: a probability.

**Input:** N = 3, K = 2, r = 0, c = 0 **Output:** 0.0625
**Explanation:** With n = 3, k = 2, row = 0, the rim has 2, 2, 2, 2 moves.

- $1 \\le n \\le 25$
- `0 <= row, column <= n - 1`

### Explanation
1. Let dp[k][r][c] be the chance, for 0 <= k <= 100.
```java
1
2
3
4
int[] dirs = {-2, -1, 2, 1, -2, 1, 2, -1, -2};
int[] dx = {
    2, 1, -1, -2,
    -2, -1, 1, 2};
for (int k = 0, r = 0, c = 0; r<n && c>0; k++) {}
k = 0
print(knightProbability(3, 2, 0, 0))
```
8 30 6 4
"""


@pytest.mark.parametrize(
    "text",
    [
        "#,n,k,r,c,Remarks\n1,3E+00,2,0,0,easy\n,,,,,hard:\n2,8,3.0E+01,6,4,",
        "| k | n | x | y |\n|---|---|:-:|---|\n| 2 | 3 | 0 | 0 |\n| 30 | 8 | 6 | 4 |",
        "<div>Input</div><p>3</p><p>2</p><p>0</p><p>0</p>\n<p><b>Input:</b> [8, 30, 6, 4]</p>",
        "Notes\nInput: 3 2 0 0\nThen:\nn =\n8\nk = 30\nrow = 6, column = 4\nThe end.",
    ],
    ids=["remarks and exponents", "Markdown table", "a paragraph for each number", "no label"],
)
def test_other_layouts(text):
    assert inputs_of(reader.parse(text, "file")) == TWO_CASES


def test_a_page_of_notes_with_code_gives_just_its_cases():
    assert inputs_of(reader.read_all([], [PAGE])[0]) == TWO_CASES


@pytest.mark.parametrize(
    ("first", "other"),
    [
        ("hello\n", "3 2 0 0\n"),
        ("3 2 0 0 0.5\n", "3 2 0 0\n"),
        ("26 1 0 0 0.5\n", "3 2 0 0\n"),
        ("[[3, 2, 0],", "[3, 2, 0, 0],"),
        ("n,k,r,c\n3,2,x,0\n", "3,2,0,0\n"),
        ("**Input:** 3 2 0\n", "Input: 3 2 0 0\n"),
    ],
)
def test_an_early_fault_in_a_huge_file_takes_little_memory(write, first, other):
    path = write(first + other * (4_000_000 // len(other)), "huge.txt")
    tracemalloc.start()
    try:
        assert re.search("(line|case) [12]: ", refusal(path))
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


TOKENS = [*'[]{}:,="- \n\n0138.e', "n", "k", "row", "column", "Input", "Output", "Expected"]
TOKENS += ["Stdout", "Explanation", "null", "3 2 0 0", NAMED, OBJECT, "\\ud800", "# coding: hex\n"]
TOKENS += [*"<>*`;|\t\0", "<p>", "&#10;", "\\n", "输入", "Testcase", "n,k,row,column\n", "9" * 400]
NEAR_MISSES = st.lists(st.sampled_from(TOKENS)).map(lambda tokens: "".join(tokens).encode())


@settings(max_examples=600)
@given(st.one_of(st.binary(), NEAR_MISSES), st.binary(max_size=1))
def test_any_bytes_give_cases_or_one_clear_error(data, tail):
    try:
        cases = reader.parse(decode(data + tail), "file")
    except UsageError as error:
        assert str(error).startswith("file") and "\n" not in str(error)
    else:
        assert cases and all(type(number) is int for case in cases for number in case.input)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no cases"),
        ("[]", "no cases"),
        (f"[{OBJECT}", "line 1, column 40: not valid JSON: it is cut short"),
        ('[{"n": 3, "k": 2, "row": 0}]', "case 1: missing column"),
        (f'{OBJECT}, "c": 1}}', "column is given twice"),
        (f'{OBJECT}, "n": 4}}', "n is given twice"),
        (f'{OBJECT}, "expected": NaN}}', "must be a number"),
        (f'{OBJECT}, "expected": 1e999}}', "the exact answer is 0.0625"),
        (f'{OBJECT}, "expected": 0.06252}}', "the exact answer is 0.0625"),
        ("[3, 2.5, 0, 0]", "k must be a plain whole number, not '2.5'"),
        ("[[3, 2, 0, 0],\n]", "trailing comma"),
        ("#N/A,2,0,0\n3,2,0,0", "line 1: '#N/A,2,0,0' is not a case"),
        ("3,2,0,0\n#DIV/0!,2,0,0", "line 2: '#DIV/0!,2,0,0' is not a case"),
        ('[{"name": "input: a", "n": 3, "k": 2, "row": 0}]', "case 1: missing column"),
        ("[3, true, 0, 0]", "not true"),
        ("[[3, 2, 0, 0], 5]", "case 2: a case is an object or a list"),
        ("[[3, 2, 0, 0], [[3], 2, 0, 0]]", "case 2: a case is an object or a list"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep nesting"),
        ("3\n2\n0\n0\n8\n30\n6\n", "line 5: a case is 4 numbers (n, k, row, column), not 3"),
        ("3 2 0 0 1", "expected 1.0 is wrong"),
        ("[3, 2, 0, 0, 0.5]", "expected 0.5 is wrong"),
        ("3\n2\n0\n0\n0.5", "expected 0.5 is wrong"),
        ("3 2 0 0 x", "must be a number"),
        ("3,2,0,0,0,0625", "not 6"),
        ("[[3, 2, 0, 0] [8, 1, 0, 0]]", "column 15: not valid JSON"),
        ("n,k,row,column\n3,2,0", "line 2: missing column"),
        ("n,k,row,column\n3,2,0,0,7", "line 2: '7' is in a column with no heading"),
        (f"{NAMED}, expectd = 1", "line 1: unknown key 'expectd'"),
        ("n;k;row;column\n3;2;0;0\n#REF!;2;0;0", "line 3: n must be"),
        ("n;k;row;column\n1,000;2;0;0", "line 2: n must be"),
        ('n,k,row,column\n3,2,0,"0\n8,1,0,0', "not a valid table"),
        (
            'n,k,row,column\n3,2,0,0\n8,"1\n0",0,0',
            r"line 3: k must be a plain whole number, not '1\n0'",
        ),
        ('n;k;r;c;expected\n3;2;0;0;"0,06\n25"', "line 2: the expected value must be a number"),
        (",n,k,,row,column\n0,3,2,7,0,0", "line 2: '7' is in a column with no heading"),
        ("n,k,row,column\n,,,", "no cases"),
        (f"Input: {NAMED}\nInput:\n", "line 2: Input has no numbers"),
        (f"<p>Hi</p>\n<b>Input:</b> {NAMED}<br>Output: 0.5", "line 2: expected 0.5 is wrong"),
        ("Notes\nInput: 3*2, 2, 0, 0", "line 2: n must be"),
        ("Notes\nInput: 3, 2<sup>1</sup>, 0, 0", "line 2: k must be"),
        (f"Notes\nInput: {NAMED}\nText\nOutput: 1", "line 4: Output has no input"),
        (f"Input: {NAMED}" + "\nText" * 30 + "\nk n row col\n2 3 0 0", "line 32: 'k n row col'"),
        ("### Input\n3 2 0 0\n### Output\n0.9\n\nNotes.", "expected 0.9 is wrong"),
        ("# Input\n3 2 0 0\n# Output\n```\n0.9\n```", "expected 0.9 is wrong"),
        ("**Input**\n\n3 2 0 0\n\n**Output**\n\n`0.9`", "expected 0.9 is wrong"),
        ("<h3>Input</h3><pre>3 2 0 0</pre><h3>Output</h3><pre>0.9</pre>", "expected 0.9 is wrong"),
        ("Input 1: 3 2 0 0\nOutput 1: 0.9", "expected 0.9 is wrong"),
        ("Input: 3 2 0 0Output: 0.9", "expected 0.9 is wrong"),
        ("#,n,k,row,column\n1,3,2,0,0\n2,8,1,0", "line 3: missing column"),
        ('{"cells": [{"source": ["Input: 3 2 0 0"]}]}', "case 1: missing n and k"),
        ("Notes\n\\textbf{Input:} $n = 3, k = 2, r = 0, c = 0$", "line 2: 'n = 3, k = 2"),
        ("\u0412\u0432\u043e\u0434: 3 2 0 0", "line 1: "),
        ("8,1,000,0", "row must be a plain whole number"),
        ("3 2 0 0\nhello", "line 2: 'hello' is not a case"),
        ("Output: 0.5", "Output has no input before it"),
        (f"Input: {NAMED}\nOutput: 0.0625\nOutput: 0.0625", "line 3: a second Output"),
        (f"Input: {NAMED}\nOutput: 0.5", "the exact answer is 0.0625"),
        (f"{NAMED}\nStdout\nhi\n8 1 0 0", "cannot tell where Stdout ends"),
        ("101 1 0 0", "n = 101 is too large"),
        ("3 1001 0 0", "k = 1001 is too large"),
        ("100 101 0 0", "n*n*k = 1,010,000 is too large"),
        pytest.param(f"3 2 0 {'9' * 5000}", "column is too large", id="huge number"),
    ],
)
def test_bad_file_is_refused_with_its_place_and_cause(write, text, message):
    path = write(text, "cases.txt")
    error = refusal(path)
    assert error.startswith(path) and message in error


def test_the_limits_themselves_are_allowed():
    assert len(reader.parse("100 100 0 0\n31 1000 0 0", "file")) == 2


def test_a_case_right_after_an_explanation_is_not_taken_for_prose():
    text = f"Input: {NAMED}\nOutput: 0.0625\nExplanation: two moves\n8 30 6 4"
    assert inputs_of(reader.parse(text, "file")) == TWO_CASES


@pytest.mark.parametrize("cases", ["[3, 2, 0, 0]\n[8, 30, 6, 4]", "# Mine\n3 2 0 0\n8 30 6 4"])
def test_markdown_fences_and_comments_are_not_cases(cases):
    assert inputs_of(reader.parse(f"```text\n{cases}\n```\n", "file")) == TWO_CASES


def test_files_joined_with_their_byte_order_marks():
    data = codecs.BOM_UTF8 + b"3 2 0 0\n" + codecs.BOM_UTF8 + b"8 30 6 4\n"
    assert inputs_of(reader.parse(decode(data), "file")) == TWO_CASES
