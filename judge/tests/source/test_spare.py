"""Which code the class does not need."""

import sys
from itertools import count

import pytest

from judge.source import spare
from judge.tests.source.plug_ins import MARKERS

CLASS = "table = []\nclass Solution:\n    def f(self, n): return sum(table[n])\n"


def spare_lines(source, failing_line=0):
    return [str(each) if each.spans else "" for each in spare.choices(source, failing_line)]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("print(table)", "line 4"),
        ("n = 3", "line 4"),  # The method's n is another.
        ("table.clear(); Solution().f(1)", "line 4"),
        ("for n in (1, 2):\n    table.clear()\n    Solution().f(n)", "lines 4 to 6"),
        ("import unittest\nunittest.main()", "lines 4 to 5"),
        ("print(1)\n# A remark.\n\nprint(2)\ntable[1] = 2\nprint(3)", "lines 4 to 7 and 9"),
        ("if __name__:\n    import helpers\n    print(1)", "lines 4 to 6"),
        ("FILL = True\nif FILL:\n    table[1] = 2\n    print(1)", "line 7"),
        ("@cache\ndef test(): pass", "lines 4 to 5"),
        ("table[1] = 2; print(1)", ""),
        ("table[1] = 2", ""),
        ("for i in (1, 2):\n    table.append(i)", ""),
        ("def fill():\n    table[1] = 2\nfill()", ""),
        ("def fill(rows):\n    rows[1] = 2\nfill(table)", ""),
        ("def fill():\n    global table\n    table = 2\nfill()", ""),
        ("if table: print(1)\nelse: table = [1]", ""),
        ("Solution.f = cache(Solution.f)", ""),
        ("Solution.prepare()", ""),
        ("import os\nfrom math import *", ""),
        ('"""Notes."""', ""),
    ],
)
def test_what_the_class_may_need_is_not_spare_at_first(code, lines):
    source = f"{CLASS}{code}\n"
    assert spare_lines(source)[0] == lines
    trimmed = next(spare.choices(source, 0)).taken_out_of(source)
    assert trimmed.count("\n") == source.count("\n") and compile(trimmed, "trimmed", "exec")


def test_later_choices_take_out_what_may_have_taken_over_a_name():
    source = f"{CLASS}table = [[1]]\nsum = Solution().f(0)\nprint(sum)\n"
    assert spare_lines(source) == ["line 6", "lines 4 to 6", "lines 5 to 6"]


def test_and_an_import_that_failed():
    assert spare_lines(f"from helpers import *\n{CLASS}", failing_line=1) == ["", "line 1"]


def test_a_span_never_takes_in_a_marker():
    start, end = MARKERS["JetBrains"]
    source = f"{start}\n{CLASS}print(1)\n{end}\n{start}\nprint(2)\n{end}\n"
    assert spare_lines(source) == ["lines 5 and 8"]


def test_with_no_class_nothing_is_spare():
    assert spare_lines("def knightProbability(): pass\nprint(1)") == []


@pytest.mark.parametrize(
    "test",
    [
        "assert Solution().f({0})\n",
        "def test_{0}(): assert Solution().f({0})\ntest_{0}()\n",
        "table.clear()\nsum = Solution().f({0})\n",
    ],
)
def test_the_work_grows_in_step_with_the_tests(test):
    def lines_run_for(size):
        steps = count()

        def trace(frame, event, argument):
            next(steps)
            return trace

        sys.settrace(trace)
        try:
            spare_lines(CLASS + "".join(map(test.format, range(size))))
        finally:
            sys.settrace(None)
        return next(steps)

    assert lines_run_for(400) < 4.2 * lines_run_for(100)
