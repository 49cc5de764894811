"""The shapes of decoded JSON, in which an object is a tuple of pairs, and a number is text."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from judge.problem import Input
from judge.reader.fields import WHOLE_NUMBER, field_named
from judge.reader.keys import Pair, inputs_named_in, is_a_number, is_blank

INPUT_COUNT = len(Input._fields)
INPUT_KEYS = ("input", "args")
CONTAINERS = (list, tuple)
DIGIT = re.compile(r"\d")

Object = tuple[Pair, ...]


def parts_of(value: object, key: str = "") -> Iterator[Pair]:
    """The value and all that is inside it, in the file's order, each after its nearest key."""
    unvisited = [(key, value)]
    while unvisited:
        key, value = unvisited.pop()
        yield key, value
        if isinstance(value, tuple):
            unvisited += reversed(value)
        elif isinstance(value, list):
            unvisited += ((key, item) for item in reversed(value))


def texts_in(value: object, *, joint: str) -> Iterator[str]:
    """Each text, and each list as a whole, since its items may be the parts of one thing."""
    for _, part in parts_of(value):
        if isinstance(part, str):
            yield part
        elif isinstance(part, list):
            yield joint.join(name for name in map(_as_a_name, part) if isinstance(name, str))


def _as_a_name(item: object) -> object:
    """A list of columns may have an object for each, such as {"name": "n", "type": "int"}."""
    if not isinstance(item, tuple):
        return item
    return next((value for key, value in item if field_named(key) == "name"), None)


def depth_of(value: object) -> int:
    """How many lists and objects stand inside one another."""
    depth = 0
    level = [value]
    while containers := [each for each in level if isinstance(each, CONTAINERS)]:
        depth += 1
        level = []
        for each in containers:
            level += each if isinstance(each, list) else [held for _, held in each]
    return depth


def holds_numbers(value: object, count: int) -> bool:
    numbers = (part for _, part in parts_of(value) if is_a_number(part))
    return len(list(islice(numbers, count))) == count


def holds_a_digit(value: object) -> bool:
    return any(isinstance(part, str) and DIGIT.search(part) for _, part in parts_of(value))


def is_flat_list(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(each, CONTAINERS) for each in value)


def is_an_array_case(value: object) -> bool:
    """Whether it has four whole numbers, and perhaps an answer."""
    if not (isinstance(value, list) and len(value) in (4, 5) and is_flat_list(value)):
        return False
    inputs = value[:INPUT_COUNT]
    return all(isinstance(each, str) and WHOLE_NUMBER.fullmatch(each.strip()) for each in inputs)


def without_a_blank_answer(array: list[Any]) -> list[Any]:
    return array[:-1] if len(array) == INPUT_COUNT + 1 and is_blank(array[-1]) else array


def has_most_inputs(given: Object) -> bool:
    """A key such as `c` may also be the name of a case or a group, and is then no input."""
    plain = (pair for pair in given if not isinstance(pair[1], CONTAINERS))
    return len(inputs_named_in(plain)) >= INPUT_COUNT - 1


def may_be_a_mistyped_case(value: object) -> bool:
    """For a value in which no case was found."""
    if not isinstance(value, tuple):
        return False
    under_input = [held for key, held in value if field_named(key) in INPUT_KEYS]
    has_other_names = bool(inputs_named_in(value)) and holds_numbers(value, INPUT_COUNT)
    return has_most_inputs(value) or has_other_names or holds_a_digit(under_input)
