"""The shapes of decoded JSON, in which an object is a tuple of pairs, and a number is text."""

import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Any

from judge.reader.fields import digits_of
from judge.reader.keys import INPUT_COUNT, Pair, is_blank

CONTAINERS = {list, tuple}  # Whole lists are tested against these types, which spares a loop.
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
            unvisited += zip(repeat(""), reversed(value))


def depth_of(value: object) -> int:
    """How many lists and objects stand inside one another."""
    depth = 0
    level: list[Any] = [value]
    while not is_flat_list(level):
        depth += 1
        items = chain.from_iterable([each for each in level if type(each) is list])
        level = [*items, *[held for each in level if type(each) is tuple for _, held in each]]
    return depth


def all_text_in(value: object) -> str:
    """Its texts, numbers and keys, in no order. One search of it can spare a walk."""
    texts = []
    level: list[Any] = [value]
    while level:
        texts += [each for each in level if type(each) is str]
        level = list(chain.from_iterable([each for each in level if type(each) in CONTAINERS]))
    return " ".join(dict.fromkeys(texts))


def holds_a_digit(value: object) -> bool:
    return any(isinstance(part, str) and DIGIT.search(part) for _, part in parts_of(value))


def is_flat_list(value: object) -> bool:
    return isinstance(value, list) and CONTAINERS.isdisjoint(map(type, value))


def are_flat_lists(values: list[Any]) -> bool:
    if set(map(type, values)) != {list}:
        return False
    return CONTAINERS.isdisjoint(map(type, chain.from_iterable(values)))


def is_an_array_case(value: object) -> bool:
    """Whether it has four whole numbers, and perhaps an answer."""
    if not (isinstance(value, list) and len(value) in (4, 5) and is_flat_list(value)):
        return False
    return all(map(digits_of, value[:INPUT_COUNT]))


def without_a_blank_answer(array: list[Any]) -> list[Any]:
    return array[:-1] if len(array) == INPUT_COUNT + 1 and is_blank(array[-1]) else array
