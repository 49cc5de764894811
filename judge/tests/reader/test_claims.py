"""Exact answers, and the check of those that a file states."""

import pytest

from judge import exact, reader
from judge.tests.reader.helpers import refusal
from judge.tests.support import (
    on_terminal,
)


@pytest.mark.parametrize(
    "text",
    [
        "3 2 0 0 0.5\n" + "".join(f"{n} 100 0 0\n" for n in range(26, 100)),
        "26 1 0 0\n" + "".join(f"{n} 100 0 0\n" for n in range(26, 100)) + "3 2 0 0 0.5",
    ],
    ids=["first", "last"],
)
def test_a_wrong_claim_is_refused_before_any_large_board_is_swept(monkeypatch, text):
    swept = []
    walk_counts = exact.walk_counts
    monkeypatch.setattr(exact, "walk_counts", lambda n: swept.append(n) or walk_counts(n))
    assert "0.5 is wrong" in refusal(texts=[text])
    assert swept == [3]


def test_progress_shows_on_a_terminal():
    slow_to_answer = "\n".join(f"{n} 100 0 0" for n in range(97, 101))
    assert "exact answers: 4 of 4" in on_terminal(
        "run", "solutions/packed.py", "--input", slow_to_answer
    )


def test_progress_is_told_of_each_board():
    told = []
    reader.read_all([], ["3 2 0 0\n3 1 0 0\n4 1 0 0"], told.append)
    assert [text.partition(": ")[2] for text in told] == ["1 of 3", "3 of 3"]


def test_a_rounded_expected_value_gives_way_to_the_exact_one():
    (case,), _ = reader.read_all([], ["Input: 8, 30, 6, 4\nOutput: 0.00019"])
    assert case.expected == 0.00019052566298333648
