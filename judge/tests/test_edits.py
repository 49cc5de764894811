"""A fix is shown only after it has passed, as a change to the user's own lines."""

import re
import sys
from itertools import chain
from pathlib import Path

import pytest

from judge import kit
from judge.diagnose.diagnosis import Diagnosis, Reruns
from judge.diagnose.mend import edits, find_edit, quick_test, search, vetting
from judge.tests.attempts import CACHED, COUNTING, SLIPS, TOP_DOWN, TWO_TABLES, attempt
from judge.tests.support import (
    FEW_CASES,
    ROOT,
    applied,
    cli,
    cli_json,
    judged,
    lab_for,
    on_terminal,
    run,
    solution,
)

NOTHING_FOUND = Diagnosis()
FAILING = (3, 2, 0, 0), (5, 3, 0, 1), (8, 6, 7, 6)


def edit_for(result, found=NOTHING_FOUND, say=lambda text: None, **rules):
    return found._replace(search=find_edit(lab_for(result, **rules), found, say)).edit


def mended(source, inputs=FAILING, **rules):
    edit = edit_for(judged(source, inputs), **rules)
    return edit and applied(source, *edit[:3])


# Each is mended just as it was before the slip.
UNDONE = [
    "the same offset twice",
    "a move of two by two",
    "no self",
    "no result",
    "k comes last",
    "shared rows",
    "the edge is left out",
    "the last row alone",
    "tables the wrong way round",
    "read from the landing",
    "no items",
    "not is missing",
    "arguments out of order",
    "all shared",
    "rounded",
    "brackets left out",
]


@pytest.mark.parametrize("name", UNDONE)
def test_the_slip_is_undone(name, few_cases):
    assert mended(attempt(name)) == SLIPS[name][0]


@pytest.mark.parametrize(
    ("right", "old", "new"),
    [
        (CACHED, "column, k)", "column, k + 1)"),
        (CACHED, "left == 0", "left < 0"),
        (CACHED, "left - 1", "left + 1"),
        (TWO_TABLES, "< n", "< 8"),
    ],
)
def test_of_the_edits_that_pass_the_smallest_is_shown(few_cases, right, old, new):
    assert mended(right.replace(old, new)) in (right, right.replace("left == 0", "left <= 0"))


@pytest.mark.parametrize("divisor", ["pow(8, k, 10**9 + 7)", "min(8**k, 1000)"])
def test_no_edit_passes_by_making_a_number_large_enough(few_cases, divisor):
    assert mended(COUNTING.replace("8**k", divisor), [(8, 30, 6, 4)]) is None


def test_a_missing_base_case_is_put_in(few_cases):
    assert mended(attempt("no base case")) == CACHED.replace("return 1.0", "return 1")


def test_a_docstring_in_the_helper_stays_first_and_costs_no_edit(few_cases):
    def documented(source):
        return source.replace("left):\n", 'left):\n            """It ends at left == 0."""\n')

    right = documented(CACHED.replace("return 1.0", "return 1"))
    assert mended(documented(attempt("no base case"))) == right


@pytest.mark.parametrize(
    "heading",
    [
        "def knightProbability(self, n, k, row, column, debug=False):",
        "def knightProbability(self, n, k, row=0, column=0, memo=None, *, debug=False):",
        "def knightProbability(self, n, k, row, column, /):",
        "def knightProbability(self, n, k, /, row, column):",
        "@staticmethod\n    def knightProbability(n, k, row, column, debug=False):",
    ],
)
def test_further_parameters_cost_no_edit(few_cases, heading):
    right = TWO_TABLES.replace("def knightProbability(self, n, k, row, column):", heading)
    assert mended(right.replace("range(k)", "range(n)")) == right


def test_a_key_that_lacks_the_moves_left_is_among_the_first_edits(few_cases):
    told = []
    result = judged(attempt("a key without the moves left"), FAILING)
    assert edit_for(result, say=told.append)
    assert len(told) < 150 and told[-1] == "looking for a fix: judging an edit"


@pytest.mark.parametrize(
    "name", ["a key without the moves left", "no base case", "all shared", "swapped"]
)
def test_the_lines_shown_can_be_applied_by_their_numbers(name, write, output_of, few_cases):
    check, base = ("".join(CACHED.splitlines(True)[at : at + 2]) for at in (4, 6))
    source = CACHED.replace(check + base, base + check) if name == "swapped" else attempt(name)
    shown = output_of("run", write(source)).split(" cases:\n")[1]
    lines = dict(enumerate(source.splitlines(), 1))
    after = {number: [line] for number, line in lines.items()}
    rows = re.findall(r"(?m)^ +(\d*)(?: ([-+ ]) (.*))?$", shown.split("  Input:")[0])
    for number, sign, text in rows:
        if number:
            at = int(number)
            assert lines[at] == text
        if sign.strip():
            after[at] = [*after[at], text] if sign == "+" else []
    assert not (rows[0][1] + rows[-1][1]).strip()
    assert not judged("\n".join(chain(*after.values())), FAILING).failure


