"""Whatever is skipped in a JSON file and could hold a case is named, by a count of its numbers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import reader
from judge.tests.reader.helpers import BOTH, FIRST, INPUTS, SECOND, read_json
from judge.tests.support import cli

ANSWERED = {**FIRST, "expected": 0.0625}
COMPANION = {
    "name": "688. Knight Probability in Chessboard",
    "group": "Codeforces - Educational Codeforces Round 40 (Rated for Div. 2)",
    "url": "https://example.com/problemset/problem/954/G",
    "interactive": False,
    "memoryLimit": 256,
    "timeLimit": 2000,
    "tests": [{"input": "3 2 0 0\n", "output": "0.0625\n"}, {"input": "8 1 0 0\n", "output": ""}],
    "testType": "single",
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "languages": {"java": {"mainClass": "Main", "taskClass": "Knight688"}},
    "batch": {"id": "12345678-1234-4678-9234-567812345678", "size": 1},
}


@pytest.mark.parametrize(
    "skipped",
    [
        [0.0625],
        [0.0625, 0.25],
        {"inner": [0.25]},
        {"inner": {"expected": 0.25}},
        [8, 1, 0, 0],
        [[1, 2], [2, 1]],
        [[0, 0, 0, 0], [0, 0, 0, 0]],
        [[8, 1, 0, 0], [8, 1, 9, 9]],
        ["a board", [[0, 0, 0, 0], [0, 0, 0, 0]]],
        [[8, 1, 0]],
        {"n": 8, "k": 1, "row": 0},
        [{"n": 8, "k": 1, "row": 0, "colum": 0}],
        [{"k": 2}],
        {"inner": {"input": "8 1 0"}},
        "try 8 1 0 0",
        "1 <= n <= 25, 0 <= k",
    ],
    ids=repr,
)
def test_one_line_names_what_may_be_a_case_or_the_answers(skipped):
    for value in ({"tests": [FIRST], "other": skipped}, {"other": skipped, "tests": [FIRST]}):
        inputs, (line,) = read_json(value)
        assert inputs == BOTH[:1] and "'other'" in line and "may be a case" in line


@pytest.mark.parametrize("answers", [0.0625, "0.0625 0.25", {"first": 0.0625}], ids=repr)
def test_and_a_value_under_a_name_for_the_answer(answers):
    _, (line,) = read_json({"tests": [FIRST], "Output": answers})
    assert "not read: 'Output'" in line


def test_an_item_is_named_by_its_number():
    _, (line,) = read_json({"parts": [{"cases": [FIRST]}, {"text": "try 8 1 0 0"}]})
    assert "not read: item 2 of 'parts'" in line


def test_a_board_that_has_no_key_is_called_that():
    inputs, (line,) = read_json([FIRST, [[0, 0, 0, 0], [0, 0, 0, 0]]])
    assert inputs == BOTH[:1] and "not read: a list with no key (" in line


def test_that_line_reaches_stderr_and_says_what_to_do():
    text = json.dumps({"inputs": [FIRST, SECOND], "outputs": [0.0625, 0.9], "timeLimit": 2000})
    finished = cli("run", "solutions/packed.py", "--input", text)
    assert (finished.returncode, finished.stderr) == (
        0,
        "judge: --input: not read: 'outputs' (may be a case or the answers; "
        "write cases as a list of objects with n, k, row and column)\n",
    )


@pytest.mark.parametrize(
    "skipped",
    [
        688,
        "from 1 to 25",
        {"seconds": 2, "megabytes": 512},
        [{"name": "A. Knight", "year": 2020}],
        "1.2.0",
        "550e8400-e29b-41d4-a716-446655440000",
        "00000000-0000-0000-0000-000000000000",
        "run_2024_01_15",
        "8x8 boards, 1st and 2nd round, python3, utf8, sha256",
    ],
    ids=repr,
)
def test_fewer_numbers_and_the_digits_of_words_and_ids_are_not_worth_a_word(skipped):
    assert read_json({"tests": [FIRST], "other": skipped}) == (BOTH[:1], [])


def test_nor_is_anything_in_competitive_companions_file():
    assert read_json(COMPANION) == (BOTH, [])


@pytest.mark.parametrize("case", [FIRST, ANSWERED], ids=len)
@pytest.mark.parametrize("text", ["2 moves, to (1,2) and (2,1)", ["as 8 1 0 0"]], ids=repr)
def test_nor_is_a_text_inside_a_case(case, text):
    assert read_json([{**case, "explanation": text}]) == (BOTH[:1], [])


NAMES = st.sampled_from(
    [
        ("size", "moves", "start_row", "start_col"),
        ("n", "k", "row", "colum"),
        ("n2", "k2", "r2", "c2"),
        ("棋盘", "步数", "行", "列"),
    ]
)
JOINTS = st.sampled_from([*" ,;|/:-_.\t\n", ", ", "\\n", " and ", "\uff0c"])
WRAPPINGS = st.sampled_from(["{}", "({})", "f({})", "case_{}", "try {}.", "输入{}"])


@st.composite
def spellings(draw, question, *, as_text):
    """The keys in which that case stands."""
    names = draw(NAMES)
    n, k, row, column = question
    text = draw(WRAPPINGS).format(draw(JOINTS).join(map(str, question)))
    spread = [
        dict(zip(names, question, strict=True)),
        dict(zip(names, map(str, question), strict=True)),
        {"board": n, "moves": k, "start": {"down": row, "across": column}},
        {"first": [n, k], "second": [row, column]},
        {text: None},
    ]
    values = [*spread, list(question), {str(n): {str(k): {str(row): column}}}]
    if as_text:
        values += [text, " ".join(f"{a}={b}" for a, b in zip(names, question, strict=True))]
    value = draw(st.sampled_from(values))
    for wrapper in draw(st.lists(st.sampled_from(["list", "limits", "id", "more"]), max_size=3)):
        value = [value] if wrapper == "list" else {wrapper: value}
    return draw(st.sampled_from([{"hidden": value}, {"test": value}, *spread]))


@settings(max_examples=1_000)
@given(INPUTS, st.data())
def test_no_case_is_lost_unnamed_however_it_is_spelt(question, data):
    in_a_group = data.draw(spellings(question, as_text=True))
    in_a_case = data.draw(spellings(question, as_text=False))
    for value in (
        {"tests": [FIRST], **in_a_group},
        {"tests": [FIRST], "other": in_a_group},
        [{"cases": [FIRST]}, in_a_group],
        [FIRST, in_a_group],
        [{"input": ANSWERED, **in_a_case}],
    ):
        try:
            inputs, lines = read_json(value)
        except reader.CaseError as error:
            assert ", case " in str(error) or ", line " in str(error)
        else:
            assert question in inputs or (len(lines) == 1 and "not read: " in lines[0]), value
