"""A saved page or notes, as text, Markdown or HTML, cleaned into lines for the text reader."""

import html
import re
from collections.abc import Iterator

from judge.reader.fields import StatedCase
from judge.reader.text_form import LABEL, Parser, numbered_lines

BREAK = "\f"  # Ends a line for the reader, but not in the numbering of the file's lines.
EMPHASIS = "*"  # Stands in for an inline tag, and then goes as Markdown's own marks do.

# Stricter than a browser, to which the "<n" in a line of code would hide all up to the next ">".
ATTRIBUTE = r"""\s+[a-zA-Z_:@][-\w:.]*(?:="[^"<]*"|='[^'<]*'|=[^\s"'<>]+)?"""
TAG = rf"</?([a-zA-Z][a-zA-Z0-9-]*)(?:{ATTRIBUTE})*\s*/?>"
UNSEEN = r"(?is)<(script|style|svg)\b(?:(?!<\1\b).)*?</\1>"
SPARE_BREAK = r"(?m)\f(?=[* ]*(?:\f|$))|^\f+"  # A line needs only one end.
BLOCK_TAGS = r"(?i)p|br|hr|div|pre|li|[uod]l|d[dt]|tr|table|h\d|blockquote|section|details|summary"

LOOKALIKES = str.maketrans("\uff1a\uff0c\uff1d\uff08\uff09\u3002\u2212", ":,=().-", "\u200b")
OTHER_LABELS = {
    "最后执行的输入": "Input",
    "标准输出": "Stdout",
    "预期结果": "Expected",
    "输入": "Input",
    "输出": "Output",
    "解释": "Explanation",
    "提示": "Constraints",
    "^(test ?case|sample input( \\d+)?)": "Input",
    "^(answer|output \\(\\d+ ms\\))": "Output",
    "^sample output( \\d+)?$": "Output:",
}
OTHER_LABEL = rf"(?i)({'|'.join(OTHER_LABELS)}) *(:|$)"
INPUT_LABEL = r"(?m)(\binput|\btest ?case|输入)[ \d*_`]*([:\uff1a\f]|$)"
LEADING_MARKS = r"^(?:[>\s\u2718\u2714\u2022]|[-+*] |\d+[.)] (?=\D))+"
INPUT_IN_PROSE = r"(?i)(?:\b(?:last executed|your) )?\binput *:(?= *(?:[-(\[]*\d|\w+ *=|$))"
LATER_LABEL = r"(?i)\b(?:expected(?: output| answer)?|(?:your )?output|explanation) *:"
ESCAPED_LINES = r"""['"]?(-?\d+(?:\\n-?[\d.]+){2,})(?:\\n)?['"]?,?$"""


def parse(text: str, origin: str) -> Iterator[StatedCase]:
    """Prose is allowed only where Input labels show what is a case."""
    text = without_html(text)
    amid_prose = has_input_labels(text)
    lines = (
        (number, piece)
        for number, line in numbered_lines(text)
        for part in line.split(BREAK)
        for piece in _pieces(_without_markdown(part) if amid_prose else part.strip())
    )
    return Parser(lines, origin, amid_prose).cases()


def has_input_labels(text: str) -> bool:
    lower = text.lower()
    may_have = any(word in lower for word in ("input", "test", "输入"))  # Quick on a huge file.
    return may_have and bool(re.search(INPUT_LABEL, lower))


def without_html(text: str) -> str:
    """With every line at the same number."""

    def line_ends(match: re.Match[str]) -> str:
        return "\n" * match[0].count("\n")

    def in_place_of(tag: re.Match[str]) -> str:
        if re.fullmatch(BLOCK_TAGS, tag[1]):
            return BREAK + line_ends(tag)
        return ("|" if tag[1].lower() in ("td", "th") else EMPHASIS) + line_ends(tag)

    if "<" in text:
        text = re.sub(TAG, in_place_of, re.sub(UNSEEN, line_ends, text))
        text = re.sub(SPARE_BREAK, "", text)
    return re.sub(r"&#?\w{1,9};", lambda name: html.unescape(name[0]).replace("\n", BREAK), text)


def _without_markdown(line: str) -> str:
    line = " ".join(line.translate(LOOKALIKES).split())
    line = re.sub(LEADING_MARKS, "", line)
    if re.fullmatch(r"(```|~~~)[\w+#-]*", line):
        return ""
    # A mark between two digits stays, or 2*3 would become 23.
    line = re.sub(r"(\d[*_`$]+(?=\d))|[*_`$]+|\\$", lambda mark: mark[1] or "", line).strip()
    heading = re.sub(r"^#+ *", "", line)
    heading = _with_usual_labels(heading) if re.search(OTHER_LABEL, heading) else heading
    is_comment = re.match("#(?!#)", line) and not LABEL.match(heading)
    return line if is_comment else heading


def _with_usual_labels(line: str) -> str:
    for other, usual in OTHER_LABELS.items():
        line = re.sub(rf"(?i){other}(?= *(:|$))", f" {usual}", line)
    return line.strip()


def _pieces(line: str) -> list[str]:
    """A line cut before each label, and at each backslash-n between numbers."""
    if line.startswith("#"):
        return [line]
    line = re.sub(INPUT_IN_PROSE, rf"{BREAK}\g<0>", line)
    pieces = []
    for piece in filter(None, line.split(BREAK)):
        label = LABEL.match(piece)
        if label and label[1].lower() not in ("explanation", "stdout"):
            rest = re.sub(LATER_LABEL, rf"{BREAK}\g<0>", piece[label.end() :])
            pieces += (piece[: label.end()] + rest).split(BREAK)
        else:
            pieces.append(piece)
    return [line for piece in pieces for line in _plain(piece)] or [""]


def _plain(piece: str) -> list[str]:
    label = LABEL.match(piece)
    head, value = (label[0], piece[label.end() :].rstrip(" .,;")) if label else ("", piece)
    if escaped := re.fullmatch(ESCAPED_LINES, value):
        return (head + escaped[1]).split("\\n")
    return [head + re.sub(r"^\[([-\d.,e ]+)\],?$", r"\1", value)]
