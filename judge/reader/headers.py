"""Headers that do not look like headers: a comment of nothing but names, and 0,1,2,3.

Any other comment is a remark. It never changes the order of a row, but it may put that in doubt.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.problem import Input
from judge.reader import other_words
from judge.reader.comments import OTHER_LINE, numbered_comments, split_at_remark, words_in
from judge.reader.fields import (
    INPUT_NAME,
    NUMERIC_FIELDS,
    Notice,
    UnclearOrder,
    field_named,
    quoted,
)
from judge.reader.steps import HEADINGS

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
TYPE = re.compile(
    r"""(?x) (?: :[ ]? )?                                   # As in "n: int".
    \b (?: std:: | np\. )?
    (?: u?int\d*(?:_t)? | integer | long | short | byte | number | float\d* | double | size_t
      | [iuf](?:8|16|32|64|size) | ll | unsigned | const | final | mut
    ) \b
    (?: [ ]?=[ ]?\d+ )?                                     # As in "k: int = 0".
    """
)

NEXT = r"(?:\.0+)?[ \t,;|\"]{1,20}"
COUNTING_ROW = re.compile(
    rf"""(?x) [ \t"]*
    (?: 0{NEXT}1{NEXT}2{NEXT}3 (?:{NEXT}4)? | 1{NEXT}2{NEXT}3{NEXT}4 (?:{NEXT}5)? )
    (?:\.0+)? [ \t,;"]*"""
)

WRITE_A_HEADER = (
    "may give the columns another order. Write a header {where}, with the names in the order "
    "that the rows have, such as '# n k row column' or '# n row column k'"
)


class CommentHeader(NamedTuple):
    line: int
    columns: tuple[str, ...]


class ColumnOrder(NamedTuple):
    """Of the inputs in a row, by the comments above it. Those between two rows are one block."""

    names: tuple[str, ...] = Input._fields
    header_place: str = ""  # Of the comment that gave the names, if one did.
    doubt: UnclearOrder | None = None
    block_has_a_header: bool = False

    def under(self, comment: str, place: str) -> "ColumnOrder":
        if columns := columns_named_in(comment):
            names = tuple(name for name in columns if name in Input._fields)
            return ColumnOrder(names, place, block_has_a_header=True)
        return self._with_remark(comment, place, header_goes="under it")

    def beside(self, remark: str, place: str) -> "ColumnOrder":
        """For a row that has a comment after it. That is never a header."""
        return self._with_remark(remark, place, header_goes="just above this case")

    def _with_remark(self, remark: str, place: str, *, header_goes: str) -> "ColumnOrder":
        if not remark or self.block_has_a_header or self.doubt:
            return self
        lower = remark[:MAX_COMMENT_LENGTH].lower()
        # The names may stand side by side inside brackets, around them, or between their types.
        versions = {lower, _without_glosses(lower), _without_types(lower)}
        cause = f"{quoted(remark)} {WRITE_A_HEADER.format(where=header_goes)}"
        if any(order != self.names for each in versions for order in _orders_listed_in(each)):
            return self._replace(doubt=UnclearOrder(place, cause))
        if any(other_words.give_another_order(each, self.names) for each in versions):
            return self._replace(doubt=UnclearOrder(place, cause + HEADINGS))
        return self

    def past_the_block(self) -> "ColumnOrder":
        return self._replace(block_has_a_header=False) if self.block_has_a_header else self

    def notice(self) -> Notice:
        order = " ".join(self.names)
        return Notice(self.header_place, f"rows are read as '{order}' under the comment on {{}}")

    def certain(self) -> tuple[str, ...]:
        """The names, for a row that depends on them."""
        if self.doubt:
            raise self.doubt
        return self.names


USUAL_ORDER = ColumnOrder()


def may_give_another_order(text: str) -> bool:
    """As a comment, it would reorder the rows below it, or put their order in doubt."""
    order = USUAL_ORDER.under(text, "")
    return order.names != Input._fields or order.doubt is not None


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


def headers_in(text: str) -> Iterator[CommentHeader]:
    for line, comment in numbered_comments(text):
        if columns := columns_named_in(comment):
            yield CommentHeader(line, columns)


def without_counting_row(text: str) -> str:
    """pandas heads columns that have no names with 0,1,2,3. Under a header, that row is a case."""
    first = OTHER_LINE.search(text)
    if not (first and COUNTING_ROW.fullmatch(split_at_remark(first[0])[0])):
        return text
    above = text[: first.start()]
    below = text[first.end() :]
    return above + below if OTHER_LINE.search(below) and not any(headers_in(above)) else text


def _words(comment: str) -> str:
    """Each with a space after it, as the patterns here expect."""
    return "".join(f"{word} " for word in words_in(comment))


def _inputs(four_names: str) -> tuple[str, ...]:
    """Empty, unless they name each input once."""
    inputs = tuple(map(field_named, four_names.split()))
    return inputs if set(inputs) == set(Input._fields) else ()


def _without_types(comment: str) -> str:
    """A signature has several. One alone is a plain word, as in "a long walk"."""
    untyped, count = TYPE.subn(" ", comment)
    return untyped if count > 1 else comment


def _without_glosses(comment: str) -> str:
    while found := INNER_BRACKETS.search(comment):
        before = comment[: found.start()]
        inside = found[0][1:-1]
        after = comment[found.end() :]
        comment = f"{before} {'' if _is_a_gloss(inside, before) else inside} {after}"
    return comment


def _is_a_gloss(inside: str, before: str) -> bool:
    """A gloss explains the word before it, as in "x (row)". In "n (x, y) k", the names are new."""
    follows_a_word = bool(re.search(r"\w", before))
    new_names = {*NUMERIC_FIELDS, "answer"} - _fields_in(before)
    explaining_words = _fields_in(inside) - new_names
    return follows_a_word and bool(explaining_words)


def _fields_in(text: str) -> set[str]:
    return set(map(field_named, words_in(text)))


def _orders_listed_in(remark: str) -> Iterator[tuple[str, ...]]:
    """Wherever all four names stand side by side."""
    end = 0
    for found in re.finditer(rf"\b(?=({FOUR_NAMES}))", _words(remark)):
        if found.start() >= end and (inputs := _inputs(found[1])):
            end = found.end(1)
            yield inputs
