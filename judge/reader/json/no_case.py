"""The refusal of a JSON value that has no case. It blames the part that is most like one."""

from operator import attrgetter
from typing import NamedTuple

from judge.reader import keys
from judge.reader.fields import CaseError, field_named, quoted
from judge.reader.json.case import CaseReader
from judge.reader.json.count import may_hold_a_case
from judge.reader.json.objects import SortedObject
from judge.reader.json.search import DESCRIBING_KEYS
from judge.reader.json.values import is_flat_list, parts_of
from judge.reader.steps import WRITE_A_CASE

LIST_THE_CASES = ". If it holds cases, write them as a list of objects with n, k, row and column"


class _Suspect(NamedTuple):
    value: object
    name: str = ""
    lists_around_it: int = 0
    is_more_than_a_square: bool = False


def refusal(value: object, place: str, list_place: str, reader: CaseReader) -> CaseError:
    if value == []:
        return CaseError(list_place, "no cases: the list is empty")
    suspect = _with_some_inputs(value)
    if not suspect:
        for key, held in value if isinstance(value, tuple) else ():
            if held == []:
                return CaseError(place, f"no cases: {quoted(key)} is empty", WRITE_A_CASE)
        suspect = _Suspect(_first_item(value))
        for key, held in suspect.value if isinstance(suspect.value, tuple) else ():
            if field_named(key) in DESCRIBING_KEYS and may_hold_a_case(held):
                cause = f"no cases: {quoted(key)} only describes the problem"
                return CaseError(place, cause, LIST_THE_CASES)
    blamed = SortedObject(suspect.value) if isinstance(suspect.value, tuple) else suspect.value
    under = f" under {quoted(suspect.name)}" if suspect.name else ""
    try:
        reader.case(place if suspect.value is value else f"{list_place}, case 1{under}", blamed)
    except CaseError as error:
        return error
    return CaseError(place, "no cases found", WRITE_A_CASE)


def _with_some_inputs(value: object, name: str = "", lists: int = 0) -> _Suspect | None:
    """A group may hold the inputs that its cases lack. They stand deeper, and are to blame."""
    if isinstance(value, list):
        for item in value:
            if found := _with_some_inputs(item, lists=lists + 1):
                return found._replace(value=value[0]) if found.value is item else found
    if not isinstance(value, tuple):
        return None
    given = SortedObject(value)
    suspects = []
    for key, held in given.unknown if given.inputs_begun() else given.pairs:
        found = _with_some_inputs(held, key, lists)
        if found and (found.lists_around_it > lists or field_named(key) not in DESCRIBING_KEYS):
            suspects.append(found)
    if given.inputs_begun():
        is_a_square = keys.inputs_among(given.known) == {"row", "column"}
        suspects.append(_Suspect(value, name, lists, not is_a_square))
    return max(suspects, key=attrgetter("lists_around_it", "is_more_than_a_square"), default=None)


def _first_item(value: object) -> object:
    """Of a list, that may be meant as a case. If there is none, it is the value itself."""
    items = (item for _, part in parts_of(value) if isinstance(part, list) for item in part)
    for item in items:
        is_a_text_case = isinstance(item, str) and may_hold_a_case(item)
        if isinstance(item, tuple) or is_flat_list(item) or is_a_text_case:
            return item
    return value
