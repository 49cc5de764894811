"""The READMEs show things that exist and work."""

import re

import pytest

from judge import reader
from judge.tests.support import ROOT


@pytest.mark.parametrize("folder", [".", "solutions", "cases", "judge"])
def test_links_lead_somewhere(folder):
    targets = re.findall(r"\]\(([^)]+)\)", (ROOT / folder / "README.md").read_text("utf-8"))
    assert targets
    assert [target for target in targets if not (ROOT / folder / target).exists()] == []


def test_the_editorial_lists_every_rejected_solution():
    folder = ROOT / "solutions"
    linked = re.findall(r"\((rejected/\S+\.py)\)", (folder / "README.md").read_text("utf-8"))
    assert {folder / link for link in linked} == set(folder.glob("rejected/*/*.py"))


def test_each_form_of_case_is_read_as_shown():
    page = (ROOT / "cases/README.md").read_text("utf-8")
    forms = re.findall(r"(?s)```(?:json|text)\n(.*?)```", page)
    firsts = [reader.read_all([], [form])[0][0] for form in forms]
    assert {(case.input, case.expected) for case in firsts} == {((3, 2, 0, 0), 0.0625)}
