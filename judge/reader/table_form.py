"""Cases as a table from a spreadsheet: perhaps a title, a header, then a case in each row."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from judge.problem import Input
from judge.reader.fields import (
    FIELDS,
    REAL_NUMBER,
    CaseError,
    StatedCase,
    field_named,
    from_keys,
    quoted,
)
from judge.reader.prose import hidden_case
from judge.reader.text_form import numbered_lines

DELIMITERS = ",;\t| "
MAX_LINES_ABOVE = 20
USUAL_HEADER = [*Input._fields, "expected"]
OTHER_HEADINGS = {
    "answer": "expected",
    "expected output": "expected",
    "expected answer": "expected",
}
ROW_LABELS = ("#", "id", "no", "no.", "case", "test")
ROW_WITH_NO_HEADER = r'\s*(?:-?\d+ *(;)|"-?\d+"([,;\t]))'


def is_table(text: str) -> bool:
    return _layout(text) is not None


def parse(text: str, origin: str) -> Iterator[StatedCase]:
    delimiter, lines_above = _layout(text) or (",", 0)
    lines, header = numbered_lines(text), USUAL_HEADER
    for number, title in islice(lines, lines_above):
        if found := not title.lstrip().startswith("#") and hidden_case(title, {}):
            cause = f"{quoted(found[0])} may be a case, but stands above the header"
            raise CaseError(f"{origin}, line {number}", cause)

    rows = csv.reader(
        (line for _, line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if _is_header(cells):
                header = cells
            elif not _is_empty(cells):
                place = f"{origin}, line {lines_above + rows.line_num}"
                if pairs := _pairs(place, header, cells):
                    yield from_keys(place, pairs)
    except csv.Error as error:
        place = f"{origin}, line {lines_above + rows.line_num}"
        raise CaseError(place, f"not a valid table: {error}") from None


def _layout(text: str) -> tuple[str, int] | None:
    """The delimiter, and how many lines stand above the table."""
    for number, line in islice(numbered_lines(text), MAX_LINES_ABOVE):
        for delimiter in DELIMITERS:
            if _is_header([cell.strip(' "') for cell in line[:1000].split(delimiter)]):
                is_sentence = delimiter == " " and len(line.split()) > len(USUAL_HEADER)
                if not is_sentence and not re.search(r"[<=(]", line):
                    return delimiter, number - 1
    bare = re.match(ROW_WITH_NO_HEADER, text)
    return (bare[1] or bare[2], 0) if bare else None


def _is_header(cells: list[str]) -> bool:
    return set(Input._fields) <= set(map(field_named, cells))


def _is_empty(cells: list[str]) -> bool:
    """Or only a rule, as under the header of a Markdown table."""
    return all(re.fullmatch(r"|:?-{2,}:?|:-+:?", cell) for cell in cells)


def _pairs(place: str, header: list[str], cells: list[str]) -> list[tuple[str, str]]:
    pairs = []
    for heading, cell in zip_longest(header, cells, fillvalue=""):
        if cell and not heading:
            raise CaseError(place, f"{quoted(cell)} is in a column with no heading")
        key = OTHER_HEADINGS.get(heading.lower(), heading)
        number = cell.replace(",", ".")  # Many countries write 0,0625.
        if field_named(key) == "expected":
            cell = number
        elif re.fullmatch(r"-?\d(\.\d+)?[eE]\+0\d", number):
            cell = str(float(number))
        # A column of remarks is passed over. One of numbers may be a misspelt field.
        is_aside = key.lower() in ROW_LABELS or not REAL_NUMBER.fullmatch(number)
        if cell and (field_named(key) in FIELDS or not is_aside or hidden_case(cell, {})):
            pairs.append((key, cell))
    return pairs
