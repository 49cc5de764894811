"""No process outlives the judge, however it ends."""

import signal
import subprocess
import time
from pathlib import Path

import pytest

from judge.tests.support import COMMAND, ENVIRONMENT, ROOT, judged, solution, timed_out

FAMILY = """
child = subprocess.Popen(["sleep", "90"], start_new_session={detached})
with open({record!r}, "w") as file:
    print(os.getpid(), child.pid, file=file)
while {hangs}: time.sleep(1)
"""


def family(record, hangs, detached=True):
    body = FAMILY.format(record=str(record), hangs=hangs, detached=detached)
    return solution(body, "import os, subprocess, time")


def eventually(condition):
    for _ in range(1_000):
        if condition():
            return True
        time.sleep(0.02)
    return False


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


def all_gone(record):
    worker, child = record.read_text().split()
    return eventually(lambda: is_gone(worker) and is_gone(child))


@pytest.mark.parametrize(("hangs", "verdict"), [(False, "Accepted"), (True, "Time Limit Exceeded")])
def test_after_a_verdict(tmp_path, hangs, verdict):
    record = tmp_path / "ids"
    source, inputs = family(record, hangs), [(3, 2, 0, 0)]
    if hangs:
        result = timed_out(source, lambda _: record.exists() and record.read_text(), inputs)
    else:
        result = judged(source, inputs, seconds=50)
    assert result.verdict.value == verdict
    assert all_gone(record)


@pytest.mark.parametrize(
    ("ending", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
def test_after_a_signal(write, tmp_path, ending, status):
    record = tmp_path / "ids"
    path = write(family(record, hangs=True, detached=ending != signal.SIGKILL))
    with subprocess.Popen(
        [*COMMAND, "run", path, "--time-limit", "50"],
        cwd=ROOT,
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


def test_closed_pipe_gives_no_traceback():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "run"], cwd=ROOT, **pipes) as judge:
        judge.stdout.close()
        assert (judge.wait(), judge.stderr.read()) == (141, b"")
