"""Other systems, and odd ways to be started, get a verdict or one clear line."""

import os
import resource
import shlex
import sys

import pytest

from judge.tests.support import (
    COMMAND,
    cli,
    cli_json,
    run,
    solution,
)

EXAMPLE = ("--input", "3 2 0 0", "--time-limit", "30")
HOGS = {
    "slowly": "kept = []\nwhile len(kept) < 999: kept.append(b'x' * (1 << 20))\ntime.sleep(50)",
    "for a moment": "b'x' * (100 << 20)",
}


@pytest.mark.parametrize("body", HOGS.values(), ids=HOGS)
def test_the_memory_limit_holds_with_no_proc(write, like_macos, body):
    path = write(solution(body, "import time"))
    (report,) = cli_json("run", path, *EXAMPLE, "--memory-limit", "64", "--brief", cwd=like_macos)
    assert (report["verdict"], report["memory_capped"]) == ("Memory Limit Exceeded", True)
    assert 64 < report["peak_memory_mb"] < 999


def test_the_memory_column_works_with_no_proc(write, like_macos):
    path = write(solution(top="kept = b'x' * (60 << 20)"))
    (report,) = cli_json("run", path, *EXAMPLE, cwd=like_macos)
    assert report["verdict"] == "Accepted" and 60 < report["peak_memory_mb"] < 120


def test_with_neither_proc_nor_ps_judging_goes_on_and_says_so(write, like_macos):
    finished = cli("run", write(solution()), *EXAMPLE, "--json", cwd=like_macos, PATH="/no/tools")
    assert finished.returncode == 0 and '"memory_capped": false' in finished.stdout
    assert "memory limit cannot be set" in finished.stderr


def test_off_linux_endless_recursion_shows_its_line(write, like_macos):
    endless = write(solution("f(0)", "@cache\ndef f(i): return f(i + 1)"), "endless.py")
    (report,) = cli_json("run", endless, *EXAMPLE, "--brief", cwd=like_macos)
    assert "RecursionError" in report["failure"]["message"]


@pytest.mark.parametrize("hang", ["while n: n += 1", "sum(range(10**14))"])
def test_off_linux_a_hang_shows_its_line(write, like_macos, hang):
    (report,) = cli_json(
        "run", write(solution(hang)), "--time-limit=1", "--input=3 2 0 0", cwd=like_macos
    )
    assert hang in report["failure"]["message"]


def test_judging_needs_no_private_name_of_functools(write, tmp_path):
    renaming = """
        import functools, inspect
        source = inspect.getsource(functools).replace("_lru_cache_wrapper", "_other")
        exec(source, vars(functools))
        del functools._lru_cache_wrapper
    """
    write(renaming, "site/sitecustomize.py")
    path = write(solution())
    finished = cli("run", path, *EXAMPLE, PYTHONPATH=str(tmp_path / "site"))
    assert (finished.returncode, finished.stderr) == (0, "")


@pytest.mark.parametrize("pretence", ["sys.modules['fcntl'] = None", "sys.platform = 'win32'"])
def test_windows_is_sent_to_wsl(pretence):
    code = f"import runpy, sys; {pretence}; runpy.run_module('judge', run_name='__main__')"
    finished = run([sys.executable, "-c", code, "run"])
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1)
    assert "WSL" in finished.stderr


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_closed_streams(write, closed):
    for source, status in ((solution("print(1)"), 0), (solution("return 9"), 1)):
        command = shlex.join([*COMMAND, "run", write(source), *EXAMPLE, "--brief"])
        finished = run(["sh", "-c", f"exec {command} {closed}"])
        assert (finished.returncode, finished.stderr) == (status, "")


def test_over_1024_inherited_descriptors(write):
    if resource.getrlimit(resource.RLIMIT_NOFILE)[1] < 2_000:
        pytest.skip("this machine allows too few")
    starter = f"""
        import os, resource, sys
        resource.setrlimit(resource.RLIMIT_NOFILE, (2_000, 2_000))
        for _ in range(1_100): os.set_inheritable(os.open({os.devnull!r}, os.O_RDONLY), True)
        os.execv(sys.argv[1], sys.argv[1:])
    """
    words = "run", "solutions/packed.py", *EXAMPLE
    finished = run([sys.executable, write(starter), *COMMAND, *words])
    assert (finished.returncode, finished.stderr) == (0, "")


def test_pythonsafepath():
    words = "make", "judge", f"PYTHON={sys.executable}", "INPUT=3 2 0 0"
    assert run(words, PYTHONSAFEPATH="1").returncode == 0
