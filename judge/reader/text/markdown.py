"""Lines of notes, rewritten as plain text has them: no marks, and each label first on its line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from judge.reader.comments import is_comment, split_at_remark
from judge.reader.fields import INPUT_NAME, REAL_NUMBER
from judge.reader.lines import ANSWER_LABELS, LABEL

Numbered = tuple[int, str]  # A line, with its number in the file.
BREAK = "\f"  # Ends a line for the reader, but not in the numbering of the file's lines.

LOOKALIKES = str.maketrans("\uff1a\uff0c\uff1d\uff08\uff09\u3002\u2212", ":,=().-", "\u200b")
LEADING_MARKS = r"^(?:[>\s\u2718\u2714\u2022]|[-+*] |\d+[.)] (?=\D)){1,99}"  # "> - " or "1. "
FENCE = r"(```|~~~)[\w+#-]*"
INLINE_MARKS = r"(?P<kept>\d[*_`$]+(?=\d))|[*_`$]+|\\$"  # Kept between digits, as in 2*3.
COMMENT_WITH_A_PRODUCT = r"#(?!#).*\w \* \w"  # Without its stars, it could pass for a header.
OTHER_LABELS = {
    "最后执行的输入": "Input",
    "标准输出": "Stdout",
    "预期结果": "Expected",
    "输入": "Input",
    "输出": "Output",
    "解释": "Explanation",
    "提示": "Constraints",
    r"^(test ?case|sample input( \d+)?)": "Input",
    r"^(answer|output \(\d+ ms\))": "Output",
    r"^sample output( \d+)?$": "Output:",
}
OTHER_LABEL = rf"(?i)({'|'.join(OTHER_LABELS)}) *(:|$)"
GLUED_LABEL = r"""(?ix) (?<=\d) (?<![a-z]\d)                          # column = 0Output:
    (?= (?:input|output|expected|explanation|stdout|example|constraints|示例) [ \d]* (?::|$) )
