"""Cases as JSON: a list of them, a single one, or one after another (JSON Lines)."""

import json
import re
from collections.abc import Generator, Iterator
from itertools import count

from judge.reader.fields import CaseError, OnWarning, StatedCase
from judge.reader.json_values import CaseReader, ParseText, list_in
from judge.reader.steps import WRITE_A_CASE

# Numbers stay text, to be read like those in quotes. Objects stay pairs, to keep repeated keys.
DECODER = json.JSONDecoder(
    parse_int=str,
    parse_float=lambda number: number.removesuffix(".000"),  # In JSON, never a thousand.
    parse_constant=str,
    object_pairs_hook=tuple,
)
NEXT_VALUE = re.compile(r"\S")
OPENS_A_LIST_OF_CASES = re.compile(r"\[[ \t\n]*(?=[\[{])")
AFTER_AN_ITEM = re.compile(r"[ \t\n]*([,\]]?)[ \t\n]*")


def parse(
    text: str, origin: str, on_warning: OnWarning, *, parse_text: ParseText
) -> Iterator[StatedCase]:
    reader = CaseReader(parse_text, on_warning)
    line = 1
    start = end = 0
    while found := NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        place = f"{origin}, line {line}"
        list_place = origin if line == 1 else place
        try:
            if opening := OPENS_A_LIST_OF_CASES.match(text, start):
                end = yield from _items(text, opening.end(), list_place, reader)
                continue
            value, end = DECODER.raw_decode(text, start)
            if value == []:
                raise CaseError(list_place, "no cases: the list is empty")
            if items := list_in(place, value):
                for number, item in enumerate(items, 1):
                    yield reader.case(f"{list_place}, case {number}", item)
            else:
                yield reader.case(place, value)
        except json.JSONDecodeError as error:
            raise _refusal(error, origin) from None
        except RecursionError:
            raise CaseError(place, "the JSON is nested too deeply") from None


def _items(text: str, at: int, place: str, reader: CaseReader) -> Generator[StatedCase, None, int]:
    """A list's cases one by one, so that an early fault is met early. Returns where it ends."""
    for number in count(1):
        value, at = DECODER.raw_decode(text, at)
        yield reader.case(f"{place}, case {number}", value)
        after = AFTER_AN_ITEM.match(text, at)
        at = after.end() if after else at
        if not (after and after[1]):
            raise json.JSONDecodeError("Expecting ',' delimiter", text, at)
        if after[1] == "]":
            break
    return at


def _refusal(error: json.JSONDecodeError, origin: str) -> CaseError:
    place = f"{origin}, line {error.lineno}, column {error.colno}"
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return CaseError(place, "not valid JSON: it is cut short")
    if before.endswith(",") and after[0] in "]}":
        return CaseError(place, "not valid JSON: a trailing comma")
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return CaseError(place, f"not valid JSON: {cause}", WRITE_A_CASE)  # It may be Python, or notes.
