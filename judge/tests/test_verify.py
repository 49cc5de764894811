import re
import signal
import subprocess
from itertools import islice
from math import inf

import pytest

from judge import kit, order, verify
from judge.files import Submission
from judge.rules import Rules
from judge.tests.support import (
    COMMAND,
    QUICK,
    ROOT,
    cli,
    cli_json,
    eventually,
    in_the_hunt,
    is_gone,
    on_terminal,
    solution,
)
from judge.verify import Estimate, legal_inputs

SMALL_COUNT = 7 * sum(n * n for n in range(1, 7))


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_finds_the_first_bug_whatever_the_number_of_jobs(write, jobs):
    body = "if (n, k, row, column) == (6, 5, 4, 1): time.sleep(0.2); return 0.5\n"
    path = write(solution(body + "if (n, k, row, column) == (6, 5, 4, 2): 1 / 0", "import time"))
    (report,) = cli_json("verify", path, "--all", "--jobs", jobs, "--brief")
    position = list(islice(legal_inputs(), SMALL_COUNT)).index((6, 5, 4, 1))
    assert report["failure"]["input"] == [6, 5, 4, 1]
    assert (report["passed"], report["checked"]) == (position, position + 1)
    assert report["total"] == 558_025


def test_takes_packed_by_default_and_says_how_far_it_got():
    finished = cli("verify", "--seconds", "0.2")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "solutions/packed.py: checked " in finished.stdout
    assert "of the 558,025 legal inputs.\n  Start squares" in finished.stdout
    assert "Use --all" in finished.stdout


def test_shows_progress_on_a_terminal():
    assert "of 558,025 checked (0.0%), 0:00 left" in on_terminal("verify", "--seconds", "0.2")


def recording(folder):
    """A solution that notes each worker's id, and hangs once the small boards are done."""
    return in_the_hunt(
        f"if k == 100: open(f'{folder}/{{os.getpid()}}.id', 'w'); sum(range(10**14))"
    )


@pytest.mark.parametrize(("flags", "jobs"), [(["--jobs", "3"], 3), ([], 1)])
def test_ctrl_c_shows_the_count_and_ends_every_job(write, tmp_path, flags, jobs):
    with subprocess.Popen(
        [*COMMAND, "verify", write(recording(tmp_path)), "--time-limit", "50", *flags],
        cwd=QUICK,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as judge:
        started = eventually(lambda: len(list(tmp_path.glob("*.id"))) == jobs)
        judge.send_signal(signal.SIGINT)
        shown = " ".join(judge.stdout.read().split())
    assert started and judge.returncode == 130
    assert re.search(r"checked \d+ of the 558,025 legal inputs", shown)
    assert all(is_gone(path.stem) for path in tmp_path.glob("*.id"))


STOP = "if (n, k) == (4, 0): return 9\n"  # So that the hunt ends at a known count.
UP_TO_STOP = 7 * (1 + 4 + 9)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_memory_that_only_piles_up_is_no_failure(write, jobs):
    path = write(in_the_hunt(STOP + "kept.append(b'x' * (2 << 20))", "kept = []"))
    (report,) = cli_json("verify", path, "--all", "--memory-limit", "64", "--jobs", jobs, "--brief")
    assert (report["verdict"], report["passed"]) == ("Wrong Answer", UP_TO_STOP)


def test_memory_that_one_input_needs_is_a_failure(write):
    path = write(in_the_hunt("while (n, k) == (4, 0): kept.append(b'x' * 999)", "kept = []"))
    (report,) = cli_json(
        "verify", path, "--all", "--memory-limit", "64", "--time-limit", "30", "--brief"
    )
    assert (report["verdict"], report["passed"]) == ("Memory Limit Exceeded", UP_TO_STOP)


def test_a_time_out_among_several_jobs_must_repeat_with_one(write, tmp_path):
    once = f"if n == 3 and not os.path.exists({str(tmp_path / 'x')!r}):\n"
    once += f"  open({str(tmp_path / 'x')!r}, 'w'); sum(range(10**14))"
    (report,) = cli_json(
        "verify", write(in_the_hunt(STOP + once)), "--all", "--jobs=2", "--time-limit=1", "--brief"
    )
    assert (report["verdict"], report["passed"]) == ("Wrong Answer", UP_TO_STOP)


def keyed_by(key):
    return solution(f"return kept.setdefault({key}, chance(n, k, row, column))", "kept = {}")


@pytest.mark.parametrize("flags", [[], ["--jobs=2"], ["--jobs=3"]])
def test_it_rejects_what_run_rejects(write, flags):
    path = write(keyed_by("(n, k, row * 24 + column)"))
    (by_run,) = cli_json("run", path, "--brief", "--time-limit=30", cwd=ROOT)
    words = "verify", path, "--brief", "--time-limit=30", "--seconds=0.1"
    (report,) = cli_json(*words, *flags, cwd=ROOT)
    assert report["verdict"] == "Wrong Answer" and report["failure"] == by_run["failure"]


def test_by_default_one_process_sees_every_input(write):
    body = (
        "seen.append((n, k, row, column))\nif seen[-2:] == [(5, 3, 1, 1), (5, 3, 1, 2)]: return 9"
    )
    (report,) = cli_json("verify", write(solution(body, "seen = []")), "--brief")
    assert report["failure"]["input"] == [5, 3, 1, 2]


def test_a_longer_hunt_goes_on_with_a_process_for_each_core(monkeypatch, tmp_path):
    monkeypatch.setattr(verify, "default_jobs", lambda: 3)
    source = solution(STOP, f"open(f'{tmp_path}/{{os.getpid()}}.id', 'w')")
    submission = Submission("f.py", "f.py", source)
    no_cases = kit.Bundle([], 0, Rules())
    hunt = verify.Hunt(submission, Rules(), seconds=inf, on_progress=print, alone_seconds=0)
    result = hunt.run(no_cases)
    assert (result.passed, len(list(tmp_path.glob("*.id")))) == (UP_TO_STOP, 1 + 1 + 3)


def test_its_fix_says_that_the_edit_passes_the_failing_input(write, output_of, few_cases):
    path = write(solution("if (n, k, row, column) == (2, 5, 1, 1): return 9"))
    assert "With this change, it passes the failing input and all" in output_of("verify", path)


def test_the_estimate_rests_on_the_random_sample_and_not_on_the_cheap_inputs():
    estimate = Estimate()
    for count, question in enumerate(order.planned()[:3_000]):
        assert count != SMALL_COUNT or estimate.seconds_left(jobs=2) == inf
        estimate.record(question, 1e-6 * order.work(question) if count > 640 else 1)
    everything = 1e-6 * sum(n**4 for n in range(1, 26)) * sum(range(102))
    assert estimate.seconds_left(jobs=2) == pytest.approx(everything / 2, rel=0.02)
