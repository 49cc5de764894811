"""Cases from files, folders and text. A fault is a CaseError, and a warning a Doubt or a Notice."""

from judge.reader.claims import with_exact_answers
from judge.reader.fields import CaseError, Doubt, Notice, StatedCase
from judge.reader.forms import parse
from judge.reader.origins import MAX_FILE_MEGABYTES, find_files, read_all, read_file

__all__ = [
    "MAX_FILE_MEGABYTES",
    "CaseError",
    "Doubt",
    "Notice",
    "StatedCase",
    "find_files",
    "parse",
    "read_all",
    "read_file",
    "with_exact_answers",
]
