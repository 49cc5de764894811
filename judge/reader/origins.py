"""Cases from files, folders and pasted text."""

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence

from judge.files import AnyPath, decode, files_under, read_bytes
from judge.problem import Case
from judge.reader.claims import OnProgress, with_exact_answers
from judge.reader.fields import UNREADABLE, CaseError, OnWarning, StatedCase, ignore
from judge.reader.forms import parse
from judge.reader.steps import LEAVE_ONLY_JSON, RENAME_HEADINGS, WRITE_A_CASE

MAX_FILE_MEGABYTES = 16
SUFFIXES = (".json", ".jsonl", ".ndjson", ".txt", ".in")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
NOT_UTF_8 = (
    "The file is not UTF-8. Save it as that, or convert it from its own encoding, "
    "as in: iconv -f GB18030 -t UTF-8 old.txt > new.txt"
)


def read_file(
    path: AnyPath, *, check_early: bool = False, on_warning: OnWarning = ignore
) -> list[StatedCase]:
    path = os.fspath(path)
    data = read_bytes(path, "a case file", MAX_FILE_MEGABYTES)
    text = decode(data)
    try:
        return parse(text, path, check_early=check_early, on_warning=on_warning)
    except CaseError as error:
        # Only now, since some programs give such a name to a table that is plain text.
        if path.lower().endswith(WORKBOOK_SUFFIXES):
            raise CaseError(path, "a workbook cannot be read; save the sheet as CSV") from None
        is_unmarked_utf_16 = b"\0" in data and not data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
        if UNREADABLE in text or is_unmarked_utf_16:
            error.step = _in_another_encoding(error.step)
        raise


def _in_another_encoding(step: str) -> str:
    """The encoding may or may not be the fault, so its remedy joins the first of the step's."""
    if step in (RENAME_HEADINGS, LEAVE_ONLY_JSON):  # They work in any encoding.
        return step
    return f"{step.removesuffix(WRITE_A_CASE) or step}. {NOT_UTF_8}"


def find_files(path: str) -> tuple[list[str], list[str]]:
    """The case files at a path, and the files in a folder that were passed over."""
    folder = os.path.expanduser(path)
    if not os.path.isdir(folder):
        return [path], []
    under = files_under(folder, CaseError)
    files = [file for file in under if not os.path.basename(file).lower().startswith("readme")]
    found = [file for file in files if file.lower().endswith(SUFFIXES)]
    answers = {f"{file[:-3]}.out".lower() for file in found if file.lower().endswith(".in")}
    others = [file for file in files if not file.lower().endswith(SUFFIXES)]
    return found, [file for file in others if file.lower() not in answers]


def read_all(
    paths: Sequence[AnyPath],
    texts: Sequence[str],
    on_progress: OnProgress = ignore,
    on_warning: OnWarning = ignore,
) -> tuple[list[Case], list[str]]:
    """A user's cases with their exact answers, and the files in folders that were passed over."""
    stated = []
    passed_over = []
    for given in paths:
        path = os.fspath(given)
        files, others = find_files(path)
        if not files:
            raise CaseError(path, f"no cases: no file in it ends in {', '.join(SUFFIXES)}")
        for file in files:
            stated += read_file(file, check_early=True, on_warning=on_warning)
        passed_over += others
    for text in texts:
        stated += parse(text, "--input", on_warning=on_warning)
    return with_exact_answers(stated, on_progress), passed_over
