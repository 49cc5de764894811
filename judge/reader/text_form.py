"""Cases as LeetCode shows them: in the statement, the test case box and the result panel."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.problem import Input
from judge.reader.fields import (
    INPUT_NAME,
    REAL_NUMBER,
    WHOLE_NUMBER,
    CaseError,
    StatedCase,
    expected_value,
    from_keys,
    from_positions,
    quoted,
    whole_number,
)
from judge.reader.prose import hidden_case

LABEL = re.compile(
    r"(?:last executed |your )?(input|output|expected|explanation|stdout)(?: output| answer)?"
    r"\s*(?:([:=])\s*|$)",
    re.IGNORECASE,
)
# The rest of the page, which is copied along with the cases and holds none.
FURNITURE = re.compile(
    r"(?:example|case) ?\d*:?|constraints:|-?\d+ <= [\w, ]+ <=? [\w -]+|runtime: \d+ ms"
    r"|accepted|wrong answer|runtime error|(?:time|memory) limit exceeded"
    r"|\d+ / \d+ test ?cases passed\.?|use testcase|,{3,}"
    r"|#(?!(?-i:[A-Z/0]{3,}[!?]|N/A)).*",  # A comment, but not a spreadsheet's #REF! or #N/A.
    re.IGNORECASE,
)
ASSIGNMENT = re.compile(r"\s*([A-Za-z]+)\s*=\s*([^\s,=]*)\s*,?")
STARTS_WITH_NUMBER = re.compile(r"\(?\s*[-+.]?\d")
MIGHT_HOLD_CASE = re.compile(r"^\W*\d|^\w+\s*=|=\s*-?\d+[\s,]+\w+\s*=|(?:\d[\s,]+-?\d*){3}\d")

# Amid prose, a line must look more like a case than that to be read as one.
THREE_NUMBERS = r"\(?(-?\d+[\s,]+){2}-?\d"
MOVE_OFFSETS = r"(?=.*-)(-?[12]\b[\s,]*)+[])};]*"
ONE_NAMED = rf"({INPUT_NAME}) *=\s*-?\d+"
FOUR_NAMED = rf"(?im)({ONE_NAMED}[\s,]+){{3}}{ONE_NAMED},?$"
PROSE_BLOCK_LINES = 1_000


class Line(NamedTuple):
    place: str
    label: str  # Such as "output", or "" if there is none.
    colon: bool
    text: str  # What follows the label.

    @property
    def is_blank(self) -> bool:
        return not (self.label or self.text)


END = Line("", "end", False, "")


def parse(text: str, origin: str) -> Iterator[StatedCase]:
    return Parser(numbered_lines(text), origin).cases()


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Lazily, so that a fault early in a huge file costs little."""
    return enumerate((line[0] for line in re.finditer(r"(?m)^.*", text)), 1)


