"""Cases as a table from a spreadsheet: perhaps a title, a header, then a case in each row."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, groupby, islice, takewhile, zip_longest
from operator import itemgetter, not_

from judge.problem import Input
from judge.reader import _row_numbers, fields, prose
from judge.reader._lines import COMMENT, Line, numbered_lines
from judge.reader.fields import CaseError, Doubt, OnDoubt, StatedCase, field_named, ignore, quoted

DELIMITERS = ",;\t| "
MAX_LINES_ABOVE = 20
MAX_HEADER_LENGTH = 1_000
USUAL_HEADER = [*Input._fields, "expected"]
OTHER_HEADINGS = dict.fromkeys(("answer", "expected output", "expected answer"), "expected")
ROW_LABELS = ("", "id", "no", "no.", "case", "test")  # Each may have a # before it.
ROW_WITH_NO_HEADER = r'\s*(?:-?\d+ *(;)|"-?\d+"([,;\t]))'  # 3;2;0;0 or "3","2","0","0"
RULE = re.compile(r"|:?-{2,}:?|:-+:?")  # An empty cell, or one under a Markdown header.
EXPONENT = re.compile(r"-?\d(\.\d+)?[eE]\+0\d")  # 3.0E+01
WORD = re.compile(r"[^\W\d]{2}")  # Two letters in a row.
SUMMARY = re.compile(r"(?i)\W*(grand |sub)?(totals?|sum|average|mean)\W*")


def is_table(text: str) -> bool:
    return _layout(text) is not None


def has_a_header_like_a_comment(text: str) -> bool:
    """As in "#,n,k,row,column" above "1,3,2,0,0", which would pass for plain text."""
    delimiter, lines_above = _layout(text) or ("", 0)
    lines = (line.strip() for _, line in islice(numbered_lines(text), lines_above, None))
    if not (delimiter and next(lines).startswith("#")):
        return False
    row = _row_numbers.five_numbers(next((line for line in lines if line[:1] not in "#"), ""))
    if row and delimiter == " ":  # "# n k row column" is as likely to be a comment.
        return row[0] == 1 and not _row_numbers.is_case_and_answer(row)
    return bool(row)


def parse(text: str, origin: str, on_doubt: OnDoubt = ignore) -> Iterator[StatedCase]:
    table = _Table(text, origin, on_doubt)
    for are_rows, group in groupby(table.lines(), key=itemgetter(0)):
        lines = (line for _, line in group)
        if are_rows:
            yield from filter(None, map(table.case_from, lines))
        else:
            for doubt in prose.doubts_in(lines):
                on_doubt(doubt)


class _Table:
    def __init__(self, text: str, origin: str, on_doubt: OnDoubt) -> None:
        self.unread = numbered_lines(text)
        self.origin = origin
        self.on_doubt = on_doubt
        self.delimiter, self.lines_above = _layout(text) or (",", 0)
        self._start_under(USUAL_HEADER)

    def _start_under(self, header: list[str]) -> None:
        self.header = header
        # pandas puts its row numbers under blank headings at the left, so those are read as "#".
        unnamed = len(list(takewhile(not_, header)))
        self.headings = ["#"] * unnamed + header[unnamed:]
        self.inputs: list[Input] = []  # Those under this header so far.

    def lines(self) -> Iterator[tuple[bool, Line]]:
        """Each line but the comments, after whether it is in the table or in prose around it."""
        in_table = not self.lines_above
        for number, text in self.unread:
            if number > self.lines_above and _is_header_line(text, self.delimiter):
                in_table = True
            elif self._is_comment(text.strip()):
                in_table &= not (self.delimiter == "|" and text.startswith("##"))  # A new section.
                continue
            elif self.delimiter == "|" and text.strip():  # Prose may follow a Markdown table.
                in_table &= "|" in (text if self.header[0] else text.lstrip()[0])
            yield in_table, Line(f"{self.origin}, line {number}", "", False, text)

    def _is_comment(self, text: str) -> bool:
        has_labels = field_named(self.header[0]) not in Input._fields
        is_row_number = has_labels and re.match(r"#\d", text) and self.delimiter in text
        return bool(re.match(COMMENT, text)) and not is_row_number

    def case_from(self, line: Line) -> StatedCase | None:
        cells = self._cells(line)
        if _is_header(cells):
            self._start_under(cells)
            return None
        if all(map(RULE.fullmatch, cells)) or self._sums_up(line.place, cells):
            return None
        if not (pairs := list(self._pairs(line.place, cells))):
            return None
        case = fields.from_keys(line.place, pairs)
        self.inputs.append(case.input)
        return case

    def _cells(self, first: Line) -> list[str]:
        """csv takes a further line only if a quoted cell runs on into it."""
        texts = (f"{text}\n" for _, text in chain([(0, first.text)], self.unread))
        rows = csv.reader(texts, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            return [_unwrapped(cell).strip() for cell in next(rows)]
        except csv.Error as error:
            raise CaseError(first.place, f"not a valid table: {error}") from None

    def _sums_up(self, place: str, cells: list[str]) -> bool:
        """Whether it is a row of totals or averages. A case may have such a name, so it checks."""
        label = next(filter(SUMMARY.fullmatch, cells), None)
        if not label:
            return False
        by_field = dict(zip(map(field_named, self.header), cells, strict=False))
        values = [by_field.get(field, "") for field in Input._fields]
        if not all(map(fields.WHOLE_NUMBER.fullmatch, values)):
            return True
        totals = [sum(column) for column in zip(*self.inputs, strict=True)]
        if list(map(float, values)) in (totals, [each / len(self.inputs) for each in totals]):
            return True
        self.on_doubt(Doubt(place, f"{quoted(label)} is read as a case: it is not the rows' sum"))
        return False

    def _pairs(self, place: str, cells: list[str]) -> Iterator[tuple[str, str]]:
        for heading, cell in zip_longest(self.headings, cells, fillvalue=""):
            if not cell:
                continue
            if not heading:
                raise CaseError(place, f"{quoted(cell)} is in a column with no heading")
            key = OTHER_HEADINGS.get(heading.lower(), heading)
            number = cell.replace(",", ".")  # Many countries write 0,0625.
            if field_named(key) == "expected":
                yield key, number
            elif field_named(key) in fields.FIELDS:
                yield key, str(float(number)) if EXPONENT.fullmatch(number) else cell
            elif not fields.REAL_NUMBER.fullmatch(number):  # A remark.
                for doubt in prose.doubts_in([Line(place, "", False, cell)]):
                    self.on_doubt(doubt)
            elif key.lower().lstrip("# ") not in ROW_LABELS:
                yield key, cell  # It will be refused, since its heading may be a misspelt field.


def _unwrapped(cell: str) -> str:
    """Words may be wrapped over several lines. A break in a number stays, so that it is refused."""
    return cell.replace("\n", "") if WORD.search(cell) else cell


def _layout(text: str) -> tuple[str, int] | None:
    """The delimiter, and how many lines stand above the table."""
    for number, line in islice(numbered_lines(text), MAX_LINES_ABOVE):
        for delimiter in DELIMITERS:
            if _is_header_line(line, delimiter):
                is_sentence = delimiter == " " and len(line.split(None, 9)) > len(USUAL_HEADER)
                if not is_sentence and not re.search(r"[<=(]", line):  # Those signs mean code.
                    return delimiter, number - 1
    bare = re.match(ROW_WITH_NO_HEADER, text)
    return (bare[1] or bare[2], 0) if bare else None


def _is_header_line(line: str, delimiter: str) -> bool:
    return _is_header([cell.strip(' "') for cell in line[:MAX_HEADER_LENGTH].split(delimiter)])


def _is_header(cells: list[str]) -> bool:
    return set(Input._fields) <= set(map(field_named, cells))
