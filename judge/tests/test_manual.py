"""The READMEs show things that exist and work."""

import re

import pytest

from judge import kit, reader
from judge.tests.support import CHECKOUT, ROOT, cli_json

PROBLEM_PAGE = "https://leetcode.com/problems/knight-probability-in-chessboard/"
READMES = [f"{folder}/README.md" for folder in (".", "solutions", "cases", "judge")]
PAGES = [*READMES, "judge/CHANGELOG.md"]


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    page = CHECKOUT / name
    targets = re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8"))
    paths = [target for target in targets if target != PROBLEM_PAGE]
    assert paths
    assert [target for target in paths if not (page.parent / target).exists()] == []


def test_the_editorial_links_to_the_problem():
    assert f"]({PROBLEM_PAGE})" in (CHECKOUT / "solutions/README.md").read_text("utf-8")


def test_the_editorial_lists_every_rejected_solution():
    folder = CHECKOUT / "solutions"
    linked = re.findall(r"\((rejected/\S+\.py)\)", (folder / "README.md").read_text("utf-8"))
    assert {folder / link for link in linked} == set(folder.glob("rejected/*/*.py"))


def test_each_form_of_case_is_read_as_shown():
    page = (CHECKOUT / "cases/README.md").read_text("utf-8")
    forms = re.findall(r"(?s)```(?:json|text)\n(.*?)```", page)
    firsts = [reader.read_all([], [form])[0][0] for form in forms]
    assert {(case.input, case.expected) for case in firsts} == {((3, 2, 0, 0), 0.0625)}


def code_under(heading):
    """The one block of Python in that section of the editorial."""
    page = (CHECKOUT / "solutions/README.md").read_text("utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    (code,) = re.findall(r"(?s)```python\n(.*?)```", section)
    return code


@pytest.mark.parametrize("heading", ["In an interview", "The plain table"])
def test_the_editorials_code_is_accepted(write, heading):
    (report,) = cli_json("run", write(code_under(heading)), "--time-limit", "20", cwd=ROOT)
    assert (report["verdict"], report["passed"]) == ("Accepted", len(kit.cases(strict=False)))


@pytest.mark.parametrize("name", ["top_down.py", "path_count.py"])
def test_leetcode_does_not_need_the_lines_that_the_editorial_says(write, name):
    source = kit.solution(name).source
    for needless in (
        r"(?s)# The rest is for.*",
        r" +if k < 0 or.*\n +return 0.0\n",
        r" +_fill_in_stages\(.*\n",
        r" +\w+\.(cache_)?clear\(\).*\n",
    ):
        source, count = re.subn(needless, "", source)
        assert count == 1, needless
    (report,) = cli_json("run", write(source), "--time-limit", "20", cwd=ROOT)
    assert report["verdict"] == "Accepted"


def test_the_editorials_whole_board_version_is_exact():
    names = {}
    exec(code_under("How packed.py works"), names)
    for case in kit.cases(strict=False):
        assert names["Solution"]().knightProbability(*case.input) == case.expected, case


def test_from_python_lists_only_names_that_can_be_imported():
    section = (CHECKOUT / "judge/README.md").read_text("utf-8").split("## From Python")[1]
    rows = re.findall(r"(?m)^\| `(from judge.* import (\w+))` \| (.*)", section)
    assert len(rows) > 5
    for statement, module, listing in rows:
        names = {}
        exec(statement, names)
        for name in re.findall(rf"`{module}\.(\w+)", listing):
            assert hasattr(names[module], name), (module, name)
