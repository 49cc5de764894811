"""Which keys of a JSON case, or headings of a table, are read. Any other is skipped."""

import re
from collections.abc import Iterable, Sequence

from judge.problem import Input
from judge.reader import fields
from judge.reader.fields import FIELDS, REAL_NUMBER, CaseError, StatedCase, field_named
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
UNKNOWN_KEYS = "not read: {} (an answer is checked only under 'expected')"

Pair = tuple[str, object]


def names_the_answer(key: str) -> bool:
    return field_named(key) in ("expected", *OTHER_ANSWER_NAMES)


def as_read(key: str, value: object) -> str:
    """Another name for the answer counts only for a decimal, since it may as well head a remark."""
    is_an_answer = field_named(key) in OTHER_ANSWER_NAMES and _matches(REAL_NUMBER, value)
    return "expected" if is_an_answer else key


def is_known(key: str, value: object) -> bool:
    return field_named(key) in FIELDS or as_read(key, value) == "expected"


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def is_a_number(value: object) -> bool:
    return _matches(ANY_NUMBER, value)


def may_be_an_answer(key: str, value: object) -> bool:
    """Whether a key that is skipped beside the inputs is worth a word."""
    numbers_the_rows = key.lower().strip("# ") in (*ROW_LABELS, "index")
    if names_the_answer(key):
        return not is_blank(value)
    return is_a_number(value) and not numbers_the_rows


def inputs_named_in(pairs: Iterable[Pair]) -> set[str]:
    return {field_named(key) for key, _ in pairs}.intersection(Input._fields)


def case_from(place: str, pairs: Sequence[Pair]) -> StatedCase:
    """From the known keys. If an input is missing, the refusal names the others."""
    known = []
    unknown = []
    for key, value in pairs:
        if not is_known(key, value):
            unknown.append(key)
        elif not (field_named(key) == "expected" and is_blank(value)):
            known.append((as_read(key, value), value))
    try:
        return fields.from_keys(place, known)
    except CaseError as error:
        if unknown and len(inputs_named_in(known)) < len(Input._fields):
            error.cause += f"; unknown key {listed_keys(unknown, 'or')} may be a typo"
        raise


def _matches(number: re.Pattern[str], value: object) -> bool:
    """Many countries write 0,0625."""
    return isinstance(value, str) and bool(number.fullmatch(value.strip().replace(",", ".")))
