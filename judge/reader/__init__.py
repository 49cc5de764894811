"""Cases from files, folders and pasted text. A fault is a CaseError, and a doubt is a warning."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from judge import exact
from judge.files import files_under, read_text
from judge.problem import Case
from judge.reader import fields, json_form
from judge.reader.fields import (
    CaseError,
    Doubt,
    OnDoubt,
    StatedCase,
    _only_repeats,
    _whole_and_partial,
    ignore,
)
from judge.rules import ABSOLUTE_TOLERANCE

MAX_FILE_MEGABYTES = 16
SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".in")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MARKDOWN_FENCE = re.compile(r"(?m)^```[a-z]*$")
OPENS_LIKE_JSON = r"\s*[\[{]"
OPENS_LIKE_A_LINK = r'\s*\[(?!\s*[\[{]\s*["\d-])'  # [688. Knight], but not [[3 or [{"n"
NAMES_IN_A_COMMENT = rf"(?im)^[ \t]*#.*?\b((?:(?:{fields.INPUT_NAME})\b[ \t,;|\"]{{0,20}}){{4}})"
_OPENS_WITH_0 = r'(?:\s*#.*\n){0,20}[\s"]*0'  # Comments aside, so with no header or label first.
LONG_TEXT = 100_000  # Characters. In a longer text, stated answers are checked as they are read.
EARLY_WORK = 2_000_000  # The n²k spent on that, for inputs past LeetCode's limits.
# Limits on the doubts that are held in memory.
SPARE_DOUBTS = 1_000
DOUBTS_A_CASE = 5

OnProgress = Callable[[str], None]
Form = Callable[[str, str, OnDoubt], Iterator[StatedCase]]


def parse(
    text: str, origin: str, check_early: bool = False, on_doubt: OnDoubt = ignore
) -> list[StatedCase]:
    """At least one case, by the first form that reads the text with no doubt, or else at all."""
    text = text.replace("\ufeff", "").replace("\r", "")  # Joined files have a BOM inside.
    text = MARKDOWN_FENCE.sub("", text)
    best = None
    for form in _forms(text):
        try:
            cases, doubts = _read(form, text, origin, check_early and len(text) > LONG_TEXT)
        except CaseError as error:
            refusal = error.with_traceback(None)  # Frees the cases that its frames hold.
            continue
        if best is None or not doubts:
            best = form, cases, doubts
        if not doubts:
            break
    if best is None:
        raise refusal
    form, cases, doubts = best
    on_headers = _on_column_numbers(text, cases) + _on_another_order(text, origin, form)
    for doubt in on_headers + doubts:
        on_doubt(doubt)
    return cases


def _on_column_numbers(text: str, cases: list[StatedCase]) -> list[Doubt]:
    """For a first row of 0,1,2,3 above others: pandas writes that for columns with no names."""
    if not (len(cases) > 1 and cases[0].input == (0, 1, 2, 3) and re.match(_OPENS_WITH_0, text)):
        return []
    cause = "0, 1, 2, 3 is read as a case, but may be a header, as pandas writes one"
    cure = "if so, write n, k, row and column in place of those numbers"
    return [Doubt(cases[0].place, f"{cause}; {cure}")]


def _on_another_order(text: str, origin: str, form: Form) -> list[Doubt]:
    """For the first comment such as "# n x y k". A table has its own header, and needs none."""
    for names in re.finditer(NAMES_IN_A_COMMENT, text) if "#" in text else ():
        from judge.reader import prose, table_form

        if form is not table_form.parse and prose.is_reordered_header(names[1]):
            line = text.count("\n", 0, names.start()) + 1
            cause = "is another order, but bare numbers are read as n, k, row, column"
            return [Doubt(f"{origin}, line {line}", f"{fields.quoted(names[1].strip())} {cause}")]
    return []


def _forms(text: str) -> Iterator[Form]:
    """The forms to try, strictest first.

    A looser form reads some texts differently: to a page, "## Input: 8 1 0 0" is a case, and to
    plain text it is a comment. So this order is what keeps an old file's meaning. The modules are
    imported only as they are reached, since their patterns take a while to compile.
    """
    if re.match(OPENS_LIKE_JSON, text):
        yield json_form.parse
        from judge.reader import page

        if not (re.match(OPENS_LIKE_A_LINK, text) and page.has_input_labels(text)):
            return
    else:
        from judge.reader import _row_numbers, text_form

        # In these two forms a row starts with its number, which plain text would read as n.
        if "#" in text:
            from judge.reader import table_form

            if table_form.has_a_header_like_a_comment(text):
                yield table_form.parse
                return
        if _row_numbers.are_possible(text):
            yield _row_numbers.parse
            return
        yield text_form.parse

    from judge.reader import page, table_form

    yield table_form.parse if table_form.is_table(text) else page.parse


def _read(form: Form, text: str, origin: str, check: bool) -> tuple[list[StatedCase], list[Doubt]]:
    """The cases, and a doubt for each place where prose does more than repeat one of them."""
    cases: list[StatedCase] = []
    doubts: list[Doubt] = []

    def keep(doubt: Doubt) -> None:
        if len(doubts) < SPARE_DOUBTS + DOUBTS_A_CASE * len(cases):
            doubts.append(doubt)
        else:  # A dropped doubt may be a real one, so this loses its inputs and is always shown.
            doubts[-1] = Doubt(doubt.place, doubt.cause)

    stated = form(text, origin, keep)
    for case in _checked_where_cheap(stated) if check else stated:
        cases.append(case)
    if not cases:
        raise CaseError(*doubts[0][:2]) if doubts else CaseError(origin, "no cases found")
    known = _whole_and_partial(case.input for case in cases) if doubts else set()
    by_place = {doubt.place: doubt for doubt in doubts if not _only_repeats(doubt.inputs, known)}
    return cases, list(by_place.values())


def read_file(path: str, check_early: bool = False, on_doubt: OnDoubt = ignore) -> list[StatedCase]:
    text = read_text(path, "a case file", MAX_FILE_MEGABYTES)
    try:
        return parse(text, path, check_early, on_doubt)
    except CaseError:
        # Only now, since some programs give such a name to a table that is plain text.
        if path.lower().endswith(_WORKBOOK_SUFFIXES):
            raise CaseError(path, "a workbook cannot be read; save the sheet as CSV") from None
        raise


def find_files(path: str) -> tuple[list[str], list[str]]:
    """The case files at a path, and the files in a folder that were passed over."""
    folder = os.path.expanduser(path)
    if not os.path.isdir(folder):
        return [path], []
    under = files_under(folder, CaseError)
    files = [file for file in under if "/readme" not in f"/{file[len(folder) :].lower()}"]
    found = [file for file in files if file.lower().endswith(SUFFIXES)]
    answers = {f"{file[:-3]}.out".lower() for file in found if file.lower().endswith(".in")}
    others = [file for file in files if not file.lower().endswith(SUFFIXES)]
    return found, [file for file in others if file.lower() not in answers]


def read_all(
    paths: Sequence[str],
    texts: Sequence[str],
    on_progress: OnProgress = ignore,
    on_doubt: OnDoubt = ignore,
) -> tuple[list[Case], list[str]]:
    """A user's cases with their exact answers, and the files in folders that were passed over."""
    stated = []
    passed_over = []
    for path in paths:
        files, others = find_files(path)
        if not files:
            raise CaseError(path, f"no cases: no file in it ends in {', '.join(SUFFIXES)}")
        for file in files:
            stated += read_file(file, check_early=True, on_doubt=on_doubt)
        passed_over += others
    for text in texts:
        stated += parse(text, "--input", on_doubt=on_doubt)
    return with_exact_answers(stated, on_progress), passed_over


