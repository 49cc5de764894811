"""JSON as other tools write it."""

import json
import tracemalloc

import pytest

from judge import reader
from judge.reader.steps import WRITE_A_CASE
from judge.tests.reader.helpers import refusal
from judge.tests.support import cli, cli_json

FLAT = {"n": 3, "k": 2, "row": 0, "column": 0}
CASES = [{"input": [3, 2, 0, 0], "expected": 0.0625}, {"input": "8 1 0 0"}]
READ = [(3, 2, 0, 0, 0.0625), (8, 1, 0, 0, None)]
INPUTS = [
    FLAT,
    {"K": "2", "N": 3, "x": 0, "y": 0, "piece": "knight"},
    [3, 2, 0, 0],
    "n = 3, k = 2, row = 0, column = 0",
    "3\n2\n0\n0",
    "3\r\n2\r\n0\r\n0\r\n",
    "Input: 3, 2, 0, 0",
    "[3, 2, 0, 0]",
]


def read(value):
    warnings = []
    cases = reader.parse(json.dumps(value, indent=1), "file", on_warning=warnings.append)
    assert warnings == []
    return [(*case.input, case.expected) for case in cases]


def refusal_of(value):
    return refusal(texts=[json.dumps(value)])


@pytest.mark.parametrize("inputs", INPUTS, ids=repr)
@pytest.mark.parametrize("key", ["expected", "Output", "expected_output", "expectedOutput"])
def test_the_inputs_may_stand_under_input(inputs, key):
    case = {"input": inputs, key: "0.06250\n"}
    assert read(case) == read([case]) == read({"tests": [case]}) == READ[:1]


@pytest.mark.parametrize(
    "inputs", [{**FLAT, "expected": 0.0625}, [3, 2, 0, 0, 0.0625], "3 2 0 0 -> 0.0625"], ids=repr
)
def test_an_answer_may_stand_there_too_but_not_in_both_places(inputs):
    assert read({"input": inputs}) == READ[:1]
    assert "expected is given twice" in refusal_of({"input": inputs, "output": 0.0625})


@pytest.mark.parametrize("key", ["expected_output", "expectedOutput", "answer"])
@pytest.mark.parametrize(
    "case", [FLAT, {"id": 7, "input": FLAT, "hidden": True}, {"args": [3, 2, 0, 0]}], ids=repr
)
def test_through_the_command_line_the_stated_answer_is_checked(write, case, key):
    def command(answer):
        path = write(json.dumps({"tests": [{**case, key: answer}]}), "cases.json")
        return "run", "solutions/packed.py", "--cases", path

    assert cli_json(*command(0.0625))[0]["passed"] == 1
    finished = cli(*command(0.5))
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 2 and "case 1: expected 0.5 is wrong" in line


@pytest.mark.parametrize(
    "others",
    [
        {},
        {"timeLimit": 2000, "input": {"type": "stdin"}, "output": {"type": "stdout"}},
        {"exercise": "knight", "comments": ["a", "b"], "tags": [], "version": None},
        {"constraints": {"n": 25, "k": 100}, "hints": ["Count the walks.", "Use a table."]},
        {"authors": [{"name": "A. Knight"}], "columns": ["n", "k", "x", "y"]},
        {"input": "n <= 25, k <= 100"},
        {"input": ["n", "k", "row", "column"]},
    ],
    ids=repr,
)
def test_what_stands_beside_the_cases_is_skipped(others):
    assert read({**others, "cases": CASES}) == read({"cases": CASES, **others}) == READ


@pytest.mark.parametrize("key", ["cases", "input"])
def test_a_list_of_arrays_may_stand_under_any_key(key):
    assert read({key: [[3, 2, 0, 0, 0.0625], [8, 1, 0, 0]]}) == READ


