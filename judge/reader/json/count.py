"""The count of the numbers in a JSON value. A case has four, however it is spelt."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from judge.reader.json.values import DIGIT, parts_of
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
    numbers: list[Number] = []
    for its_key, part in parts_of(value, key):
        if its_key and (count := _count_in(its_key)):
            numbers += [Number(its_key, is_a_value=False)] * count
        # As a text, "0,0" is two numbers, since it may be a square.
        if isinstance(part, str) and (count := _count_in(part) if in_texts else is_a_number(part)):
            numbers += [Number(its_key, is_a_number(part))] * count
        if len(numbers) >= MOST_OF_A_CASE:
            break
    return numbers[:MOST_OF_A_CASE]


def may_hold_a_case(value: object) -> bool:
    return len(first_numbers("", value)) == MOST_OF_A_CASE


@lru_cache  # A large file has the same few keys over and over.
def _count_in(text: str) -> int:
    if not DIGIT.search(text):  # Far quicker than going through its words.
        return 0
    numbers = (found for found in re.finditer(NUMBER_OR_WORD, text) if found["number"])
    return len(list(islice(numbers, MOST_OF_A_CASE)))
