"""Where a comment starts, and the words that it is made of."""

import re
from collections.abc import Iterator

HASH = r"#(?![A-Z/0]{3,}[!?]|N/A)"  # But not that of a spreadsheet's #REF! or #N/A.
COMMENT_LINE = re.compile(rf"(?m)^[ \t]*{HASH}.*")
OTHER_LINE = re.compile(rf"(?m)^[ \t]*(?!{HASH})\S.*")  # One that is not blank, either.
# Further along a line. One that fills the start of a cell, as in "3,2,0,#NV", is that cell's.
LATER_HASH = re.compile(rf"(?:(?<![,;])|(?=#\s)){HASH}")
AFTER_A_NUMBER = re.compile(rf"""\d[\s,;|)\]"'`*]*(?={LATER_HASH.pattern})""")

# What a header may have between its names. Any other sign, such as = or +, counts as a word.
PUNCTUATION = (
    "#,;:.!?&|/\\_-()[]{}\"'`$"
    "\u2010\u2011\u2013\u2014\u2026\u00b7\u2022\u2502\u2192\u21d2"  # Dashes, dots, a bar, arrows.
    "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"  # Quotation marks.
    "\uff0c\uff1b\uff1a\uff08\uff09\uff0f\uff5c\u3001\u3002\u300c\u300d\u3010\u3011"  # Chinese.
    "\u200b\ufffd"  # A space of no width, and any of these in a file that is not UTF-8.
)
SIGNS_AS_PUNCTUATION = re.compile(
    r"""(?x) \B< \b([\w ]+)\b >\B                   # <n>
    | [-=]>                                         # An arrow.
    | (?<![\w*]) \*+ (?=\w) | (?<=\w) \*+ (?![\w*]) # **n**, but not n*k or n * k
    """
)
WORD_OR_SIGN = re.compile(rf"[^\W_]+|[^\w\s{re.escape(PUNCTUATION)}]+")


def is_comment(line: str) -> bool:
    return "#" in line and bool(COMMENT_LINE.match(line.lstrip()))


def numbered_comments(text: str) -> Iterator[tuple[int, str]]:
    """Those that fill a line, each after the number of that line."""
    number = 1
    position = 0
    for found in COMMENT_LINE.finditer(text):
        number += text.count("\n", position, found.start())
        position = found.start()
        yield number, found[0].strip()


def split_at_remark(line: str) -> tuple[str, str]:
    """The two parts of "3 2 0 0  # example". The second is empty if no comment follows a number."""
    if "#" in line and (found := AFTER_A_NUMBER.search(line)):
        return line[: found.end()].rstrip(), line[found.end() :]
    return line, ""


def words_in(comment: str) -> list[str]:
    """Without the punctuation that a list of names may have, which includes "and"."""
    words = WORD_OR_SIGN.findall(SIGNS_AS_PUNCTUATION.sub(r" \1 ", comment))
    return [word for word in words if word != "and"]
