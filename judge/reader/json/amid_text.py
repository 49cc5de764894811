"""The refusal of JSON that has other text above or below it. A # before that text would not do."""

import re
from collections.abc import Callable

from judge.reader import headers, prose, steps
from judge.reader.fields import CaseError, quoted
from judge.reader.lines import Line, numbered_lines

FIRST_LINE_OF_JSON = re.compile(r'(?m)^[ \t]*[\[{](?=\s*["\d\[{-])(?!\d+\. )')  # No [688. Knight]
MAX_LINES_AROUND = 1_000  # More would be slow to search for cases, and too much to ask to delete.


def refusal(error: CaseError, text: str, origin: str, is_read: Callable[[str], bool]) -> CaseError:
    """Any other text keeps the error that it has."""
    first = FIRST_LINE_OF_JSON.search(text)
    if not first:
        return error
    start = first.start()
    end = max(text.rfind("]"), text.rfind("}"), start) + 1
    around = text[:start] + "\n" * text.count("\n", start, end) + text[end:]
    lines = _lines_to_delete(around, origin)
    if lines and is_read(text[start:end]):
        gives_an_order = any(headers.may_give_another_order(line.text) for line in lines)
        step = steps.WRITE_A_CASE if gives_an_order else steps.LEAVE_ONLY_JSON
        return CaseError(lines[0].place, f"{quoted(lines[0].text)} is not part of the JSON", step)
    if error.step and text[:start].strip():
        error.step = steps.WRITE_A_CASE
    return error


def _lines_to_delete(text: str, origin: str) -> list[Line]:
    """Those that are not blank. There are none if a case may be among them."""
    lines = []
    for number, line in numbered_lines(text):
        if line.strip():
            lines.append(Line(f"{origin}, line {number}", "", False, line.strip()))
            if steps.is_like_a_row(line) or len(lines) > MAX_LINES_AROUND:
                return []
    return [] if any(prose.doubts_in(lines)) else lines
