"""Cases as a table from a spreadsheet: perhaps a title, a header, then a case in each row."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, groupby, islice, takewhile, zip_longest
from operator import itemgetter, not_

from judge.problem import Input
from judge.reader import fields, headers, prose, totals
from judge.reader.fields import CaseError, OnDoubt, StatedCase, field_named, ignore, quoted
from judge.reader.lines import COMMENT, Line, numbered_lines

DELIMITERS = ",;\t| "
MAX_LINES_ABOVE = 20
MAX_HEADER_LENGTH = 1_000
USUAL_HEADER = [*Input._fields, "expected"]
OTHER_HEADINGS = dict.fromkeys(("answer", "expected output", "expected answer"), "expected")
ROW_LABELS = ("", "id", "no", "no.", "case", "test")  # Each may have a # before it.
COMMENTS = r"(?:[ \t]*(?:#.*)?\n){0,99}"
ROW_WITH_NO_HEADER = COMMENTS + r'\s*(?:-?\d[\d.]* *(;)|"-?\d[\d.]*"([,;\t]))'  # 3;2;0;0 or "3","2"
RULE = re.compile(r"|:?-{2,}:?|:-+:?")  # An empty cell, or one under a Markdown header.
EXPONENT = re.compile(r"-?\d(\.\d+)?[eE]\+0\d")  # 3.0E+01


def is_table(text: str) -> bool:
    return _layout(text) is not None


def has_a_header(text: str) -> bool:
    header, _ = _header_and_first_row(text)
    return bool(header) and (not header.startswith("#") or has_a_header_like_a_comment(text))


def has_a_header_like_a_comment(text: str) -> bool:
    """As in "#,n,k,row,column" above "1,3,2,0,0", which would pass for plain text."""
    header, row = _header_and_first_row(text)
    heads_row_numbers = re.match(r"#[\w .]*[,;\t]", header)
    return bool(heads_row_numbers) and len(re.findall(r"[-\d.]+", row[:MAX_HEADER_LENGTH])) == 5


def _header_and_first_row(text: str) -> tuple[str, str]:
    delimiter, lines_above = _layout(text) or (",", 0)
    lines = (line for _, line in islice(numbered_lines(text), lines_above, None))
    if not _is_header_line(header := next(lines), delimiter):
        return "", ""
    return header.strip(), next((line for line in lines if line.strip()[:1] not in "#"), "")


def parse(text: str, origin: str, on_doubt: OnDoubt = ignore) -> Iterator[StatedCase]:
    table = _Table(text, origin, on_doubt)
    for are_rows, group in groupby(table.lines(), key=itemgetter(0)):
        lines = (line for _, line in group)
        if are_rows:
            yield from table.cases_from(lines)
        else:
            for doubt in prose.doubts_in(lines):
                on_doubt(doubt)


class _Table:
    def __init__(self, text: str, origin: str, on_doubt: OnDoubt) -> None:
        self.unread = numbered_lines(text)
        self.origin = origin
        self.on_doubt = on_doubt
        self.delimiter, self.lines_above = _layout(text) or (",", 0)
        self.has_header = bool(_header_and_first_row(text)[0])
        self._start_under(USUAL_HEADER)

    def _start_under(self, header: list[str]) -> None:
        self.header = header
        # pandas puts its row numbers under blank headings at the left, so those are read as "#".
        unnamed = len(list(takewhile(not_, header)))
        self.headings = ["#"] * unnamed + header[unnamed:]
        self.cases: list[StatedCase] = []  # Those under this header so far.

    def lines(self) -> Iterator[tuple[bool, Line]]:
        """Each line but the comments, after whether it is in the table or in prose around it."""
        in_table = not self.lines_above
        for number, text in self.unread:
            if number > self.lines_above and _is_header_line(text, self.delimiter):
                in_table = True
            elif self._is_comment(text.strip()) and not self._is_header_comment(text):
                in_table &= not (self.delimiter == "|" and text.startswith("##"))  # A new section.
                continue
            elif self.delimiter == "|" and text.strip():  # Prose may follow a Markdown table.
                in_table &= "|" in (text if self.header[0] else text.lstrip()[0])
            yield in_table, Line(f"{self.origin}, line {number}", "", False, text)

    def _is_comment(self, text: str) -> bool:
        has_labels = field_named(self.header[0]) not in Input._fields
        is_row_number = has_labels and re.match(r"#\d", text) and self.delimiter in text
        return bool(re.match(COMMENT, text)) and not is_row_number

    def _is_header_comment(self, text: str) -> bool:
        return not self.has_header and headers.may_name_columns(text.strip())

    def cases_from(self, lines: Iterator[Line]) -> Iterator[StatedCase]:
        """A row waits until the next one comes, since the last may be a row of totals."""
        waiting: list[tuple[str, list[str]]] = []
        for line in lines:
            if self._is_header_comment(line.text):
                cells = [*headers.order_under(line.text.strip(), line.place), "expected"]
            elif all(map(RULE.fullmatch, cells := self._cells(line))):
                continue
            if waiting:
                yield from self._case_if_any(*waiting.pop(), is_last=_is_header(cells))
            if _is_header(cells):
                self._start_under(cells)
            else:
                waiting.append((line.place, cells))
        if waiting:
            yield from self._case_if_any(*waiting.pop(), is_last=True)

    def _case_if_any(self, place: str, cells: list[str], is_last: bool) -> Iterator[StatedCase]:
        keys = [field_named(OTHER_HEADINGS.get(each.lower(), each)) for each in self.headings]
        row = list(zip_longest(keys, cells[: fields.MAX_VALUES], fillvalue=""))
        if totals.sums_up(row, self.cases, is_last):
            return
        if pairs := list(self._pairs(place, cells)):
            self.cases.append(fields.from_keys(place, pairs))
            yield self.cases[-1]

    def _cells(self, first: Line) -> list[str]:
        """csv takes a further line only if a quoted cell runs on into it."""
        texts = (f"{text}\n" for _, text in chain([(0, first.text)], self.unread))
        rows = csv.reader(texts, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            return [_unwrapped(cell).strip() for cell in next(rows)]
        except csv.Error as error:
            raise CaseError(first.place, f"not a valid table: {error}") from None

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
    return cell.replace("\n", "") if totals.WORD.search(cell) else cell


def _layout(text: str) -> tuple[str, int] | None:
    """The delimiter, and how many lines stand above the table."""
    bare_row = re.match(ROW_WITH_NO_HEADER, text)
    bare_delimiter = (bare_row[1] or bare_row[2]) if bare_row else ""
    for number, line in islice(numbered_lines(text), MAX_LINES_ABOVE):
        for delimiter in bare_delimiter or DELIMITERS:
            if _is_header_line(line, delimiter):
                is_sentence = delimiter == " " and len(line.split(None, 9)) > len(USUAL_HEADER)
                if not is_sentence and not re.search(r"[<=(]", line):  # Those signs mean code.
                    return delimiter, number - 1
    return (bare_delimiter, 0) if bare_row else None


def _is_header_line(line: str, delimiter: str) -> bool:
    return _is_header([cell.strip(' "') for cell in line[:MAX_HEADER_LENGTH].split(delimiter)])


def _is_header(cells: list[str]) -> bool:
    return set(Input._fields) <= set(map(field_named, cells))