class Parser:
    def __init__(
        self, lines: Iterable[tuple[int, str]], origin: str, amid_prose: bool = False
    ) -> None:
        self.unread = (_line(f"{origin}, line {number}", text.strip()) for number, text in lines)
        self.ahead: deque[Line] = deque()
        self.amid_prose = amid_prose
        self.already_read: dict[Input, None] = {}  # A set that keeps its order.

    def cases(self) -> Iterator[StatedCase]:
        while self._skip_blanks() is not END:
            if self.amid_prose and not self._at_case():
                self._skip_prose(self._take())
                continue
            line = self._take()
            if line.label not in ("", "input"):
                raise CaseError(line.place, f"{line.label.title()} has no input before it")
            if not line.text:
                if self._skip_blanks().label:
                    raise CaseError(line.place, "Input has no numbers after it")
                line = self._take()
            case = self._named(line) if ASSIGNMENT.match(line.text) else self._unnamed(line)
            self.already_read[case.input] = None
            yield self._with_answer(case)

    def _peek(self, distance: int = 0) -> Line:
        while len(self.ahead) <= distance:
            self.ahead.append(next(self.unread, END))
        return self.ahead[distance]

    def _take(self) -> Line:
        self._peek()
        return self.ahead.popleft()

    def _skip_blanks(self) -> Line:
        """Moves to the next line that says something, and shows it."""
        while (line := self._peek()).is_blank:
            self.ahead.popleft()
        return line

    def _unnamed(self, first: Line) -> StatedCase:
        """Four or five numbers on one line, or one on each of as many lines in a row."""
        if not STARTS_WITH_NUMBER.match(first.text):
            raise CaseError(first.place, f"{quoted(first.text)} is not a case, such as 3 2 0 0")
        values = _split(first.text)
        if len(values) == 1:
            whole_number(first.place, "n", values[0])
            while (
                len(values) < 4 and not self._peek().label and len(_split(self._peek().text)) == 1
            ):
                line = self._take()
                values += _split(line.text)
                whole_number(line.place, Input._fields[len(values) - 1], values[-1])
            if len(values) == 4 and self._at_fifth_number():
                values.append(self._take().text)
        return from_positions(first.place, values)

    def _at_fifth_number(self) -> bool:
        """It must be written as a fraction, and be unable to start the next case."""
        line, following = self._peek(), self._peek(1)
        if line.label or line.text.isdigit() or not REAL_NUMBER.fullmatch(line.text):
            return False
        is_last = bool(following.label) or following.is_blank
        return not WHOLE_NUMBER.fullmatch(line.text) or ("." in line.text and is_last)

    def _named(self, first: Line) -> StatedCase:
        """`n = 3, k = 2...` over any number of lines. A value may stand below its name."""
        pairs = self._assignments(first)
        while len(pairs) < 4 and not self._skip_blanks().label:
            if not ASSIGNMENT.match(self._peek().text):
                break
            pairs += self._assignments(self._take())
        return from_keys(first.place, pairs)

    def _assignments(self, line: Line) -> list[tuple[str, str]]:
        pairs, position = [], 0
        while position < len(line.text):
            match = ASSIGNMENT.match(line.text, position)
            if not match:
                raise CaseError(
                    line.place, f"{quoted(line.text[position:])} is not `name = number`"
                )
            pairs.append((match[1], match[2]))
            position = match.end()
        if not pairs[-1][1] and not self._skip_blanks().label:
            pairs[-1] = (pairs[-1][0], self._take().text)
        return pairs

    def _with_answer(self, case: StatedCase) -> StatedCase:
        """Reads the labelled parts that follow an input."""
        parts: dict[str, Line] = {}
        while self._skip_blanks().label not in ("", "input", "end"):
            if self.amid_prose and self._peek().label in parts and not self._at_case():
                break
            part = self._take()
            if part.label in parts:
                raise CaseError(part.place, f"a second {part.label.title()} for one input")
            if part.label == "explanation":
                self._skip_prose(part)
            elif part.label == "stdout":
                self._skip_stdout(part, is_last="expected" in parts)
            elif not part.text and not self._skip_blanks().label:
                part = part._replace(text=self._take().text)
            parts[part.label] = part

        output, answer = parts.get("output"), parts.get("expected")
        if output and len(_split(output.text)) > 1:
            raise CaseError(output.place, f"Output must be one value, not {quoted(output.text)}")
        # The statement's "Output:" is the answer. The panel's "Output" is what a solution returned.
        if not answer and output and output.colon and output.text:
            answer = output
        if not answer:
            return case
        if case.expected is not None:
            raise CaseError(answer.place, "a second expected value for one input")
        return case._replace(expected=expected_value(answer.place, answer.text))

    def _skip_stdout(self, heading: Line, is_last: bool) -> None:
        """It can hold anything, so it must be closed by its Output, or hold nothing like a case."""
        printed = [heading]
        while not self._peek().label:
            printed.append(self._take())
        if self._peek().label not in ("output", "expected"):
            if not (is_last and self.amid_prose):
                raise CaseError(
                    heading.place, "cannot tell where Stdout ends: no Output follows it"
                )
            self._refuse_hidden_case(printed)

    def _skip_prose(self, first: Line) -> None:
        block = [first]
        while not self._peek().label and (self._counts_on(block) or not self._at_case()):
            block.append(self._take())
            if len(block) > PROSE_BLOCK_LINES and not re.search(r"\d", block[-1].text):
                self._refuse_hidden_case(block)
                block.clear()
        self._refuse_hidden_case(block)

    def _refuse_hidden_case(self, block: list[Line]) -> None:
        text = "\n".join(line.text for line in block)
        explained = sum(len(line.text) for line in block[:1] if line.label == "explanation")
        if found := hidden_case(text, self.already_read, explained):
            place = block[text.count("\n", 0, found.start())].place
            cure = "give it an Input: label, or start the line with #"
            raise CaseError(place, f"{quoted(found[0])} may be a case; {cure}")

    def _at_case(self) -> bool:
        """Whether the next line is to be read as part of a case, or else refused."""
        line = self._peek()
        if not self.amid_prose:
            return bool(MIGHT_HOLD_CASE.search(line.text[:200]))
        if line.label:  # In notes, a label may also head a description.
            value = next(filter(None, (self._peek(distance).text for distance in range(9))), "")
            if line.label == "input":
                return bool(re.search(r"\d|=$|^$", value))
            return line.label in ("output", "expected") and bool(STARTS_WITH_NUMBER.match(value))
        if ASSIGNMENT.match(line.text):
            ahead = "\n".join(self._peek(distance).text for distance in range(8))
            return bool(re.match(FOUR_NAMED, ahead))
        if not WHOLE_NUMBER.fullmatch(line.text):
            return bool(re.match(THREE_NUMBERS, line.text)) and not re.fullmatch(
                MOVE_OFFSETS, line.text
            )
        three = [self._peek(distance).text for distance in range(3)]
        return all(map(WHOLE_NUMBER.fullmatch, three)) and three != ["1", "2", "3"]

    def _counts_on(self, block: list[Line]) -> bool:
        """As the line numbers beside a listing do."""
        last = block[-1].text if block and self.amid_prose else ""
        return last.isdecimal() and len(last) < 9 and self._peek().text == str(int(last) + 1)


def _line(place: str, content: str) -> Line:
    if label := LABEL.match(content):
        return Line(place, label[1].lower(), bool(label[2]), content[label.end() :])
    return Line(place, "", False, "" if FURNITURE.fullmatch(content) else content)


def _split(text: str) -> list[str]:
    text = text.removesuffix(",").removeprefix("(").removesuffix(")")
    return text.split(",") if "," in text else text.split()
