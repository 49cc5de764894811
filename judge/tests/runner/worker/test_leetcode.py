"""A solution finds the names and the room that it would on LeetCode."""

import pytest

from judge.tests.support import (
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