def with_exact_answers(
    stated: Sequence[StatedCase], on_progress: OnProgress = ignore
) -> list[Case]:
    """Refuses a wrong expected value, so that no solution is blamed for it."""
    claims_first = sorted(range(len(stated)), key=lambda index: stated[index].expected is None)
    answers = [0.0] * len(stated)
    board = 0
    for done, (at, answer) in enumerate(exact.as_found([stated[i].input for i in claims_first])):
        case = stated[claims_first[at]]
        _check_claim(case, answer)
        answers[claims_first[at]] = answer
        if case.input.n != board:
            board = case.input.n
            on_progress(f"working out the exact answers: {done + 1:,} of {len(stated):,}")
    pairs = zip(stated, answers, strict=True)
    return [Case(case.input, answer, case.name or case.place) for case, answer in pairs]


def _checked_where_cheap(cases: Iterable[StatedCase]) -> Iterator[StatedCase]:
    work_left = EARLY_WORK
    for case in cases:
        if case.expected is not None and case.input.is_legal:
            _check_claim(case, exact.legal_case(case.input).expected)
        elif case.expected is not None and (work_left > 0 or not case.input.is_valid):
            work_left -= case.input.n**2 * (case.input.k + 1) if case.input.is_valid else 0
            _check_claim(case, exact.probabilities([case.input])[0])
        yield case


def _check_claim(case: StatedCase, answer: float) -> None:
    if case.expected is not None and abs(case.expected - answer) > ABSOLUTE_TOLERANCE:
        cause = f"expected {case.expected!r} is wrong: the exact answer is {answer!r}"
        raise CaseError(case.place, f"{cause} for {case.input}")
