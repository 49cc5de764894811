"""`debug` loads a file as `run` does, but attached and with no limits."""

import fcntl
import os
import signal
import subprocess
import sys
import termios
import time

import pytest

from judge.tests.support import (
    COMMAND,
    ENVIRONMENT,
    ROOT,
    cli,
    solution,
)

EXAMPLE = ("--input", "3 2 0 0")


def debug(path, typed=""):
    options = {"cwd": ROOT, "env": ENVIRONMENT, "capture_output": True, "text": True}
    return subprocess.run([*COMMAND, "debug", path, *EXAMPLE], input=typed, **options)


def test_every_print_appears_before_the_output_and_the_exact_answer(write):
    finished = debug(write(solution("for i in count():\n  print(i)\n  if i == 9999: break")))
    assert finished.stdout.startswith("".join(f"{i}\n" for i in range(10_000)))
    assert finished.stdout.endswith("  Output:   0.0625\n  Expected: 0.0625\n")
    assert (finished.returncode, finished.stderr) == (0, "")


def test_a_breakpoint_shows_the_source_and_takes_commands(write):
    source = "not Python\n# @leet start" + solution("breakpoint()\nmarker = n") + "# @leet end"
    finished = debug(write(source.encode("utf-16")), "list\np n * 111\ncontinue\n")
    assert "marker = n" in finished.stdout and "333" in finished.stdout
    assert finished.returncode == 0


@pytest.mark.parametrize("typed", ["quit\ny\n", ""], ids=["quit", "end of input"])
def test_quitting_the_debugger_is_no_runtime_error(write, typed):
    finished = debug(write(solution("breakpoint()")), typed)
    assert finished.stdout.endswith("You quit the debugger, so there is no verdict.\n")
    assert "Error" not in finished.stdout + finished.stderr and finished.returncode == 1


def typed_on_a_terminal(command, dialogue, cwd=ROOT):
    """Waits for each text in turn, and types its reply. Gives the exit status."""
    ours, theirs = os.openpty()
    with subprocess.Popen(
        command,
        cwd=cwd,
        env={**ENVIRONMENT, "TERM": "dumb"},
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        start_new_session=True,
        preexec_fn=as_a_terminals_job,
    ) as process:
        os.close(theirs)
        try:
            for awaited, reply in dialogue:
                shown = b""
                while awaited not in shown:
                    shown += os.read(ours, 4096)
                time.sleep(0.2)  # readline misses a Ctrl-C that comes just as it shows a prompt.
                os.write(ours, reply)
            return process.wait()
        finally:
            os.close(ours)


def as_a_terminals_job():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)


CTRL_C = b"\x03"


@pytest.mark.parametrize("way", ["directly", "by make", "off Linux"])
def test_ctrl_c_at_the_prompt_only_cancels_the_line(write, like_macos, way):
    path = write(solution("breakpoint()"))
    command = [*COMMAND, "debug", path, *EXAMPLE]
    if way == "by make":
        command = ["make", "debug", f"PYTHON={sys.executable}", f"SOLUTION={path}", "INPUT=3 2 0 0"]
    dialogue = [(b"(Pdb)", b"junk"), (b"junk", CTRL_C), (b"", CTRL_C), (b"", b"p n * 111\n")]
    dialogue += [(b"333", b"continue\n"), (b"Accepted", b"")]
    status = typed_on_a_terminal(command, dialogue, like_macos if way == "off Linux" else ROOT)
    assert status == 0 or way == "by make"  # make itself ends as interrupted.


def test_ctrl_c_anywhere_else_stops_it(write):
    path = write(solution("breakpoint()\nprint('busy')\nwhile n: pass"))
    dialogue = [(b"(Pdb)", b"continue\n"), (b"busy\r\n", CTRL_C)]
    assert typed_on_a_terminal([*COMMAND, "debug", path, *EXAMPLE], dialogue) == 130


def test_there_is_no_limit_on_time_or_memory(write):
    source = solution("time.sleep(2.1); b'x' * (520 << 20)", "import time")
    assert debug(write(source)).returncode == 0


@pytest.mark.parametrize(
    ("body", "words"),
    [("return 0.5", "Output:   0.5"), ("1 / 0", "line 12"), ("?", "Compile Error")],
)
def test_a_failure_is_exit_1(write, body, words):
    finished = debug(write(solution(body)))
    assert finished.returncode == 1 and words in finished.stdout


@pytest.mark.parametrize("body", ["return 0.5", "1 / 0", "total count"])
def test_its_next_step_is_not_itself(write, body):
    path = write(solution(body))
    last_line = cli("debug", path, *EXAMPLE, "--strict").stdout.splitlines()[-1]
    assert last_line.endswith(f" -m judge run {path} '--input=3 2 0 0' --strict")


def test_strict(write):
    path = write(solution("return 0.062501"))
    assert [cli("debug", path, *EXAMPLE, *more).returncode for more in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize("ending", ["", "; return 9"])
@pytest.mark.budget(edits=0)
def test_only_prints_that_were_cut_short_point_to_it(write, output_of, ending):
    for prints, is_cut in (("'a'", False), ("'a\\n' * 9", True), ("'a' * 99", True)):
        shown = output_of("run", write(solution(f"print({prints}){ending}")), *EXAMPLE)
        assert ("Debug:    knight-judge debug " in shown) == (is_cut and not ending)
        assert not ending or "and run: knight-judge debug " in shown