"""
NUMBERED_LABEL = r"(?i)(?:test ?case|input|(?P<answer>output|expected)) ?#?\d+ *(?::|$) *"
A_WHOLE_CASE = rf"""(?ix)
      [(\['"]? -?\d+ (?: (?:[ ,]+|\\n) -?\d+ ){{3}}     # 3, 2, 0, 0
    | (?: (?:{INPUT_NAME}) [ ]*=[ ]* -?\d+ [ ,]* ){{4}} # n = 3, k = 2, row = 0, column = 0
"""
A_CASE = rf"{A_WHOLE_CASE} | -?\d+ $"  # Or its first number, with the others below it.
# Where a label starts within a line: "See Input: 3 2 0 0 Output: 0.0625".
INPUT_IN_PROSE = r"(?i)(?:\b(?:last executed|your) )?\binput *:(?= *(?:[-(\[]*\d|\w+ *=|$))"
LATER_LABEL = r"(?i)\b(?:expected(?: output| answer)?|(?:your )?output|explanation) *:"
ON_A_NEW_LINE = rf"{BREAK}\g<0>"
ESCAPED_LINES = r"""['"]?(-?\d+(?:\\n-?[\d.]+){2,9999})(?:\\n)?['"]?,?$"""  # '3\n2\n0\n0'
BRACKETED = r"^\[([-\d.,e ]+)\],?$"  # [3, 2, 0, 0]


def with_cases_out_of_headings(text: str) -> str:
    """Takes the ## off "## Input: 8 1 0 0", which plain text would take for a comment."""

    def unmarked(heading: re.Match[str]) -> str:
        ((_, bare),) = _bare_lines([(0, heading[0].strip())])
        line = _with_usual_label(bare.lstrip("# "), following="")
        label = LABEL.match(line)
        if not label:
            return heading[0]
        name = label["label"].lower()
        value = line[label.end() :]
        is_an_answer = name in ANSWER_LABELS and REAL_NUMBER.fullmatch(value)
        return line if is_an_answer or (name == "input" and re.match(A_CASE, value)) else heading[0]

    return re.sub(r"(?m)^[ \t]*##.*", unmarked, text)


class _Filled(NamedTuple):
    """A line that is not blank."""

    number: int
    text: str
    has_a_gap_above: bool


def without_marks(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """A heading's meaning depends on the lines around it, so each is seen with its neighbours."""
    last_neighbour = (0, "#")  # An empty comment, which says nothing.
    above = ""
    for line, below in pairwise(_filled(chain(_bare_lines(lines), [last_neighbour]))):
        yield line.number, _as_label(line.text, above, below.text)
        if below.has_a_gap_above:
            yield line.number, ""
        above = line.text


def _filled(lines: Iterable[Numbered]) -> Iterator[_Filled]:
    after_a_blank = False
    for number, text in lines:
        if text:
            yield _Filled(number, text, after_a_blank)
        after_a_blank = not text


def _bare_lines(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """With only the # of a heading or a comment left. A line in bold counts as a heading."""
    for number, line in lines:
        line = re.sub(r"\s\s+|[^\S ]", " ", line.translate(LOOKALIKES)).strip()
        line = re.sub(LEADING_MARKS, "", line)
        if re.fullmatch(FENCE, line):
            line = ""
        elif re.fullmatch(r"(\*\*|__)\w+\1", line):
            line = f"## {line}"
        if not re.match(COMMENT_WITH_A_PRODUCT, line):
            line = re.sub(INLINE_MARKS, r"\g<kept>", line).strip()
        parts = [line] if is_comment(line) else re.sub(GLUED_LABEL, BREAK, line).split(BREAK)
        yield from ((number, part) for part in parts)


def _as_label(line: str, above: str, below: str) -> str:
    """The line less its #, if that only makes it a heading. A comment stays as it is."""
    has_a_hash = is_comment(line)
    text = _with_usual_label(line.lstrip("# ") if has_a_hash else line, below)
    label = LABEL.match(text)
    name = label["label"].lower() if label else ""

    input_is_commented_out = re.match(r"(?i)# ?input *:.", above)
    if name in ANSWER_LABELS and input_is_commented_out:
        return ""

    has_one_hash = has_a_hash and not line.startswith("##")
    below_is_a_value = not (is_comment(below) or LABEL.match(below))
    heads_a_value = LABEL.fullmatch(text) and below_is_a_value
    heads_prose = name in ("explanation", "stdout")
    if has_one_hash and not (heads_a_value or heads_prose):
        return line

    if has_a_hash and text.lower() == "output" and REAL_NUMBER.fullmatch(below):
        return "Output:"  # It states the answer, unlike the bare "Output" of a result panel.
    return text


def _with_usual_label(line: str, following: str) -> str:
    """A "Test case 1:" is a label only if a case comes next. It may as well be a title."""
    if numbered := re.match(NUMBERED_LABEL, line):
        rest = line[numbered.end() :]
        answer = numbered["answer"]
        value = rest or following
        if REAL_NUMBER.fullmatch(value) if answer else re.match(A_CASE, value):
            line = f"{answer or 'Input'}: {rest}"
    if re.search(OTHER_LABEL, line):
        for other, usual in OTHER_LABELS.items():
            line = re.sub(rf"(?i){other}(?= *(:|$))", f" {usual}", line)
    return line.strip()


def one_label_to_a_line(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    for number, line in lines:
        if not (line := line.strip()) or is_comment(line):
            yield number, line
            continue
        content, remark = split_at_remark(line)
        if remark and not (LABEL.match(content) or re.search(A_WHOLE_CASE, content)):
            content = line  # The case may be yet to come, as in "Example 1 #easy Input: 3 2 0 0".
            remark = ""
        *parts, last = _split_at_labels(content)
        yield from ((number, part) for part in parts)
        yield number, f"{last} {remark}" if remark else last


def _split_at_labels(line: str) -> Iterator[str]:
    for piece in filter(None, re.sub(INPUT_IN_PROSE, ON_A_NEW_LINE, line).split(BREAK)):
        label = LABEL.match(piece)
        if label and label["label"].lower() not in ("explanation", "stdout"):
            piece = label[0] + re.sub(LATER_LABEL, ON_A_NEW_LINE, piece[label.end() :])
        for part in piece.split(BREAK):
            yield from _unquoted(part)


def _unquoted(line: str) -> list[str]:
    """Without brackets around its numbers, and cut at each backslash-n between them."""
    label = LABEL.match(line)
    head, value = (label[0], line[label.end() :].rstrip(" .,;")) if label else ("", line)
    if escaped := re.fullmatch(ESCAPED_LINES, value):
        return (head + escaped[1]).split("\\n")
    return [head + re.sub(BRACKETED, r"\1", value)]
