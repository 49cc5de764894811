"""Cases from files, folders and pasted text. Anything unclear is a CaseError, never a guess."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from judge import exact
from judge.files import files_under, read_text
from judge.problem import Case
from judge.reader import json_form
from judge.reader.fields import CaseError, StatedCase
from judge.rules import ABSOLUTE_TOLERANCE

MAX_FILE_MEGABYTES = 16
SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".in")
MARKDOWN_FENCE = re.compile(r"(?m)^```[a-z]*$")
MAY_BE_A_PAGE = r'\s*\[(?!\s*[\[{]\s*["\d-])'  # As one that opens with a Markdown link.
LONG_TEXT = 100_000  # Characters. Reading more takes long enough to check claims on the way.
EARLY_WORK = 2_000_000  # The n²k spent on that, for inputs past LeetCode's limits.

OnProgress = Callable[[str], None]


def parse(text: str, origin: str, check_early: bool = False) -> list[StatedCase]:
    """At least one case. Only what is neither JSON nor plain text is tried as a table or a page."""
    text = text.replace("\ufeff", "").replace("\r", "")  # Joined files keep their marks.
    text = MARKDOWN_FENCE.sub("", text)
    is_json, check = bool(re.match(r"\s*[\[{]", text)), check_early and len(text) > LONG_TEXT
    try:
        if is_json:
            return _gathered(json_form.parse(text, origin), origin, check)
        from judge.reader import text_form  # Its patterns take a while to compile.

        return _gathered(text_form.parse(text, origin), origin, check)
    except CaseError:
        from judge.reader import page, table_form

        if is_json and not (re.match(MAY_BE_A_PAGE, text) and page.has_input_labels(text)):
            raise
    form = table_form if table_form.is_table(text) else page
    return _gathered(form.parse(text, origin), origin, check)


def read_file(path: str, check_early: bool = False) -> list[StatedCase]:
    return parse(read_text(path, "a case file", MAX_FILE_MEGABYTES), path, check_early)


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
    paths: Sequence[str], texts: Sequence[str], on_progress: OnProgress = lambda text: None
) -> tuple[list[Case], list[str]]:
    """A user's cases with their exact answers, and the files in folders that were passed over."""
    stated, passed_over = [], []
    for path in paths:
        files, others = find_files(path)
        if not files:
            raise CaseError(path, f"no cases: no file in it ends in {', '.join(SUFFIXES)}")
        stated += [case for file in files for case in read_file(file, check_early=True)]
        passed_over += others
    stated += [case for text in texts for case in parse(text, "--input")]
    return with_exact_answers(stated, on_progress), passed_over


def with_exact_answers(
    stated: Sequence[StatedCase], on_progress: OnProgress = lambda text: None
) -> list[Case]:
    """Refuses a wrong expected value, so that no solution is blamed for it."""
    claims_first = sorted(range(len(stated)), key=lambda index: stated[index].expected is None)
    answers, board = [0.0] * len(stated), 0
    for done, (at, answer) in enumerate(exact.as_found([stated[i].input for i in claims_first])):
        case = stated[claims_first[at]]
        _check_claim(case, answer)
        answers[claims_first[at]] = answer
        if case.input.n != board:
            board = case.input.n
            on_progress(f"working out the exact answers: {done + 1:,} of {len(stated):,}")
    pairs = zip(stated, answers, strict=True)
    return [Case(case.input, answer, case.name or case.place) for case, answer in pairs]


def _gathered(cases: Iterable[StatedCase], origin: str, check: bool) -> list[StatedCase]:
    if found := list(_checked_where_cheap(cases) if check else cases):
        return found
    raise CaseError(origin, "no cases found")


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
