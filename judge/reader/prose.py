"""Prose is skipped, but never something in it that may be a case."""

import re
from collections.abc import Iterator
from itertools import pairwise

from judge.problem import Input
from judge.reader.fields import INPUT_NAME, field_named

NUMBER = r"-?\d+(?:\.\d+)?(?:[eE]-?\d+)?"
NUMBER_RUN = rf"(?<![\w.]){NUMBER}(?:(?:[\s,;|\"'*`]|\\n|</?\w+>){{1,20}}{NUMBER}){{3,}}"
NAME = rf"\b({INPUT_NAME})"
PAIR = rf"{NAME}[\"']?\s{{0,9}}(?:[:=]|is|)\s{{0,9}}[\"']?(-?\d+)(?:\.0+)?"
PAIR_RUN = rf"(?i){PAIR}(?:(?:\W|and|with|int|\\n){{0,40}}?{PAIR}){{2,}}"
JSON_KEY = r'(?i)"n"\s*:\s*"?-?\d.*'
HEADER = rf"(?im)^[ |\"]*(?:{NAME}\b[ \t,;|\"]*){{4}}\w*[ |\"]*$"
LONGEST_OFFSET = 2


def hidden_case(
    text: str, already_read: dict[Input, None], explanation_ends: int = 0
) -> re.Match[str] | None:
    """The first part of some prose that may be a case, unless it only repeats an earlier one.

    Up to `explanation_ends`, the text is known to be a sentence, so it takes a valid input.
    """
    suspects = [*_number_runs(text, already_read, explanation_ends), *_named(text, already_read)]
    return min(suspects, key=lambda match: match.start(), default=None)


def _number_runs(
    text: str, already_read: dict[Input, None], explanation_ends: int
) -> Iterator[re.Match[str]]:
    for match in re.finditer(NUMBER_RUN, text):
        numbers = [float(each) for each in re.findall(NUMBER, match[0])]
        if any(number % 1 for number in numbers[:4]):
            continue
        question = Input(*map(int, numbers[:4]))
        are_moves = max(map(abs, numbers)) <= LONGEST_OFFSET and min(numbers) < 0
        is_counting = numbers[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(numbers))
        is_repeat = len(numbers) <= 5 and question in already_read
        is_remark = match.end() <= explanation_ends and not question.is_valid
        if not (are_moves or is_counting or is_repeat or is_remark):
            yield match


def _named(text: str, already_read: dict[Input, None]) -> Iterator[re.Match[str]]:
    last = next(reversed(already_read), None)
    for match in re.finditer(PAIR_RUN, text):
        pairs = [
            (field_named(key), float(value)) for key, value in re.findall(PAIR, match[0], re.I)
        ]
        values = dict(pairs)
        is_repeat = all(getattr(last, field, None) == value for field, value in pairs) or (
            len(pairs) == 4 and tuple(map(values.get, Input._fields)) in already_read
        )
        if "n" in values and len(values) > 2 and not is_repeat:
            yield match
    yield from re.finditer(JSON_KEY, text)
    for match in re.finditer(HEADER, text):  # The rows below it would be read in the wrong order.
        fields = tuple(map(field_named, re.findall(r"\w+", match[0])[:4]))
        if fields != Input._fields and set(fields) == set(Input._fields):
            yield match
