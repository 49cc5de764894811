"""Rows of five whole numbers, which may be a row number and a case, or a case and its answer."""

import re
from collections.abc import Iterator
from itertools import pairwise

from judge.problem import Input
from judge.reader._lines import SAYS_NOTHING, numbered_lines
from judge.reader.fields import Doubt, OnDoubt, StatedCase, from_positions

FIVE_NUMBERS = re.compile(
    r"""[\s("]* -?[0-9]{1,9} (?P<point>\.0+|)         # 1, or 1.0 if the others are written so too
        (?: [\s,;"]+ -?[0-9]{1,9} (?P=point) ){4}     # ,3,2,0,0
        [\s)",;]*""",
    re.VERBOSE,
)


def are_possible(text: str) -> bool:
    """Whether the rows make as much sense with a row number as they do with an answer."""
    rows = _rows(text).values()
    return sum(map(_is_numbered_case, rows)) >= max(1, sum(map(is_case_and_answer, rows)))


def parse(text: str, origin: str, on_doubt: OnDoubt) -> Iterator[StatedCase]:
    """Takes the likelier reading, and says which."""
    rows = _rows(text)
    firsts = [row[0] for row in rows.values()]
    counts_up = firsts[0] in (0, 1) and all(one < other for one, other in pairwise(firsts))
    is_numbered = counts_up and not all(map(is_case_and_answer, rows.values()))

    readings = ["a row number and a case", "a case and its answer"]
    taken, other = readings if is_numbered else reversed(readings)
    cause = f"five numbers are read as {taken}, but may be {other}; add a header to settle it"
    on_doubt(Doubt(f"{origin}, line {min(rows)}", cause))
    for number, row in rows.items():
        values = row[1:] if is_numbered else row
        yield from_positions(f"{origin}, line {number}", [str(value) for value in values])


def is_case_and_answer(row: list[int]) -> bool:
    return Input(*row[:4]).is_valid and row[4] in (0, 1)


def _is_numbered_case(row: list[int]) -> bool:
    return row[0] >= 0 and Input(*row[1:]).is_valid


def five_numbers(line: str) -> list[int]:
    """Empty if the line is anything else."""
    if not FIVE_NUMBERS.fullmatch(line):
        return []
    return [int(whole) for whole in re.findall(r"(?<![.\d])-?\d+", line)]


def _rows(text: str) -> dict[int, list[int]]:
    """By line number. Empty if any line holds something else, as it is then not this form."""
    rows = {}
    for number, line in numbered_lines(text):
        if row := five_numbers(line):
            rows[number] = row
        elif line.strip(" \t;") and not SAYS_NOTHING.fullmatch(line.strip()):
            return {}
    return rows
