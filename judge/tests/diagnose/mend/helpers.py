"""Ways to search for an edit, and files to search in."""

from judge.diagnose.diagnosis import Diagnosis
from judge.diagnose.mend import edits, find_edit
from judge.tests.attempts import CACHED
from judge.tests.support import (
    applied,
    judged,
    lab_for,
)

NOTHING_FOUND = Diagnosis()
FAILING = (3, 2, 0, 0), (5, 3, 0, 1), (8, 6, 7, 6)


def edit_for(result, found=NOTHING_FOUND, say=lambda text: None, **rules):
    return found._replace(search=find_edit(lab_for(result, **rules), found, say)).edit


def mended(source, inputs=FAILING, **rules):
    edit = edit_for(judged(source, inputs), **rules)
    return edit and applied(source, *edit[:3])


def offering(monkeypatch, *files):
    monkeypatch.setattr(edits, "candidates", lambda code: iter(files))


def before_the_answer(line):
    return CACHED.replace("        return stay(row", f"        {line}\n        return stay(row")


WRONG = before_the_answer("if n: return 0.5")
