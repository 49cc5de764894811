"""Cases as JSON: a list of them, a single one, or one after another (JSON Lines)."""

import json
import re
from collections.abc import Iterator

from judge.reader.fields import CaseError, StatedCase, from_keys, from_positions, quoted

# Numbers stay text, to be read like those in quotes. Objects stay pairs, to keep repeated keys.
DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple
)
NEXT_VALUE = re.compile(r"\S")


def parse(text: str, origin: str) -> Iterator[StatedCase]:
    for line, value in _values(text, origin):
        if isinstance(value, list) and (not value or any(map(_is_container, value))):
            place = origin if line == 1 else f"{origin}, line {line}"
            if not value:
                raise CaseError(place, "no cases: the list is empty")
            for number, item in enumerate(value, 1):
                yield _case(f"{place}, case {number}", item)
        else:
            yield _case(f"{origin}, line {line}", value)


def _values(text: str, origin: str) -> Iterator[tuple[int, object]]:
    """Each top-level value, with the line on which it starts."""
    line, start, end = 1, 0, 0
    while found := NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            place = f"{origin}, line {error.lineno}, column {error.colno}"
            raise CaseError(place, f"not valid JSON: {_cause(error)}") from None
        except RecursionError:
            raise CaseError(f"{origin}, line {line}", "the JSON is nested too deeply") from None
        yield line, value


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return "it is cut short"
    if before.endswith(",") and after[0] in "]}":
        return "a trailing comma"
    return error.msg.removesuffix(" at").removesuffix(" starting")


def _is_container(value: object) -> bool:
    return isinstance(value, list | tuple)


def _case(place: str, value: object) -> StatedCase:
    if isinstance(value, tuple):
        return from_keys(place, value)
    if not isinstance(value, list):
        raise CaseError(place, f"a case is an object or a list of 4 numbers, not {quoted(value)}")
    if any(map(_is_container, value)):
        raise CaseError(place, "nested too deeply: a case is an object or a list of 4 numbers")
    return from_positions(place, value)
