"""Which keys of a JSON case, or headings of a table, are read. Any other is skipped."""

import re
from collections.abc import Iterable, Iterator, Sequence

from judge.problem import Input
from judge.reader import fields
from judge.reader.fields import (
    FIELDS,
    REAL_NUMBER,
    CaseError,
    Given,
    Notice,
    StatedCase,
    field_named,
    quoted,
)
from judge.reader.notices import listed_keys

OTHER_ANSWER_NAMES = (
    "answer",
    "expected answer",
    "expected output",
    "expected_output",
    "expectedoutput",
)
ROW_LABELS = ("", "id", "no", "no.", "case", "test")  # Each may have a # before it.
# With 25% and 1/2, which an answer may be written as.
ANY_NUMBER = re.compile(rf"{REAL_NUMBER.pattern} *(%|/ *{REAL_NUMBER.pattern})?|NaN|-?Infinity")
INPUT_COUNT = len(Input._fields)
MOST_OF_A_CASE = INPUT_COUNT - 1  # So many numbers may be a case, even if it has a typo.
MAY_BE_THE_ANSWER = "not read: {} (an answer is checked only under 'expected')"
MAY_BE_A_SECOND_CASE = (
    "not read: {} (may be a second case; give each case a row or an object of its own)"
)

Pair = tuple[str, object]
Counted = tuple[str, object, int]  # A key, its value, and how many numbers that holds.


def field_of(key: str, value: object) -> str:
    """Empty for a key that is skipped."""
    field = field_named(key)
    if field in FIELDS:
        return field
    # Another name for the answer counts only for a decimal, since it may as well head a remark.
    if field in OTHER_ANSWER_NAMES and isinstance(value, str):
        return "expected" if REAL_NUMBER.fullmatch(value.strip()) else ""
    return ""


def sort(pairs: Iterable[Pair]) -> tuple[list[Given], list[Pair]]:
    """Into the known keys and the unknown. A blank answer states nothing, and is in neither."""
    known: list[Given] = []
    unknown: list[Pair] = []
    for pair in pairs:
        key, value = pair
        if not (field := field_of(key, value)):
            unknown.append(pair)
        elif not (field == "expected" and is_blank(value)):
            known.append((field, key, value))
    return known, unknown


def case_from(place: str, known: Sequence[Given], unknown: Sequence[Pair]) -> StatedCase:
    """If an input is missing, the refusal names the unknown keys."""
    try:
        return fields.from_keys(place, known)
    except CaseError as error:
        if unknown and len(inputs_among(known)) < INPUT_COUNT:
            suspects = listed_keys((key for key, _ in unknown), "or")
            error.cause += f"; unknown key {suspects} may be a typo"
        raise


def notices_beside(
    case: StatedCase | None, unknown: Sequence[Counted], origin: str
) -> Iterator[Notice]:
    """For the unknown keys that are worth a word."""
    counts = [count for _, _, count in unknown if count]
    may_be_a_case = len(counts) >= MOST_OF_A_CASE or sum(counts) >= INPUT_COUNT
    lacks_an_answer = case is None or case.expected is None
    for key, value, count in unknown:
        if count and may_be_a_case:
            yield Notice(origin, MAY_BE_A_SECOND_CASE, quoted(key))
        elif (count and lacks_an_answer) or (names_the_answer(key) and not is_blank(value)):
            yield Notice(origin, MAY_BE_THE_ANSWER, quoted(key))


def inputs_among(known: Iterable[Given]) -> set[str]:
    return {field for field, _, _ in known}.intersection(Input._fields)


def names_the_answer(key: str) -> bool:
    return field_named(key) in ("expected", *OTHER_ANSWER_NAMES)


def numbers_the_rows(key: str) -> bool:
    return key.lower().strip("# ") in (*ROW_LABELS, "index")


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def is_a_number(value: object) -> bool:
    if not isinstance(value, str):
        return False
    if value.isascii() and value.isdigit():  # Most are, and this is far quicker than the pattern.
        return True
    return bool(ANY_NUMBER.fullmatch(value.strip().replace(",", ".")))  # Many write 0,0625.
