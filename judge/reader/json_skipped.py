"""The warnings for what is skipped in a JSON file, and may be a case or the answers."""

from collections.abc import Iterator

from judge.reader import keys
from judge.reader.fields import Doubt, Notice, quoted
from judge.reader.json_search import Skipped
from judge.reader.json_values import is_flat_list, may_be_a_mistyped_case, parts_of, texts_in

MAY_BE_CASES = "not read: {} (may be a case or the answers)"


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
        for text in texts_in(value, joint=" and "):  # With commas, names would be a header.
            yield from _doubts_in(place, text)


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


def _doubts_in(place: str, text: str) -> Iterator[Doubt]:
    from judge.reader import lines, prose  # Slow to import, and the kit's own files have no prose.

    numbered = lines.numbered_lines(text)
    return prose.doubts_in(lines.Line(place, "", False, line) for _, line in numbered)
