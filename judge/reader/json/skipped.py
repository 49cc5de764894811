"""Which of the values that are skipped in a JSON file are named, as they may matter."""

from collections.abc import Iterator, Sequence

from judge.problem import Input
from judge.reader import keys
from judge.reader.fields import Notice, StatedCase, field_named, quoted
from judge.reader.json.count import Number, first_numbers
from judge.reader.json.search import Skipped
from judge.reader.keys import INPUT_COUNT, MOST_OF_A_CASE, Counted, Pair

MAY_BE_CASES = (
    "not read: {} (may be a case or the answers; "
    "write cases as a list of objects with n, k, row and column)"
)


def notices_in_a_group(skipped: Skipped, origin: str) -> Iterator[Notice]:
    counts = {}  # Of the keys that are not named by themselves.
    for key, value in skipped.pairs:
        numbers = first_numbers(key, value)
        one_matters = any(_matters_by_itself(number, key, value) for number in numbers)
        if one_matters or len(numbers) == MOST_OF_A_CASE:
            yield Notice(origin, MAY_BE_CASES, skipped.called or quoted(key))
        elif count := _count_values(numbers):
            counts[key] = count
    # A case may be spread over the group's own keys. Three numbers there are often just settings.
    if sum(counts.values()) >= INPUT_COUNT:
        yield from (Notice(origin, MAY_BE_CASES, quoted(key)) for key in counts)


def notices_in_a_case(case: StatedCase, unread: Sequence[Pair], origin: str) -> Iterator[Notice]:
    """A text here is about the case, so its numbers do not count."""
    counted: list[Counted] = []
    for key, value in unread:
        numbers = first_numbers(key, value, in_texts=False)
        if len(numbers) == MOST_OF_A_CASE:
            yield Notice(origin, MAY_BE_CASES, quoted(key))
        else:
            counted.append((key, value, _count_values(numbers)))
    yield from keys.notices_beside(case, counted, origin)


def _matters_by_itself(number: Number, key: str, value: object) -> bool:
    """It may be an answer, or all that a case in a list has of its own, as in [{"k": 2}]."""
    if keys.names_the_answer(key) or keys.names_the_answer(number.key):
        return True
    is_a_listed_input = isinstance(value, list) and field_named(number.key) in Input._fields
    return number.is_a_value and (not number.key or is_a_listed_input)


def _count_values(numbers: list[Number]) -> int:
    """Those that are no part of a text, and no `id` or its like."""
    value_keys = (number.key for number in numbers if number.is_a_value)
    return sum(not (key and keys.numbers_the_rows(key)) for key in value_keys)
