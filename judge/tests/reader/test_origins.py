"""Files and folders of cases."""

import json
import shlex
import sys

import pytest

from judge import reader
from judge.tests.reader.helpers import inputs_of, refusal
from judge.tests.support import (
    COMMAND,
    run,
)

TWO_CASES = [(3, 2, 0, 0), (8, 30, 6, 4)]


def test_a_folder_is_read_in_natural_order_and_answers_beside_inputs_get_no_warning(
    write, tmp_path
):
    write("8 30 6 4", "t10.in"), write("3 2 0 0", "t2.in"), write("0.0625", "t2.out")
    stray = write("1", "t3.out")
    cases, passed_over = reader.read_all([str(tmp_path)], [])
    assert (inputs_of(cases), passed_over) == (TWO_CASES, [stray])


def test_file_over_16_mb_is_refused(write):
    assert "16 MB at most" in refusal(write(b" " * (16 * 2**20 + 1), "big.txt"))


def test_folder_is_read_whole_and_other_files_are_named(write, tmp_path):
    write("3 2 0 0", "a.txt")
    write(json.dumps([8, 30, 6, 4]), "deeper/B.JSON")
    write("About these cases", "README.md")
    unknown = write("8 1 0 0", "more.dat")
    cases, passed_over = reader.read_all([str(tmp_path)], [])
    assert (inputs_of(cases), passed_over) == (TWO_CASES, [unknown])


def test_only_a_file_is_skipped_for_being_called_readme(write, tmp_path):
    write("3 2 0 0", "readme_examples/a.txt"), write("Not cases", "readme_examples/README.txt")
    assert inputs_of(reader.read_all([str(tmp_path)], [])[0]) == TWO_CASES[:1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
def test_running_out_of_memory_is_one_line_and_exit_2(write):
    words = "run", "solutions/packed.py", "--cases", write("4 2 0 0\n" * 400_000, "many.txt")
    finished = run(["sh", "-c", f"ulimit -v 70000; exec {shlex.join([*COMMAND, *words])}"])
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 2 and "ran out of memory" in line


def test_missing_file_and_empty_folder(tmp_path):
    assert "No such file" in refusal(str(tmp_path / "absent.json"))
    assert "no cases" in refusal(str(tmp_path))
