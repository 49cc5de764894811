"""Which form a text is in: JSON, plain text, a table, or a page of notes.

Each form's module is imported only when it is reached, since its patterns take a while to compile.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from judge.files import AnyPath
from judge.reader.claims import checked_where_cheap
from judge.reader.fields import (
    CaseError,
    Doubt,
    Mention,
    Notice,
    OnWarning,
    StatedCase,
    UnclearOrder,
    Values,
    ignore,
)
from judge.reader.notices import in_one_line
from judge.reader.steps import WRITE_A_CASE

if TYPE_CHECKING:
    from judge.reader.tables.layout import TableLayout

MARKDOWN_FENCE = re.compile(r"(?m)^```[a-z]*$")
OPENS_LIKE_JSON = r"\s*[\[{]"
OPENS_LIKE_A_LINK = r'\s*\[(?!\s*[\[{]\s*["\d-])'  # [688. Knight], but not [[3 or [{"n"
LONG_TEXT = 100_000  # Characters. In a longer text, stated answers are checked as they are read.
# Limits on the doubts that are held in memory.
SPARE_DOUBTS = 1_000
DOUBTS_A_CASE = 5

Form = Callable[[str, str, OnWarning], Iterator[StatedCase]]


class Found(NamedTuple):
    cases: list[StatedCase]
    doubts: list[Doubt]
    notices: list[Notice]


def parse(
    text: str, origin: AnyPath, *, check_early: bool = False, on_warning: OnWarning = ignore
) -> list[StatedCase]:
    """At least one case, or else a CaseError."""
    origin = os.fspath(origin)
    text = text.replace("\ufeff", "").replace("\r", "")  # Joined files have a BOM inside.
    text = MARKDOWN_FENCE.sub("", text)
    if re.match(OPENS_LIKE_JSON, text):
        forms = _forms_that_open_like_json(text)
    else:
        text, layout = _with_one_meaning(text, origin)
        forms = _other_forms(layout)
    try:
        found = _by_the_best_form(forms, text, origin, check=check_early and len(text) > LONG_TEXT)
    except CaseError as error:
        from judge.reader.json import amid_text

        raise amid_text.refusal(error, text, origin, _is_read_as_json) from None
    for doubt in found.doubts:
        on_warning(doubt)
    if found.notices:
        on_warning(in_one_line(found.notices, origin))
    return found.cases


def _as_json(text: str, origin: str, on_warning: OnWarning) -> Iterator[StatedCase]:
    from judge.reader.json import form as json_form

    return json_form.parse(text, origin, on_warning, parse_text=parse)


def _is_read_as_json(text: str) -> bool:
    try:
        return bool(list(_as_json(text, "", ignore)))
    except CaseError:
        return False


def _with_one_meaning(text: str, origin: str) -> "tuple[str, TableLayout | None]":
    """Rewrites the lines that one form would misread, so that all forms read them alike."""
    from judge.reader import headers, readings
    from judge.reader.tables.layout import Header, layout_of

    def cases_in(reading: str) -> list[StatedCase]:
        return _by_the_best_form(_other_forms(layout_in(reading)), reading, origin).cases

    if "##" in text:
        from judge.reader.text.markdown import with_cases_out_of_headings

        text = with_cases_out_of_headings(text)
    layout_in = cache(layout_of)
    layout = layout_in(text)
    if not (layout and layout.header in (Header.ROW, Header.OVER_ROW_NUMBERS)):
        text = readings.settled(headers.without_counting_row(text), origin, cases_in)
    return text, layout_in(text)


def _by_the_best_form(
    forms: Iterable[Form], text: str, origin: str, *, check: bool = False
) -> Found:
    """The first form that reads the text with no doubt, or else the first that reads it at all.

    If none does, the refusal is that of the last form among those that got furthest.
    """
    with_doubts = None
    furthest = 0
    for form in forms:
        try:
            found = _read(form, text, origin, check)
        except UnclearOrder:
            raise
        except CaseError as error:
            error.with_traceback(None)  # Frees the cases that its frames hold.
            if error.cases_before >= furthest:
                refusal, furthest = error, error.cases_before
            continue
        if not found.doubts:
            return found
        with_doubts = with_doubts or found
    if not with_doubts:
        raise refusal
    return with_doubts


def _forms_that_open_like_json(text: str) -> Iterator[Form]:
    yield _as_json
    from judge.reader import lines
    from judge.reader.tables.layout import layout_of

    if re.match(OPENS_LIKE_A_LINK, text) and lines.has_input_labels(text):
        yield _table_or_page(layout_of(text))


def _other_forms(layout: "TableLayout | None") -> Iterator[Form]:
    """Strictest first: a looser form may take an invalid input for prose."""
    from judge.reader.tables.layout import Header
    from judge.reader.text import plain

    if not (layout and layout.header is Header.OVER_ROW_NUMBERS):
        yield plain.parse
    if layout and layout.header is Header.LIKE_PROSE:
        yield _table_or_page(None)
    yield _table_or_page(layout)


def _table_or_page(layout: "TableLayout | None") -> Form:
    from judge.reader.tables import form as table_form
    from judge.reader.text import page

    return partial(table_form.parse, layout=layout) if layout else page.parse


def _read(form: Form, text: str, origin: str, check: bool) -> Found:
    """The cases, and a doubt for each place where prose does more than repeat one of them."""
    cases: list[StatedCase] = []
    doubts: list[Doubt] = []
    notices: dict[Notice, None] = {}  # In order, and each once.

    def keep(warning: Doubt | Notice) -> None:
        if isinstance(warning, Notice):
            notices[warning] = None
        elif len(doubts) < SPARE_DOUBTS + DOUBTS_A_CASE * len(cases):
            doubts.append(warning)
        else:  # A dropped doubt may be a real one, so this loses its inputs and is always shown.
            doubts[-1] = Doubt(warning.place, warning.cause)

    stated = form(text, origin, keep)
    try:
        for case in checked_where_cheap(stated) if check else stated:
            cases.append(case)
    except CaseError as error:
        error.cases_before = len(cases)
        raise
    if not cases:
        place, cause = doubts[0][:2] if doubts else (origin, "no cases found")
        raise CaseError(place, cause, WRITE_A_CASE)
    known = _ways_to_mention(cases) if doubts else set()
    unexplained = [each for each in doubts if not (each.inputs and known.issuperset(each.inputs))]
    one_for_each_place = {doubt.place: doubt for doubt in unexplained}
    return Found(_without_repeats(cases), list(one_for_each_place.values()), list(notices))


def _without_repeats(cases: list[StatedCase]) -> list[StatedCase]:
    stated = {case.input for case in cases if not isinstance(case, Mention)}
    return [case for case in cases if not (isinstance(case, Mention) and case.input in stated)]


def _ways_to_mention(cases: list[StatedCase]) -> set[Values]:
    """Each input, and each without its k, its row or its column, as prose may give it."""
    mentions: set[Values] = set()
    for n, k, r, c in (case.input for case in cases):
        mentions |= {(n, k, r, c), (n, None, r, c), (n, k, None, c), (n, k, r, None)}
    return mentions
