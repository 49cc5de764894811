"""The count of the numbers in a JSON value. A case has four, however it is spelt."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from judge.reader.json.values import parts_of
from judge.reader.keys import MOST_OF_A_CASE, is_a_number

# All but the number are matched only so that their digits are passed over.
NUMBER_OR_WORD = r"""(?ix)
      [0-9a-f]{8} (?: -[0-9a-f]{4} ){3} -[0-9a-f]{12}                     # A UUID.
    | \\[nrt]                                                             # As in 8\n1\n0\n0.
    | (?P<number> \d+ (?: \.\d+ (?!\.\d) )? (?: e[-+]?\d+ )? ) (?![a-z\d])
    | [a-z\d]+ (?: (?! (?:[-_]\d+){4} ) [-_][a-z\d]+ ){0,20}   # run_2024_01, but not case_8_1_0_0
"""


class Number(NamedTuple):
    key: str  # Empty for an item of a list.
    is_a_value: bool  # If not, it is part of a text or a key.


def first_numbers(key: str, value: object, *, in_texts: bool = True) -> list[Number]:
    """The count stops at three, so that much data costs no more than a little."""
    numbers = (each for part in parts_of(value, key) for each in _numbers_at(*part, in_texts))
    return list(islice(numbers, MOST_OF_A_CASE))


def may_hold_a_case(value: object) -> bool:
    return len(first_numbers("", value)) == MOST_OF_A_CASE


def _numbers_at(key: str, part: object, in_texts: bool) -> Iterator[Number]:
    yield from (Number(key, is_a_value=False) for _ in _numbers_in(key))
    if in_texts and isinstance(part, str):  # Here "0,0" is two numbers, as it may be a square.
        yield from (Number(key, is_a_number(part)) for _ in _numbers_in(part))
    elif is_a_number(part):
        yield Number(key, is_a_value=True)


def _numbers_in(text: str) -> Iterator[str]:
    return (found[0] for found in re.finditer(NUMBER_OR_WORD, text) if found["number"])