def test_such_objects_may_come_one_to_a_line():
    text = "\n".join(json.dumps({"tests": CASES}) for _ in range(2))
    places = [case.place for case in reader.parse(text, "file")]
    assert places[1:3] == ["file, case 2", "file, line 2, case 1"]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ([{"input": [[3, 2, 0]]}], "case 1: a case is an object or a list"),
        ({"a": {"tests": [FLAT, None]}}, "case 2: a case is an object or a list"),
        ({"tests": [FLAT, {"size": 3, "moves": 2}]}, "case 2: missing n and k"),
        ({"tests": [{"cases": [FLAT]}, {"n": 3, "k": 2, "row": 0}]}, "case 2: missing column"),
        ({"tests": [[3, 2, 0, 0], [8, 1, 0]]}, "case 2: a case is 4 numbers"),
        ({"corner": {**FLAT, "n": 101}}, "case 1 under 'corner': n = 101 is too large"),
        ({"constraints": {"n": 25, "k": 100}, "hints": ["none"]}, "line 1: missing n and k"),
        ({"tests": [FLAT, 5]}, "case 2: a case is an object or a list"),
        ({"tests": [FLAT, {"size": 8, "tags": []}]}, "case 2: missing n and k"),
        ({"tests": [{"cases": [FLAT]}, {"input": {"n": 8}}]}, "case 2: missing k"),
        ({"tests": [{"cases": [FLAT]}, [8, 1, 0]]}, "case 2: a case is 4 numbers"),
        ({"name": "mine", "tests": []}, "line 1: no cases: 'tests' is empty"),
        ({"size": 3, "moves": 2}, "unknown key 'size'"),
        ({"question": "three, two"}, "on a line of its own"),
    ],
)
def test_an_unclear_shape_is_refused(value, message):
    assert message in refusal_of(value)


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"input": FLAT, "n": 3}, "both inside and outside"),
        ({"n": 3, "input": {"k": 2, "row": 0, "column": 0}}, "both inside and outside"),
        ({**FLAT, "expected": 0.0625, "expectedOutput": 0.0625}, "expected is given twice"),
        ({"input": {"n": 3, "k": 2, "row": 0}}, "missing column"),
        ({"input": {"n": 3, "k": 2, "row": 0, "colum": 0}}, "unknown key 'colum' may be a typo"),
        ({"input": [3, 2, 0]}, "not 3"),
        ({"input": None}, "not null"),
        ({"input": ""}, "no cases"),
        ({"input": "hello"}, "'hello' is not a case"),
        ({"input": "3\n2\nx\n0"}, "line 3: row must be"),
        ({"input": "3 2 0 0\n8 1 0 0"}, "one case and no more"),
        ({"input": "Input: 3 2 0 0\nOr else f(8, 1, 0, 0)."}, "one case and no more"),
        ({"input": "# n x y k\n3 0 0 2"}, "in the order n, k, row, column"),
        ({**FLAT, "input": "a corner"}, "cannot stand both inside and outside"),
        ({"input": "101 1 0 0"}, "too large"),
        ({"input": "3 2 0 0\n" * 2_000}, "too long"),
    ],
)
def test_a_fault_gets_one_line_with_the_number_of_its_case(case, cause):
    error = refusal_of({"tests": [FLAT, case]})
    assert error.startswith("--input, case 2: ") and cause in error
    assert "\n" not in error and "#" not in error


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("text", ["3 2 0 0", "3,2,0,0", "n = 3, k = 2, row = 0, column = 0"])
def test_a_list_of_texts_gets_a_true_cause_and_the_usual_step(text, count):
    texts = [text] * count
    for value in (texts, [texts], {"tests": texts}, [[text, 0.0625]]):
        error = refusal_of(value)
        assert "a case is an object or a list of 4 numbers" in error and text[:5] in error
        assert error.endswith(WRITE_A_CASE)


@pytest.mark.parametrize("unit", ['{"a": [', '{"input": ', '{"input": ['])
def test_deep_nesting_is_refused(unit):
    assert "nested too deeply" in refusal(texts=[unit * 200_000])


def test_a_wrapped_list_takes_memory_in_proportion_to_its_size():
    text = json.dumps({"tests": CASES * 2_000})
    read(CASES)  # So that the imports are not counted.
    tracemalloc.start()
    try:
        assert len(reader.parse(text, "file")) == 4_000
        assert tracemalloc.get_traced_memory()[1] < 40 * len(text)
    finally:
        tracemalloc.stop()
