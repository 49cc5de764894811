"""Where the cases stand in a JSON value, and what else it holds, in the file's order."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from judge.reader import keys
from judge.reader.json_case import flattened
from judge.reader.json_values import (
    Object,
    has_most_inputs,
    holds_a_digit,
    is_an_array_case,
    is_flat_list,
    may_be_a_mistyped_case,
    parts_of,
    without_a_blank_answer,
)


class Candidate(NamedTuple):
    """It is read as a case, or else the file is refused."""

    value: object
    name: str = ""  # Its key, if it is no item of a list.


class Arrays(NamedTuple):
    """A list of arrays under a key, which may be cases or a board."""

    key: str
    items: list[Any]


class Skipped(NamedTuple):
    """A value with no case in it."""

    key: str
    value: object
    is_beside_inputs: bool = False


Find = Candidate | Arrays | Skipped


class Search(NamedTuple):
    has_all_inputs: Callable[[Object], bool]

    def under(self, key: str, value: object, *, is_beside_inputs: bool = False) -> list[Find]:
        finds: list[Find] = []
        if isinstance(value, tuple):
            finds = self._in_object(value, name=key)
        elif isinstance(value, list):
            are_arrays = all(map(is_flat_list, value)) and any(map(is_an_array_case, value))
            finds = [Arrays(key, value)] if are_arrays else list(self.in_list(key, value))
            finds.insert(0, Skipped(key, key))  # The key's own words may give the order.
        return finds if _has_cases(finds) else [Skipped(key, value, is_beside_inputs)]

    def in_list(self, key: str, items: Iterable[object]) -> Iterator[Find]:
        """From the first case on, the items are taken one by one, so that a fault is met early."""
        remaining = iter(items)
        seen = []
        for item in remaining:
            seen.append(item)
            if is_an_array_case(item) or (isinstance(item, tuple) and self.has_all_inputs(item)):
                for each in chain(seen, remaining):
                    yield from self._beside_a_case(key, each)
                return
        yield from self._among_groups(key, seen)

    def _beside_a_case(self, key: str, item: object) -> list[Find]:
        """What is no group must be a case, so that a typo cannot lose it."""
        finds = self._in_item(key, item)
        return finds if _has_cases(finds) or _is_an_empty_group(item) else [Candidate(item)]

    def _among_groups(self, key: str, items: list[object]) -> Iterator[Find]:
        """For a list that has no case of its own. An object there may be a section of prose."""
        found = [self._in_item(key, item) for item in items]
        if not any(map(_has_cases, found)):
            yield Skipped(key, items)
            return
        has_other_items = not all(map(_has_cases, found))
        has_only_boards = has_other_items and all(map(_is_skipped_or_a_board, chain(*found)))
        for item, finds in zip(items, found, strict=True):
            if _has_cases(finds):
                yield from finds
            elif has_only_boards or (isinstance(item, tuple) and not may_be_a_mistyped_case(item)):
                yield Skipped(key, item)
            else:
                yield Candidate(item)

    def _in_item(self, key: str, item: object) -> list[Find]:
        if is_an_array_case(item):
            return [Candidate(item)]
        if isinstance(item, tuple):
            return self._in_object(item)
        return self.under(key, item) if isinstance(item, list) else []

    def _in_object(self, given: Object, name: str = "") -> list[Find]:
        finds: list[Find] = []
        unread = list(given)
        if is_a_case := self.has_all_inputs(given):
            finds.append(Candidate(given, name))
            pairs = (pair for pair in flattened(given) if pair[0] != "input")
            unread = [pair for pair in pairs if not keys.is_known(*pair)]
        is_beside_inputs = bool(unread) and (is_a_case or has_most_inputs(given))
        for key, value in unread:
            finds += self.under(key, value, is_beside_inputs=is_beside_inputs)
        return finds


def with_arrays_settled(finds: Iterable[Find]) -> Iterator[Candidate | Skipped]:
    """Beside cases that are objects, a list of arrays counts only if all are valid inputs."""
    has_objects = False
    waiting: list[Find] = []  # From the first such list on, since an object may be yet to come.
    for find in finds:
        has_objects |= isinstance(find, Candidate) and isinstance(find.value, tuple)
        if waiting or isinstance(find, Arrays):
            waiting.append(find)
        else:
            yield find
    for find in waiting:
        if not isinstance(find, Arrays):
            yield find
        elif has_objects and not _are_all_valid(find.items):
            yield Skipped(find.key, find.items)
        else:
            yield from map(Candidate, find.items)


def likeliest_case(value: object) -> object:
    """The part to blame, in a value that has no case."""
    parts = [part for _, part in parts_of(value)]
    items = (item for part in parts if isinstance(part, list) for item in part)
    containers = (item for item in items if isinstance(item, tuple) or is_flat_list(item))
    return next(chain(filter(may_be_a_mistyped_case, parts), containers), value)


def _has_cases(finds: list[Find]) -> bool:
    return not all(isinstance(find, Skipped) for find in finds)


def _is_skipped_or_a_board(find: Find) -> bool:
    return not _are_all_valid(find.items) if isinstance(find, Arrays) else isinstance(find, Skipped)


def _is_an_empty_group(item: object) -> bool:
    has_an_empty_list = isinstance(item, tuple) and any(value == [] for _, value in item)
    return has_an_empty_list and not holds_a_digit(item)


def _are_all_valid(arrays: list[Any]) -> bool:
    from judge.reader.plain_form import is_valid  # Slow to import, and few files get this far.

    return all(is_valid(without_a_blank_answer(array)) for array in arrays)
