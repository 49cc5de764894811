"""What passes here and can fail on LeetCode. Each note is one short line, with its cure."""

import re
from collections.abc import Iterator

from judge import source

# LeetCode's threshold is unknown. A line or two for each case is safe, however many cases run.
HEAVY_BYTES, HEAVY_BYTES_A_CASE = 500_000, 1_000


def on_file(text: str) -> Iterator[str]:
    if "lang=python" in text:
        for number, comment in source.comment_lines(text).items():
            if re.match(r"@lc .*\blang=python\b", comment):
                yield f"Line {number}: lang=python submits it as Python 2. Write lang=python3."
    if "__main__" not in text and "__future__" not in text:
        return
    submitted = source.submitted(text)
    lines = zip(submitted.split("\n"), source.masked(submitted).split("\n"), strict=True)
    for number, (line, code) in enumerate(lines, 1):
        if re.match(r"from\s+__future__\b", code):
            yield f"Line {number}: from __future__ is a SyntaxError on LeetCode. Remove it."
        if "__main__" in line and re.match(r"\s*if\b.*(__name__\s*(==|in\b)|==\s*__name__)", code):
            yield f"Line {number}: LeetCode runs this __main__ block. Remove it to submit."


def on_markers(text: str) -> Iterator[str]:
    """Not a note in the JSON: a file with markers is still clean."""
    if markers := source.marker_lines(text):
        yield "Only the part between the markers on lines {} and {} is judged.".format(*markers)


def on_prints(printed_bytes: int, cases: int) -> Iterator[str]:
    if printed_bytes >= max(HEAVY_BYTES, HEAVY_BYTES_A_CASE * cases):
        megabytes = printed_bytes / 1e6
        yield f"Printing {megabytes:,.1f} MB risks Output Limit Exceeded. Remove the prints."
