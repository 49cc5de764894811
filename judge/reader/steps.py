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

SEARCHED_LENGTH = 1_000  # Characters at the start of a line.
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
    words = WORD.findall(line[:SEARCHED_LENGTH])
    values = [word for word in words if field_named(word) not in Input._fields]
    numbers = sum(bool(REAL_NUMBER.fullmatch(value)) for value in values)
    return numbers >= 3 or numbers > len(values) / 2


def has_room_for_headings(line: str) -> bool:
    """Four words will do, or three cells, since one heading may span the row and the column."""
    start = line[:SEARCHED_LENGTH]
    return len(re.findall(r"\w+", start)) >= 4 or len(FILLED_CELL.findall(start)) >= 3
