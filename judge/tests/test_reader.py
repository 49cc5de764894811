import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import reader
from judge.files import UsageError, decode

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
}
FORMS_WITHOUT = {
    "array": "[{}, {}, {}, {}]\n",
    "box": "{}\n{}\n{}\n{}\n",
    "spaces": "{} {} {} {}\n",
    "tabs": "{}\t{}\t{}\t{}\n\n",
    "commas": "{}, {}, {}, {}\n",
    "named": "N = {}, K = {}, r = {}, c = {}\n",
    "panel with no Expected": "Input\n{}\n{}\n{}\n{}\nOutput\n0.777\n",
}
FORMS = FORMS_WITH_EXPECTED | FORMS_WITHOUT
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def inputs_of(cases):
    return [case.input for case in cases]


def refusal(*paths, texts=()):
    with pytest.raises(UsageError) as caught:
        reader.read_all(paths, texts)
    return str(caught.value)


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
    cases = reader.parse(decode(text.replace("\n", newline).encode(encoding)), "file")
    assert inputs_of(cases) == [row[:4] for row in rows]
    claims = [row[4] if form in FORMS_WITH_EXPECTED else None for row in rows]
    assert [case.expected for case in cases] == claims


TOKENS = [*'[]{}:,="- \n\n0138.e', "n", "k", "row", "column", "Input", "Output", "Expected"]
TOKENS += ["Stdout", "Explanation", "null", "3 2 0 0", NAMED, OBJECT, "\\ud800", "# coding: hex\n"]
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
        (f'[{OBJECT}}}, {OBJECT}, "expectd": 1}}]', "case 2: unknown key 'expectd'"),
        (f'{OBJECT}, "c": 1}}', "column is given twice"),
        (f'{OBJECT}, "n": 4}}', "n is given twice"),
        (f'{OBJECT}, "expected": NaN}}', "must be a number"),
        (f'{OBJECT}, "expected": 1e999}}', "the exact answer is 0.0625"),
        (f'{OBJECT}, "expected": 0.06252}}', "the exact answer is 0.0625"),
        ("[3, 2.5, 0, 0]", "k must be a plain whole number, not '2.5'"),
        ("[[3, 2, 0, 0],\n]", "trailing comma"),
        ("#N/A,2,0,0\n3,2,0,0", "line 1: '#N/A,2,0,0' is not a case"),
        ("3,2,0,0\n#DIV/0!,2,0,0", "line 2: '#DIV/0!,2,0,0' is not a case"),
        ("[3, true, 0, 0]", "not true"),
        ("[[3, 2, 0, 0], 5]", "case 2: a case is an object or a list"),
        ("[[[3, 2, 0, 0]]]", "nested too deeply"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep nesting"),
        ("3\n2\n0\n0\n8\n30\n6\n", "line 5: a case is 4 numbers (n, k, row, column), not 3"),
        ("3 2 0 0 1", "not 5"),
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


def test_file_over_16_mb_is_refused(write):
    assert "16 MB at most" in refusal(write(b" " * (16 * 2**20 + 1), "big.txt"))


def test_a_rounded_expected_value_gives_way_to_the_exact_one():
    (case,), _ = reader.read_all([], ["Input: 8, 30, 6, 4\nOutput: 0.00019"])
    assert case.expected == 0.00019052566298333648


def test_a_case_right_after_an_explanation_is_not_taken_for_prose():
    text = f"Input: {NAMED}\nOutput: 0.0625\nExplanation: two moves\n8 30 6 4"
    assert inputs_of(reader.parse(text, "file")) == TWO_CASES


@pytest.mark.parametrize("cases", ["[3, 2, 0, 0]\n[8, 30, 6, 4]", "# Mine\n3 2 0 0\n8 30 6 4"])
def test_markdown_fences_and_comments_are_not_cases(cases):
    assert inputs_of(reader.parse(f"```text\n{cases}\n```\n", "file")) == TWO_CASES


def test_files_joined_with_their_byte_order_marks():
    data = codecs.BOM_UTF8 + b"3 2 0 0\n" + codecs.BOM_UTF8 + b"8 30 6 4\n"
    assert inputs_of(reader.parse(decode(data), "file")) == TWO_CASES


def test_folder_is_read_whole_and_other_files_are_named(write, tmp_path):
    write("3 2 0 0", "a.txt")
    write(json.dumps([8, 30, 6, 4]), "deeper/B.JSON")
    write("About these cases", "README.md")
    unknown = write("8 1 0 0", "more.dat")
    cases, passed_over = reader.read_all([str(tmp_path)], [])
    assert (inputs_of(cases), passed_over) == (TWO_CASES, [unknown])


def test_missing_file_and_empty_folder(tmp_path):
    assert "No such file" in refusal(str(tmp_path / "absent.json"))
    assert "no cases" in refusal(str(tmp_path))
