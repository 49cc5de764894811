"""A fix is shown only after it has passed, as a change to the user's own lines."""

import re
import sys
from itertools import chain
from pathlib import Path

import pytest

from judge import kit
from judge.diagnose.diagnosis import Diagnosis, Reruns
from judge.diagnose.mend import edits, vetting
from judge.tests.attempts import CACHED, TOP_DOWN, attempt
from judge.tests.diagnose.mend.helpers import (
    FAILING,
    WRONG,
    before_the_answer,
    edit_for,
    mended,
    offering,
)
from judge.tests.support import (
    FEW_CASES,
    ROOT,
    applied,
    cli,
    judged,
    on_terminal,
    run,
)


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


def test_the_report_leads_with_the_edit_and_leaves_out_the_search(output_of, monkeypatch):
    monkeypatch.undo()  # So that all the bundled cases run.
    path = ROOT / "solutions/rejected/wrong_answer/move_listed_twice.py"
    shown = output_of("run", path, "--time-limit=30")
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
    assert "Mistake:" in shown and shown.endswith("--input '8 30 6 4' --time-limit 30\n")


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
    shown = cli("run", write(WRONG + "        n = 1\n" * vetting.MAX_NODES)).stdout
    assert "  Edits:    None was tried, as the file is too long.\n" in shown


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


def test_progress_shows_on_a_terminal(write, unhurried):
    assert "looking for a fix" in on_terminal(
        "run", write(attempt("no self")), "--input", "3 2 0 0", cwd=unhurried
    )


def test_a_pass_imports_none_of_it():
    words = "run", "solutions/packed.py", "--input", "3 2 0 0"
    imported = run([sys.executable, "-X", "importtime", "-m", "judge", *words]).stderr
    assert "judge.runner.checker" in imported
    assert "judge.diagnose" not in imported
    assert "judge.report.findings" not in imported and "symtable" not in imported
