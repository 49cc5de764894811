import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from judge.report.terminal import shortened
from judge.tests.support import (
    QUICK,
    ROOT,
    copy_of_kit,
    run,
    solution,
)


def make(*words, **variables):
    return run(["make", *words], **variables)


@pytest.mark.parametrize("name", ["some dir/骑士.py", 'it\'s "$HOME" (1) #;`x`.py'])
def test_any_path_reaches_the_judge(write, name):
    path = write(solution("return 0.5"), name)
    cases = write("8 1 0 0", f"{name}.txt")
    finished = make("judge", f"SOLUTION={path}", f"CASES={cases}", "INPUT=3 2 0 0", "BRIEF=1")
    assert finished.returncode != 0
    heading = f"{shortened(path, 79, keep_end=True)}: Wrong Answer on case 1"
    assert heading in finished.stdout.replace(":\n", ": ")
    assert "2 cases" in finished.stdout


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ((), {"--strict"}),
        (("judge", "SOLUTION=f.py"), set()),
        (("judge", "SOLUTION=f.py", "STRICT=1"), {"--strict"}),
        (("judge", "SOLUTION=f.py", "STRICT=0"), set()),
        (("judge", "SOLUTION=f.py", "BRIEF=1"), {"--brief"}),
        (("judge", "SOLUTION=f.py", "BRIEF=0"), set()),
        (("verify", "BRIEF=1"), {"--brief"}),
        (("verify",), set()),
        (("verify", "ALL=1", "STRICT=1"), {"--all", "--strict"}),
        (("verify", "JOBS=3"), {"--jobs"}),
        (("debug", "SOLUTION=f.py", "INPUT=3 2 0 0", "STRICT=1"), {"--input", "--strict"}),
        (("bench",), set()),
        (("bench", "STRICT=1"), {"--strict"}),
        (("answer", "INPUT=3 2 0 0", "BOARD=1"), {"--board"}),
    ],
)
def test_variables_become_flags(words, flags):
    assert set(re.findall(r"--\w+", make("--dry-run", *words).stdout)) == flags


@pytest.mark.parametrize("target", ["judge", "verify", "bench"])
def test_each_judging_target_takes_the_solution(target):
    finished = make(target, "SOLUTION=absent.py")
    assert finished.returncode == 2 and "absent.py: cannot read" in finished.stderr


@pytest.mark.parametrize("target", ["judge", "test", "cases", "overhead"])
def test_an_old_python_is_refused_in_one_line(write, tmp_path, target):
    pretend = "import runpy, sys; sys.version_info = (3, 9); sys.path[0] = ''\n"
    old = write(pretend + "runpy.run_module('judge', run_name='__main__')")
    finished = make(target, f"PYTHON={sys.executable} {old}", f"VENV={tmp_path}/venv")
    assert finished.stderr.startswith("judge: needs Python 3.10 or later")
    assert (finished.returncode, finished.stdout) == (2, "")


def test_debug_and_jobs_reach_the_judge(write):
    finished = make("debug", f"SOLUTION={write(solution('print(n * 11)'))}", "INPUT=3 2 0 0")
    assert finished.returncode == 0 and finished.stdout.startswith("33\n")
    assert "jobs from 1 to 64, not '0'" in make("verify", "JOBS=0").stderr


@pytest.mark.parametrize("target", ["judge", "debug"])
def test_an_input_that_is_too_short_is_called_that(target):
    finished = make(target, "SOLUTION=solutions/packed.py", "INPUT=3 2 0")
    assert "a case is 4 numbers (n, k, row, column), not 3" in finished.stderr


def test_answer_and_help():
    assert "1/16" in make("answer", "INPUT=3 2 0 0").stdout
    listed = re.findall(r"(?m)^make (\w+)", make("help").stdout)
    assert max(map(len, make("help").stdout.splitlines())) <= 80
    assert {"judge", "debug", "verify", "bench", "answer", "test", "lint", "cases"} <= set(listed)


@pytest.mark.parametrize(
    "words",
    [
        "judge {0}",
        "{0}",
        "verify {0}",
        "judge solutions",
        "judge FILE={0}",
        "bench solution={0}",
        "judge SOLUTON=absent.py",
        "judge STRICT={0}",
        "judge SOLUTION= {0}",
        "judge SOLUTION={1} {0}",
        "judge SOLUTION={1} INPUT=3 2 0 0",
    ],
)
def test_a_file_named_in_the_wrong_way_stops_make_before_anything_is_judged(write, words):
    finished = make(*words.format(write(solution("return 9")), "solutions/packed.py").split())
    assert (finished.returncode, finished.stdout) == (2, "")
    assert re.search(r"Write: make \w+ SOLUTION=mine.py", finished.stderr)


