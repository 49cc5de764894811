"""The parser of plain text, in which every line outside an Explanation must be part of a case."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain

from judge.problem import Input
from judge.reader import fields, prose, steps
from judge.reader.fields import (
    INPUT_NAME,
    REAL_NUMBER,
    UNREADABLE,
    WHOLE_NUMBER,
    CaseError,
    Mention,
    OnWarning,
    StatedCase,
    UnclearOrder,
    field_named,
    is_valid,
    quoted,
)
from judge.reader.lines import (
    ANSWER_LABELS,
    ARROW,
    END,
    STARTS_WITH_NUMBER,
    Line,
    Lines,
    has_input_labels,
    numbered_lines,
)

ASSIGNMENT = re.compile(r"\s*(?P<name>[A-Za-z]+)\s*=\s*(?P<value>[^\s,=]*)\s*,?")  # n = 3,
STARTS_WITH_THREE_NUMBERS = re.compile(r"\(?(-?\d+[\s,]+){2}-?\d")
ENDS_AN_EXPLANATION = re.compile(
    r"""  ^\W*\d                    # (3, 2
        | ^\w+\s*=                  # n = 3
        | =\s*-?\d+[\s,]+\w+\s*=    # try n = 3, k =
        | (?:\d[\s,]+-?\d*){3}\d    # try 3 2 0 0
    """,
    re.VERBOSE,
)
CASE_LENGTH = 200  # Characters at the start of a line, in which a case is looked for.
MAX_LINES_TO_A_ROW = 25
GRID_ROWS = 4
MAX_HELD_DOUBTS = 100


def parse(text: str, origin: str, on_warning: OnWarning) -> Iterator[StatedCase]:
    lines = Lines(numbered_lines(text), origin)
    return PlainParser(lines, on_warning, has_input_labels=has_input_labels(text)).cases()


class PlainParser:
    def __init__(self, lines: Lines, on_warning: OnWarning, *, has_input_labels: bool) -> None:
        self.lines = lines
        self.on_warning = on_warning
        self.has_input_labels = has_input_labels

    def cases(self) -> Iterator[StatedCase]:
        while self.lines.skip_blanks() is not END:
            case = self.case()
            if isinstance(case, Mention):  # Try it as notes.
                raise CaseError(case.place, "this line has no Input label, so it may be prose")
            yield case

    def case(self) -> StatedCase:
        label = self.lines.peek()
        if label.label not in ("", "input"):
            raise CaseError(label.place, f"{label.label.title()} has no input before it")
        if not label.text:
            self.lines.take()
            if self.lines.skip_blanks().label:
                raise CaseError(label.place, "Input has no numbers after it")
        first = self.lines.peek()
        try:
            case = self._named() if ASSIGNMENT.match(first.text) else self._unnamed()
        except CaseError as error:
            if error.place == first.place and not isinstance(error, UnclearOrder):
                error.step = self._step_for(first)
            raise
        # Prose has lists and arrows too, to list the moves or to go over a case again.
        is_like_prose = first.is_listed_like_prose or ARROW.search(self.lines.last_taken.text)
        if is_like_prose and self.has_input_labels and not label.label:
            case = Mention(*case)
        return _with_answer(case, self._labelled_parts())

    def _unnamed(self) -> StatedCase:
        first = self.lines.peek()
        if not STARTS_WITH_NUMBER.match(first.text):
            raise CaseError(first.place, f"{quoted(first.text)} is not a case")
        values, line_count = self.numbers_ahead()
        its_lines = [self.lines.peek(distance) for distance in range(line_count)]
        order = first.order.certain()
        if line_count == len(values):  # One to a line, so a bad one has a place of its own.
            for line, field, value in zip(its_lines, order, values, strict=False):
                fields.whole_number(line.place, field, value)
        remarks = " ".join(line.remark for line in its_lines if line.remark)
        if first.order.beside(remarks, first.place).certain() != Input._fields:
            self.on_warning(first.order.notice())
        case = fields.from_positions(first.place, in_usual_order(values, first))
        for _ in its_lines:  # Only now, since the step for a refusal depends on what follows.
            self.lines.take()
        return case

    def _step_for(self, line: Line) -> str:
        if _has_the_form_of_a_case(line.text):  # Only a value is at fault, and the cause names it.
            return ""
        headings, row = self._table_ahead(line)
        step = steps.for_a_line(line.text, may_be_headings=bool(headings))
        is_a_table = step and any(steps.are_headings_of(row, each) for each in headings)
        return step if is_a_table else step + steps.WRITE_A_CASE

    def _table_ahead(self, first: Line) -> tuple[list[str], str]:
        """If a row of numbers comes soon, the lines above it that may be headings, and that row."""
        has_a_blank_heading = first.text.startswith(tuple(",;|"))  # As in pandas' ",0,1,2,3".
        if steps.is_like_a_row(first.text) and not has_a_blank_heading:
            return [], ""
        headings = [first.text] if steps.has_room_for_headings(first.text) else []
        for line in map(self.lines.peek, range(MAX_LINES_TO_A_ROW)):
            if steps.JSON_KEY.search(line.text):  # Its numbers have names, and need no headings.
                break
            if line is not first and steps.is_like_a_row(line.text):
                return headings, line.text
            if line is not first and steps.has_room_for_headings(line.text):
                headings.append(line.text)
        return [], ""

    def numbers_ahead(self) -> tuple[list[str], int]:
        """The values of one case, on one line or one to a line, and how many lines they take."""
        values = _split(self.lines.peek().text)
        if len(values) != 1:
            return values, 1
        while len(values) < 4:
            line = self.lines.peek(len(values))
            if line.label or len(_split(line.text)) != 1:
                return values, len(values)
            values += _split(line.text)
        if _is_an_answer(self.lines.peek(4), following=self.lines.peek(5)):
            values.append(self.lines.peek(4).text)
        return values, len(values)

    def _named(self) -> StatedCase:
        """`n = 3, k = 2...` over any number of lines. A value may stand below its name."""
        place = self.lines.peek().place
        pairs = self._assignments()
        while len(pairs) < 4 and not self.lines.skip_blanks().label:
            if not ASSIGNMENT.match(self.lines.peek().text):
                break
            pairs += self._assignments()
        return fields.from_keys(place, [(field_named(name), name, value) for name, value in pairs])

    def _assignments(self) -> list[tuple[str, str]]:
        line = self.lines.take()
        text, *answer = ARROW.split(line.text, maxsplit=1)
        position = 0
        pairs: list[tuple[str, str]] = []
        while position < len(text) and len(pairs) <= fields.MAX_VALUES:
            found = ASSIGNMENT.match(text, position)
            if not found:
                rest = quoted(text[position:])
                raise CaseError(line.place, f"{rest} is not `name = number`")
            pairs.append((found["name"], found["value"]))
            position = found.end()
        if answer:
            return [*pairs, ("expected", answer[0].removesuffix(","))]
        name, value = pairs[-1]
        if not value and not self.lines.skip_blanks().label:
            pairs[-1] = (name, self.lines.take().text)
        return pairs

    def _labelled_parts(self) -> dict[str, Line]:
        """The Output, Expected, Stdout and Explanation that follow an input."""
        parts: dict[str, Line] = {}
        while self.at_part(parts):
            part = self.lines.take()
            if part.label in parts:
                raise CaseError(part.place, f"a second {part.label.title()} for one input")
            if part.label == "explanation":
                self.skip_prose(part)
            elif part.label == "stdout":
                self._skip_stdout(part, parts)
            elif not part.text and not self.lines.skip_blanks().label:
                part = part._replace(text=self.lines.take().text)
            parts[part.label] = part
        return parts

    def at_part(self, parts: dict[str, Line]) -> bool:
        return self.lines.skip_blanks().label not in ("", "input", END.label)

    def _skip_stdout(self, heading: Line, parts: dict[str, Line]) -> None:
        """Prints can look like cases, so they are skipped in silence only if an Output follows."""
        printed = chain([heading], self._unlabelled_lines())
        doubts = deque(prose.doubts_in(printed), maxlen=MAX_HELD_DOUBTS)
        if self.lines.peek().label in ANSWER_LABELS:
            return
        if not self.stdout_may_come_last(parts):
            raise CaseError(heading.place, "cannot tell where Stdout ends: no Output follows it")
        for doubt in doubts:
            self.on_warning(doubt)

    def stdout_may_come_last(self, parts: dict[str, Line]) -> bool:
        return False

    def _unlabelled_lines(self) -> Iterator[Line]:
        while not self.lines.peek().label:
            yield self.lines.take()

    def skip_prose(self, *heading: Line) -> None:
        """Up to the next label or case."""
        for doubt in prose.doubts_in(chain(heading, map(_if_readable, self.prose_lines()))):
            self.on_warning(doubt)

    def prose_lines(self) -> Iterator[Line]:
        while not (line := self.lines.peek()).label:
            if ENDS_AN_EXPLANATION.search(line.text[:CASE_LENGTH]):
                break
            yield self.lines.take()
        rows = self.lines.texts(GRID_ROWS)
        if all(STARTS_WITH_THREE_NUMBERS.match(row) and not is_valid(_split(row)) for row in rows):
            raise CaseError(line.place, "a grid of numbers is not a case")  # Try it as notes.


def in_usual_order(values: list[str], line: Line) -> list[str]:
    order = line.order.certain()
    if order == Input._fields or len(values) < 4:
        return values
    return [values[order.index(field)] for field in Input._fields] + values[4:]


def _has_the_form_of_a_case(text: str) -> bool:
    """Whether it is four or five numbers, with or without their names."""
    values = _split(re.sub(rf"(?i)\b({INPUT_NAME})\s*=\s*", "", text[:CASE_LENGTH]))
    return len(values) in (4, 5) and all(REAL_NUMBER.fullmatch(each.strip()) for each in values)


def _if_readable(line: Line) -> Line:
    """Refuses what would be a label and its value, were the file in UTF-8. It is not prose."""
    if UNREADABLE in line.text:
        bare = re.sub(rf"(?i)\b({INPUT_NAME})\b", "", line.text[:CASE_LENGTH])
        is_a_value = bare[-1:].isdigit() and len(REAL_NUMBER.findall(bare)) in (1, 4, 5)
        if is_a_value and not re.search("[A-Za-z]{3}", bare):
            raise CaseError(line.place, f"{quoted(line.text)} cannot be read")
    return line


def _is_an_answer(line: Line, following: Line) -> bool:
    """Whether a fifth line is a number that cannot be the start of the next case."""
    if line.label or line.text.isdigit() or not REAL_NUMBER.fullmatch(line.text):
        return False
    is_last = bool(following.label) or following.is_blank
    return not WHOLE_NUMBER.fullmatch(line.text) or ("." in line.text and is_last)


def _with_answer(case: StatedCase, parts: dict[str, Line]) -> StatedCase:
    output = parts.get("output")
    answer = parts.get("expected")
    if output and len(_split(output.text)) > 1:
        raise CaseError(output.place, f"Output must be one value, not {quoted(output.text)}")
    # The statement's "Output:" is the answer. The panel's "Output" is what a solution returned.
    if not answer and output and output.colon and output.text:
        answer = output
    if not answer:
        return case
    if case.expected is not None:
        raise CaseError(answer.place, "a second expected value for one input")
    return case._replace(expected=fields.expected_value(answer.place, answer.text))


def _split(text: str) -> list[str]:
    """An arrow divides values only after the fourth, so "(1, 2) -> (0, 0)" is no case."""
    text = text.removesuffix(",")
    inputs, *answer = ARROW.split(text, maxsplit=1)
    if answer and len(values := _listed(inputs)) == 4:
        return [*values, answer[0].removesuffix(")")]
    return _listed(text)


def _listed(text: str) -> list[str]:
    text = text.removeprefix("(").removesuffix(")")
    return text.split("," if "," in text else None, fields.MAX_VALUES)
