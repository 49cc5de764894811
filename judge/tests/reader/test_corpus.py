"""A case file that a release has read opens, whole, in every later one.

corpus/version_1 was read by commit 6de2e90, version_2 by 2659f94, version_3 by 99a206b,
version_4 by da6d7d0, version_5 by 2d46d75, version_6 by fd5976d, version_7 by 4ab4d33,
version_8 by dd071e1, and version_9 by 3acb778.
corpus/cases.json has what each file gave: n, k, row, column, and any stated answer.
Add files; never change one. The changelog has the upgrade step for each of the exceptions here.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from judge import reader
from judge.tests.support import CHECKOUT

CORPUS = Path(__file__).parent.parent / "corpus"
GIVES = json.loads((CORPUS / "cases.json").read_text("utf-8"))
CHANGELOG = (CHECKOUT / "judge/CHANGELOG.md").read_text("utf-8")
ENCODINGS = {
    "version_3/gbk.txt": "GB18030",
    "version_3/word_gb2312.html": "GB18030",
    "version_3/word.html": "WINDOWS-1252",
    "version_3/utf16_no_mark_chinese.txt": "UTF-16LE",
}
# What each gives now, and the upgrade step that brings back what it gave.
MISREAD = {
    "version_1/lines.txt": (
        [[3, 2, 0, 0], [8, 30, 6, 4], [8, 1, 0, 0], [3, -1, 0, 0], [3, 2, 0, 0]],
        ("## Input", "# Input"),
    ),
    "version_3/reordered_comment.txt": ([[8, 3, 1, 2]], ("# n x y k", "")),
    "version_5/header_with_and.txt": ([[8, 3, 1, 2]], ("# n, x, y and k", "")),
    "version_5/header_within_a_table.csv": ([[3, 2, 0, 0], [8, 3, 1, 2]], ("# n x y k", "")),
    "version_5/remark_under_a_header.txt": ([[8, 1, 2, 3]], ("y k\n", "y k\n# n x y k\n")),
    "version_5/remark_that_names_id.txt": (
        [[9, 3, 2, 0, 0]],
        ("column\n", "column\n# id n k row column\n"),
    ),
    "version_5/notes_with_a_header.txt": ([[3, 2, 0, 0], [8, 1, 0, 0]], ("Input: 8 1 0 0", "")),
    "version_5/remark_within_a_grid.txt": ([[3, 2, 0, 0]], ("# the", "\n# the")),
    "version_5/rounded_average.csv": ([[3, 2, 0, 0], [8, 1, 0, 0]], ("Average", "mine")),
    "version_5/total_that_is_the_mean.csv": (
        [[3, 2, 0, 0], [5, 4, 0, 0], [4, 3, 0, 0]],
        ("Total", "Average"),
    ),
    "version_6/formula_in_a_comment.txt": ([[8, 8, 1, 1]], ("= k\n", "= k\n# row col n k\n")),
    "version_6/subtotals_named_for_groups.csv": (
        [[3, 2, 0, 0], [5, 4, 2, 1], [9, 3, 4, 4]],
        ("small Total", "both"),
    ),
    "version_6/remark_after_numbers_in_notes.txt": ([[3, 2, 0, 0], [8, 1, 0, 0]], ("8 1", "# 8 1")),
    "version_6/backticks_in_notes.md": (
        [[8, 1, 0, 0]],
        ("| `n` | `k` | `row` | `column` |\n|---|---|---|---|\n| 8 | 1 | 0 | 0 |\n", ""),
    ),
    "version_8/arrays_beside_objects.json": (
        [[3, 2, 0, 0], [25, 100, 12, 12]],
        (', "stress": [[25, 100, 12, 12]]', ""),
    ),
    "version_8/example_beside_a_list.json": (
        [[3, 2, 0, 0], [8, 1, 0, 0]],
        ('"example": {"n": 3, "k": 2, "row": 0, "column": 0}, ', ""),
    ),
    "version_9/limits.json": ([[3, 2, 0, 0]], ('"limits"', '"largest"')),
}
# The line or case at which each is refused now, and the step that brings back what it gave.
REFUSED = {
    "version_5/remark_with_another_order.txt": (1, ("y k\n", "y k\n# n x y k\n")),
    "version_5/remark_within_a_table.csv": (3, ("y k\n", "y k\n# n k row column\n")),
    "version_5/other_words_with_glosses.txt": (1, ("(k)\n", "(k)\n# n k row column\n")),
    "version_5/remark_among_lone_numbers.txt": (14, ("# no answer", "\n# no answer")),
    "version_5/last_row_is_the_sum.csv": (4, ("large", "Total")),
    "version_5/total_in_other_words.csv": (4, ("All", "Total")),
    "version_6/header_with_a_sign.txt": (1, ("answer\n", "answer\n# n x y k expected\n")),
    "version_6/other_words_in_brackets.txt": (1, (">\n", ">\n# n k row column\n")),
    "version_6/three_names_and_a_word.txt": (1, ("limit\n", "limit\n# n k row column\n")),
    "version_6/headers_that_disagree.txt": (3, ("column\n", "column expected\n")),
    "version_6/other_rows_above_a_header.txt": (
        2,
        ("8 0 3 3 1\n# id n k row column", "# id n k row column\n8 0 3 3 1"),
    ),
    "version_6/cell_left_out.csv": (3, ("average", "# average")),
    "version_8/order_in_a_key.json": (1, ('"columns": ["n", "x", "y", "k"], ', "")),
    "version_8/header_and_prose.txt": (3, ("One move", "# One move")),
    "version_8/header_and_typo.txt": (3, ("8 1 0 O", "# 8 1 0 O")),
    "version_9/defaults.json": (1, ('"defaults"', '"first"')),
    "version_9/positions_of_columns.json": (1, ('"columns"', '"first"')),
    "version_9/typed_signature.txt": (1, ("k)\n", "k)\n# n k row column\n")),
}
UNCHANGED = [name for name in GIVES if name not in ENCODINGS | MISREAD | REFUSED]


def cases_in(path):
    cases = reader.read_file(str(path))
    return [[*case.input, *([] if case.expected is None else [case.expected])] for case in cases]


@pytest.mark.parametrize("name", UNCHANGED)
def test_file_gives_the_same_cases(name):
    assert cases_in(CORPUS / name) == GIVES[name]


@pytest.mark.parametrize(("name", "encoding"), ENCODINGS.items())
def test_a_file_in_another_encoding_does_after_the_changelogs_command(tmp_path, name, encoding):
    with pytest.raises(reader.CaseError, match="not UTF-8"):
        cases_in(CORPUS / name)
    (command,) = re.findall(r"(?m)^iconv .*", CHANGELOG)
    shutil.copy(CORPUS / name, tmp_path / "old.txt")
    subprocess.run(command.replace("ENCODING", encoding), shell=True, cwd=tmp_path, check=True)
    assert cases_in(tmp_path / "new.txt") == GIVES[name]
    assert re.search(f"`{encoding}`.*{Path(name).name}", CHANGELOG)


@pytest.mark.parametrize("name", MISREAD)
def test_a_misread_is_corrected_and_has_its_upgrade_step(write, name):
    meant, step = MISREAD[name]
    assert cases_in(CORPUS / name) == meant and Path(name).name in CHANGELOG
    assert cases_in(write((CORPUS / name).read_text().replace(*step))) == GIVES[name]


@pytest.mark.parametrize("name", REFUSED)
def test_a_guess_is_refused_and_has_its_upgrade_step(write, name):
    number, step = REFUSED[name]
    unit = "case" if name == "version_9/defaults.json" else "line"
    with pytest.raises(reader.CaseError, match=f", {unit} {number}: "):
        cases_in(CORPUS / name)
    assert Path(name).name in CHANGELOG
    assert cases_in(write((CORPUS / name).read_text().replace(*step))) == GIVES[name]


def test_every_file_is_listed():
    assert {str(path.relative_to(CORPUS)) for path in CORPUS.glob("*/*")} == set(GIVES)


def test_a_folder_takes_every_suffix_of_version_1():
    found, passed_over = reader.find_files(str(CORPUS / "version_1"))
    assert {Path(path).suffix for path in found} == {
        ".json",
        ".jsonl",
        ".ndjson",
        ".txt",
        ".TXT",
        ".in",
    }
    assert passed_over == []
