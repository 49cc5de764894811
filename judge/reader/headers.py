"""Headers that do not look like headers: a comment that names the columns, and 0,1,2,3."""

import re
from collections.abc import Iterator

from judge.problem import Input
from judge.reader.fields import HEADINGS, INPUT_NAME, CaseError, field_named, quoted

GAP = r"[ \t,;|\"]{1,20}"
NAMES = re.compile(
    rf"""(?ix)
    (?: \b (?P<id> id | no\.? | index ) {GAP} )?
    \b (?P<inputs> (?: (?:{INPUT_NAME}) {GAP} ){{3}} (?:{INPUT_NAME}) ) \b
    (?: \W{{1,20}} (?P<expected> expected | output | answer ) )?"""
)
# Enough to see that a comment has another order, but too loose to read a file by.
HINTS = {
    "n": r"n|.*size|board.*|dim.*|width|side",
    "k": r"k|.*(moves?|steps?|jumps?|turns?)",
    "row": r"s?[rxi]0?|.*row|start.?[rx]|rank",
    "column": r"s?[cyj]0?|.*col(umn)?|start.?[cy]|file",
}
MAX_COMMENT_LENGTH = 200
NEXT = rf"(?:\.0+)?{GAP}"
COUNTING_ROW = re.compile(
    rf"""(?x) (?P<above> (?: [ \t]* (?:\#.*)? \n ){{0,20}} ) [ \t"]*
    (?: 0{NEXT}1{NEXT}2{NEXT}3 (?:{NEXT}4)? | 1{NEXT}2{NEXT}3{NEXT}4 (?:{NEXT}5)? )
    (?:\.0+)? [ \t,;"]* (?= \n \s* \S )"""
)


def columns_named_in(comment: str) -> tuple[str, ...]:
    """The four inputs in the comment's order, with any "id" before them and "expected" after."""
    found = NAMES.search(comment[:MAX_COMMENT_LENGTH])
    if not found:
        return ()
    inputs = [field_named(name) for name in re.findall(r"\w+", found["inputs"])]
    if set(inputs) != set(Input._fields):
        return ()
    before = ["id"] if found["id"] else []
    after = ["expected"] if found["expected"] else []
    return (*before, *inputs, *after)


def first_columns_named(text: str) -> tuple[str, ...]:
    comments = (found[0] for found in re.finditer(r"(?m)^[ \t]*#.*", text))
    return next(filter(None, map(columns_named_in, comments)), ())


def may_name_columns(comment: str) -> bool:
    is_a_comment = comment.startswith("#")
    return is_a_comment and (bool(columns_named_in(comment)) or _has_another_order(comment))


def order_under(comment: str, place: str) -> tuple[str, ...]:
    """The order of n, k, row and column in the rows below a comment that may name them."""
    if columns := columns_named_in(comment):
        return tuple(name for name in columns if name in Input._fields)
    raise CaseError(place, f"{quoted(comment)} seems to give the columns another order{HEADINGS}")


def without_counting_row(text: str) -> str:
    """pandas heads columns that have no names with 0,1,2,3. Under a header, that row is a case."""
    found = COUNTING_ROW.match(text)
    if not found or first_columns_named(found["above"]):
        return text
    return found["above"] + text[found.end() :]


def _has_another_order(comment: str) -> bool:
    """Whether it is a list of about four headings, most of which we can guess, and out of order."""
    listed = comment[:MAX_COMMENT_LENGTH].lower().lstrip("# ").rpartition(":")[2]
    delimiter = r"[,;|\t]" if re.search(r"[,;|\t]", listed) else r" +"
    items = re.split(delimiter, listed.strip(" ().[]"))
    if len(items) not in (4, 5):
        return False
    guessed = dict(_guesses(items))
    is_a_square = "row" in guessed and guessed.get("column") == guessed["row"] + 1
    if len(guessed) < 3 and not is_a_square:
        return False
    # With five items, a heading for row numbers may push all four along.
    shifts = {position - Input._fields.index(name) for name, position in guessed.items()}
    return len(shifts) > 1 or not shifts <= {0, len(items) - 4}


def _guesses(items: list[str]) -> Iterator[tuple[str, int]]:
    for position, item in enumerate(items):
        for name, pattern in HINTS.items():
            if re.fullmatch(pattern, item.strip()):
                yield name, position
                break
