"""What the rest of a JSON file may be: a case, the answers, or the order of the cases' numbers."""

import re
from collections.abc import Iterator

from judge.reader import keys
from judge.reader.fields import INPUT_NAME, Doubt, Notice, field_named, quoted
from judge.reader.json_case import flattened
from judge.reader.json_search import Skipped
from judge.reader.json_values import is_flat_list, may_be_a_mistyped_case, parts_of

MAY_BE_CASES = "not read: {} (may be a case or the answers)"
ANY_INPUT_NAME = re.compile(rf"(?i)\b({INPUT_NAME})\b")


def warnings_for(skipped: Skipped, origin: str, case_name: str) -> Iterator[Doubt | Notice]:
    """`case_name` is that of the last case, such as "case 2"."""
    key, value, is_beside_inputs = skipped
    parts = parts_of(value, key)
    if is_beside_inputs and any(keys.may_be_an_answer(*part) for part in parts):
        yield Notice(origin, keys.UNKNOWN_KEYS, (key,))
    elif suspects := list(_keys_of_suspects(key, value)):
        for inner in suspects:
            yield Notice(origin, MAY_BE_CASES, (key,) if inner == key else (inner, key))
    else:
        place = f"{origin}, {quoted(key)}" + (f" in {case_name}" if is_beside_inputs else "")
        for text in _texts_in(value, joint=" and "):  # With commas, names would be a header.
            yield from _doubts_in(place, text)


def may_give_another_order(skipped: Skipped) -> bool:
    """By the test for a comment. In a case only a header counts: the rest is about that case."""
    from judge.reader import headers  # Slow to import, and the kit's own files skip nothing.

    texts = _texts_in(skipped.value, joint=", ")
    if skipped.is_beside_inputs:
        texts = filter(headers.columns_named_in, texts)
    return any(map(headers.may_give_another_order, texts))


def has_unnamed_numbers(case: object) -> bool:
    if not isinstance(case, tuple):
        return True
    under_input = (value for key, value in flattened(case) if key == "input")
    return any(not (isinstance(each, str) and ANY_INPUT_NAME.search(each)) for each in under_input)


def _keys_of_suspects(key: str, value: object) -> Iterator[str]:
    if may_be_a_mistyped_case(value) or (keys.names_the_answer(key) and keys.is_a_number(value)):
        yield key
    elif isinstance(value, tuple):
        for pair in value:
            yield from _keys_of_suspects(*pair)
    elif isinstance(value, list) and any(map(keys.is_a_number, value)):
        yield key
    elif isinstance(value, list):
        for item in value:
            is_a_move = is_flat_list(item) and len(item) == 2
            yield from () if is_a_move else _keys_of_suspects(key, item)


def _texts_in(value: object, *, joint: str) -> Iterator[str]:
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


def _doubts_in(place: str, text: str) -> Iterator[Doubt]:
    from judge.reader import lines, prose  # Slow to import, and the kit's own files have no prose.

    numbered = lines.numbered_lines(text)
    return prose.doubts_in(lines.Line(place, "", False, line) for _, line in numbered)
