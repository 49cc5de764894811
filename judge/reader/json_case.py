"""One case in JSON: an array, or an object that has its inputs as keys or under `input`."""

from collections.abc import Callable, Iterator
from functools import cache

from judge.reader import fields, keys
from judge.reader.fields import (
    NUMERIC_FIELDS,
    CaseError,
    Doubt,
    Notice,
    StatedCase,
    field_named,
    quoted,
)
from judge.reader.json_values import (
    INPUT_COUNT,
    Object,
    holds_numbers,
    is_flat_list,
    without_a_blank_answer,
)
from judge.reader.keys import Pair, inputs_named_in, is_a_number
from judge.reader.steps import WRITE_A_CASE

MAX_INPUT_TEXT = 10_000  # Characters, which is ample for one case.
WHAT_A_CASE_IS = "a case is an object or a list of 4 numbers"

ParseText = Callable[..., list[StatedCase]]
Parsed = tuple[list[StatedCase], list[Doubt | Notice]]


class CaseReader:
    def __init__(self, parse_text: ParseText) -> None:
        self.parse_text = parse_text
        self._parsed = cache(self._parse)  # A text is parsed to find its case, and to read it.

    def has_all_inputs(self, given: Object) -> bool:
        """Keys that only describe the inputs, as in `"n": "int"`, do not count."""
        pairs = list(flattened(given))
        numbers = (pair for pair in pairs if is_a_number(pair[1]))
        if len(inputs_named_in(numbers)) == INPUT_COUNT:
            return True
        return any(key == "input" and self._holds_all_inputs(value) for key, value in pairs)

    def case(self, place: str, value: object) -> StatedCase:
        if isinstance(value, tuple):
            return self._from_object(place, value)
        if not isinstance(value, list):
            raise CaseError(place, f"{WHAT_A_CASE_IS}, not {quoted(value)}", WRITE_A_CASE)
        if not is_flat_list(value):
            raise CaseError(place, f"{WHAT_A_CASE_IS}, with no list or object among them")
        return fields.from_positions(place, without_a_blank_answer(value))

    def _holds_all_inputs(self, value: object) -> bool:
        if isinstance(value, list):
            return len(value) >= INPUT_COUNT and all(map(is_a_number, value[:INPUT_COUNT]))
        try:
            return isinstance(value, str) and bool(self._parsed(value))
        except CaseError:  # It may describe the input. If it has a digit, the skip is reported.
            return False

    def _from_object(self, place: str, given: Object) -> StatedCase:
        if (outer := _input_keys(given)) and inputs_named_in(given):
            raise CaseError(
                place, f"inputs cannot stand both inside and outside {quoted(min(outer))}"
            )
        pairs: list[Pair] = []
        for key, value in flattened(given):
            pairs += self._under_input(place, value) if key == "input" else [(key, value)]
        try:
            return keys.case_from(place, pairs)
        except CaseError as error:
            error.step = "" if inputs_named_in(pairs) else WRITE_A_CASE
            raise

    def _under_input(self, place: str, value: object) -> list[Pair]:
        """The pairs that the case would have if it were flat."""
        if isinstance(value, list):
            case = self.case(place, value)
        elif isinstance(value, str):
            case = self._from_text(place, value)
        else:
            raise CaseError(place, f"input must be an object, a list or text, not {quoted(value)}")
        numbers = zip(NUMERIC_FIELDS, [*case.input, case.expected], strict=True)
        return [(field, str(number)) for field, number in numbers if number is not None]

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


def flattened(given: Object) -> Iterator[Pair]:
    """Its pairs, and those of an object under `input`. Any other input has the key "input"."""
    input_keys = _input_keys(given)
    for key, value in given:
        if key not in input_keys:
            yield key, value
        elif isinstance(value, tuple):
            yield from flattened(value)
        else:
            yield "input", value


def _input_keys(given: Object) -> set[str]:
    """Beside other inputs, an `args` without four numbers is something else, such as flags."""
    found = {key for key, _ in given if field_named(key) == "input"}
    for_args = [(key, value) for key, value in given if field_named(key) == "args"]
    if for_args and (found or inputs_named_in(given)):
        for_args = [(key, value) for key, value in for_args if holds_numbers(value, INPUT_COUNT)]
    return found | {key for key, _ in for_args}
