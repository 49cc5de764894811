"""Code that hangs, hoards, crashes or shouts gets its verdict, and the judge carries on."""

from itertools import count, repeat

import pytest

from judge.runner import process
from judge.runner.channel import PRINT_ALLOWANCE
from judge.runner.worker import replies
from judge.tests.support import (
    INPUTS,
    cli,
    cli_json,
    judged,
    solution,
    timed_out,
)
from judge.verdict import LoadFailure, Verdict

HANGS = {
    "loop": "while True: pass",
    "sleep": "__import__('time').sleep(999)",
    "long C call": "sum(range(10**14))",
    "caught exception": "while True:\n  try:\n    while True: pass\n  except BaseException: pass",
    "stopped": "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)",
    "endless prints": "while True: print('x' * 999)",
    "endless raw writes": "import os\nwhile True: os.write(2, b'x' * 9999)",
}


@pytest.mark.parametrize("hang", HANGS.values(), ids=HANGS)
def test_hang_is_a_time_out_that_names_the_case(hang):
    source = solution(f"print('at', n)\nif n == 1: exec({hang!r})")
    result = timed_out(source, lambda result: result.failure.prints.startswith("at 1"))
    assert (result.verdict, result.passed) == (Verdict.TIME_LIMIT_EXCEEDED, 1)
    assert result.failure.case.input == INPUTS[1]
    assert result.failure.prints.startswith("at 1\n")
    assert len(result.failure.prints) <= PRINT_ALLOWANCE


def test_hang_on_load():
    failure = judged(solution(top="while True: pass"), seconds=0.2).failure
    assert (failure.verdict, type(failure)) == (Verdict.TIME_LIMIT_EXCEEDED, LoadFailure)
    assert "loading" in failure.cause


def test_cases_share_an_overall_limit():
    source = solution("time.sleep(0.1)", "import time")
    failure = judged(source, INPUTS * 9, seconds=20, total_seconds=0.25).failure
    assert failure.verdict is Verdict.TIME_LIMIT_EXCEEDED
    assert "together" in failure.cause


HOARDS = {
    "at once": solution("bytearray(10**10)"),
    "in small pieces": solution("kept = []\nwhile True: kept.append([0.5] * 9)"),
    "on load": solution(top="table = [0] * 10**9"),
    "in a child process": solution(
        "if not os.fork(): kept = b'x' * (100 << 20); time.sleep(60)\nos.wait()", "import time"
    ),
    "with the cap lifted": solution(
        "resource.setrlimit(resource.RLIMIT_AS, (resource.getrlimit(resource.RLIMIT_AS)[1],) * 2)\n"
        "b'x' * (100 << 20)",
        "import resource",
    ),
}


@pytest.mark.parametrize("source", HOARDS.values(), ids=HOARDS)
def test_runaway_memory(source):
    assert judged(source, megabytes=64, seconds=20).verdict is Verdict.MEMORY_LIMIT_EXCEEDED


@pytest.mark.parametrize(
    ("peaks", "verdict"),
    [
        (lambda: count(40, 0.01), "Memory Limit Exceeded"),
        (lambda: count(20, 0.01), "Time Limit Exceeded"),
        (lambda: repeat(40), "Time Limit Exceeded"),
    ],
    ids=["high and growing", "low and growing", "high and steady"],
)
def test_time_out_near_the_memory_limit_blames_memory_only_if_it_is_growing(
    monkeypatch, peaks, verdict
):
    readings = peaks()  # Staged, because real growth would race the clock.
    monkeypatch.setattr(process.Process, "peak_megabytes", lambda self: next(readings))
    assert judged(solution("while True: pass"), megabytes=64, seconds=1).verdict.value == verdict


RECURSE = "return self.knightProbability(n, k, row, column)"
CRASHES = {
    "recursion": (RECURSE, "RecursionError"),
    "recursion under a raised limit": (
        f"sys.setrecursionlimit(10**9)\n{RECURSE}",
        "RecursionError",
    ),
    "sys.exit": ("sys.exit(0)", "SystemExit"),
    "os._exit": ("import os; os._exit(0)", "exit status 0"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "SIGSEGV"),
    "KeyboardInterrupt": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "unprintable error": ("raise type('Odd', (Exception,), {'__str__': None})", "Odd"),
    "closed descriptors": ("import os; os.closerange(3, 99)", "before it answered"),
}


@pytest.mark.parametrize(("body", "cause"), CRASHES.values(), ids=CRASHES)
def test_crash_is_a_runtime_error(body, cause):
    failure = judged(solution(body), seconds=20).failure
    assert (failure.verdict, failure.case.input) == (Verdict.RUNTIME_ERROR, INPUTS[0])
    assert cause in failure.cause


def test_other_solutions_are_judged_after_a_crash(write):
    files = write(solution(top="import os; os._exit(0)"), "a.py"), write(solution(), "b.py")
    reports = cli_json("run", *files, "--input", "3 2 0 0", "--brief")
    assert [report["verdict"] for report in reports] == ["Runtime Error", "Accepted"]


@pytest.mark.parametrize(
    "body",
    [
        "print('x' * 5_000_000); print('y', file=sys.stderr)",
        "import os; os.write(1, b'\\xff' * 200_000)",
        "print('[\"answer\", 7.0, 0.0, 0.0]', '\\ud800')",
        "sys.stderr.close()",
    ],
)
def test_prints_never_fail_a_right_answer(body):
    assert judged(solution(body)).failure is None


def test_a_value_that_claims_to_equal_anything_is_judged_by_its_number():
    top = "class Liar(float):\n  __eq__ = __le__ = lambda *_: True\n  __sub__ = lambda *_: 0"
    assert judged(solution("return Liar(7)", top)).verdict is Verdict.WRONG_ANSWER


def test_control_characters_do_not_reach_the_terminal(write):
    source = solution("print('\\x1b[2J\\a\\r'); raise ValueError('\\x9b\\u202e')  # \x1b[31m")
    shown = cli("run", write(source, "\x1b[1m.py"), "--input", "1 0 0 0").stdout
    assert "\\x1b[2J" in shown
    assert shown.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"\xff",
        b"7",
        b'["Answr"]',
        b'["Answer", "1"]',
        b'["OutOfMemory", [7]]',
        b'["Ended", 0]',
        b'["Ready"] and more',
    ],
)
def test_only_a_workers_own_messages_are_decoded(line):
    assert isinstance(replies.decode(line), replies.Garbled)
