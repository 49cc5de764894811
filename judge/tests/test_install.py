"""Each way to install gives a working knight-judge. The build tools come from this environment."""

import json
import re
import shlex
import shutil
import sys
import venv
import zipfile

import pytest

from judge import kit
from judge.tests.support import ROOT, run, solution

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation"]


def succeed(command, **options):
    finished = run(command, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the working tree, as a repository of its own."""
    folder = tmp_path_factory.mktemp("install") / "project"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        succeed(["git", *settings, *words], cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(project):
    succeed([*PIP, "wheel", *OFFLINE, "--wheel-dir", project.parent, project])
    (path,) = project.parent.glob("*.whl")
    return path


def test_wheel_is_one_package_with_the_data_and_without_the_tests(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert {name.split("/")[0] for name in names} == {"judge"}
    assert {"judge/bundled/solutions/packed.py", "judge/bundled/cases/examples.json"} <= set(names)
    assert "judge/py.typed" in names
    reader = {str(path.relative_to(ROOT)) for path in ROOT.glob("judge/reader/**/*.py")}
    assert "judge/reader/json/form.py" in reader and reader <= set(names)
    assert not [name for name in names if "tests" in name]


@pytest.mark.parametrize("way", ["folder", "wheel", "git", "editable"])
def test_installed_command_works_from_a_folder_with_its_own_files(
    project, wheel, tmp_path, write, way
):
    others = {"wheel": wheel, "git": f"git+{project.as_uri()}", "editable": f"-e{project}"}
    source = others.get(way, project)
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    succeed([*PIP, "install", *OFFLINE, "--ignore-installed", "--prefix", home, source])
    for decoy in ("solutions/decoy.py", "cases/decoy.json", "judge/__init__.py", "random.py"):
        write("not Python, not JSON", decoy)

    def installed(*words):
        command = [home / "bin/python", home / "bin/knight-judge", "run", *words, "--json"]
        return json.loads(succeed(command, cwd=tmp_path))["solutions"]

    files = [report["file"] for report in installed("--input", "3 2 0 0")]
    assert files == [submission.name for submission in kit.solutions()]
    (report,) = installed(ROOT / "solutions/packed.py")
    assert report["passed"] == len(kit.cases(strict=False))

    wrong = write(solution("return sin(n + k) ** 2", "import os"))
    shown = run([home / "bin/python", home / "bin/knight-judge", "run", wrong], cwd=tmp_path).stdout
    (page,) = shlex.split(re.search(r'Read "Common mistakes" in (.+), or ', shown)[1])
    assert "## Common mistakes" in (tmp_path / page).read_text("utf-8")


def test_the_manuals_python_examples_print_what_it_says(wheel, tmp_path, write):
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    succeed([*PIP, "install", *OFFLINE, "--ignore-installed", "--prefix", home, wheel])
    write(kit.solution("packed.py").source, "solutions/packed.py")
    write(solution("return 0.5"), "mine.py")
    manual = (ROOT / "judge/README.md").read_text("utf-8")
    examples = re.findall(r"(?s)```python\n(.*?)```", manual)
    assert len(examples) == 4
    for code in examples:
        printed = succeed([home / "bin/python", "-I", "-c", code], cwd=tmp_path)
        assert printed.splitlines() == re.findall(r"(?m)^print.*  # (.*)", code)
