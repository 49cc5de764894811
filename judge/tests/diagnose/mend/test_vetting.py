"""Which files may be edited, and which edits are fit to be shown."""

import pytest

from judge.diagnose.mend import quick_test, vetting
from judge.tests.attempts import CACHED, COUNTING
from judge.tests.diagnose.mend.helpers import (
    WRONG,
    before_the_answer,
    mended,
    offering,
)
from judge.tests.support import (
    cli,
    cli_json,
)


@pytest.mark.parametrize(
    ("line", "reason"),
    [("import os.path", "imports os.path"), ("if n < 0: open('log')", "uses the name open")],
)
def test_the_reason_for_no_search_is_named(write, line, reason):
    path = write(before_the_answer(f"{line}\n        return 0.5"))
    assert f"\n  Edits:    None was tried, as the file {reason}.\n" in cli("run", path).stdout
    assert reason in cli_json("run", path)[0]["failure"]["message"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("stay", "help"), ("stay", "load"), ("total", "open"), ("left", "vars")],
)
def test_a_name_that_the_file_defines_is_no_risk(few_cases, old, new):
    right = CACHED.replace(old, new)
    assert right != CACHED and mended(right.replace(" / 8", " / 4")) == right


def test_nor_is_a_method_that_it_defines(few_cases):
    right = COUNTING.replace("inside", "load")
    assert mended(right.replace("r < n", "r <= n")) == right


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("def f(open): pass\ndef g(): open('log')", "open"),
        ("import numpy as np\ndef load(): np.load('log')", "load"),
        ("os = os", "os"),
        ("class A:\n    open = 1\n    def f(self): open('log')", "open"),
    ],
)
def test_a_name_that_it_defines_elsewhere_excuses_nothing(source, name):
    assert vetting.first_risky_use(source) == f"uses the name {name}"


def test_an_edit_that_would_uncover_a_builtin_is_left_out():
    own, uncovered = "def open(x): pass\nopen('log')\n", "open('log')\n"
    assert list(vetting.safe_edits(own, iter([uncovered, own]))) == [own]


@pytest.mark.parametrize(
    "line",
    [
        "import os",
        "import subprocess as math",
        "from pathlib import Path",
        "if n < 0: open('log', 'w')",
        "if n < 0: os.remove('log')",
        "if n < 0: FileIO('log', 'w')",
        "if n < 0: __import__('socket')",
        "if n < 0: eval('1')",
        "if n < 0: random._os.fork()",
        "if n < 0: sys.modules['os']",
        "if n < 0: import numpy as np; np.save('log', n)",
        "if n < 0: from numpy import savetxt as f",
        "if n < 0: ().__class__",
    ],
)
def test_a_file_that_could_reach_outside_is_not_edited(monkeypatch, line):
    monkeypatch.setattr(quick_test, "survivors", lambda *_: pytest.fail("an edit was run"))
    assert mended(before_the_answer(f"{line}\n        return 0.5")) is None


def test_the_usual_imports_do_not_stop_it(few_cases):
    top = "import sys, math, numpy as np\nfrom typing import List\nsys.setrecursionlimit(9999)\n"
    top += "from pprint import pprint\n"
    assert mended(top + WRONG) == top + CACHED


@pytest.mark.parametrize(
    "odd",
    [
        "1 - 0",
        "k * 1",
        "off += 0",
        "k - 1 + 1",
        "k = k",
        "-0",
        "k + -1",
        "def f():\n return 1\n f()",
    ],
)
def test_code_that_does_nothing_is_never_offered(monkeypatch, few_cases, odd):
    offering(monkeypatch, f"k = off = 1\n{odd}\n{CACHED}", CACHED)
    assert mended(WRONG) == CACHED
