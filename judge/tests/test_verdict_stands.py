"""What follows a failure is only help: neither a fault in it nor Ctrl-C costs a verdict."""

import json
import signal
import subprocess

import pytest

from judge import bench, kit, mend, shrink
from judge.tests.attempts import CACHED, attempt
from judge.tests.support import COMMAND, ROOT, cli, eventually, judged, solution

WRONG = attempt("the last row alone")
CANNOT_BE_UNPARSED = "f\"{'\u3000'.join('ab')}\""  # Before Python 3.12.


def raising(error):
    def step(*_, **__):
        raise error

    return step


def test_code_that_ast_cannot_write_back(write):
    source = WRONG.replace("ans = 0", f"ans = 0; print({CANNOT_BE_UNPARSED})")
    finished = cli("run", write(source), "solutions/packed.py", "--json")
    verdicts = [each["verdict"] for each in json.loads(finished.stdout)["solutions"]]
    assert (finished.returncode, finished.stderr) == (1, "")
    assert verdicts == ["Wrong Answer", "Accepted"]


def test_such_code_in_a_decorator_does_not_stop_the_advice():
    decorator = f"    @(lambda f, text={CANNOT_BE_UNPARSED}: f)\n    def k"
    source = CACHED.replace("    def k", decorator).replace("self, ", "")
    assert "The method must be" in judged(source).failure.cure


def test_a_fault_in_one_step_leaves_the_other(write, json_of, monkeypatch, unhurried):
    with monkeypatch.context() as patch:
        patch.setattr(mend, "with_edit", raising(ValueError))
        failure = json_of("run", write(WRONG))[0]["failure"]
    assert (failure["smallest_input"], failure["edit"]) == ([2, 0, 0, 0], None)
    monkeypatch.setattr(shrink, "investigate", raising(ValueError))
    failure = json_of("run", write(WRONG))[0]["failure"]
    assert failure["smallest_input"] is None and "ans +=" in failure["edit"]["replacement"]


@pytest.mark.parametrize("command", ["run", "verify", "bench"])
def test_ctrl_c_in_the_search_shows_the_failure_and_what_was_found(
    write, output_of, capsys, monkeypatch, unhurried, command
):
    monkeypatch.setattr(kit, "solutions", list)
    monkeypatch.setattr(bench, "BUDGET_SECONDS", 0)
    monkeypatch.setattr(mend, "with_edit", raising(KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        output_of(command, write(WRONG))
    shown = capsys.readouterr().out
    assert "Wrong Answer on case" in shown and "Smallest:" in shown
    assert "Stopped" not in shown and "Use --all" not in shown


def stopped(words, mark):
    """The exit status and output after a Ctrl-C, sent once a solution has made the mark."""
    with subprocess.Popen(
        [*COMMAND, *words, "--time-limit", "50"],
        cwd=ROOT,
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
    top = f"""
        if os.path.exists({str(ran)!r}): open({str(mark)!r}, "w"); sum(range(10**14))
        open({str(ran)!r}, "w")
    """
    status, shown = stopped([*words, write(solution("return 9", top)), "--json"], mark)
    assert (status, json.loads(shown)["solutions"][0]["verdict"]) == (130, "Wrong Answer")


def test_ctrl_c_on_a_later_file_shows_the_earlier_failure_and_no_tally(write, tmp_path):
    mark = tmp_path / "mark"
    hanging = write(solution(f"open({str(mark)!r}, 'w'); sum(range(10**14))"), "hanging.py")
    status, shown = stopped(["run", write(WRONG), "solutions/packed.py", hanging], mark)
    assert status == 130 and "Expected: 0.0625" in shown and " accepted" not in shown
