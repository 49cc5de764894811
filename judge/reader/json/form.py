"""Cases as JSON: one value that holds them, or one value after another (JSON Lines)."""

import json
import re
from collections.abc import Generator, Iterable, Iterator

from judge.reader.fields import CaseError, Notice, OnWarning, StatedCase, quoted
from judge.reader.json import no_case, skipped
from judge.reader.json.case import CaseReader, ParseText
from judge.reader.json.objects import SortedObject
from judge.reader.json.order import OrderCheck
from judge.reader.json.search import Candidate, Find, Search, Skipped, with_arrays_settled
from judge.reader.json.values import depth_of, is_flat_list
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
    file = _File(text, origin, CaseReader(parse_text), on_warning)
    try:
        yield from file.cases()
    except json.JSONDecodeError as error:
        raise _refusal(error, origin) from None
    except RecursionError:
        raise CaseError(file.place, TOO_DEEP) from None


class _File:
    """Reads the cases that are found in each value of a file, and reports on the rest."""

    def __init__(self, text: str, origin: str, reader: CaseReader, on_warning: OnWarning) -> None:
        self.text = text
        self.origin = origin
        self.reader = reader
        self.search = Search(reader)
        self.on_warning = on_warning
        self.order = OrderCheck()
        self.place = self.list_place = origin  # Of the value that is being read.

    def cases(self) -> Iterator[StatedCase]:
        """A value with no case is refused, unless it describes the problem for the others."""
        refusal: CaseError | None = None
        has_cases = False
        line = 1
        start = end = 0
        while found := NEXT_VALUE.search(self.text, end):
            line += self.text.count("\n", start, found.start())
            start = found.start()
            self.place = f"{self.origin}, line {line}"
            self.list_place = self.origin if line == 1 else self.place
            if not refusal:  # A description may give the order of all that stands below it.
                self.order = OrderCheck()
            if opening := OPENS_A_LIST_OF_CASES.match(self.text, start):
                items = _Items(self.text, opening.end())
                count = yield from self._read(self.search.in_list("", items), start)
                end = items.end
            else:
                value, end = _decoded(self.text, start, MAX_DEPTH)
                whole = SortedObject(value) if isinstance(value, tuple) else value
                count = yield from self._read(self._finds_in(whole), start, whole)
            if count:
                has_cases = True
            elif not refusal:
                refusal = self._no_case_at(start)
        if refusal and not has_cases:
            raise refusal

    def _finds_in(self, whole: object) -> list[Find]:
        if isinstance(whole, SortedObject):
            return self.search.in_object(whole)
        return [Candidate(whole)] if whole and is_flat_list(whole) else self.search.under("", whole)

    def _read(
        self, finds: Iterable[Find], start: int, whole: object = None
    ) -> Generator[StatedCase, None, int]:
        """Returns the count of the cases."""
        count = 0
        find = None
        for find in with_arrays_settled(finds):
            self.order.see(find, self.place)
            notices: Iterable[Notice] = ()
            if isinstance(find, Candidate):
                count += 1
                under = f" under {quoted(find.name)}" if find.name else ""
                numbered = f"{self.list_place}, case {count}{under}"
                case = self.reader.case(self.place if find.value is whole else numbered, find.value)
                yield case
                if find.unread:
                    notices = skipped.notices_in_a_case(case, find.unread, self.origin)
            elif isinstance(find, Skipped):
                notices = skipped.notices_in_a_group(find, self.origin)
            for notice in notices:
                self.on_warning(notice)
        if find is None:
            raise self._no_case_at(start)
        return count

    def _no_case_at(self, start: int) -> CaseError:
        value, _ = DECODER.raw_decode(self.text, start)  # A list's items were not kept.
        return no_case.refusal(value, self.place, self.list_place, self.reader)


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
