"""Whether a text holds a table, where that starts, and what divides its cells."""

import re
from enum import Enum, auto
from typing import NamedTuple

from judge.problem import Input
from judge.reader.comments import OTHER_LINE, is_comment, split_at_remark
from judge.reader.fields import NUMERIC_FIELDS, REAL_NUMBER, field_named
from judge.reader.keys import ROW_LABELS
from judge.reader.lines import has_input_labels, numbered_lines

DELIMITERS = ",;\t| "
MAX_LINES_ABOVE = 20  # Comments aside.
MAX_HEADER_LENGTH = 1_000
ROW_WITH_NO_HEADER = r'\s*(?:-?\d[\d.]* *(;)|"-?\d[\d.]*"([,;\t]))'  # 3;2;0;0 or "3","2"
MARKED = re.compile(r"(`|\*\*|__)(.+?)\1")  # In backticks, or in bold.
LIKE_CODE_OR_PROSE = re.compile(r"[<=(]|\*\*|__")


class Header(Enum):
    NONE = auto()
    ROW = auto()
    OVER_ROW_NUMBERS = auto()  # "#,n,k,row,column" above "1,3,2,0,0", which passes for plain text.
    LIKE_A_COMMENT = auto()  # If the text can be read as plain text, it is only a comment.
    LIKE_PROSE = auto()  # If the text can be read as a page of notes, it is only prose.


class TableLayout(NamedTuple):
    delimiter: str
    lines_above: int
    header: Header


def layout_of(text: str) -> TableLayout | None:
    first_row = OTHER_LINE.search(text)
    bare_row = re.match(ROW_WITH_NO_HEADER, first_row[0]) if first_row else None
    bare_delimiter = (bare_row[1] or bare_row[2]) if bare_row else ""
    with_a_header = _under_a_header(text, bare_delimiter or DELIMITERS)
    return with_a_header or (TableLayout(bare_delimiter, 0, Header.NONE) if bare_row else None)


def is_header_line(line: str, delimiter: str) -> bool:
    return is_header(_cells(line, delimiter))


def is_header(cells: list[str]) -> bool:
    return set(Input._fields) <= set(map(field_named, cells))


def starts_with_row_labels(line: str, delimiter: str) -> bool:
    """Whether its first heading is one such as # or #id. With spaces, any comment looks so."""
    heading = _cells(line, delimiter)[0].lstrip("# \t`").lower()
    return delimiter != " " and heading in (*ROW_LABELS, "name")


def without_marks(cell: str) -> str:
    while (found := MARKED.fullmatch(cell)) and found[1] not in found[2]:
        cell = found[2]
    return cell


def _under_a_header(text: str, delimiters: str) -> TableLayout | None:
    """A line that starts with # is the header only if the first row has a cell under that #.

    One that may be prose or code is the header only if that row has numbers under its inputs.
    """
    like_comments: list[TableLayout] = []
    like_prose: list[tuple[str, TableLayout]] = []
    lines_left = MAX_LINES_ABOVE
    for number, whole_line in numbered_lines(text):
        line = _without_remark(whole_line)
        delimiter = next((each for each in delimiters if _may_start_a_table(line, each)), "")
        if is_comment(line):
            if delimiter:
                is_known = starts_with_row_labels(line, delimiter)
                header = Header.OVER_ROW_NUMBERS if is_known else Header.LIKE_A_COMMENT
                like_comments.append(TableLayout(delimiter, number - 1, header))
            continue
        if delimiter:
            return TableLayout(delimiter, number - 1, Header.ROW)
        if delimiter := next((each for each in delimiters if is_header_line(line, each)), ""):
            like_prose.append((line, TableLayout(delimiter, number - 1, Header.LIKE_PROSE)))
        elif _may_hold_a_case(line):
            for headings, layout in reversed(like_prose):
                if _has_numbers_under_the_inputs(line, headings, layout.delimiter):
                    return layout if has_input_labels(text) else layout._replace(header=Header.ROW)
            like_prose.clear()
            if fitting := [each for each in reversed(like_comments) if _has_a_label(line, each)]:
                return max(fitting, key=_likeness_to_a_header)
            like_comments.clear()
        if not (lines_left := lines_left - 1):
            break
    return None


def _without_remark(line: str) -> str:
    """Until the columns are known, only a # after a whole case is sure to be in no label."""
    content, _ = split_at_remark(line)
    return content if _may_hold_a_case(content) else line


def _may_hold_a_case(line: str) -> bool:
    return len(REAL_NUMBER.findall(line[:MAX_HEADER_LENGTH])) >= len(Input._fields)


def _likeness_to_a_header(layout: TableLayout) -> tuple[bool, bool]:
    """Spaces prove least, since they also stand between the cells of "a, 3, 2, 0, 0"."""
    return layout.header is Header.OVER_ROW_NUMBERS, layout.delimiter != " "


def _may_start_a_table(line: str, delimiter: str) -> bool:
    if not is_header_line(line, delimiter):
        return False
    is_a_sentence = delimiter == " " and len(line.split(None, 9)) > len(NUMERIC_FIELDS)
    return not is_a_sentence and not LIKE_CODE_OR_PROSE.search(line)


def _has_numbers_under_the_inputs(row: str, header: str, delimiter: str) -> bool:
    """Three will do, so that a typo in the row is reported as one."""
    headings = _cells(header, delimiter)
    cells = _cells(row, delimiter)
    if delimiter == " ":  # Any sentence has headings of this kind, so each must have its cell.
        headings = list(filter(None, headings))
        cells = list(filter(None, cells))
        if len(cells) < len(headings):
            return False
    pairs = zip(headings, cells, strict=False)
    inputs = (cell for heading, cell in pairs if field_named(heading) in Input._fields)
    return sum(bool(REAL_NUMBER.fullmatch(cell)) for cell in inputs) >= 3


def _has_a_label(row: str, layout: TableLayout) -> bool:
    """A number is one only under a heading for row numbers, which "# n k row column" may have."""
    label, *others = _cells(row.rstrip(f"{layout.delimiter} "), layout.delimiter)
    may_be_a_number = layout.header is Header.OVER_ROW_NUMBERS or layout.delimiter == " "
    is_a_label = may_be_a_number or not REAL_NUMBER.fullmatch(label)
    return is_a_label and len(others) >= len(Input._fields)


def _cells(line: str, delimiter: str) -> list[str]:
    cells = line[:MAX_HEADER_LENGTH].split(delimiter)
    return [without_marks(cell.strip(' "`')) for cell in cells]
