import json
import shutil
import textwrap

import pytest
from hypothesis import settings

from judge import kit
from judge.cli import arguments, commands
from judge.diagnose import growth
from judge.runner.worker.replies import Answer
from judge.tests.support import FEW_CASES, QUICK, UNHURRIED, copy_of_kit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file in a new folder, and gives its path."""

    def write(content, name="mine.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(data)
        return str(path)

    return write


@pytest.fixture
def budget(request):
    """Ample, but for what a mark such as @pytest.mark.budget(edits=0) sets."""
    marks = reversed(list(request.node.iter_markers("budget")))
    return UNHURRIED._replace(**{name: n for mark in marks for name, n in mark.kwargs.items()})


@pytest.fixture
def few_cases(monkeypatch):
    """Most of a real search's time goes on judging its find on the large boards."""
    monkeypatch.setattr(kit, "shipped_cases", lambda strict: FEW_CASES)


@pytest.fixture
def timed_like_walks(monkeypatch):
    """Each move takes six times as long. A test of the advice must not hang on real timings."""

    def call(turns, k, cpu_seconds, wait_seconds):
        seconds = 1e-6 * 6**k
        return Answer(0.0, seconds, seconds, 0.0)

    monkeypatch.setattr(growth, "_call", call)


@pytest.fixture
def output_of(capsys, budget, few_cases):
    """Runs a command in this process, where it can be given a budget, and gives its stdout.

    A step after a failure only warns when it fails, so that warning fails the test.
    """

    def output_of(*words, **times):
        options = arguments.parse([*map(str, words)], "knight-judge")
        commands.execute(commands.Request(options, "knight-judge", **{"budget": budget, **times}))
        shown, warned = capsys.readouterr()
        assert "but the verdict stands" not in warned
        return shown

    return output_of


@pytest.fixture
def json_of(output_of):
    """The solutions in the JSON report of a command that runs in this process."""
    return lambda *words, **times: json.loads(output_of(*words, "--json", **times))["solutions"]


@pytest.fixture(scope="session")
def unhurried(tmp_path_factory):
    """A kit with few cases and an ample budget, for a command that runs in a process of its own."""
    root = shutil.copytree(QUICK, tmp_path_factory.mktemp("unhurried") / "kit")
    with open(root / "judge/diagnose/budget.py", "a") as source:
        source.write(f"Budget.__new__.__defaults__ = {tuple(UNHURRIED)}\n")
    return root


@pytest.fixture(scope="session")
def like_macos(tmp_path_factory):
    """A kit whose code finds no /proc, and takes the system not to be Linux."""
    changes = {"/proc": "/no-proc", '== "linux"': '== "other"'}
    return copy_of_kit(tmp_path_factory.mktemp("kit"), **changes)
