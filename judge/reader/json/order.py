"""Whether a skipped key of a JSON file may give the order of numbers that have no names."""

import re
from collections.abc import Iterator
from itertools import repeat

from judge.problem import Input
from judge.reader.fields import INPUT_NAME, CaseError, field_named, quoted
from judge.reader.json.objects import SortedObject
from judge.reader.json.search import Candidate, ListKey, Skipped
from judge.reader.json.values import Object, all_text_in, parts_of
from judge.reader.keys import INPUT_COUNT

ANY_INPUT_NAME = rf"(?i)\b({INPUT_NAME})\b"
NAME_THE_NUMBERS = (
    ". If it does, write each case as an object with n, k, row and column. "
    "If not, delete the words that seem to name the columns"
)


class OrderCheck:
    """Refuses the file once it has seen both such a key and such a case, whichever came first."""

    def __init__(self) -> None:
        self.has_unnamed_numbers = False
        self.unchecked: list[Candidate | ListKey | Skipped] = []  # Until there are such numbers.
        # Under the columns id, n, k, row and column, the fifth number of an array is no answer.
        self.shifting_key: str | None = None
        self.has_a_fifth_number = False

    def see(self, find: Candidate | ListKey | Skipped, place: str) -> None:
        if isinstance(find, Candidate):
            self.has_unnamed_numbers = self.has_unnamed_numbers or _has_unnamed_numbers(find.value)
            if isinstance(find.value, list) and len(find.value) > INPUT_COUNT:
                self.has_a_fifth_number = True
        if not isinstance(find, Candidate) or find.unread:
            self.unchecked.append(find)
        if self.has_unnamed_numbers and self.unchecked:
            for each in self.unchecked:
                self._check(each, place)
            self.unchecked.clear()
        if self.has_a_fifth_number and self.shifting_key is not None:
            raise _refusal(self.shifting_key, place)

    def _check(self, find: Candidate | ListKey | Skipped, place: str) -> None:
        """By the test for a comment. In a case only a header counts, as the rest is about it."""
        from judge.reader import headers  # Slow to import, and few files get this far.

        for called, text in _texts_of(find):
            columns = headers.columns_named_in(text)
            if isinstance(find, Candidate) and not columns:
                continue
            if headers.may_give_another_order(text):
                raise _refusal(called, place)
            if _has_inputs_further_on(columns or tuple(map(field_named, text.split(",")))):
                self.shifting_key = self.shifting_key or called


def _refusal(called: str, place: str) -> CaseError:
    cause = f"{called} may give the cases' numbers another order"
    return CaseError(place, cause, NAME_THE_NUMBERS)


def _texts_of(find: Candidate | ListKey | Skipped) -> Iterator[tuple[str, str]]:
    """Those that may name columns, each after what a refusal would call it."""
    from judge.reader.other_words import name_a_square

    if isinstance(find, ListKey):
        yield quoted(find.words), find.words
        return
    called = find.called if isinstance(find, Skipped) else ""
    for key, value in find.pairs if isinstance(find, Skipped) else find.unread:
        if name_a_square(all_text_in(value)):
            texts = filter(name_a_square, dict.fromkeys(_texts_under(key, value)))
            yield from zip(repeat(called or quoted(key)), texts)


def _texts_under(key: str, value: object) -> Iterator[str]:
    """Each text, and each list as a whole, since its items may be the parts of one thing."""
    for its_key, part in parts_of(value, key):
        if isinstance(part, str):
            yield part
        elif isinstance(part, list):
            yield ", ".join(name for name in map(_as_a_name, part) if isinstance(name, str))
        elif isinstance(part, tuple) and field_named(its_key) == "columns":
            yield ", ".join(_in_their_order(part))


def _as_a_name(item: object) -> object:
    """A list of columns may have an object for each, such as {"name": "n", "type": "int"}."""
    if not isinstance(item, tuple):
        return item
    return next((value for key, value in item if field_named(key) == "name"), None)


def _in_their_order(columns: Object) -> list[str]:
    """The keys, by their positions if they have them, as in {"k": 1, "n": 0}."""
    positions = {key: str(value) for key, value in columns}
    if all(re.fullmatch(r"[0-9]", position) for position in positions.values()):
        return sorted(positions, key=positions.__getitem__)
    return list(positions)


def _has_unnamed_numbers(case: object) -> bool:
    if not isinstance(case, SortedObject):
        return True
    return any(
        not (isinstance(value, str) and re.search(ANY_INPUT_NAME, value))
        for _, value in case.packed
    )


def _has_inputs_further_on(columns: tuple[str, ...]) -> bool:
    return set(Input._fields) <= set(columns) and columns[:INPUT_COUNT] != Input._fields
