"""The step that ends a refusal. Taken literally, it must neither lose a case nor misread one."""

import re

from judge.problem import Input
from judge.reader.fields import REAL_NUMBER, field_named

HEADINGS = (
    ". A table needs the headings n, k, row (or r or x) and column (or c, col or y),"
    " and may have expected and name"
)
RENAME_HEADINGS = f"{HEADINGS}. If yours has other words for them, rename those"
IF_A_REMARK = ". If the line is a remark, start it with # and a space"
WRITE_A_CASE = (
    ". You can write each case as 3 2 0 0 (n, k, row, column) on a line of its own,"
    " or after Input: if the file also has prose"
)
LEAVE_ONLY_JSON = ". JSON must be all that the file holds, so delete the text above or below it"

COUNTED_LENGTH = 1_000  # Characters at the start of a line, in which words and cells are counted.
WORD = re.compile(r"[\w.-]+")
FILLED_CELL = re.compile(r"\w[^,;|\t]*")
JSON_KEY = re.compile(r'"\s*:')
HOLDS_INPUTS = re.compile(
    r"""  \d \D+ \d+ \D+ \d+ \D+ \d             # Four numbers, amid anything.
        | [:=] [\s"']* -?\d[\d.]* [\s"',;]* $   # One to a line, as in "size: 3".
    """,
    re.VERBOSE,
)


def for_a_line(line: str, *, may_be_headings: bool) -> str:
    """Under headings that have become a comment, the rows would be read in the usual order."""
    if JSON_KEY.search(line) or line.startswith(tuple("[]{}")):
        return ""
    if may_be_headings:
        return RENAME_HEADINGS
    return "" if is_like_a_row(line) or HOLDS_INPUTS.search(line) else IF_A_REMARK


def is_like_a_row(line: str) -> bool:
    """Whether it has three numbers, or more numbers than other words, as a mistyped case does."""
    words = WORD.findall(line[:COUNTED_LENGTH])
    values = [word for word in words if field_named(word) not in Input._fields]
    numbers = sum(bool(REAL_NUMBER.fullmatch(value)) for value in values)
    return numbers >= 3 or numbers > len(values) / 2


def has_room_for_headings(line: str) -> bool:
    """Four words will do, or three cells, since one heading may span the row and the column."""
    start = line[:COUNTED_LENGTH]
    return len(re.findall(r"\w+", start)) >= 4 or len(FILLED_CELL.findall(start)) >= 3


def are_headings_of(row: str, line: str) -> bool:
    """Whether the line has a cell for each of the row's. With spaces, so may any sentence."""
    row, line = row[:COUNTED_LENGTH], line[:COUNTED_LENGTH]
    if delimiter := next((each for each in "\t;|," if each in row), ""):
        return line.count(delimiter) == row.count(delimiter)
    words = line.split()
    names_an_input = any(field_named(word) in Input._fields for word in words)
    return names_an_input and len(words) == len(row.split())
