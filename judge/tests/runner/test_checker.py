"""A `solve` file may round all its percents down, or all to the nearest, but must not mix."""

import math
import shlex

import pytest

from judge import exact, kit, runner
from judge.files import Submission
from judge.problem import LEGAL_K, Input, nearest_percents, percent_rounded_down
from judge.rules import Rules
from judge.tests.support import (
    CHANCE,
    ROOT,
    cli,
    cli_json,
    judged,
)

UP, OTHER_UP = (8, 2, 0, 0), (4, 5, 0, 0)  # 18.75 and 0.56 percent.
TIE, WHOLE = (4, 2, 0, 0), (8, 1, 0, 0)  # 12.5 and 25.


def percent(expression, more=""):
    return (
        f"{CHANCE}class Solution:\n    def solve(self, n, x, y, k):\n"
        f"        p = 100 * chance(n, k, x, y)\n        return {expression}\n{more}"
    )


@pytest.mark.parametrize(
    ("expression", "inputs", "words"),
    [
        ("int(p)", "4 2 0 0\n8 2 0 0\n4 5 0 0", "percents rounded down"),
        ("round(p)", "4 2 0 0\n8 2 0 0\n4 5 0 0", "percents rounded to the nearest"),
        ("int(p + 0.5)", "4 2 0 0", "percents rounded to the nearest"),
        ("int(p)", "4 2 0 0\n8 1 0 0", "either rounding"),
    ],
)
def test_either_rule_is_accepted_and_named(write, expression, inputs, words):
    command = "run", write(percent(expression)), "--input", inputs
    (report,) = cli_json(*command)
    (note,) = report["notes"]
    assert report["verdict"] == "Accepted" and words in note and "not LeetCode's form" in note
    assert f"  Note: {note}\n" in cli(*command).stdout and len(note) <= 72


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("first", "then", "expected", "words"),
    [("int", "round", 0, "rounded down"), ("round", "int", 1, "rounded to the nearest")],
)
def test_a_mixture_is_held_to_its_earlier_rule(first, then, expected, words, jobs):
    submission = Submission("f.py", "f.py", percent(f"{first}(p) if n == 8 else {then}(p)"))
    cases = [exact.legal_case(Input(*numbers)) for numbers in (WHOLE, TIE, UP, OTHER_UP)]
    failure = runner.judge(submission, cases, 4, Rules(), jobs=jobs).failure
    assert (failure.case.input, failure.expected) == (OTHER_UP, expected)
    assert f"n = 8, k = 2, row = 0, column = 0 was {words}" in failure.cause


def test_a_mixture_is_not_taken_for_state_and_its_rerun_fails(write, output_of, json_of):
    words = "run", write(percent("int(p) if n == 8 else round(p)"), "f.py")
    words += "--input", "8 2 0 0\n4 5 0 0"
    shown = output_of(*words)
    assert "state" not in shown and "This is not LeetCode's form" in shown
    (again,) = json_of(*shlex.split(shown.split("Rerun:")[1])[1:])
    assert (again["verdict"], again["failure"]["mistake"]) == ("Wrong Answer", None)


def test_before_a_rule_is_shown_the_cause_gives_both():
    failure = judged(percent("7"), [UP]).failure
    assert failure.expected == 19 and "nor 18, which is rounded down" in failure.cause


def test_a_percent_outside_its_range_is_called_that():
    assert "outside 0 to 100" in judged(percent("101")).failure.cause


def test_the_double_rounds_down_as_the_exact_fraction_does():
    for n in (3, 4, 9, 25):
        for k, counts in zip(LEGAL_K, exact.walk_counts(n), strict=False):
            for count in set(counts):
                assert percent_rounded_down(count / 8**k) == 100 * count // 8**k


def test_the_change_that_percent_py_describes_gives_the_original():
    source = (ROOT / "solutions/percent.py").read_text("utf-8")
    assert "last line to `return percent`" in source
    changed = Submission("f.py", "f.py", source.rpartition("return")[0] + "return percent")
    cases = [*kit.cases(strict=False)[:6], exact.legal_case(Input(*UP))]
    result = runner.judge(changed, cases, len(cases), Rules(seconds=30))
    assert not result.failure and result.rounding.is_down


@pytest.mark.parametrize(
    ("numbers", "shown"), [("8 2 0 0", "19 to the nearest, 18 rounded down"), ("3 2 0 0", "6")]
)
def test_answer_shows_both_only_when_they_differ(numbers, shown):
    assert cli("answer", numbers).stdout.endswith(f"  Percent:  {shown}\n")


@pytest.mark.parametrize("name", ["knightProbabilty", "knight_probability", "KnightProbability"])
@pytest.mark.parametrize("parameters", ["n, k, r, c", "n, k, r, c, memo=None", "board"])
def test_a_misspelt_method_beside_a_helper_called_solve(name, parameters):
    source = f"class Solution:\n  def {name}(self, *a): return self.solve(*a)\n"
    result = judged(f"{source}  def solve(self, {parameters}): return 0.5")
    assert (result.verdict.value, result.method) == ("Compile Error", None)
    assert f"Its {name} looks misspelt" in result.failure.cause


def test_a_percent_file_may_have_a_method_with_such_a_name():
    helper = "    def knight_probability(self): return 1"
    assert not judged(percent("round(p)", helper)).failure
    assert judged(percent("self.knight_probability()", helper)).verdict.value == "Wrong Answer"


def fits_one_rule(expression, chances):
    percent_of = eval(f"lambda p: {expression}", vars(math).copy())
    is_down = all(percent_of(p) == percent_rounded_down(p) for p in chances)
    return is_down or all(percent_of(p) in nearest_percents(p) for p in chances)


def bundled_chances():
    return [case.expected for case in kit.cases(strict=False)]


@pytest.mark.parametrize(
    "expression",
    [
        "int(round(p, 2) * 100)",
        "ceil(round(p, 2) * 100)",
        "int(int(p * 100) / 100 * 100)",
        *(f"int(round(p * 100, {places}))" for places in (1, 2, 3, 4)),
        # With one more place than these, two roundings are right on every legal input.
        *(f"int(round(p, {places}) * 100)" for places in (3, 4, 5, 6)),
        *(f"round(round(p * 100, {places}))" for places in (1, 2, 3)),
        *(f"round(round(p, {places}) * 100)" for places in (3, 4, 5)),
        *(f"int(round(p * 100, {places}) + 0.5)" for places in (1, 2, 3, 4)),
        "round(int(p * 10_000) / 100)",
        "int(p * 100 + 1e-4)",
    ],
)
def test_the_bundled_cases_catch_a_percent_that_is_rounded_twice(expression):
    assert not fits_one_rule(expression, bundled_chances())


@pytest.mark.parametrize("expression", ["int(p * 100)", "round(p * 100)", "int(p * 100 + 0.5)"])
def test_one_rounding_passes_even_with_the_error_that_strict_allows(expression):
    assert fits_one_rule(expression, bundled_chances())
    inexact = [p for p in bundled_chances() if 8 * p % 1]  # Any sum of eighths is exact.
    for factor in (1 - 1e-9, 1 + 1e-9):
        assert fits_one_rule(expression.replace("p *", f"p * {factor} *"), inexact)
