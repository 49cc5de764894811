"""What describes the problem is no case, and a case inherits no input."""

import json

import pytest

from judge.tests.reader.helpers import BOTH, FIRST, SECOND, read_json, refusal
from judge.tests.support import cli

LARGEST = {"n": 25, "k": 100, "row": 24, "column": 24}
OWN_INPUTS = "Each case needs all four inputs of its own"
each_word = pytest.mark.parametrize(
    "word", ["limits", "Constraints", "BOUNDS", "defaults", "template", "columns"]
)


@each_word
@pytest.mark.parametrize(
    "description",
    [
        LARGEST,
        {"min": FIRST, "max": LARGEST},
        {"input": LARGEST, "expected": None},
        {"input": "25 100 24 24", "output": "a probability"},
        {"n": 1000, "k": 1000, "row": 999, "column": 999},
        {"n": 0, "k": 1, "row": 2, "column": 3, "expected": 4},
    ],
    ids=repr,
)
def test_it_is_named_and_not_read_wherever_it_stands(word, description):
    described = {word: description}
    for values in (
        [{**described, "cases": [FIRST, SECOND]}],
        [{"cases": [FIRST, SECOND], "problem": described}],
        [[described, FIRST, SECOND]],
        [[{**FIRST, **described}, SECOND]],
        [described, FIRST, SECOND],
    ):
        inputs, (line,) = read_json(*values)
        assert inputs == BOTH and f"not read: {word!r}" in line


@each_word
@pytest.mark.parametrize(
    "held",
    [
        [SECOND],
        [[8, 1, 0, 0]],
        {"cases": [SECOND]},
        [{"corner": SECOND}],
        {**SECOND, "expected": 0.25},
        {"corner": {"input": SECOND, "answer": 0.25}},
        {"input": "8 1 0 0 -> 0.25"},
    ],
    ids=repr,
)
def test_a_group_or_a_case_may_have_such_a_name(word, held):
    assert read_json({"small": [FIRST], word: held}) == (BOTH, [])


def test_such_a_case_is_refused_for_a_fault_like_any_other():
    value = {"small": [FIRST], "bounds": {**SECOND, "n": 101, "expected": 0.25}}
    assert "n = 101 is too large" in refusal(texts=[json.dumps(value)])


def test_limits_of_its_own_do_not_hide_a_mistyped_case():
    value = [FIRST, {"n": 8, "k": 1, "row": 0, "limits": LARGEST}]
    assert "case 2: missing column" in refusal(texts=[json.dumps(value)])


def test_the_list_of_words_is_closed():
    assert read_json({"max": FIRST, "my limits": SECOND}) == (BOTH, [])


def test_a_map_of_columns_in_the_usual_order_lets_arrays_be_read():
    columns = {"column": 3, "k": 1, "n": 0, "row": 2}
    assert read_json({"columns": columns, "data": BOTH})[0] == BOTH


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"defaults": SECOND, "cases": [{"n": 3, "k": 2}, {"k": 1}]}, "missing row and column"),
        ({"defaults": {"n": 8, "row": 0, "column": 0}, "cases": [{"k": 1}]}, "missing n and row"),
        ({"cases": [{"row": 1, "column": 1}, {"k": 2}], "defaults": SECOND}, "missing n and k"),
        ({"defaults": SECOND, "cases": [{"name": "as it is"}, {"k": 2}]}, "missing n and k and"),
        ({"defaults": SECOND, "cases": [{"expected": 0.25}]}, "missing n and k and"),
        ({"defaults": SECOND, "cases": {"two moves": {"k": 2}}}, "missing n and row"),
        ({"boards": [{"n": 3, "cases": [{"k": 2, "row": 0, "column": 0}]}]}, "missing n."),
        ([{"n": 3, "k": 2, "starts": [{"row": 0, "column": 0}]}], "missing n and k."),
        ({"n": 3, "row": 0, "column": 0, "cases": [{"input": {"k": 2}}]}, "missing n and row"),
        ({"board": {"n": 3}, "cases": [{"k": 2, "row": 0, "column": 0}]}, "missing n."),
        ([{"n": 3, "k": 2, "start": {"x": 0, "y": 0}}], "missing row and column"),
    ],
)
def test_the_first_case_that_lacks_inputs_is_blamed(value, cause):
    error = refusal(texts=[json.dumps(value)])
    assert error.startswith("--input, case 1") and f": {cause}" in error and OWN_INPUTS in error


def test_so_it_is_below_a_line_of_defaults():
    error = refusal(texts=[f'{json.dumps({"defaults": SECOND})}\n{{"k": 2}}'])
    assert "line 2: missing n and row and column" in error and OWN_INPUTS in error


@each_word
def test_through_the_command_line_a_description_alone_is_refused_and_its_step_works(word):
    def run(held):
        return cli("run", "solutions/packed.py", "--input", json.dumps({word: held}))

    refused = run(FIRST)
    assert refused.returncode == 2 and f"{word!r} only describes the problem" in refused.stderr
    assert "write them as a list" in refused.stderr and run([FIRST]).returncode == 0
