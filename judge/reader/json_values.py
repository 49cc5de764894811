"""What a JSON value stands for: one case, or a list of them.

The decoder gives an object as a tuple of pairs, and a number as text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from judge.problem import Input
from judge.reader import fields
from judge.reader.fields import (
    NUMERIC_FIELDS,
    REAL_NUMBER,
    CaseError,
    Doubt,
    Notice,
    OnWarning,
    StatedCase,
    field_named,
    quoted,
)
from judge.reader.steps import WRITE_A_CASE

MAX_INPUT_TEXT = 10_000  # Characters, which is ample for one case.
ALSO_EXPECTED = ("expected_output", "expectedoutput")
ANY_NUMBER = re.compile(rf"{REAL_NUMBER.pattern}|NaN|-?Infinity")
WHAT_A_CASE_IS = "a case is an object or a list of 4 numbers"

Pair = tuple[str, Any]
Object = tuple[Pair, ...]
ParseText = Callable[..., list[StatedCase]]


def list_in(place: str, value: object) -> list[object] | None:
    """The list that it stands for, if it is an object that only wraps one."""
    if not isinstance(value, tuple) or _has_inputs(value):
        return None
    lists: list[tuple[str, list[object]]]
    lists = [(key, held) for key, held in value if _is_a_list_of(tuple, held)]
    if len(lists) > 1:
        names = " and ".join(quoted(key) for key, _ in lists[:2])
        step = ". Put all the cases in one, and take out the other"
        raise CaseError(place, f"{names} are both lists of objects", step)
    lists = lists or [(key, held) for key, held in value if _is_a_list_of(list, held)]
    if not lists:
        if empty := [key for key, held in value if held == []]:
            raise CaseError(place, f"no cases: {quoted(empty[0])} is empty", WRITE_A_CASE)
        return None
    key, items = lists[0]
    if _is_a_list_of(list, items) and len(value) > 1:
        cause = f"another key may give the arrays under {quoted(key)} another order"
        raise CaseError(place, cause, ". Write each as an object with n, k, row and column")
    return items


class CaseReader(NamedTuple):
    parse_text: ParseText  # For inputs that are given as text.
    on_warning: OnWarning

    def case(self, place: str, value: object) -> StatedCase:
        if isinstance(value, tuple):
            return self._from_object(place, value)
        if not isinstance(value, list):
            raise CaseError(place, f"{WHAT_A_CASE_IS}, not {quoted(value)}", WRITE_A_CASE)
        if any(isinstance(each, list | tuple) for each in value):
            raise CaseError(place, f"nested too deeply: {WHAT_A_CASE_IS}")
        return fields.from_positions(place, value)

    def _from_object(self, place: str, given: Object) -> StatedCase:
        pairs: list[Pair] = []
        is_flat = _names_an_input(given)
        for key, value in self._without_remarks(place, given):
            if field_named(key) != "input":
                pairs.append((key, value))
            elif is_flat:
                raise CaseError(place, f"inputs cannot stand both inside and outside {quoted(key)}")
            else:
                pairs += self._under_input(place, value)
        try:
            return fields.from_keys(place, pairs)
        except CaseError as error:
            error.step = "" if _names_an_input(pairs) else WRITE_A_CASE
            raise

    def _without_remarks(self, place: str, given: Object) -> Iterator[Pair]:
        """A key that may be a misspelt field stays, so that it is refused."""
        for key, value in given:
            field = field_named(key)
            if _is_a_list_of(tuple, value):
                cause = f"{quoted(key)} is a list of objects, which a case cannot hold"
                raise CaseError(place, f"nested too deeply: {cause}")
            if field in ALSO_EXPECTED:
                yield "expected", value
            elif field in (*fields.FIELDS, "input"):
                yield key, value
            elif _is_words(value):
                for doubt in _doubts_in(place, value):
                    self.on_warning(doubt)
            elif field != "id" and not isinstance(value, bool):
                yield key, value

    def _under_input(self, place: str, value: object) -> list[Pair]:
        """The pairs that the case would have if it were flat."""
        if isinstance(value, tuple):
            return list(self._without_remarks(place, value))
        if isinstance(value, list):
            case = self.case(place, value)
        elif isinstance(value, str):
            case = self._from_text(place, value)
        else:
            raise CaseError(place, f"input must be an object, a list or text, not {quoted(value)}")
        numbers = zip(NUMERIC_FIELDS, [*case.input, case.expected], strict=True)
        return [(field, str(number)) for field, number in numbers if number is not None]

    def _from_text(self, place: str, text: str) -> StatedCase:
        if len(text) > MAX_INPUT_TEXT:
            raise CaseError(place, f"input is too long: the limit is {MAX_INPUT_TEXT:,} characters")
        warnings: list[Doubt | Notice] = []
        try:
            case, *others = self.parse_text(text, "input", on_warning=warnings.append)
        except CaseError as error:  # Its step is for a file, and not for a string in one.
            raise CaseError(place, f"{error.place}: {error.cause}") from None
        if others or any(isinstance(warning, Doubt) for warning in warnings):
            raise CaseError(place, f"input must hold one case and no more, not {quoted(text)}")
        if warnings:
            step = ". Write only its case, in the order n, k, row, column"
            raise CaseError(place, "input has a total, or a comment that gives another order", step)
        return case


def _has_inputs(given: Object) -> bool:
    """An `input` may hold none, as when it only names a stream."""
    under_input = (value for key, value in given if field_named(key) == "input")
    return _names_an_input(given) or any(map(_holds_inputs, under_input))


def _holds_inputs(value: object) -> bool:
    if isinstance(value, tuple):
        return _names_an_input(value)
    if isinstance(value, list):
        return any(isinstance(each, str) and not _is_words(each) for each in value)
    return isinstance(value, str) and any(_doubts_in("", value))


def _names_an_input(given: Iterable[Pair]) -> bool:
    return any(field_named(key) in Input._fields for key, _ in given)


def _is_a_list_of(kind: type, value: object) -> bool:
    """One such item is enough, so that a fault in another item cannot hide the list."""
    return isinstance(value, list) and any(isinstance(each, kind) for each in value)


def _is_words(value: object) -> bool:
    """Whether it is text that is no number, not even with a decimal comma."""
    return isinstance(value, str) and not ANY_NUMBER.fullmatch(value.strip().replace(",", "."))


def _doubts_in(place: str, text: str) -> Iterator[Doubt]:
    from judge.reader import lines, prose  # Slow to import, and the kit's own files have no prose.

    numbered = lines.numbered_lines(text)
    return prose.doubts_in(lines.Line(place, "", False, line) for _, line in numbered)
