"""Headers that do not look like headers: a comment of nothing but names, and 0,1,2,3.

Any other comment is a remark. It never changes the order of a row, but it may put that in doubt.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.problem import Input
from judge.reader import other_words
from judge.reader.fields import HEADINGS, INPUT_NAME, UnclearOrder, field_named, quoted

COMMENT = r"#(?!(?-i:[A-Z/0]{3,}[!?]|N/A)).*"  # But not a spreadsheet's #REF! or #N/A.
MAX_COMMENT_LENGTH = 1_000
# Any other word before the colon could deny what follows, as in "old format:".
LEAD_IN_WORD = (
    "(?:col|column|field|format|order|layout|header|heading|input|arg|argument|param|parameter"
    "|line|row|case|test|value|name|key)s?|data|the|each|one|per|a|of|in|is|are"
)
LEAD_IN = re.compile(rf"^\W*(?:\b(?:{LEAD_IN_WORD})\b *)+[:\uff1a]")
FOUR_NAMES = rf"(?:(?:{INPUT_NAME}) ){{4}}"
HEADER = re.compile(
    rf"(?P<id>(?:id|no|index) )?(?P<inputs>{FOUR_NAMES})"
    r"(?P<expected>(?:expected |output |answer ){1,2})?"
)
INNER_BRACKETS = re.compile(r"[(\[{\uff08][^(\[{\uff08]*?[)\]}\uff09]")
NOT_A_COMPARISON = re.compile(r"<(\w+)>|[-=]>")  # <n>, or an arrow.

NEXT = r"(?:\.0+)?[ \t,;|\"]{1,20}"
COUNTING_ROW = re.compile(
    rf"""(?x) [ \t"]*
    (?: 0{NEXT}1{NEXT}2{NEXT}3 (?:{NEXT}4)? | 1{NEXT}2{NEXT}3{NEXT}4 (?:{NEXT}5)? )
    (?:\.0+)? [ \t,;"]*"""
)
NO_COMMENT = re.compile(r"(?m)^[ \t]*[^#\s].*")  # A line that is not blank, either.

WRITE_A_HEADER = (
    "may give the columns another order. Write a header under it, with the names in the order "
    "that the rows have, such as '# n k row column' or '# n row column k'"
)


class ColumnOrder(NamedTuple):
    """Of the inputs in a row, by the comments above it. Those between two rows are one block."""

    names: tuple[str, ...] = Input._fields
    doubt: UnclearOrder | None = None
    block_has_a_header: bool = False

    def under(self, comment: str, place: str) -> "ColumnOrder":
        if columns := columns_named_in(comment):
            names = tuple(name for name in columns if name in Input._fields)
            return ColumnOrder(names, block_has_a_header=True)
        if self.block_has_a_header or self.doubt:
            return self
        remark = comment[:MAX_COMMENT_LENGTH].lower()
        unglossed = _without_glosses(remark)
        # The names may stand side by side inside brackets, or around them.
        listed = (order for version in {remark, unglossed} for order in _orders_listed_in(version))
        if any(order != self.names for order in listed):
            cause = WRITE_A_HEADER
        elif other_words.give_another_order(unglossed, self.names):
            cause = WRITE_A_HEADER + HEADINGS
        else:
            return self
        return self._replace(doubt=UnclearOrder(place, f"{quoted(comment)} {cause}"))

    def past_the_block(self) -> "ColumnOrder":
        return ColumnOrder(self.names, self.doubt) if self.block_has_a_header else self

    def certain(self) -> tuple[str, ...]:
        """The names, for a row that depends on them."""
        if self.doubt:
            raise self.doubt
        return self.names


USUAL_ORDER = ColumnOrder()


def columns_named_in(comment: str) -> tuple[str, ...]:
    """The four inputs in a header's order, with any "id" before them and "expected" after.

    A remark gives none.
    """
    if len(comment) > MAX_COMMENT_LENGTH:
        return ()
    found = HEADER.fullmatch(_words(LEAD_IN.sub("", _without_glosses(comment.lower()))))
    if not (found and (inputs := _inputs(found["inputs"]))):
        return ()
    before = ["id"] if found["id"] else []
    after = ["expected"] if found["expected"] else []
    return (*before, *inputs, *after)


def first_columns_named(text: str) -> tuple[str, ...]:
    comments = (found[0] for found in re.finditer(r"(?m)^[ \t]*#.*", text))
    return next(filter(None, map(columns_named_in, comments)), ())


def without_counting_row(text: str) -> str:
    """pandas heads columns that have no names with 0,1,2,3. Under a header, that row is a case."""
    first = NO_COMMENT.search(text)
    if not (first and COUNTING_ROW.fullmatch(first[0])):
        return text
    above, below = text[: first.start()], text[first.end() :]
    return above + below if NO_COMMENT.search(below) and not first_columns_named(above) else text


def _words(comment: str) -> str:
    """Each with a space after it. A < counts as a word, since "x, y < n, k" is no list."""
    words = re.findall(r"[^\W_]+|[<>]", NOT_A_COMPARISON.sub(r" \1 ", comment))
    return "".join(f"{word} " for word in words if word != "and")


def _inputs(four_names: str) -> tuple[str, ...]:
    """Empty, unless they name each input once."""
    inputs = tuple(map(field_named, four_names.split()))
    return inputs if set(inputs) == set(Input._fields) else ()


def _without_glosses(comment: str) -> str:
    """A gloss follows a word, as in "x (row)". The brackets of "n (x, y) k" only group names."""
    while found := INNER_BRACKETS.search(comment):
        before, inside, after = comment[: found.start()], found[0][1:-1], comment[found.end() :]
        unnamed = {*Input._fields, "expected", "answer"} - _fields_in(before)
        is_a_gloss = re.search(r"\w", before) and not _fields_in(inside) <= unnamed
        comment = f"{before} {'' if is_a_gloss else inside} {after}"
    return comment


def _fields_in(text: str) -> set[str]:
    return set(map(field_named, _words(text).split()))


def _orders_listed_in(remark: str) -> Iterator[tuple[str, ...]]:
    """Wherever all four names stand side by side."""
    end = 0
    for found in re.finditer(rf"\b(?=({FOUR_NAMES}))", _words(remark)):
        if found.start() >= end and (inputs := _inputs(found[1])):
            end = found.end(1)
            yield inputs
