import json
import textwrap

import pytest
from hypothesis import settings

from judge import kit
from judge.cli import arguments, commands
from judge.diagnose import board_growth, growth, rerun, shrink
from judge.diagnose.mend import edits, search
from judge.tests.support import FEW_CASES, copy_of_kit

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
def unhurried(monkeypatch):
    """Findings must not depend on the machine's speed. It reaches only runs in this process."""
    monkeypatch.setattr(shrink, "EXHAUSTIVE_SECONDS", 20)
    monkeypatch.setattr(shrink, "TOTAL_SECONDS", 20)
    monkeypatch.setattr(shrink, "PROBE_SECONDS", 20)
    monkeypatch.setattr(rerun, "NARROWING_SECONDS", 40)
    monkeypatch.setattr(search, "SECONDS", 50)
    monkeypatch.setattr(growth, "SECONDS", 20)
    monkeypatch.setattr(board_growth, "SECONDS", 3)


@pytest.fixture
def few_cases(monkeypatch):
    """Most of a real search's time goes on judging its find on the large boards."""
    monkeypatch.setattr(kit, "shipped_cases", lambda strict: FEW_CASES)


@pytest.fixture
def no_edit(monkeypatch):
    """For tests of what the report says when no edit passes."""
    monkeypatch.setattr(edits, "candidates", lambda code: iter(()))


@pytest.fixture
def output_of(capsys):
    """Runs a command in this process, where settings can be patched, and gives its stdout.

    A step after a failure only warns when it fails, so that warning fails the test.
    """

    def output_of(*words):
        options = arguments.parse(words, "knight-judge")
        commands.COMMANDS[options.command](options, "knight-judge")
        shown, warned = capsys.readouterr()
        assert "but the verdict stands" not in warned
        return shown

    return output_of


@pytest.fixture
def json_of(output_of):
    """The solutions in the JSON report of a command that runs in this process."""
    return lambda *words: json.loads(output_of(*map(str, words), "--json"))["solutions"]


@pytest.fixture(scope="session")
def like_macos(tmp_path_factory):
    """A kit whose code finds no /proc, and takes the system not to be Linux."""
    changes = {"/proc": "/no-proc", '== "linux"': '== "other"'}
    return copy_of_kit(tmp_path_factory.mktemp("kit"), **changes)
