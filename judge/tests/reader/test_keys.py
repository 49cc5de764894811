"""One rule for the keys of a JSON case and the headings of a table."""

import json

import pytest

from judge import reader
from judge.tests.reader.helpers import refusal
from judge.tests.support import cli

FLAT = {"n": 3, "k": 2, "row": 0, "column": 0}
ONLY_EXPECTED = "(an answer is checked only under 'expected')"


def as_json(case):
    return json.dumps([case, case])


def as_nested_json(case):
    return json.dumps({"tests": [{"input": case}] * 2})


def as_a_table(case, delimiter=";"):
    return "\n".join(delimiter.join(map(str, row)) for row in (case, *[case.values()] * 2))


def read(text):
    """The first case, and all that the run would say on stderr."""
    warnings = []
    case, _ = reader.parse(text, "file", on_warning=warnings.append)
    return (*case.input, case.expected), [each.cause for each in warnings]


in_each_form = pytest.mark.parametrize("written", [as_json, as_nested_json, as_a_table])


@in_each_form
@pytest.mark.parametrize("value", [0.5, 5, "0.5", "0,5", "6.25e-2", "25%", "1/2"], ids=repr)
def test_an_unknown_key_with_a_number_is_named_once(written, value):
    said = f"not read: 'exepcted' {ONLY_EXPECTED}"
    assert read(written({**FLAT, "exepcted": value})) == ((3, 2, 0, 0, None), [said])


@pytest.mark.parametrize("value", [[0.5], {"p": 0.5}, float("nan")], ids=repr)
def test_so_is_one_that_has_it_further_in(value):
    assert read(as_json({**FLAT, "got": value}))[1] == [f"not read: 'got' {ONLY_EXPECTED}"]


@in_each_form
@pytest.mark.parametrize(
    "other",
    [
        {"id": 1},
        {"No.": 1},
        {"index": 1},
        {"skip": False},
        {"note": "2 moves"},
        {"hint 1": "a", "hint 2": "b", "hint 3": "c"},
        {"tags": ["corner"]},
        {"a": ""},
    ],
    ids=repr,
)
def test_any_other_is_not_worth_a_word(written, other):
    assert read(written({**other, **FLAT, "expected": 0.0625})) == ((3, 2, 0, 0, 0.0625), [])
    assert read(written({**other, **FLAT})) == ((3, 2, 0, 0, None), [])


@in_each_form
@pytest.mark.parametrize("key", ["expected", "answer"])
def test_nor_are_one_or_two_numbers_beside_a_stated_answer(written, key):
    case = {"id": 1, **FLAT, key: 0.0625, "points": 5, "ms": 12}
    assert read(written(case)) == ((3, 2, 0, 0, 0.0625), [])


@in_each_form
@pytest.mark.parametrize("answer", [{}, {"expected": 0.0625}], ids=len)
def test_three_keys_with_numbers_may_be_a_second_case(written, answer):
    _, (said,) = read(written({**FLAT, **answer, "n2": 8, "k2": 1, "note": "a", "r2": 0}))
    assert said.startswith("not read: 'n2', 'k2' and 'r2' (may be a second case; give each")


@in_each_form
def test_an_answer_that_is_no_decimal_is_named_even_beside_a_good_one(written):
    said = f"not read: 'answer' {ONLY_EXPECTED}"
    case = {**FLAT, "expected": 0.0625, "answer": "1/16"}
    assert read(written(case)) == ((3, 2, 0, 0, 0.0625), [said])


def test_only_a_table_has_decimal_commas():
    case = {**FLAT, "answer": "0,0625"}
    assert read(as_a_table(case)) == ((3, 2, 0, 0, 0.0625), [])
    assert read(as_json(case)) == ((3, 2, 0, 0, None), [f"not read: 'answer' {ONLY_EXPECTED}"])


@in_each_form
def test_an_answer_given_twice_is_refused_with_both_keys(written):
    error = refusal(texts=[written({**FLAT, "expected": 0.0625, "Answer": 0.0625})])
    assert error.endswith("twice, under 'expected' and under 'Answer'")


@pytest.mark.parametrize("cell", ["(5,1,0,0)\n(6,1,0,0)", "1\n\n\n5 1 0 0", "5\n1\n0\n0"])
def test_a_cell_with_several_lines_of_numbers_gets_a_warning_at_its_row(cell):
    text = f'n,k,row,column,note\n3,2,0,0,"{cell}"\n8,1,0,0,'
    finished = cli("run", "solutions/packed.py", "--input", text)
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 0 and "; 2 cases;" in finished.stdout
    assert line.startswith("judge: --input, line 2: ") and "may be a case" in line


@in_each_form
@pytest.mark.parametrize(
    "key", ["output", "Answer", "expected answer", "expected_output", "expectedOutput"]
)
def test_the_answer_has_the_same_names_in_each(written, key):
    assert read(written({**FLAT, key: 0.0625})) == ((3, 2, 0, 0, 0.0625), [])
    assert read(written({**FLAT, key: ""})) == ((3, 2, 0, 0, None), [])


@pytest.mark.parametrize("blank", [None, "\n", " "], ids=repr)
def test_a_blank_answer_states_nothing(blank):
    for case in ({**FLAT, "output": blank}, [3, 2, 0, 0, blank]):
        assert read(as_json(case)) == ((3, 2, 0, 0, None), [])


@in_each_form
def test_where_an_input_is_missing_the_unknown_key_is_named(written):
    case = {**FLAT, "column": "", "colum": 0}
    if written is not as_a_table:
        del case["column"]
    assert "missing column; unknown key 'colum'" in refusal(texts=[written(case)])


@in_each_form
def test_an_input_given_twice_is_an_error(written):
    assert "row is given twice" in refusal(texts=[written({**FLAT, "x": 0})])


@pytest.mark.parametrize(
    ("delimiter", "heading"), [(",", "ms"), (",", "time (ms)"), ("|", "err < 1"), (" ", "ms")]
)
def test_through_the_command_line_extra_columns_get_one_line(delimiter, heading):
    text = as_a_table({**FLAT, "got": 0.5, heading: 1}, delimiter)
    finished = cli("run", "solutions/packed.py", "--input", text)
    said = f"judge: --input: not read: 'got' and {heading!r} {ONLY_EXPECTED}\n"
    assert (finished.returncode, finished.stderr) == (0, said)


@pytest.mark.parametrize("mark", ["**{}**", "__{}__", "**`{}`**", "`{}`"])
@pytest.mark.parametrize("title", ["", "## Input\n"])
def test_a_markdown_tables_cells_may_be_in_bold(mark, title):
    case = {mark.format(key): mark.format(value) for key, value in FLAT.items()}
    table = as_a_table({mark.format("answer"): mark.format(0.0625), **case}, " | ")
    assert read(title + table) == ((3, 2, 0, 0, 0.0625), [])
