"""Cases as JSON: one value that holds them, or one value after another (JSON Lines)."""

import json
import re
from collections.abc import Iterable, Iterator

from judge.reader import json_skipped
from judge.reader.fields import CaseError, OnWarning, StatedCase, quoted
from judge.reader.json_case import CaseReader, ParseText
from judge.reader.json_order import OrderCheck
from judge.reader.json_search import Candidate, Find, Search, likeliest_case, with_arrays_settled
from judge.reader.json_values import depth_of, is_flat_list, may_be_a_mistyped_case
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
MAX_DEPTH = 100
TOO_DEEP = f"the JSON is nested too deeply: the limit is {MAX_DEPTH} levels"


def parse(
    text: str, origin: str, on_warning: OnWarning, *, parse_text: ParseText
) -> Iterator[StatedCase]:
    reader = CaseReader(parse_text)
    search = Search(reader.has_all_inputs)
    line = 1
    start = end = 0
    while found := NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        top = _TopValue(origin, line, reader, on_warning)
        try:
            if opening := OPENS_A_LIST_OF_CASES.match(text, start):
                items = _Items(text, opening.end())
                yield from top.cases(search.in_list("", items))
                end = items.end
                continue
            value, end = _decoded(text, start, MAX_DEPTH)
            if value and is_flat_list(value):
                yield reader.case(top.place, value)
            else:
                yield from top.cases(search.under("", value), whole=value)
        except json.JSONDecodeError as error:
            raise _refusal(error, origin) from None
        except RecursionError:
            raise CaseError(top.place, TOO_DEEP) from None


class _TopValue:
    """Reads the cases that were found in one value of the file, and reports on the rest."""

    def __init__(self, origin: str, line: int, reader: CaseReader, on_warning: OnWarning) -> None:
        self.place = f"{origin}, line {line}"
        self.list_place = origin if line == 1 else self.place
        self.reader = reader
        self.on_warning = on_warning

    def cases(self, finds: Iterable[Find], whole: object = None) -> Iterator[StatedCase]:
        count = 0
        order = OrderCheck(self.place)
        for find in with_arrays_settled(finds):
            order.see(find)
            if isinstance(find, Candidate):
                count += 1
                under = f" under {quoted(find.name)}" if find.name else ""
                numbered = f"{self.list_place}, case {count}{under}"
                yield self.reader.case(self.place if find.value is whole else numbered, find.value)
            else:
                for warning in json_skipped.warnings_for(find, self.list_place, f"case {count}"):
                    self.on_warning(warning)
        if not count:
            self._refuse(find.value)  # With no case in it, it was skipped as a whole.

    def _refuse(self, value: object) -> None:
        """With the fault of the part that is most like a case."""
        if value == []:
            raise CaseError(self.list_place, "no cases: the list is empty")
        likeliest = likeliest_case(value)
        if isinstance(value, tuple) and not may_be_a_mistyped_case(likeliest):
            for key in (key for key, held in value if held == []):
                raise CaseError(self.place, f"no cases: {quoted(key)} is empty", WRITE_A_CASE)
        place = self.place if likeliest is value else f"{self.list_place}, case 1"
        self.reader.case(place, likeliest)
        raise CaseError(self.place, "no cases found", WRITE_A_CASE)


class _Items:
    """Those of a list, decoded one by one, so that an early fault is met early."""

    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.end = start  # Of what has been decoded.

    def __iter__(self) -> Iterator[object]:
        while True:
            value, self.end = _decoded(self.text, self.end, MAX_DEPTH - 1)
            yield value
            after = AFTER_AN_ITEM.match(self.text, self.end)
            self.end = after.end() if after else self.end
            if not (after and after[1]):
                raise json.JSONDecodeError("Expecting ',' delimiter", self.text, self.end)
            if after[1] == "]":
                return


def _decoded(text: str, start: int, max_depth: int) -> tuple[object, int]:
    """A value, and where it ends. The decoder's own limit on depth differs between Pythons."""
    value, end = DECODER.raw_decode(text, start)
    brackets = text.count("[", start, end) + text.count("{", start, end)  # Far quicker to find.
    if brackets > max_depth and depth_of(value) > max_depth:
        raise RecursionError
    return value, end


def _refusal(error: json.JSONDecodeError, origin: str) -> CaseError:
    place = f"{origin}, line {error.lineno}, column {error.colno}"
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return CaseError(place, "not valid JSON: it is cut short")
    if before.endswith(",") and after[0] in "]}":
        return CaseError(place, "not valid JSON: a trailing comma")
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return CaseError(place, f"not valid JSON: {cause}", WRITE_A_CASE)  # It may be Python, or notes.
