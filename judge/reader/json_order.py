"""Whether a skipped key of a JSON file may give the order of numbers that have no names."""

import re

from judge.problem import Input
from judge.reader.fields import INPUT_NAME, CaseError, field_named, quoted
from judge.reader.json_case import flattened
from judge.reader.json_search import Candidate, Skipped
from judge.reader.json_values import INPUT_COUNT, texts_in

ANY_INPUT_NAME = rf"(?i)\b({INPUT_NAME})\b"
NAME_THE_NUMBERS = (
    ". If it does, write each case as an object with n, k, row and column. "
    "If not, delete the words that seem to name the columns"
)


class OrderCheck:
    """Refuses the file once it has seen both such a key and such a case, whichever came first."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.reordering_key: str | None = None
        self.has_unnamed_numbers = False
        # Under the columns id, n, k, row and column, the fifth number of an array is no answer.
        self.shifting_key: str | None = None
        self.has_a_fifth_number = False

    def see(self, find: Candidate | Skipped) -> None:
        if isinstance(find, Candidate):
            self.has_unnamed_numbers |= _has_unnamed_numbers(find.value)
            self.has_a_fifth_number |= (
                isinstance(find.value, list) and len(find.value) > INPUT_COUNT
            )
        else:
            self._see_texts_of(find)
        if self.has_unnamed_numbers:
            self._refuse_for(self.reordering_key)
        if self.has_a_fifth_number:
            self._refuse_for(self.shifting_key)

    def _see_texts_of(self, skipped: Skipped) -> None:
        """By the test for a comment. In a case only a header counts, as the rest is about it."""
        from judge.reader import headers  # Slow to import, and the kit's own files skip nothing.

        for text in texts_in(skipped.value, joint=", "):
            columns = headers.columns_named_in(text)
            if skipped.is_beside_inputs and not columns:
                continue
            if headers.may_give_another_order(text):
                self.reordering_key = self.reordering_key or skipped.key
            elif _has_inputs_further_on(columns or tuple(map(field_named, text.split(",")))):
                self.shifting_key = self.shifting_key or skipped.key

    def _refuse_for(self, key: str | None) -> None:
        if key is not None:
            cause = f"{quoted(key)} may give the cases' numbers another order"
            raise CaseError(self.place, cause, NAME_THE_NUMBERS)


def _has_unnamed_numbers(case: object) -> bool:
    if not isinstance(case, tuple):
        return True
    under_input = (value for key, value in flattened(case) if key == "input")
    return any(
        not (isinstance(each, str) and re.search(ANY_INPUT_NAME, each)) for each in under_input
    )


def _has_inputs_further_on(columns: tuple[str, ...]) -> bool:
    return set(Input._fields) <= set(columns) and columns[:INPUT_COUNT] != Input._fields
