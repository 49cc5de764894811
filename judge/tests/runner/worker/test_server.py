"""The file runs as part of one script, whose stdin is not its own."""

import pytest

from judge.tests.support import (
    cli_json,
    judged,
    solution,
)

pytestmark = pytest.mark.usefixtures("few_cases")
RIGHT = solution()


@pytest.mark.parametrize(
    "guard",
    ['__name__ == "__main__"', "'__main__' == __name__", "__name__.endswith('main__')"],
)
def test_the_block_runs_however_it_is_spelt_and_its_names_are_there(guard):
    result = judged(solution("assert late") + f"if {guard}:\n    late = True\n")
    assert (result.failure, result.notes) == (None, ())


def test_reading_stdin_in_the_method_fails_that_case():
    result = judged(solution("if n == 1: sys.stdin.read()"))
    assert (result.verdict.value, result.passed) == ("Runtime Error", 1)


@pytest.mark.parametrize("line", ["input = sys.stdin.readline", "sys.stdin.isatty()"])
def test_stdin_may_be_named_without_being_read(line):
    assert not judged(solution(top=line)).failure


@pytest.mark.parametrize("above", ["", '"""A docstring."""\n', "# A remark.\n"])
def test_a_future_import_is_a_compile_error(write, above):
    (report,) = cli_json("run", write(f"{above}from __future__ import annotations\n{RIGHT}"))
    message = report["failure"]["message"]
    assert report["verdict"] == "Compile Error" and "Delete that import" in message
    assert f"line {1 + bool(above)}: from __future__" in message