@pytest.mark.parametrize(
    ("line", "reason"),
    [("import os.path", "imports os.path"), ("if n < 0: open('log')", "uses the name open")],
)
def test_the_reason_for_no_search_is_named(write, line, reason):
    path = write(before_the_answer(f"{line}\n        return 0.5"))
    assert f"\n  Edits:    None was tried, as the file {reason}.\n" in cli("run", path).stdout
    assert reason in cli_json("run", path)[0]["failure"]["message"]


def test_a_line_is_moved_into_its_loop(few_cases):
    fresh, loop = "curr = [[0.0] * n for _ in range(n)]\n", "for step in range(k):\n"
    wrong = TWO_TABLES.replace(f"{loop}            {fresh}", f"{fresh}        {loop}")
    assert wrong != TWO_TABLES and mended(wrong) == TWO_TABLES


def test_a_key_gains_the_moves_left_and_its_type_hint_is_left_alone(few_cases):
    hinted = "memo: dict[tuple[int, int], float] = {}"
    wrong = attempt("a key without the moves left").replace("memo = {}", hinted)
    assert mended(wrong) == TOP_DOWN.replace("memo = {}", hinted)


def test_a_percent_file_is_mended(few_cases):
    right = CACHED.replace("knightProbability(self, n, k, row, column)", "solve(self, n, x, y, k)")
    right = right.replace("stay(row, column, k)", "int(100 * stay(x, y, k))")
    assert mended(right.replace("left - 1", "left")) == right


def test_the_report_leads_with_the_edit_and_leaves_out_the_search(output_of):
    shown = output_of("run", str(ROOT / "solutions/rejected/wrong_answer/move_listed_twice.py"))
    fix, *diff = shown.split("(30 moves on 8x8)\n")[1].splitlines()[:5]
    count = len(kit.cases(strict=False))
    assert fix == f"  Fix:      With this change, it passes all {count} cases:"
    assert diff == [
        "            6       (1, 2), (2, 1), (2, -1), (1, -2),",
        "            7 -     (-1, -2), (-2, 1), (-1, 2), (-2, 1),",
        "              +     (-1, -2), (-2, 1), (-1, 2), (-2, -1),",
        "            8   )  # fmt: skip",
    ]
    assert "Smallest" not in shown and "From each square" not in shown
    assert "Mistake:" in shown and shown.endswith("--input '8 30 6 4'\n")


def test_the_json_edit_fits_the_file_as_it_is_and_the_file_is_not_written(
    write, json_of, output_of, few_cases
):
    wrong = attempt("the last row alone").replace("    ", "\t").replace("ans", "和")
    text = f"Not Python\n# @lc code=start\n{wrong}# @lc code=end\nNor this"
    data = text.replace("\n", "\r\n").encode()
    path = write(data)
    edit = json_of("run", path)[0]["failure"]["edit"]
    assert edit == {"first_line": 23, "last_line": 23, "replacement": "\t\t\t和 += sum(line)\n"}
    assert "23 - \t\t\t和 = sum(line)\n               + \t\t\t和 +=" in output_of("run", path)
    assert Path(path).read_bytes() == data
    assert not judged(applied(text, **edit)).failure


def test_parameters_in_another_order_are_called_that(write, output_of, few_cases):
    assert "parameters are in another order" in output_of("run", write(attempt("k comes last")))


def test_a_memo_that_outlives_the_call(write, json_of, few_cases):
    source = "memo = {}\n" + TOP_DOWN.replace("        memo = {}\n", "")
    failure = json_of("run", write(source))[0]["failure"]
    assert failure["passes_alone"] and "memo.clear()" in failure["edit"]["replacement"]


def test_a_memo_is_not_mended_by_making_it_miss_every_time(write, json_of, few_cases):
    memo = "if k not in known: known[k] = stay(row, column, k)"
    source = "known = {}\n" + before_the_answer(f"{memo}\n        return known[k]")
    source = source.removesuffix("        return stay(row, column, k)\n")
    assert "known.clear()" in json_of("run", write(source))[0]["failure"]["edit"]["replacement"]


def offering(monkeypatch, *files):
    monkeypatch.setattr(edits, "candidates", lambda code: iter(files))


def before_the_answer(line):
    return CACHED.replace("        return stay(row", f"        {line}\n        return stay(row")


WRONG = before_the_answer("if n: return 0.5")


def test_an_edit_must_pass_every_bundled_case_and_the_failing_one(monkeypatch, few_cases):
    bundled, own = "if (n, k) == (6, 7): return 0", "if (n, k) == (11, 2): return 0"
    offering(monkeypatch, before_the_answer(bundled), before_the_answer(own), CACHED)
    assert mended(WRONG, [(11, 2, 5, 5)]) == CACHED


def test_an_edit_must_meet_the_standard_in_use(monkeypatch, few_cases):
    rough = before_the_answer("if n: return stay(row, column, k) * 1.0000001")
    offering(monkeypatch, rough)
    assert (mended(WRONG), mended(WRONG, strict=True)) == (rough, None)


