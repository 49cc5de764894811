"""Cases as LeetCode shows them: in the statement, the test case box and the result panel."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from judge.problem import Input
from judge.reader.fields import (
    CaseError,
    StatedCase,
    expected_value,
    from_keys,
    from_positions,
    quoted,
    whole_number,
)

LABEL = re.compile(
    r"(?:last executed |your )?(input|output|expected|explanation|stdout)(?: output| answer)?"
    r"\s*(?:([:=])\s*|$)",
    re.IGNORECASE,
)
# The rest of the page, which is copied along with the cases and holds none.
FURNITURE = re.compile(
    r"(?:example|case) ?\d*:?|constraints:|-?\d+ <= [\w, ]+ <=? [\w -]+|runtime: \d+ ms"
    r"|accepted|wrong answer|runtime error|(?:time|memory) limit exceeded"
    r"|\d+ / \d+ test ?cases passed\.?|use testcase"
    r"|#(?!(?-i:[A-Z/0]{3,}[!?]|N/A)).*",  # A comment, but not a spreadsheet's #REF! or #N/A.
    re.IGNORECASE,
)
ASSIGNMENT = re.compile(r"\s*([A-Za-z]+)\s*=\s*([^\s,=]*)\s*,?")
STARTS_WITH_NUMBER = re.compile(r"\(?\s*[-+.]?\d")
MIGHT_HOLD_CASE = re.compile(r"^\W*\d|^\w+\s*=|=\s*-?\d+[\s,]+\w+\s*=|(?:\d[\s,]+-?\d*){3}\d")


class Line(NamedTuple):
    place: str
    label: str  # Such as "output", or "" if there is none.
    colon: bool
    text: str  # What follows the label.

    @property
    def is_blank(self) -> bool:
        return not (self.label or self.text)


def parse(text: str, origin: str) -> Iterator[StatedCase]:
    lines = deque(_lines(text, origin))
    while _skip_blanks(lines):
        line = lines.popleft()
        if line.label not in ("", "input"):
            raise CaseError(line.place, f"{line.label.title()} has no input before it")
        if not line.text:
            if not _skip_blanks(lines) or lines[0].label:
                raise CaseError(line.place, "Input has no numbers after it")
            line = lines.popleft()
        case = _named(line, lines) if ASSIGNMENT.match(line.text) else _unnamed(line, lines)
        yield _with_answer(case, lines)


def _lines(text: str, origin: str) -> Iterator[Line]:
    for number, content in enumerate(text.split("\n"), 1):
        place, content = f"{origin}, line {number}", content.strip()
        if label := LABEL.match(content):
            yield Line(place, label[1].lower(), bool(label[2]), content[label.end() :])
        else:
            yield Line(place, "", False, "" if FURNITURE.fullmatch(content) else content)


def _skip_blanks(lines: deque[Line]) -> bool:
    """Moves to the next line that says something, and tells whether there is one."""
    while lines and lines[0].is_blank:
        lines.popleft()
    return bool(lines)


def _unnamed(first: Line, lines: deque[Line]) -> StatedCase:
    """Four numbers on one line, or one on each of four lines in a row."""
    if not STARTS_WITH_NUMBER.match(first.text):
        raise CaseError(first.place, f"{quoted(first.text)} is not a case, such as 3 2 0 0")
    values = _split(first.text)
    if len(values) == 1:
        whole_number(first.place, "n", values[0])
        while len(values) < 4 and lines and not lines[0].label and len(_split(lines[0].text)) == 1:
            line = lines.popleft()
            values += _split(line.text)
            whole_number(line.place, Input._fields[len(values) - 1], values[-1])
    return from_positions(first.place, values)


def _split(text: str) -> list[str]:
    text = text.removesuffix(",").removeprefix("(").removesuffix(")")
    return text.split(",") if "," in text else text.split()


def _named(first: Line, lines: deque[Line]) -> StatedCase:
    """`n = 3, k = 2...` over any number of lines. A value may stand on the line below its name."""
    pairs = _assignments(first, lines)
    while len(pairs) < 4 and _skip_blanks(lines) and not lines[0].label:
        if not ASSIGNMENT.match(lines[0].text):
            break
        pairs += _assignments(lines.popleft(), lines)
    return from_keys(first.place, pairs)


def _assignments(line: Line, lines: deque[Line]) -> list[tuple[str, str]]:
    pairs, position = [], 0
    while position < len(line.text):
        match = ASSIGNMENT.match(line.text, position)
        if not match:
            raise CaseError(line.place, f"{quoted(line.text[position:])} is not `name = number`")
        pairs.append((match[1], match[2]))
        position = match.end()
    if not pairs[-1][1] and _skip_blanks(lines) and not lines[0].label:
        pairs[-1] = (pairs[-1][0], lines.popleft().text)
    return pairs


def _with_answer(case: StatedCase, lines: deque[Line]) -> StatedCase:
    """Reads the labelled parts that follow an input."""
    parts: dict[str, Line] = {}
    while _skip_blanks(lines) and lines[0].label not in ("", "input"):
        part = lines.popleft()
        if part.label in parts:
            raise CaseError(part.place, f"a second {part.label.title()} for one input")
        if part.label in ("explanation", "stdout"):
            _skip_prose(part, lines)
        elif not part.text and _skip_blanks(lines) and not lines[0].label:
            part = part._replace(text=lines.popleft().text)
        parts[part.label] = part

    output, answer = parts.get("output"), parts.get("expected")
    if output and len(_split(output.text)) > 1:
        raise CaseError(output.place, f"Output must be one value, not {quoted(output.text)}")
    # The statement's "Output:" is the answer. The panel's "Output" is what some solution returned.
    if not answer and output and output.colon:
        answer = output
    if not answer:
        return case
    if case.expected is not None:
        raise CaseError(answer.place, "a second expected value for one input")
    return case._replace(expected=expected_value(answer.place, answer.text))


def _skip_prose(heading: Line, lines: deque[Line]) -> None:
    """Skips an Explanation or a Stdout, but never something that may be a case."""
    if heading.label == "stdout":  # It can hold anything, so it must be closed by its Output.
        while lines and not lines[0].label:
            lines.popleft()
        if not lines or lines[0].label not in ("output", "expected"):
            raise CaseError(heading.place, "cannot tell where Stdout ends: no Output follows it")
    while lines and not lines[0].label and not MIGHT_HOLD_CASE.search(lines[0].text[:200]):
        lines.popleft()
