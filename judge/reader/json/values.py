"""The shapes of decoded JSON, in which an object is a tuple of pairs, and a number is text."""

import re
from collections.abc import Iterator
from typing import Any

from judge.reader.fields import WHOLE_NUMBER
from judge.reader.keys import INPUT_COUNT, Pair, is_blank

CONTAINERS = (list, tuple)
DIGIT = re.compile(r"\d")

Object = tuple[Pair, ...]


def parts_of(value: object, key: str = "") -> Iterator[Pair]:
    """The value and all that is inside it, in order, each after its key. An item has none."""
    unvisited = [(key, value)]
    while unvisited:
        key, value = unvisited.pop()
        yield key, value
        if isinstance(value, tuple):
            unvisited += reversed(value)
        elif isinstance(value, list):
            unvisited += (("", item) for item in reversed(value))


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
