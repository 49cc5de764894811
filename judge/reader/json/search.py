"""Where the cases stand in a JSON value, and what else it holds, in the file's order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from judge.reader.fields import field_named, is_valid, quoted
from judge.reader.json.case import CaseReader
from judge.reader.json.count import may_hold_a_case
from judge.reader.json.objects import SortedObject
from judge.reader.json.values import (
    CONTAINERS,
    are_flat_lists,
    holds_a_digit,
    is_an_array_case,
    is_flat_list,
    without_a_blank_answer,
)
from judge.reader.keys import MOST_OF_A_CASE, Pair

DESCRIBING_KEYS = ("limits", "constraints", "bounds", "defaults", "template", "columns")


class Candidate(NamedTuple):
    """It is read as a case, or else the file is refused."""

    value: object
    name: str = ""  # Its key, if it is no item of a list.
    unread: Sequence[Pair] = ()  # Its unknown keys that hold no further case.


class Arrays(NamedTuple):
    """A list of arrays under a key, which may be cases or a board."""

    key: str
    items: list[Any]


class ListKey(NamedTuple):
    """The key of a list that has cases. Its words may give their order."""

    words: str


class Skipped(NamedTuple):
    """The keys of a group that hold no case."""

    pairs: Sequence[Pair]
    called: str = ""  # For an item of a list, which has no key to be named by.


Find = Candidate | Arrays | ListKey | Skipped


class _Item(NamedTuple):
    value: object  # An object has its keys sorted.
    finds: list[Find]


class Search(NamedTuple):
    """It finds nothing at all in a value with no case and no description. The caller skips that."""

    reader: CaseReader

    def under(self, key: str, value: object, *, is_described: bool = False) -> list[Find]:
        """`is_described` says that it stands below a key such as `limits`."""
        if isinstance(value, tuple):
            describes = field_named(key) in DESCRIBING_KEYS
            finds = self.in_object(SortedObject(value), key, is_described=is_described or describes)
            is_a_description = describes and not finds and may_hold_a_case(value)
            return [Skipped([(key, value)])] if is_a_description else finds
        if not isinstance(value, list) or is_flat_list(value):
            return []
        if are_flat_lists(value):
            finds = [Arrays(key, value)] if any(map(is_an_array_case, value)) else []
        else:
            finds = list(self.in_list(key, value))
        return [ListKey(key), *finds] if finds else []

    def in_object(
        self, given: SortedObject, name: str = "", *, is_described: bool = False
    ) -> list[Find]:
        is_a_case = self.reader.has_all_inputs(given)
        if is_a_case and is_described:
            is_a_case = self.reader.states_an_answer(given)
        inside: list[Find] = []
        unread = []
        for key, value in given.unknown if is_a_case else given.pairs:
            finds = type(value) in CONTAINERS and self.under(key, value, is_described=is_described)
            if finds:
                inside += finds
            else:
                unread.append((key, value))
        if is_a_case:
            return [Candidate(given, name, tuple(unread)), *inside]
        # A mistyped case may have limits of its own. They do not make it a group.
        is_a_group = inside and (any(map(_may_be_cases, inside)) or not given.inputs_begun())
        return [Skipped(unread), *inside] if is_a_group else []

    def in_list(self, key: str, values: Iterable[object]) -> Iterator[Find]:
        """From the first case on, the items are taken one by one, so that a fault is met early."""
        items = (self._item(key, value) for value in values)
        seen = []
        for item in items:
            seen.append(item)
            if item.finds and _is_itself_a_case(item):
                yield from _finds_in(key, chain(seen, items), may_skip=_is_an_empty_group)
                return
        if finds := [find for item in seen for find in item.finds]:
            has_only_boards = not any(map(_is_surely_a_case, finds))
            yield from _finds_in(key, seen, lambda value: has_only_boards or _is_a_section(value))

    def _item(self, key: str, value: object) -> _Item:
        if isinstance(value, tuple):
            given = SortedObject(value)
            return _Item(given, self.in_object(given))
        if is_an_array_case(value):
            return _Item(value, [Candidate(value)])
        return _Item(value, self.under(key, value))


def _finds_in(
    key: str, items: Iterable[_Item], may_skip: Callable[[object], bool]
) -> Iterator[Find]:
    """Any other item with no case in it is refused, so that a typo cannot lose a case."""
    for number, (value, finds) in enumerate(items, 1):
        if finds:
            yield from finds
        elif may_skip(value):
            written = value.pairs if isinstance(value, SortedObject) else value
            called = f"item {number} of {quoted(key)}" if key else f"item {number}"
            yield Skipped([("", [written])], called)
        else:
            yield Candidate(value)


def with_arrays_settled(finds: Iterable[Find]) -> Iterator[Candidate | ListKey | Skipped]:
    """Beside cases that are objects, a list of arrays counts only if all are valid inputs."""
    has_objects = False
    waiting: list[Find] = []  # From the first such list on, since an object may be yet to come.
    for find in finds:
        has_objects |= isinstance(find, Candidate) and isinstance(find.value, SortedObject)
        if waiting or isinstance(find, Arrays):
            waiting.append(find)
        else:
            yield find
    for find in waiting:
        if not isinstance(find, Arrays):
            yield find
        elif has_objects and not _are_all_valid(find.items):
            yield Skipped([(find.key, find.items)], "" if find.key else "a list with no key")
        else:
            yield from map(Candidate, find.items)


def _is_itself_a_case(item: _Item) -> bool:
    first = item.finds[0]
    return isinstance(first, Candidate) and first.value is item.value


def _may_be_cases(find: Find) -> bool:
    return isinstance(find, Candidate | Arrays)


def _is_surely_a_case(find: Find) -> bool:
    return _are_all_valid(find.items) if isinstance(find, Arrays) else isinstance(find, Candidate)


def _is_a_section(value: object) -> bool:
    return isinstance(value, SortedObject) and value.inputs_begun() < MOST_OF_A_CASE


def _is_an_empty_group(value: object) -> bool:
    if not isinstance(value, SortedObject):
        return False
    return any(held == [] for _, held in value.pairs) and not holds_a_digit(value.pairs)


def _are_all_valid(arrays: list[Any]) -> bool:
    return all(is_valid(without_a_blank_answer(array)) for array in arrays)
