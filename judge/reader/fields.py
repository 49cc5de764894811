"""The fields of one case, as both JSON and text name and write them, and their limits."""

import re
import reprlib
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from judge.files import UsageError
from judge.problem import Input

MAX_N = 100
MAX_K = 1_000
MAX_WORK = 1_000_000  # n²k, which the oracle gets through in about a second.
MAX_DIGITS = 100
MAX_VALUES = 100  # A line is split no further, since a huge one would fill the memory.

ALIASES = {"r": "row", "x": "row", "c": "column", "col": "column", "y": "column"}
ALIASES["output"] = "expected"
NUMERIC_FIELDS = (*Input._fields, "expected")
FIELDS = (*NUMERIC_FIELDS, "name")
# A pattern for any name of n, k, row or column.
INPUT_NAME = "|".join([*Input._fields, *(key for key in ALIASES if ALIASES[key] in Input._fields)])
UNREADABLE = "\ufffd"  # Stands in for bytes that are not UTF-8.

# Leading zeros are refused, or "1,000" would read as two numbers.
WHOLE_NUMBER = re.compile(r"([-+]?(?:0|[1-9][0-9]*))(?:\.0*)?")
THOUSANDS = re.compile(r"\s*[-+]?[1-9][0-9]{0,2}\.000\s*")  # Or else three decimal places.
REAL_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


class CaseError(UsageError):
    def __init__(self, place: str, cause: str, step: str = "") -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause
        self.step = step  # What to do about it. A caller that knows more may set it.
        self.cases_before = 0  # How many were read before this fault was met.

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}{self.step}"


class UnclearOrder(CaseError):
    """A remark may be meant as a header. To read the file in another form would not settle that."""


class StatedCase(NamedTuple):
    """A case as written: its expected value, if any, is only a claim."""

    place: str
    input: Input
    expected: float | None = None
    name: str = ""


class Mention(StatedCase):
    """A line of notes that is a case, unless it only repeats one that the file has."""


Values = tuple[float | None, ...]  # n, k, row and column, with None for one that is not given.


class Doubt(NamedTuple):
    """Numbers in prose that the reader left out. It is a warning, not an error."""

    place: str
    cause: str
    # The inputs that the prose seems to state. If there are some, and the file has them all as
    # cases, the prose only repeats them, and needs no warning.
    inputs: tuple[Values, ...] = ()


class Notice(NamedTuple):
    """What the reader did with a file, beyond taking each row as it stands."""

    place: str
    cause: str  # Until a file's notices are joined, it has {} for the lines or the keys.
    skipped: str = ""  # What was not read, such as a key in quotes.


OnWarning = Callable[[Doubt | Notice], None]
Given = tuple[str, str, object]  # A field, the key that it is written under, and its value.


def ignore(_: object) -> None:
    pass


@lru_cache  # A large file has the same few keys over and over.
def field_named(key: str) -> str:
    key = key.strip().lower()
    return ALIASES.get(key, key)


def from_positions(place: str, values: Sequence[object], name: str = "") -> StatedCase:
    """A case from n, k, row and column. A fifth value is its expected answer."""
    if len(values) not in (4, 5):
        count = len(values) if len(values) <= MAX_VALUES else f"over {MAX_VALUES}"
        cause = f"a case is 4 numbers (n, k, row, column), not {count}"
        raise CaseError(place, cause + ("; a fifth is its answer" if len(values) > 5 else ""))
    fields = zip(Input._fields, values, strict=False)
    question = Input(*[whole_number(place, field, value) for field, value in fields])
    _check_thousands(place, values[:4])
    _check_limits(place, question)
    has_claim = len(values) == 5 and values[4] is not None
    expected = expected_value(place, values[4]) if has_claim else None
    return StatedCase(place, question, expected, name)


def is_valid(values: Sequence[object]) -> bool:
    """Whether they make a valid input, with a probability as the fifth if there is one."""
    try:
        case = from_positions("", values)
    except CaseError:
        return False
    return case.input.is_valid and 0 <= (case.expected or 0) <= 1


def from_keys(place: str, given: Sequence[Given]) -> StatedCase:
    values: dict[str, object] = {}
    for field, key, value in given:
        if field not in FIELDS:
            raise CaseError(place, f"unknown key {quoted(key)}; the keys are {', '.join(FIELDS)}")
        if field in values:
            first = next(its_key for each, its_key, _ in given if each == field)
            keys = f", under {quoted(first)} and under {quoted(key)}" if key != first else ""
            raise CaseError(place, f"{field} is given twice{keys}")
        values[field] = value
    if missing := [field for field in Input._fields if field not in values]:
        raise CaseError(place, f"missing {' and '.join(missing)}")

    name = values.get("name")
    if not isinstance(name, str | None):
        raise CaseError(place, f"name must be text, not {quoted(name)}")
    return from_positions(place, list(map(values.get, NUMERIC_FIELDS)), name or "")


def whole_number(place: str, field: str, value: object) -> int:
    digits = digits_of(value) if isinstance(value, str) else None
    if not digits:
        raise CaseError(place, f"{field} must be a plain whole number, not {quoted(value)}")
    if len(digits) > MAX_DIGITS:
        raise CaseError(place, f"{field} is too large: it has over {MAX_DIGITS} digits")
    return int(digits)


@lru_cache  # A large file has the same few numbers over and over.
def digits_of(value: Hashable) -> str | None:
    """None if it is no plain whole number."""
    match = WHOLE_NUMBER.fullmatch(value.strip()) if isinstance(value, str) else None
    return match[1] if match else None


def expected_value(place: str, value: object) -> float:
    if not (isinstance(value, str) and REAL_NUMBER.fullmatch(value.strip())):
        raise CaseError(place, f"the expected value must be a number, not {quoted(value)}")
    return float(value.strip())


def quoted(value: object) -> str:
    """A value, short enough for an error message."""
    if isinstance(value, list | tuple):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, bool | None):
        return {True: "true", False: "false", None: "null"}[value]
    return reprlib.repr(value)


def _check_thousands(place: str, values: Sequence[object]) -> None:
    with_a_point = [value for value in values if isinstance(value, str) and "." in value]
    if not with_a_point or len(with_a_point) == len(values):
        return
    for value in filter(THOUSANDS.fullmatch, with_a_point):
        field = Input._fields[values.index(value)]
        digits = value.strip().removesuffix(".000")
        raise CaseError(place, f"{field} may be {digits} or {digits}000; write it with no point")


def _check_limits(place: str, question: Input) -> None:
    n, k = question.n, question.k
    if n > MAX_N:
        raise CaseError(place, f"n = {n} is too large: the limit is {MAX_N}")
    if k > MAX_K:
        raise CaseError(place, f"k = {k} is too large: the limit is {MAX_K:,}")
    if n > 0 and n * n * k > MAX_WORK:
        raise CaseError(place, f"n*n*k = {n * n * k:,} is too large: the limit is {MAX_WORK:,}")
