"""Text as a stream of lines, each with its place and its label, and a view of those ahead."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.problem import Input
from judge.reader import headers

# "Input:", "Your output" or "Expected answer =".
LABEL = re.compile(
    r"(?:last executed |your )?(?P<label>input|output|expected|explanation|stdout)"
    r"(?: output| answer)?\s*(?:(?P<colon>[:=])\s*|$)",
    re.IGNORECASE,
)
ANSWER_LABELS = ("output", "expected")
COMMENT = r"#(?!(?-i:[A-Z/0]{3,}[!?]|N/A)).*"  # But not a spreadsheet's #REF! or #N/A.
# The rest of LeetCode's page, which is copied along with the cases and holds none.
FURNITURE = [
    r"(?:example|case) ?\d*:?|constraints:|use testcase|runtime: \d+ ms",
    r"-?\d+ <= [\w, ]+ <=? [\w -]+",  # 0 <= row, column <= n - 1
    r"accepted|wrong answer|runtime error|(?:time|memory) limit exceeded",
    r"\d+ / \d+ test ?cases passed\.?",
    r",{3,}",  # An empty row of a spreadsheet.
]
SAYS_NOTHING = re.compile("|".join([COMMENT, *FURNITURE]), re.IGNORECASE)
# The "1. " of "1. 3 2 0 0". It needs four numbers after it, since "3. 2 0 0" is not a list item.
LIST_NUMBER = re.compile(r"\d+[.)]\s+(?=\(?-?\d+(?:[\s,]+-?\d+){3}(?!\.?\d))")
STARTS_WITH_NUMBER = re.compile(r"\(?\s*[-+.]?\d")
MAX_GAP = 8  # Blank lines between a label and the value that it is taken to go with.


class Line(NamedTuple):
    place: str
    label: str  # Such as "output", or "" if there is none.
    colon: bool
    text: str  # What follows the label.
    order: tuple[str, ...] = Input._fields  # Of its numbers, by the last header above it.

    @property
    def is_blank(self) -> bool:
        return not (self.label or self.text)


END = Line("", "end", False, "")


class Lines:
    def __init__(self, lines: Iterable[tuple[int, str]], origin: str) -> None:
        self._unread = _under_their_headers(lines, origin)
        self._ahead: deque[Line] = deque()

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
        return self._ahead.popleft()

    def skip_blanks(self) -> Line:
        """Moves to the next line that says something, and shows it without taking it."""
        while (line := self.peek()).is_blank:
            self._ahead.popleft()
        return line


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, lazily, so that a fault early in a huge file costs little."""
    return enumerate((line[0] for line in re.finditer(r"(?m)^.*", text)), 1)


def _under_their_headers(lines: Iterable[tuple[int, str]], origin: str) -> Iterator[Line]:
    """A comment that names the columns is a header only if a case comes next."""
    order: tuple[str, ...] = Input._fields
    header = None
    for number, text in lines:
        line = _line(f"{origin}, line {number}", text := text.strip())
        if line.is_blank and headers.may_name_columns(text):
            header = text, line.place
        elif header and not line.is_blank:
            if line.label == "input" or STARTS_WITH_NUMBER.match(line.text):
                order = headers.order_under(*header)
            header = None
        yield line if order == Input._fields else line._replace(order=order)


def _line(place: str, content: str) -> Line:
    if found := LABEL.match(content):
        return Line(place, found["label"].lower(), bool(found["colon"]), content[found.end() :])
    if found := LIST_NUMBER.match(content):
        return Line(place, "", False, content[found.end() :])
    return Line(place, "", False, "" if SAYS_NOTHING.fullmatch(content) else content)
