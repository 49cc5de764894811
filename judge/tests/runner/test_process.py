"""No process outlives the judge, however it ends."""

import json
import os
import signal
import subprocess
import time

import pytest

from judge.runner import system
from judge.tests.support import (
    COMMAND,
    ENVIRONMENT,
    QUICK,
    ROOT,
    eventually,
    is_gone,
    judged,
    solution,
    state_of,
    timed_out,
)

HAS_PROC = os.path.isdir("/proc/self")  # Only there is a child found once it leaves the group.
FAMILY = """
child = subprocess.Popen(["sleep", "90"], start_new_session={detached})
with open({record!r}, "w") as file:
    print(os.getpid(), child.pid, file=file)
while {hangs}: sum(range(10**14))
"""


def family(record, hangs, detached=HAS_PROC):
    body = FAMILY.format(record=str(record), hangs=hangs, detached=detached)
    return solution(body, "import os, subprocess, time")


def all_gone(record):
    worker, child = record.read_text().split()
    return eventually(lambda: is_gone(worker) and is_gone(child))


@pytest.mark.parametrize(("hangs", "verdict"), [(False, "Accepted"), (True, "Time Limit Exceeded")])
def test_after_a_verdict(tmp_path, hangs, verdict):
    record = tmp_path / "ids"
    source = family(record, hangs)
    inputs = [(3, 2, 0, 0)]
    if hangs:
        result = timed_out(source, lambda _: record.exists() and record.read_text(), inputs)
    else:
        result = judged(source, inputs, seconds=50)
    assert result.verdict.value == verdict
    assert all_gone(record)


@pytest.mark.skipif(not HAS_PROC, reason="strays are found through /proc")
def test_a_child_that_is_still_starting_is_recognised(monkeypatch):
    """For a moment after Popen returns, Linux shows no variables for the child."""
    monkeypatch.setattr(system, "MAX_STARTING_SECONDS", 30)
    blank_reads = iter([b""] * 3)
    monkeypatch.setattr(system, "_read", lambda pid, name: next(blank_reads, name.encode()))
    assert system.variables_of(os.getpid()) == b"environ"


@pytest.mark.parametrize(
    ("ending", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
@pytest.mark.parametrize("has_proc", [True, False])
def test_after_a_signal(write, tmp_path, ending, status, has_proc, like_macos):
    record = tmp_path / "ids"
    finds_strays = has_proc and HAS_PROC and ending != signal.SIGKILL
    path = write(family(record, hangs=True, detached=finds_strays))
    with subprocess.Popen(
        [*COMMAND, "run", path, "--time-limit", "50"],
        cwd=ROOT if has_proc else like_macos,
        env={**ENVIRONMENT, "TMPDIR": str(tmp_path)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # A shell's background jobs ignore SIGINT, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as judge:
        assert eventually(lambda: record.exists() and record.read_text())
        judge.send_signal(ending)
        assert (judge.wait(), judge.stderr.read()) == (status, b"")
    assert all_gone(record)


@pytest.mark.parametrize("words", ["judge", "verify ALL=1", "bench", "debug"])
def test_after_sigterm_to_make_alone(write, tmp_path, words):
    record = tmp_path / "ids"
    body = f"open({str(record)!r}, 'w').write(f'{{os.getpid()}} {{os.getppid()}}'); time.sleep(30)"
    path = write(solution(body, "import time"))
    command = ["make", *words.split(), f"SOLUTION={path}", "INPUT=3 2 0 0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=QUICK, env=ENVIRONMENT, **quiet) as make:
        assert eventually(lambda: record.exists() and record.read_text())
        make.terminate()
    # make waits for its own child. So if that is the judge, both it and its worker are gone now.
    assert all(map(is_gone, record.read_text().split()))


def test_closed_pipe_gives_no_traceback():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "run"], cwd=ROOT, **pipes) as judge:
        judge.stdout.close()
        assert (judge.wait(), judge.stderr.read()) == (141, b"")


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP], ids=["Ctrl-Z", "SIGSTOP"])
def test_time_spent_suspended_is_not_the_solutions(write, tmp_path, stop):
    record, go = tmp_path / "id", tmp_path / "go"
    body = f"""
        with open({str(record)!r}, "w") as file: file.write(str(os.getpid()))
        while not os.path.exists({str(go)!r}): time.sleep(0.01)
        os.write(1, b"more than a pipe holds" * 9999)
    """
    words = "run", write(solution(body, "import time")), "--input", "3 2 0 0", "--json"
    # Ctrl-Z is ignored in a process group that no shell could wake again.
    options = {"cwd": ROOT, "stdout": subprocess.PIPE, "preexec_fn": as_a_shells_job}
    with subprocess.Popen([*COMMAND, *words], **options) as judge:
        try:
            assert eventually(lambda: record.exists() and record.read_text())
            judge.send_signal(stop)
            assert eventually(lambda: state_of(judge.pid) == "T")
            assert stop == signal.SIGSTOP or eventually(lambda: state_of(record.read_text()) == "T")
            go.touch()
            time.sleep(2.2)
        finally:
            judge.send_signal(signal.SIGCONT)
        assert json.load(judge.stdout)["solutions"][0]["verdict"] == "Accepted"


def as_a_shells_job():
    os.setpgrp()
    signal.signal(signal.SIGTSTP, signal.SIG_DFL)
