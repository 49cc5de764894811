"""Cases as a table from a spreadsheet: perhaps a title, a header, then a case in each row."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, groupby, islice, takewhile, zip_longest
from operator import itemgetter, not_

from judge.problem import Input
from judge.reader import fields, keys, prose, steps
from judge.reader.comments import LATER_HASH, is_comment
from judge.reader.fields import (
    NUMERIC_FIELDS,
    CaseError,
    Notice,
    OnWarning,
    StatedCase,
    field_named,
    quoted,
)
from judge.reader.headers import ColumnOrder
from judge.reader.keys import Pair
from judge.reader.lines import Line, numbered_lines
from judge.reader.tables import totals
from judge.reader.tables.layout import (
    Header,
    TableLayout,
    is_header,
    is_header_line,
    starts_with_row_labels,
    without_marks,
)
from judge.reader.tables.totals import Row

RULE = re.compile(r"|:?-+:?")  # An empty cell, or one under a Markdown header.
EXPONENT = re.compile(r"-?\d(\.\d+)?[eE]\+0\d")  # 3.0E+01
LEFT_OUT = "a total or a mean is left out on {}"


def parse(
    text: str, origin: str, on_warning: OnWarning, *, layout: TableLayout
) -> Iterator[StatedCase]:
    table = _Table(text, origin, on_warning, layout)
    for are_rows, group in groupby(table.lines(), key=itemgetter(0)):
        lines = (line for _, line in group)
        if are_rows:
            yield from table.cases_from(lines)
        else:
            for doubt in prose.doubts_in(lines):
                on_warning(doubt)


class _Table:
    def __init__(self, text: str, origin: str, on_warning: OnWarning, layout: TableLayout) -> None:
        self.unread = numbered_lines(text)
        self.origin = origin
        self.on_warning = on_warning
        self.delimiter, self.lines_above, header = layout
        self.header_line = 0 if header is Header.NONE else self.lines_above + 1
        self._start_under(list(NUMERIC_FIELDS))

    def _start_under(self, header: list[str], place_as_a_comment: str = "") -> None:
        self.header = header
        # pandas puts its row numbers under blank headings at the left, so those are read as "#".
        unnamed = len(list(takewhile(not_, header)))
        self.headings = ["#"] * unnamed + header[unnamed:]
        self.headed_order = tuple(filter(Input._fields.__contains__, map(field_named, header)))
        self.order = ColumnOrder(self.headed_order, place_as_a_comment)
        self.order_with_no_comment = Input._fields if place_as_a_comment else self.headed_order
        self.is_at_a_header = bool(self.header_line)  # It outranks the comments beside it.
        self.above = totals.RowsAbove()

    def lines(self) -> Iterator[tuple[bool, Line]]:
        """Each line but the comments, after whether it is in the table or in prose around it."""
        in_table = not self.lines_above
        for number, text in self.unread:
            place = f"{self.origin}, line {number}"
            if self._is_a_header_row(number, text):
                in_table = True
            elif self._is_comment(text.strip()):
                in_table &= not (self.delimiter == "|" and text.startswith("##"))  # A new section.
                if not self.is_at_a_header:
                    self.order = self.order.under(text.strip(), place)
                continue
            elif self.delimiter == "|" and text.strip():  # Prose may follow a Markdown table.
                in_table &= "|" in (text if self.header[0] else text.lstrip()[0])
            yield in_table, Line(place, "", False, text)

    def _is_a_header_row(self, number: int, text: str) -> bool:
        if number <= self.header_line:
            return number == self.header_line
        if is_comment(text) and not starts_with_row_labels(text, self.delimiter):
            return False
        return is_header_line(text, self.delimiter)

    def _is_comment(self, text: str) -> bool:
        has_labels = field_named(self.header[0]) not in Input._fields
        is_row_number = has_labels and re.match(r"#\d", text) and self.delimiter in text
        return is_comment(text) and not is_row_number

    def cases_from(self, lines: Iterator[Line]) -> Iterator[StatedCase]:
        """A row waits until the next one comes, since the last may be a row of totals."""
        waiting: tuple[str, Row] | None = None
        for line in lines:
            line = self._with_its_remark_apart(line)
            cells = self._cells(line)
            if all(map(RULE.fullmatch, cells)):
                continue
            starts_a_table = is_header(cells)
            if waiting:
                yield from self._case_if_any(*waiting, is_last=starts_a_table)
            if starts_a_table:
                is_like_a_comment = re.match(r"\s*#+ *\w", line.text)  # Unlike "#,n,k,row,column".
                self._start_under(cells, line.place if is_like_a_comment else "")
            waiting = None if starts_a_table else (line.place, self._row(line, cells))
        if waiting:
            yield from self._case_if_any(*waiting, is_last=True)

    def _with_its_remark_apart(self, line: Line) -> Line:
        """A # in quotes, or in a column of text as in "case #1", is part of its cell."""
        for found in islice(LATER_HASH.finditer(line.text), fields.MAX_VALUES):
            before = line.text[: found.start()]
            is_in_quotes = before.count('"') % 2
            is_in_a_cell = is_in_quotes or self._is_for_text(self._column_after(before))
            if re.search(r"\d", before) and not is_in_a_cell:
                return line._replace(text=before.rstrip(), remark=line.text[found.start() :])
        return line

    def _column_after(self, start_of_a_row: str) -> int:
        unquoted = re.sub(r'"[^"]*"', "cell", start_of_a_row.lstrip(" "))
        return len(re.findall(f"{re.escape(self.delimiter)} *", unquoted))

    def _is_for_text(self, column: int) -> bool:
        heading = self.headings[column] if column < len(self.headings) else ""
        is_for_numbers = field_named(heading) in Input._fields or keys.names_the_answer(heading)
        return bool(heading) and not is_for_numbers

    def _row(self, line: Line, cells: list[str]) -> Row:
        """A header in a comment reorders the four inputs, and leaves the other columns be."""
        remark = "" if self.is_at_a_header else line.remark
        order = self.order.beside(remark, line.place).certain()
        self.order = self.order.past_the_block()
        self.is_at_a_header = False
        if order != self.order_with_no_comment:
            self.on_warning(self.order.notice())
        headings = self.headings
        if order != self.headed_order:
            renamed = dict(zip(self.headed_order, order, strict=False))
            headings = [renamed.get(field_named(each), each) for each in headings]
        filled = ((each, cell) for each, cell in zip_longest(headings, cells, fillvalue="") if cell)
        most = len(headings) + 1  # One cell with no heading is enough to refuse the row.
        return list(islice(filled, most))

    def _case_if_any(self, place: str, row: Row, *, is_last: bool) -> Iterator[StatedCase]:
        if self.above.take_as_a_summary(row):
            self.on_warning(Notice(place, LEFT_OUT))
            return
        if is_last:
            self.above.refuse_a_possible_total(place, row)
        try:
            known, unknown = keys.sort(_pairs(place, row))
            case = keys.case_from(place, known, unknown) if known else None
        except CaseError as error:
            text = "|".join(cell for _, cell in row)
            is_like_headings = steps.has_room_for_headings(text) and not steps.is_like_a_row(text)
            error.step = steps.for_a_line(text, may_be_headings=is_like_headings and not is_last)
            raise
        if unknown:
            self._report_skipped(place, unknown, case)
        if case:
            self.above.add_case(case, row)
            yield case

    def _cells(self, first: Line) -> list[str]:
        """csv takes a further line only if a quoted cell runs on into it."""
        texts = (f"{text}\n" for _, text in chain([(0, first.text)], self.unread))
        rows = csv.reader(texts, delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            return [without_marks(_unwrapped(cell).strip()) for cell in next(rows)]
        except csv.Error as error:
            raise CaseError(first.place, f"not a valid table: {error}") from None

    def _report_skipped(self, place: str, unknown: list[Pair], case: StatedCase | None) -> None:
        counts = []
        for heading, cell in unknown:
            is_a_number = keys.is_a_number(cell)
            counts.append((heading, cell, int(is_a_number and not keys.numbers_the_rows(heading))))
            if not is_a_number:
                for doubt in prose.doubts_in([Line(place, "", False, str(cell))]):
                    self.on_warning(doubt)
        for notice in keys.notices_beside(case, counts, self.origin):
            self.on_warning(notice)


def _pairs(place: str, row: Row) -> Iterator[Pair]:
    """With each number written as the other forms write it."""
    for heading, cell in row:
        if not heading:
            raise CaseError(place, f"{quoted(cell)} is in a column with no heading")
        number = cell.replace(",", ".")  # Many countries write 0,0625.
        field = keys.field_of(heading, number)
        if field == "expected":
            yield heading, number
        else:
            yield heading, str(float(number)) if field and EXPONENT.fullmatch(number) else cell


def _unwrapped(cell: str) -> str:
    """Words may be wrapped over several lines. A break in a number stays, so that it is refused."""
    return cell.replace("\n", "") if totals.WORD.search(cell) else cell
