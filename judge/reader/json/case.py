"""One case in JSON: an array, or an object that has its inputs as keys or under `input`."""

from collections.abc import Callable
from functools import cache

from judge.problem import Input
from judge.reader import fields, keys
from judge.reader.fields import (
    NUMERIC_FIELDS,
    CaseError,
    Doubt,
    Given,
    Notice,
    StatedCase,
    field_named,
    quoted,
)
from judge.reader.json.objects import SortedObject
from judge.reader.json.values import is_flat_list, without_a_blank_answer
from judge.reader.keys import INPUT_COUNT, is_a_number
from judge.reader.steps import WRITE_A_CASE

MAX_INPUT_TEXT = 10_000  # Characters, which is ample for one case.
WHAT_A_CASE_IS = "a case is an object or a list of 4 numbers"
NOTHING_IS_INHERITED = ". Each case needs all four inputs of its own"

ParseText = Callable[..., list[StatedCase]]
Parsed = tuple[list[StatedCase], list[Doubt | Notice]]


class CaseReader:
    def __init__(self, parse_text: ParseText) -> None:
        self.parse_text = parse_text
        self._parsed = cache(self._parse)  # A text is parsed to find its case, and to read it.

    def has_all_inputs(self, given: SortedObject) -> bool:
        """Keys that only describe the inputs, as in `"n": "int"`, do not count."""
        if len(given.known) >= INPUT_COUNT:
            with_numbers = {field for field, _, value in given.known if is_a_number(value)}
            if with_numbers.issuperset(Input._fields):
                return True
        return bool(given.packed) and any(self._holds_inputs(value) for _, value in given.packed)

    def states_an_answer(self, given: SortedObject) -> bool:
        """Only a probability is one. In a map of columns, `"expected": 4` is a position."""
        try:
            answer = self.case("", given).expected
        except CaseError:  # Limits may be too large for a case. A faulty case gets its refusal.
            return any(field == "expected" and is_a_number(held) for field, _, held in given.known)
        return answer is not None and 0 <= answer <= 1

    def case(self, place: str, value: object) -> StatedCase:
        if isinstance(value, SortedObject):
            return self._from_object(place, value)
        if not isinstance(value, list):
            raise CaseError(place, f"{WHAT_A_CASE_IS}, not {quoted(value)}", WRITE_A_CASE)
        if not is_flat_list(value):
            raise CaseError(place, f"{WHAT_A_CASE_IS}, with no list or object among them")
        if value and isinstance(value[0], str) and not is_a_number(value[0]):
            cause = f"{WHAT_A_CASE_IS}, and this list starts with the text {quoted(value[0])}"
            raise CaseError(place, cause, WRITE_A_CASE)
        return fields.from_positions(place, without_a_blank_answer(value))

    def _holds_inputs(self, value: object) -> bool:
        if isinstance(value, list):
            return len(value) >= INPUT_COUNT and all(map(is_a_number, value[:INPUT_COUNT]))
        try:
            return isinstance(value, str) and bool(self._parsed(value))
        except CaseError:  # It may describe the input. If it may be a case, the skip is reported.
            return False

    def _from_object(self, place: str, given: SortedObject) -> StatedCase:
        if given.input_key and any(field_named(key) in Input._fields for key, _ in given.pairs):
            outer = quoted(given.input_key)
            raise CaseError(place, f"inputs cannot stand both inside and outside {outer}")
        known = given.known
        for key, value in given.packed:
            known = self._unpacked(place, key, value) + known
        try:
            return keys.case_from(place, known, given.unknown)
        except CaseError as error:
            inputs = keys.inputs_among(known)
            if len(inputs) < INPUT_COUNT:
                error.step = NOTHING_IS_INHERITED + ("" if inputs else WRITE_A_CASE)
            raise

    def _unpacked(self, place: str, key: str, value: object) -> list[Given]:
        """The fields of an array or a text under `input`."""
        if isinstance(value, list):
            case = self.case(place, value)
        elif isinstance(value, str):
            case = self._from_text(place, value)
        else:
            raise CaseError(place, f"input must be an object, a list or text, not {quoted(value)}")
        numbers = zip(NUMERIC_FIELDS, [*case.input, case.expected], strict=True)
        return [(field, key, str(number)) for field, number in numbers if number is not None]

    def _from_text(self, place: str, text: str) -> StatedCase:
        try:
            (case, *others), warnings = self._parsed(text)
        except CaseError as error:  # Its step is for a file, and not for a string in one.
            raise CaseError(place, f"{error.place}: {error.cause}") from None
        if others or any(isinstance(warning, Doubt) for warning in warnings):
            raise CaseError(place, f"input must hold one case and no more, not {quoted(text)}")
        if warnings:
            cause = "input has a total, another number, or a comment that gives another order"
            raise CaseError(place, cause, ". Write only its case, in the order n, k, row, column")
        return case

    def _parse(self, text: str) -> Parsed:
        if len(text) > MAX_INPUT_TEXT:
            raise CaseError("input", f"too long: the limit is {MAX_INPUT_TEXT:,} characters")
        warnings: list[Doubt | Notice] = []
        return self.parse_text(text, "input", on_warning=warnings.append), warnings
