"""Rows that sum up a table. The arithmetic shows which they are, since a case may have any name."""

import re
from collections.abc import Sequence
from math import isclose

from judge.problem import Input
from judge.reader.fields import REAL_NUMBER, StatedCase

SUMMARY = re.compile(r"(?i)\W*(grand |sub)?(totals?|sum|average|mean)\W*")
LETTER = re.compile(r"[^\W\d_]")
WORD = re.compile(r"[^\W\d]{2}")  # One letter among the numbers is a typo, as O is for 0.


def sums_up(row: Sequence[tuple[str, str]], above: Sequence[StatedCase], is_last: bool) -> bool:
    """`row` has each cell after its field. Only a known word may stand mid-table, or be a mean."""
    labels = [cell for field, cell in row if _is_a_label(field, cell)]
    cells = {field: cell for field, cell in row if cell and cell not in labels[:1]}
    inputs = {field: cells[field] for field in Input._fields if field in cells}
    is_known = any(map(SUMMARY.fullmatch, labels))
    if is_known and not inputs:  # It has no case to lose.
        return True
    if len(above) < 2 or not (is_known or (labels and is_last)):
        return False

    totals = {field: sum(getattr(case.input, field) for case in above) for field in inputs}
    is_the_sum = all(_shows(cell, totals[field]) for field, cell in inputs.items())
    if is_known:
        means = (_shows(cell, totals[field] / len(above)) for field, cell in inputs.items())
        return is_the_sum or all(means)
    answers = sum(case.expected or 0 for case in above)
    has_own_answer = "expected" in cells and not _shows(cells["expected"], answers)
    return is_the_sum and any(totals.values()) and not has_own_answer


def _is_a_label(field: str, cell: str) -> bool:
    if field in (*Input._fields, "expected"):
        return bool(WORD.search(cell))
    return bool(LETTER.search(cell))


def _shows(cell: str, value: float) -> bool:
    """Allowing for bold type, a decimal comma, a thousands mark, and rounding to a few places."""
    text = cell.strip("*_").replace(",", ".")
    if text == f"{value:,}".replace(",", "."):
        return True
    if not REAL_NUMBER.fullmatch(text):
        return False
    places = len(text.partition(".")[2])
    return isclose(float(text), value, abs_tol=10**-places / 2 if places else 0)
