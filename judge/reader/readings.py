"""Numbers that can be read in two ways. The reading whose cases are sound is taken, if only one is.

A reading is a rewritten text, with every line at its old number, for the usual parsers to read.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from judge import exact
from judge.problem import Input
from judge.reader import headers
from judge.reader.claims import is_misstated
from judge.reader.comments import LATER_HASH, is_comment, split_at_remark
from judge.reader.fields import NUMERIC_FIELDS, WHOLE_NUMBER, CaseError, StatedCase, UnclearOrder
from judge.reader.lines import has_input_labels

WHOLE = r"-?\d{1,9}(?:\.0{1,30})?"
NUMBER = r"-?\d{1,9}(?:\.\d{1,30})?(?:[eE]-?\d{1,3})?"
LINE_END = rf"(?:{LATER_HASH.pattern}.*)?$"
ROW_OF_FIVE = re.compile(
    rf"""(?mx) ^ (?P<opening> (?P<bullet> [ \t]{{0,20}} [-*][ ] )? [ \t(]{{0,20}} )
    "? (?P<first> {WHOLE} ) "? [ \t,;]{{1,20}}
    (?P<others>
        "? (?: {WHOLE} [ \t,;"]{{1,20}} ){{3}}
        (?P<last> {NUMBER} | (?<=;) \d,\d+ )        # After a semicolon, 0,25 is one number.
        [ \t)",;]{{0,20}}
    ) (?= (?-x:{LINE_END}) )"""
)
LONE_NUMBER = re.compile(rf"(?m)^[ \t]*{NUMBER}[ \t]*{LINE_END}")
DISAGREES = (
    "this header disagrees with {other} about `id` or `expected`, which hold for a whole file. "
    "If all the rows are alike, {step}. If not, split the file at this line"
)

Parse = Callable[[str], list[StatedCase]]
Outcome = list[StatedCase] | str  # The cases in question, or the error that came in their place.


class Reading(NamedTuple):
    name: str
    columns: tuple[str, ...]  # As a header would name them.
    text: str


def settled(text: str, origin: str, parse: Parse) -> str:
    """The text, rewritten if the less usual reading is the right one."""
    first, *others = list(headers.headers_in(text)) or [headers.CommentHeader(1, ())]
    for other in others:
        if set(other.columns) != set(first.columns):
            step = "make the headers agree"
            cause = DISAGREES.format(other=f"the one on line {first.line}", step=step)
            raise CaseError(f"{origin}, line {other.line}", cause)
    reading = _by_header_or_numbers(text, first.columns, origin, parse)
    if "id" in first.columns or "expected" in first.columns:
        above = "\n".join(text.split("\n", first.line - 1)[:-1])
        if not reading.startswith(_by_header_or_numbers(above, (), origin, parse)):
            cause = DISAGREES.format(other="the rows above it", step="move it to the top")
            raise CaseError(f"{origin}, line {first.line}", cause)
    return reading


def _by_header_or_numbers(text: str, header: tuple[str, ...], origin: str, parse: Parse) -> str:
    in_notes = has_input_labels(text)  # There a bullet always stands in place of a row number.

    def without_its_number(row: re.Match[str]) -> str:
        return row[0] if row["bullet"] and in_notes else row["opening"] + row["others"]

    rows = (row for row in ROW_OF_FIVE.finditer(text) if not (row["bullet"] and in_notes))
    if "id" in header or _may_have_row_numbers(rows):
        bare = ROW_OF_FIVE.sub(without_its_number, text)
        numbered = Reading("a row number and a case", ("id", *Input._fields), bare)
        answered = Reading("a case and its answer", NUMERIC_FIELDS, text)
        text = _Choice(numbered, answered, origin, parse).made(header) or text
    if LONE_NUMBER.search(text) and (in_fives := _in_fives(text)) != text:
        fours = Reading("cases of four lines", Input._fields, text)
        fives = Reading("cases and answers of five lines", NUMERIC_FIELDS, in_fives)
        text = _Choice(fours, fives, origin, parse).made(header) or text
    return text


def _may_have_row_numbers(rows: Iterator[re.Match[str]]) -> bool:
    """They count up from 0 or 1. If some rows do not fit in, a valid input must bear that out."""
    numbers: list[int] = []
    has_valid_input = has_plain_answer = False
    for row in rows:
        if _decimals(row["last"]) != _decimals(row["first"]) or _is_a_bulleted_case(row):
            has_plain_answer = True
            continue
        numbers.append(_whole(row["first"]))
        counts_up = numbers[-2] < numbers[-1] if len(numbers) > 1 else numbers[0] in (0, 1)
        if not counts_up:
            return False
        has_valid_input |= Input(*map(_whole, re.findall(WHOLE, row["others"]))).is_valid
    has_gaps = any(later - earlier > 1 for earlier, later in pairwise(numbers))
    return has_valid_input or bool(numbers and not (has_gaps or has_plain_answer))


def _is_a_bulleted_case(row: re.Match[str]) -> bool:
    """A list that has bullets needs no row numbers, so a valid input after one is just that."""
    return bool(row["bullet"]) and Input(*map(_whole, re.findall(WHOLE, row[0])[:4])).is_valid


def _decimals(number: str) -> str:
    return number.lstrip("-0123456789")


def _whole(number: str) -> int:
    return int(float(number))


def _in_fives(text: str) -> str:
    """With each run of lone numbers made into rows of five, if it can be."""
    lines = text.split("\n")
    for run in list(_runs_of_lone_numbers(lines)):
        numbers, remarks = zip(*(split_at_remark(lines[at].strip()) for at in run), strict=True)
        inputs = (number for position, number in enumerate(numbers) if position % 5 < 4)
        if len(run) % 5 == 0 and all(map(WHOLE_NUMBER.fullmatch, inputs)):
            for at in run:
                lines[at] = ""
            for start in range(0, len(run), 5):
                five = slice(start, start + 5)
                lines[run[start]] = " ".join([*numbers[five], *filter(None, remarks[five])])
    return "\n".join(lines)


def _runs_of_lone_numbers(lines: list[str]) -> Iterator[list[int]]:
    """As positions in the lines. Comments do not end a run, unless every case has its own."""
    uncommented = (at for at, line in enumerate(lines) if not is_comment(line))
    for are_numbers, group in groupby(uncommented, lambda at: bool(LONE_NUMBER.match(lines[at]))):
        if are_numbers:
            run = list(group)
            gaps = [count for count, (at, below) in enumerate(pairwise(run), 1) if below > at + 1]
            parts = [run[start:end] for start, end in pairwise([0, *gaps, len(run)])]
            yield from parts if all(len(part) in (4, 5) for part in parts) else [run]


class _Choice:
    def __init__(self, unanswered: Reading, answered: Reading, origin: str, parse: Parse) -> None:
        self.unanswered = unanswered
        self.answered = answered
        self.origin = origin
        self.parse = parse
        lines = zip(unanswered.text.split("\n"), answered.text.split("\n"), strict=True)
        # Only these lines count. Elsewhere, an input may be invalid on purpose.
        self.places = dict.fromkeys(
            f"{origin}, line {number}" for number, (a, b) in enumerate(lines, 1) if a != b
        )

    def made(self, header: tuple[str, ...]) -> str | None:
        """The text of the right reading, or None if the choice makes no difference."""
        if "expected" in header:
            return self.answered.text
        if "id" in header:
            return self.unanswered.text
        one, other = self._outcome(self.unanswered), self._outcome(self.answered)
        if one == other or not (one and other):  # With no cases, those numbers were prose.
            return None

        faults = {self.unanswered: _fault_in(one), self.answered: _fault_in(other)}
        sound = [reading for reading, fault in faults.items() if not fault]
        if len(sound) == 1:
            return sound[0].text
        if header and (not sound or len(header) == len(self.unanswered.columns)):
            return self.unanswered.text  # The header names no answer.
        raise self._refusal([fault for fault in faults.values() if fault])

    def _outcome(self, reading: Reading) -> Outcome:
        try:
            return [case for case in self.parse(reading.text) if case.place in self.places]
        except UnclearOrder:
            raise
        except CaseError as error:
            return str(error)

    def _refusal(self, faults: list[str]) -> CaseError:
        readings = self.unanswered, self.answered
        names = ", or ".join(each.name for each in readings)
        why_not = "; ".join(fault.removeprefix(f"{self.origin}, ") for fault in faults)
        fit = f"neither fits ({why_not})" if faults else "both fit"
        choices = " or ".join(repr(" ".join(["#", *each.columns])) for each in readings)
        cause = f"the numbers may be {names}, and {fit}; add a header: {choices}"
        return CaseError(next(iter(self.places)), cause)


def _fault_in(outcome: Outcome) -> str:
    """Empty if all its inputs are valid, and all its stated answers right."""
    if isinstance(outcome, str):
        return outcome
    for case in outcome:
        if not case.input.is_valid:
            return f"{case.place}: {' '.join(map(str, case.input))} is invalid"
    stated = [case for case in outcome if case.expected is not None]
    answers = exact.probabilities([case.input for case in stated])
    for case, answer in zip(stated, answers, strict=True):
        if is_misstated(case, answer):
            return f"{case.place}: expected {case.expected:g} is wrong"
    return ""
