"""A solution finds the names and the room that it would on LeetCode."""

import pytest

from judge.tests.support import (
    cli,
    cli_json,
    judged,
    solution,
)

THREAD = "t = threading.Thread(target=dive, args=[9_000]); t.start(); t.join(); assert done"
DIVE = "import threading\ndone = []\ndef dive(i): dive(i - 1) if i else done.append(1)"
ROOMY = {
    "20,000 frames": solution("dive(20_000)", DIVE),
    "recursion in a thread": solution(THREAD, DIVE),
    "a 512 MB thread stack": solution(f"threading.stack_size(2**29); {THREAD}", DIVE),
    "a large mapping": solution("mmap.mmap(-1, 2**30)", "import mmap"),
    "numpy": solution("numpy.ones((99, 99)) @ numpy.ones((99, 99))", "import numpy"),
    "names": solution("os.getcwd(), ListNode(1).next, TreeNode(1, right=TreeNode()).right.left"),
}


@pytest.mark.parametrize("source", ROOMY.values(), ids=ROOMY)
def test_what_passes_on_leetcode_passes_in_128_mb(source):
    assert judged(source, megabytes=128, seconds=30).failure is None


@pytest.mark.parametrize("limit", ["", "sys.setrecursionlimit(10**9)"])
@pytest.mark.parametrize("decorator", ["", "@cache"])
def test_endless_recursion_ends_in_the_users_frames(limit, decorator):
    top = f"{limit}\n{decorator}\ndef f(i): return sum(f(i + j) for j in (1, 2))"
    failure = judged(solution("f(0)", top), seconds=30).failure
    assert failure.cause.startswith("RecursionError") and "repeated" in failure.traceback[-1]


@pytest.mark.parametrize("name", ["solution", "replies", "stack", "leetcode", "worker"])
def test_the_judges_own_modules_are_not_found(name):
    assert f"No module named '{name}'" in judged(solution(top=f"import {name}")).failure.cause


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("from os import *", "open"),
        ("from gzip import open", "open"),
        ("for next in [1]: pass", "next"),
        ("def next(r, c): return r, c", "next"),
        ("def next(lines, default=0): return lines.__next__()", "next"),
        ("globals()['ne' + 'xt'] = 1", "next"),
        ("str = 'text'", "str"),
        ("open, str = [], repr", "open and str"),
    ],
)
def test_a_builtin_that_the_driver_needs_must_still_serve_it(write, top, names):
    (report,) = cli_json("run", write(solution(top=top)), "--brief")
    assert report["verdict"] == "Runtime Error"
    assert f"replaces Python's own {names}, which" in report["failure"]["message"]


@pytest.mark.parametrize(
    "top",
    [
        "from io import *",
        "def f():\n  next = open = str = 1\nf()",
        "class Node:\n  next = 1\nNode.open = 2",
        "[next for next in 'ab']",
        "for next in [1]: pass\ndel next",
        "if not STEPS: next = 1",
        "from os import *\nfrom builtins import open",
        "def open(*given): return io.open(*given)",
    ],
)
def test_it_is_what_the_name_holds_after_loading_that_counts(top):
    assert judged(solution(top=top)).failure is None


REWRAP = "sys.stdout = io.TextIOWrapper(sys.stdout.buffer)"


@pytest.mark.parametrize(
    ("body", "top"),
    [
        ("pass", "sys.stdout.close()"),
        ("sys.stdout.close()", ""),
        ("pass", "with open(os.devnull, 'w') as sys.stdout: pass"),
        ("pass", "sys.stdout = open(os.devnull, 'wb')"),
        ("pass", REWRAP),
        ("pass", f"{REWRAP}\nprint(1)"),
        (REWRAP, ""),
        ("pass", "import codecs\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.buffer)"),
        ("pass", "sys.stdout = io.StringIO()\nsys.stdout = sys.__stdout__"),
        ("pass", "held = sys.stdout\nsys.stdout = sys.stdout.buffer"),
        ("pass", "sys.stdout = sys.stdout.detach()"),
        ("pass", "stdout.close()"),
        ("stdout.buffer.close()", ""),
        ("pass", "sys.stdout = stdout"),
    ],
)
@pytest.mark.parametrize("command", [["run", "--brief"], ["debug"]], ids=" ".join)
def test_stdout_must_still_serve_the_driver(write, command, body, top):
    finished = cli(*command, write(solution(body, top)), "--input", "3 2 0 0")
    assert finished.returncode == 1 and "Runtime Error" in finished.stdout
    assert "leaves no open sys.stdout" in finished.stdout
    assert "which can close it too." in " ".join(finished.stdout.split())  # It is not cut short.


@pytest.mark.parametrize(
    "top",
    [
        "sys.stdout = open('output.txt', 'w')",
        "with open('output.txt', 'w') as f: print(1, file=f)",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach())",
        f"held = sys.stdout\n{REWRAP}",
        "sys.stdout.reconfigure(encoding='utf-8')",
        "held = sys.stdout\nwith open(os.devnull, 'w') as sys.stdout: pass\nsys.stdout = held",
        "stdout.write('1'), stderr.write('2'), sys.stdout.buffer.write(b'3')",
        "stdout = open('output.txt', 'w')\nstdout.close()",
        "sys.stderr = io.TextIOWrapper(sys.stderr.buffer)",
    ],
)
def test_a_stdout_that_stays_open_does_no_harm(top):
    assert judged(solution("print(1); print(2, file=sys.stderr)", top)).failure is None


REDIRECT = "sys.stdout = io.StringIO()\nsys.stdout = sys.__stdout__"


@pytest.mark.usefixtures("few_cases")
@pytest.mark.parametrize("source", [solution(top=REDIRECT), solution(REDIRECT)], ids=len)
def test_a_stdout_that_is_put_back_wrongly_gets_a_cure_that_works(write, source):
    (report,) = cli_json("run", write(source))
    message = report["failure"]["message"]
    assert "keep the old stream in a variable, and put that back" in message
    assert "wrap" not in message
    cured = source.replace("sys.stdout = io", "old = sys.stdout; sys.stdout = io")
    assert not judged(cured.replace("sys.__stdout__", "old")).failure


@pytest.mark.usefixtures("few_cases")
@pytest.mark.parametrize("source", [solution(top=REWRAP), solution("stdout.close()")], ids=len)
def test_a_file_that_puts_nothing_back_is_not_told_how(write, source):
    (report,) = cli_json("run", write(source))
    message = report["failure"]["message"]
    assert "leaves no open sys.stdout" in message and "put that back" not in message