@pytest.mark.parametrize(
    "words",
    [
        "judge SOLUTION=f.py PREFIX=/usr",
        "judge SOLUTION=f.py MAIN=app.py",
        "judge DESTDIR=/ V=1",
        "bench INPUT=1",
        "help MAIN=app.py",
    ],
)
def test_other_peoples_variables_are_let_be(words):
    finished = make("--dry-run", *words.split())
    assert (finished.returncode, finished.stderr) == (0, "")


@pytest.mark.parametrize(("jobs", "is_used"), [("3", True), ("max", False), ("128", False)])
def test_an_inherited_jobs_is_used_only_if_it_is_a_number_of_workers(write, jobs, is_used):
    parent = write(f"all:\n\t$(MAKE) -C {ROOT} verify\n".encode(), "Makefile")
    exported = make("--dry-run", "verify", JOBS=jobs)
    handed_down = make("--dry-run", "-f", parent, f"JOBS={jobs}", "PREFIX=/usr")
    for finished in (exported, handed_down):
        assert (finished.returncode, "--jobs" in finished.stdout) == (0, is_used)


@pytest.mark.parametrize(
    ("is_on_path", "name"), [(True, "python3.x"), (True, "python3"), (False, "")]
)
def test_commands_to_copy_name_the_python_that_is_running(write, tmp_path, is_on_path, name):
    python = tmp_path / "my bin" / (name or "python3")
    python.parent.mkdir()
    python.symlink_to(os.path.realpath(sys.executable))
    folders = [str(python.parent)] * is_on_path + [os.environ["PATH"]]
    path = write("class Solution:\n def knightProbability(*_): print('a\\n' * 9)")
    words = f"PYTHON={shlex.quote(name or str(python))}", f"SOLUTION={path}", "INPUT=1 0 0 0"
    shown = make(*words, PATH=os.pathsep.join(folders)).stdout
    commands = [shlex.split(line) for line in re.findall(r"(?:Rerun|Debug):(.*)", shown)]
    assert [command[:3] for command in commands] == [[name or str(python), "-m", "judge"]] * 2


@pytest.mark.parametrize("target", ["test", "lint"])
def test_a_python_that_the_existing_venv_does_not_use_is_named_in_one_line(write, target):
    def python(name, identity):
        path = Path(write(f"#!/bin/sh\necho {identity}\n", name))
        path.chmod(0o755)
        return path

    venv = python("venv/bin/python", "one").parent.parent
    write("", "venv/installed")
    same, other = (
        make(target, f"VENV={venv}", f"PYTHON={python(name, name)}") for name in ("one", "other")
    )
    assert (same.returncode, same.stderr, other.returncode) == (0, "", 0)
    assert other.stderr.startswith("PYTHON is not used") and other.stderr.count("\n") == 1


def test_a_python_that_is_found_by_a_relative_entry_in_path(tmp_path):
    shutil.copy(ROOT / "Makefile", copy_of_kit(tmp_path))
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/python3").symlink_to(os.path.realpath(sys.executable))
    words = "judge", "PYTHON=python3", "SOLUTION=solutions/packed.py", "INPUT=3 2 0 0"
    finished = make(*words, cwd=tmp_path, PATH=f"./tools{os.pathsep}{os.environ['PATH']}")
    assert (finished.returncode, finished.stderr) == (0, "")


@pytest.mark.parametrize("flags", [[], ["-s"]], ids=["plain", "silent"])
def test_under_make_dash_c_the_commands_say_where_to_run_them(write, tmp_path, flags):
    words = "judge", f"SOLUTION={write(solution('return sin(n + k) ** 2', 'import os'))}"
    shown = run(["make", *flags, "-C", QUICK, *words], cwd=tmp_path, PWD=str(tmp_path)).stdout
    (go_there,) = re.findall(r"Folder: .*: (cd .*)", shown)
    for command in re.findall(r"(?:Rerun: +|and run: )(.*)", shown):
        assert "Wrong Answer" in run(["sh", "-c", f"{go_there}; {command}"], cwd=tmp_path).stdout
    assert "Next:" in shown and "Folder:" not in make(*words, PWD=str(QUICK)).stdout