@pytest.mark.parametrize(
    "line",
    [
        "while True: pass",
        "sum(range(10**14))",
        "time.sleep(99)",
        "while True: print('x' * 999)",
        "kept = b'x' * (200 << 20); 1 / 0",
        "[0] * 10**12",
        "os._exit(0)",
    ],
)
def test_an_edit_that_misbehaves_costs_only_its_own_turn(monkeypatch, few_cases, line):
    offering(monkeypatch, "import time\n" + before_the_answer(line), CACHED)
    assert mended(WRONG, megabytes=128) == CACHED


@pytest.mark.budget(edits=0.2)
def test_a_search_that_ends_at_its_deadline_says_so(monkeypatch, write, output_of):
    monkeypatch.setattr(edits, "candidates", lambda code: iter(lambda: WRONG, None))
    shown = output_of("run", write(WRONG))
    assert "  Edits:    The search for an edit ran out of time before any passed.\n" in shown


def test_a_search_that_tried_every_edit_says_so(monkeypatch, write, output_of, json_of):
    offering(monkeypatch, WRONG.replace("0.5", "0.6"))
    words = "The judge tried all its small edits for this, and none passed."
    assert f"  Edits:    {words}\n" in output_of("run", write(WRONG))
    assert words in json_of("run", write(WRONG))[0]["failure"]["message"]


def test_a_file_that_is_too_long_to_search_is_told_so(write):
    shown = cli("run", write(WRONG + "n = 1\n" * search.MAX_NODES)).stdout
    assert "  Edits:    None was tried, as the file is too long.\n" in shown


@pytest.mark.parametrize(
    ("old", "new"),
    [("stay", "help"), ("stay", "load"), ("total", "open"), ("left", "vars")],
)
def test_a_name_that_the_file_defines_is_no_way_out(few_cases, old, new):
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
    assert vetting.way_out(source) == f"uses the name {name}"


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


def test_a_failure_that_does_not_repeat_gets_no_edit():
    result = judged(WRONG)
    assert edit_for(result, Diagnosis(Reruns(passes_alone=False, varies=True))) is None
    assert edit_for(result._replace(submission=result.submission._replace(source=CACHED))) is None


def test_a_mixture_of_roundings_is_not_mended_by_an_edit_that_changes_nothing(monkeypatch):
    mixing = "(int if n == 7 else round)(100 * stay(x, y, k))"
    source = CACHED.replace("knightProbability(self, n, k, row, column)", "solve(self, n, x, y, k)")
    source = source.replace("stay(row, column, k)", mixing)
    monkeypatch.setattr(kit, "shipped_cases", lambda strict: FEW_CASES[:3])
    offering(monkeypatch, source + "# A remark.\n")
    assert judged(source, [(8, 2, 0, 0), (7, 2, 0, 0)]).failure.expected == 19
    assert mended(source, [(8, 2, 0, 0), (7, 2, 0, 0)]) is None


@pytest.mark.parametrize("line", ["print(f'骑士{n:>{k}} {[row][0]}')", "k + " * 40 + "k"], ids=len)
def test_odd_code_costs_no_edit(line, few_cases, write, json_of):
    source = before_the_answer(f"{line}; return 0.5")
    edit = json_of("run", write(source))[0]["failure"]["edit"]
    assert applied(source, **edit) == CACHED


def test_progress_shows_on_a_terminal(write):
    assert "looking for a fix" in on_terminal(
        "run", write(attempt("no self")), "--input", "3 2 0 0"
    )


def test_a_pass_imports_none_of_it():
    words = "run", "solutions/packed.py", "--input", "3 2 0 0"
    imported = run([sys.executable, "-X", "importtime", "-m", "judge", *words]).stderr
    assert "judge.runner.checker" in imported
    assert "judge.diagnose" not in imported
    assert "judge.report.findings" not in imported and "symtable" not in imported


@pytest.mark.parametrize(
    ("body", "flags", "cause"),
    [
        ("return 4", [], "That is outside 0 to 1, so it is no probability."),
        ("return -0.5", [], "That is outside 0 to 1, so it is no probability."),
        ("return 0.0625 + 1.0001e-5", [], "Off by 1.0001e-05, where 1e-5 is allowed."),
        ("return 0.0625 + 1e-10", ["--strict"], "Off by 1.6e-09 of the answer, where 1e-9 of it"),
    ],
)
def test_how_far_off_is_said_in_the_standards_own_terms(write, body, flags, cause):
    assert (
        cause in cli("run", write(solution(body)), "--input", "3 2 0 0", *flags, "--brief").stdout
    )


@pytest.mark.budget(edits=0)
def test_a_map_of_one_square_is_not_drawn(write, output_of):
    shown = output_of("run", write(solution("return 0.5")))
    assert "Smallest: n = 1," in shown and "From each square at n = 3," in shown


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(20, "so a smaller one may fail"), (0, "none was found before the search")],
)
@pytest.mark.budget(edits=0)
def test_a_search_that_ran_out_of_time_says_so(write, output_of, budget, seconds, words):
    hurried = budget._replace(every_small_input=0, smaller_input=seconds)
    shown = output_of("run", write(solution("if n > 7: return 0.5")), budget=hurried)
    assert words in shown and "ran out of time" in shown
