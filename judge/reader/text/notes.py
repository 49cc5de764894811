"""The parser of pages and notes, in which cases stand amid prose and code."""

import re
from collections.abc import Iterator

from judge.reader import fields, prose
from judge.reader.fields import INPUT_NAME, WHOLE_NUMBER, CaseError, StatedCase, quoted
from judge.reader.lines import ANSWER_LABELS, ARROW, END, STARTS_WITH_NUMBER, Line
from judge.reader.text import plain
from judge.reader.text.plain import ASSIGNMENT, STARTS_WITH_THREE_NUMBERS

ONE_NAMED = rf"({INPUT_NAME}) *=\s*-?\d+"  # row = 0
FOUR_NAMED = re.compile(rf"(?im)({ONE_NAMED}[\s,]+){{3}}{ONE_NAMED},?$")
PROBABILITY = r"(0|1(\.0*)?|0?\.\d+|\d(\.\d+)?e-\d+)"
NAMED_WITH_AN_ARROW = re.compile(rf"(?i)({ONE_NAMED}[\s,]*){{4}}{ARROW.pattern}{PROBABILITY},?")
FOUR_NAMED_LINES = 8  # A line for each name, and one for each value.
MOVE_OFFSETS = re.compile(r"(?=.*-)(-?[12]\b[\s,]*){1,99}[])};]*")  # 2, 1, -1, -2};
FIRST_LINE_NUMBERS = ["1", "2", "3"]  # As a page has them beside a listing.
LINE_NUMBER = re.compile(r"[0-9]{1,8}")


class NotesParser(plain.PlainParser):
    """Reads a case as plain text has it, but takes for prose whatever is not clearly a case."""

    def cases(self) -> Iterator[StatedCase]:
        while (line := self.lines.skip_blanks()) is not END:
            if line.label and not self._label_has_a_value():
                self.skip_prose(self.lines.take())
            elif not line.label and self._prose_ahead():
                self.skip_prose()
            else:
                yield self.case()

    def at_part(self, parts: dict[str, Line]) -> bool:
        """A label that this case already has may be a heading of the notes that follow."""
        is_second = self.lines.skip_blanks().label in parts
        return super().at_part(parts) and (not is_second or self._label_has_a_value())

    def stdout_may_come_last(self, parts: dict[str, Line]) -> bool:
        return "expected" in parts  # As in the VS Code plug-in's panel.

    def prose_lines(self) -> Iterator[Line]:
        previous = ""
        while not self.lines.peek().label and (count := self._prose_ahead(previous)):
            taken = [self.lines.take() for _ in range(count)]
            previous = taken[0].text if count == 1 else ""
            yield from taken

    def _prose_ahead(self, previous: str = "") -> int:
        """How many of the next lines are prose: 0 if a case starts here."""
        line = self.lines.peek()
        three = self.lines.texts(3)
        if prose.is_reordered_header(line.text) and "|" not in line.text:
            cause = f"{quoted(line.text)} gives another order; put that table first in a file"
            raise CaseError(line.place, cause)
        if NAMED_WITH_AN_ARROW.fullmatch(line.text):
            return 0
        if ASSIGNMENT.match(line.text):
            return 0 if FOUR_NAMED.match("\n".join(self.lines.texts(FOUR_NAMED_LINES))) else 1

        counts_on = LINE_NUMBER.fullmatch(previous) and line.text == str(int(previous) + 1)
        if counts_on or three == FIRST_LINE_NUMBERS or MOVE_OFFSETS.fullmatch(line.text):
            return 1
        if STARTS_WITH_THREE_NUMBERS.match(line.text) or all(map(WHOLE_NUMBER.fullmatch, three)):
            values, line_count = self.numbers_ahead()
            has_output = self.lines.next_nonblank(line_count).label in ANSWER_LABELS
            is_valid = fields.is_valid(plain.in_usual_order(values, line))
            return 0 if has_output or is_valid else line_count
        return 1

    def _label_has_a_value(self) -> bool:
        """In notes, a label may head a description instead, as in "Output: a probability"."""
        line = self.lines.peek()
        below = self.lines.next_nonblank(1)
        if not line.text and below.label:
            return line.label == "input" and below is END  # The file was cut short.
        value = line.text or below.text
        if line.label == "input":
            return value.endswith("=") or bool(re.search(r"\d", value))
        return line.label in ANSWER_LABELS and bool(STARTS_WITH_NUMBER.match(value))
