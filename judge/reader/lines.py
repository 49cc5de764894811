"""Text as a stream of lines, each with its place and its label, and a view of those ahead."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.reader.comments import COMMENT_LINE, is_comment, split_at_remark
from judge.reader.fields import INPUT_NAME
from judge.reader.headers import USUAL_ORDER, ColumnOrder, columns_named_in

# "Input:", "Your output" or "Expected answer =".
LABEL = re.compile(
    r"(?:last executed |your )?(?P<label>input|output|expected|explanation|stdout)"
    r"(?: output| answer)?\s*(?:(?P<colon>[:=])\s*|$)",
    re.IGNORECASE,
)
INPUT_LABEL = r"(?m)(\binput|\btest ?case|输入)[ #\d*_`]*([:\uff1a\f]|$)"  # **Input 2**:
ANSWER_LABELS = ("output", "expected")
# The rest of LeetCode's page, which is copied along with the cases and holds none.
FURNITURE = [
    r"(?:example|case) ?\d*:?|constraints:|use testcase|runtime: \d+ ms",
    r"-?\d+ <= [\w, ]+ <=? [\w -]+",  # 0 <= row, column <= n - 1
    r"accepted|wrong answer|runtime error|(?:time|memory) limit exceeded",
    r"\d+ / \d+ test ?cases passed\.?",
    r",{3,}",  # An empty row of a spreadsheet.
]
SAYS_NOTHING = re.compile("|".join(FURNITURE), re.IGNORECASE)
# The "1. " or "- " of a list. It needs four inputs after it, since "3. 2 0 0" is not a list item.
LIST_MARK = re.compile(
    rf"""(?ix) (?: \d+[.)] | (?P<bullet>[-*]) ) \s+
    (?= \(? -?\d+ (?:[\s,]+-?\d+){{3}} (?!\.?\d)                   # 3 2 0 0
      | (?P<named> (?:{INPUT_NAME}) \s*=\s* -?\d+ [\s,]* ){{4}} )  # n = 3, k = 2, r = 0, c = 0
    """
)
ARROW = re.compile(r"(?<=[\d)])[\s,]*(?:->|=>|\u2192)\s*")  # After a number, as in "0 -> 0.0625".
STARTS_WITH_NUMBER = re.compile(r"\(?\s*[-+.]?\d")
MAX_GAP = 8  # Blank lines between a label and the value that it is taken to go with.


class Line(NamedTuple):
    place: str
    label: str  # Such as "output", or "" if there is none.
    colon: bool
    text: str  # What follows the label.
    order: ColumnOrder = USUAL_ORDER  # Of its numbers, by the comments above it.
    remark: str = ""  # A comment after its numbers.
    is_listed_like_prose: bool = False  # It has a bullet, or names after the number of a list.

    @property
    def is_blank(self) -> bool:
        return not (self.label or self.text)


END = Line("", "end", False, "")


class Lines:
    def __init__(self, lines: Iterable[tuple[int, str]], origin: str) -> None:
        self._unread = _under_their_headers(lines, origin)
        self._ahead: deque[Line] = deque()
        self.last_taken = END

    def peek(self, distance: int = 0) -> Line:
        while len(self._ahead) <= distance:
            self._ahead.append(next(self._unread, END))
        return self._ahead[distance]

    def texts(self, count: int) -> list[str]:
        return [self.peek(distance).text for distance in range(count)]

    def next_nonblank(self, distance: int) -> Line:
        """The first from that far ahead, or a blank line if there is none within MAX_GAP."""
        ahead = map(self.peek, range(distance, distance + MAX_GAP))
        return next((line for line in ahead if not line.is_blank), self.peek(distance))

    def take(self) -> Line:
        self.peek()
        self.last_taken = self._ahead.popleft()
        return self.last_taken

    def skip_blanks(self) -> Line:
        """Moves to the next line that says something, and shows it without taking it."""
        while (line := self.peek()).is_blank:
            self._ahead.popleft()
        return line


def has_input_labels(text: str) -> bool:
    lower = text.lower()
    may_have = any(word in lower for word in ("input", "test", "输入"))  # Far quicker than re.
    return may_have and bool(re.search(INPUT_LABEL, COMMENT_LINE.sub(_unless_a_header, lower)))


def _unless_a_header(comment: re.Match[str]) -> str:
    """The "input:" of "# input: n k row column" is no label."""
    return "" if columns_named_in(comment[0]) else comment[0]


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, lazily, so that a fault early in a huge file costs little."""
    return enumerate((line[0] for line in re.finditer(r"(?m)^.*", text)), 1)


def _under_their_headers(lines: Iterable[tuple[int, str]], origin: str) -> Iterator[Line]:
    """Each line but the comments. A block of those counts only if a case comes next."""
    order = by_the_block = USUAL_ORDER
    for number, text in lines:
        place = f"{origin}, line {number}"
        if is_comment(text):
            by_the_block = by_the_block.under(text.strip(), place)
            continue
        content, remark = split_at_remark(text.strip())
        line = _line(place, content)
        its_order = order
        if by_the_block is not order and not line.is_blank:
            if line.label == "input" or STARTS_WITH_NUMBER.match(line.text):
                its_order = by_the_block
            order = by_the_block = its_order.past_the_block()
        is_plain = its_order is USUAL_ORDER and not remark
        yield line if is_plain else line._replace(order=its_order, remark=remark)


def _line(place: str, content: str) -> Line:
    if found := LABEL.match(content):
        return Line(place, found["label"].lower(), bool(found["colon"]), content[found.end() :])
    if found := LIST_MARK.match(content):
        like_prose = bool(found["bullet"] or found["named"])
        return Line(place, "", False, content[found.end() :], is_listed_like_prose=like_prose)
    return Line(place, "", False, "" if SAYS_NOTHING.fullmatch(content) else content)
