"""What follows a failure is only help: neither a fault in it nor Ctrl-C costs a verdict."""

import json
import signal
import subprocess

import pytest

from judge import kit
from judge.cli import arguments, commands
from judge.diagnose import class_alone, growth, inquiry, mend, mistakes, rerun, shrink
from judge.diagnose.advice import errors
from judge.report import findings
from judge.tests.attempts import CACHED, attempt
from judge.tests.support import (
    COMMAND,
    QUICK,
    UNHURRIED,
    cli,
    copy_of_kit,
    eventually,
    fix_for,
    judged,
    solution,
)

WRONG = attempt("the last row alone")
CANNOT_BE_UNPARSED = "f\"{'\u3000'.join('ab')}\""  # Before Python 3.12.


def raising(error):
    def step(*_, **__):
        raise error

    return step


def status_of(*words):
    options = arguments.parse(words, "knight-judge")
    return commands.execute(commands.Request(options, "knight-judge", UNHURRIED))


def test_an_error_in_the_advice_leaves_the_verdict_and_a_next_step(write, capsys, monkeypatch):
    monkeypatch.setattr(errors, "for_failure", raising(KeyError("a fault")))
    assert status_of("run", write(solution("total count"))) == 1
    shown, warned = capsys.readouterr()
    assert "Compile Error while loading" in shown and "  Next:" in shown
    (line,) = warned.splitlines()
    assert line.endswith("the advice failed, but the verdict stands. KeyError: 'a fault'")


def test_code_that_ast_cannot_write_back(write):
    source = WRONG.replace("ans = 0", f"ans = 0; print({CANNOT_BE_UNPARSED})")
    finished = cli("run", write(source), "solutions/packed.py", "--json")
    verdicts = [each["verdict"] for each in json.loads(finished.stdout)["solutions"]]
    assert (finished.returncode, finished.stderr) == (1, "")
    assert verdicts == ["Wrong Answer", "Accepted"]


def test_such_code_in_a_decorator_does_not_stop_the_advice():
    decorator = f"    @(lambda f, text={CANNOT_BE_UNPARSED}: f)\n    def k"
    source = CACHED.replace("    def k", decorator).replace("self, ", "")
    assert "The method must be" in fix_for(judged(source))


@pytest.mark.parametrize(
    ("module", "function", "step", "has_smallest", "has_edit"),
    [
        (shrink, "smallest_that_fails", "the search for a smaller input", False, True),
        (class_alone, "judged", "judging the class alone", True, True),
        (rerun, "in_fresh_processes", "rerunning it", True, True),
        (mistakes, "identify", "naming the mistake", True, True),
        (shrink, "board_to_draw", "drawing its answers", True, True),
        (growth, "measure", "measuring its growth", True, True),
        (mend, "find_edit", "the search for an edit", True, False),
        (inquiry, "advise", "the advice", True, True),
        (findings, "claim_for", "writing its diagnosis", False, False),
    ],
)
def test_a_fault_in_one_step_is_named_and_leaves_the_others(
    write, capsys, monkeypatch, few_cases, module, function, step, has_smallest, has_edit
):
    monkeypatch.setattr(module, function, raising(ValueError("a fault")))
    path = write(WRONG)
    assert status_of("run", path, "--json") == 1
    shown, warned = capsys.readouterr()
    failure = json.loads(shown)["solutions"][0]["failure"]
    assert (bool(failure["smallest_input"]), bool(failure["edit"])) == (has_smallest, has_edit)
    assert warned == f"judge: {path}: {step} failed, but the verdict stands. ValueError: a fault\n"


def test_a_malformed_added_case_file_is_named_when_it_stops_the_search(write, tmp_path):
    root = copy_of_kit(tmp_path / "kit")
    (root / "cases/mine.json").write_text("[[3, 2, 0,")
    finished = cli("run", write(WRONG), "--input", "3 2 0 0", cwd=root)
    (warning,) = finished.stderr.splitlines()
    assert finished.returncode == 1 and "Wrong Answer on case 1" in finished.stdout
    assert "the search for an edit failed, but the verdict stands." in warning
    assert "cases/mine.json" in warning and "Error" not in warning


def test_code_that_is_too_deep_to_search_gets_one_line_and_no_traceback(write):
    finished = cli("run", write(WRONG.replace("ans = 0", "ans = " + "0 + " * 900 + "0")))
    (warning,) = finished.stderr.splitlines()
    assert finished.returncode == 1 and "Wrong Answer on case" in finished.stdout
    assert "the search for an edit failed, but the verdict stands. RecursionError" in warning


@pytest.mark.parametrize("command", ["run", "verify", "bench"])
def test_ctrl_c_in_the_search_shows_the_failure_and_what_was_found(
    write, output_of, capsys, monkeypatch, command
):
    monkeypatch.setattr(kit, "solutions", list)
    monkeypatch.setattr(mend, "find_edit", raising(KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        output_of(command, write(WRONG), bench_seconds=0)
    shown = capsys.readouterr().out
    assert "Wrong Answer on case" in shown and "Smallest:" in shown
    assert "Stopped" not in shown and "Use --all" not in shown


def stopped(words, mark):
    """The exit status and output after a Ctrl-C, sent once a solution has made the mark."""
    with subprocess.Popen(
        [*COMMAND, *words, "--time-limit", "50"],
        cwd=QUICK,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as judge:
        assert eventually(mark.exists)
        judge.send_signal(signal.SIGINT)
        shown = judge.stdout.read()
    return judge.returncode, shown


@pytest.mark.parametrize("words", [["run"], ["verify", "--jobs=1"]], ids=["run", "verify"])
def test_ctrl_c_in_a_rerun_gives_the_json_and_status_130(write, tmp_path, words):
    ran, mark = tmp_path / "ran", tmp_path / "mark"
    top = f"is_a_rerun = (os.path.exists({str(ran)!r}), open({str(ran)!r}, 'w'))[0]"
    body = f"if is_a_rerun: open({str(mark)!r}, 'w'); sum(range(10**14))\nreturn 9"
    status, shown = stopped([*words, write(solution(body, top)), "--json"], mark)
    assert (status, json.loads(shown)["solutions"][0]["verdict"]) == (130, "Wrong Answer")


def test_ctrl_c_on_a_later_file_shows_the_earlier_failure_and_no_tally(write, tmp_path):
    mark = tmp_path / "mark"
    hanging = write(solution(f"open({str(mark)!r}, 'w'); sum(range(10**14))"), "hanging.py")
    status, shown = stopped(["run", write(WRONG), "solutions/packed.py", hanging], mark)
    assert status == 130 and "Expected: 0.0625" in shown and " accepted" not in shown


@pytest.mark.parametrize("flags", [[], ["--json"]], ids=["text", "json"])
def test_ctrl_c_in_bench_shows_the_verdicts_that_were_found(write, tmp_path, flags):
    mark = tmp_path / "mark"
    hanging = write(solution(f"open({str(mark)!r}, 'w'); sum(range(10**14))"), "hanging.py")
    status, shown = stopped(["bench", write(WRONG), hanging, *flags], mark)
    assert status == 130 and "Wrong Answer" in shown and "hanging.py" not in shown
    assert "solutions/packed.py" in shown and "Cold calls" not in shown
    assert not flags or json.loads(shown)["rounds"] == 0
