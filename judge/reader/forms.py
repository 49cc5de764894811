"""Which form a text is in: JSON, plain text, a table, or a page of notes.

Each form's module is imported only when it is reached, since its patterns take a while to compile.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from judge.reader import json_form
from judge.reader.claims import checked_where_cheap
from judge.reader.fields import CaseError, Doubt, OnDoubt, StatedCase, Values, ignore

MARKDOWN_FENCE = re.compile(r"(?m)^```[a-z]*$")
OPENS_LIKE_JSON = r"\s*[\[{]"
OPENS_LIKE_A_LINK = r'\s*\[(?!\s*[\[{]\s*["\d-])'  # [688. Knight], but not [[3 or [{"n"
LONG_TEXT = 100_000  # Characters. In a longer text, stated answers are checked as they are read.
# Limits on the doubts that are held in memory.
SPARE_DOUBTS = 1_000
DOUBTS_A_CASE = 5

Form = Callable[[str, str, OnDoubt], Iterator[StatedCase]]


class Found(NamedTuple):
    cases: list[StatedCase]
    doubts: list[Doubt]


def parse(
    text: str, origin: str, check_early: bool = False, on_doubt: OnDoubt = ignore
) -> list[StatedCase]:
    """At least one case, or else a CaseError."""
    text = text.replace("\ufeff", "").replace("\r", "")  # Joined files have a BOM inside.
    text = MARKDOWN_FENCE.sub("", text)
    if not re.match(OPENS_LIKE_JSON, text):
        text = _with_one_meaning(text, origin)
    found = _by_the_best_form(text, origin, check=check_early and len(text) > LONG_TEXT)
    for doubt in found.doubts:
        on_doubt(doubt)
    return found.cases


def _with_one_meaning(text: str, origin: str) -> str:
    """Rewrites the lines that one form would misread, so that all forms read them alike."""
    from judge.reader import headers, readings, table_form

    if "##" in text:
        from judge.reader.markdown import with_cases_out_of_headings

        text = with_cases_out_of_headings(text)
    if table_form.has_a_header(text):
        return text
    text = headers.without_counting_row(text)
    return readings.settled(text, origin, lambda each: _by_the_best_form(each, origin).cases)


def _by_the_best_form(text: str, origin: str, check: bool = False) -> Found:
    """The first form that reads the text with no doubt, or else the first that reads it at all."""
    with_doubts = None
    for form in _forms(text):
        try:
            found = _read(form, text, origin, check)
        except CaseError as error:
            refusal = error.with_traceback(None)  # Frees the cases that its frames hold.
            continue
        if not found.doubts:
            return found
        with_doubts = with_doubts or found
    if not with_doubts:
        raise refusal
    return with_doubts


def _forms(text: str) -> Iterator[Form]:
    """The forms to try, strictest first: a looser one may take an invalid input for prose."""
    if re.match(OPENS_LIKE_JSON, text):
        yield json_form.parse
        from judge.reader import page

        if not (re.match(OPENS_LIKE_A_LINK, text) and page.has_input_labels(text)):
            return
    else:
        from judge.reader import plain_form, table_form

        if not table_form.has_a_header_like_a_comment(text):
            yield plain_form.parse

    from judge.reader import page, table_form

    yield table_form.parse if table_form.is_table(text) else page.parse


def _read(form: Form, text: str, origin: str, check: bool) -> Found:
    """The cases, and a doubt for each place where prose does more than repeat one of them."""
    cases: list[StatedCase] = []
    doubts: list[Doubt] = []

    def keep(doubt: Doubt) -> None:
        if len(doubts) < SPARE_DOUBTS + DOUBTS_A_CASE * len(cases):
            doubts.append(doubt)
        else:  # A dropped doubt may be a real one, so this loses its inputs and is always shown.
            doubts[-1] = Doubt(doubt.place, doubt.cause)

    stated = form(text, origin, keep)
    for case in checked_where_cheap(stated) if check else stated:
        cases.append(case)
    if not cases:
        raise CaseError(*doubts[0][:2]) if doubts else CaseError(origin, "no cases found")
    known = _ways_to_mention(cases) if doubts else set()
    unexplained = [each for each in doubts if not (each.inputs and known.issuperset(each.inputs))]
    one_for_each_place = {doubt.place: doubt for doubt in unexplained}
    return Found(cases, list(one_for_each_place.values()))


def _ways_to_mention(cases: list[StatedCase]) -> set[Values]:
    """Each input, and each without its k, its row or its column, as prose may give it."""
    mentions: set[Values] = set()
    for n, k, r, c in (case.input for case in cases):
        mentions |= {(n, k, r, c), (n, None, r, c), (n, k, None, c), (n, k, r, None)}
    return mentions
