"""A comment is never read, but one such as "# n x y k" shows that the file may be misread."""

import re

from judge.reader import prose, table_form
from judge.reader.fields import INPUT_NAME, Doubt, quoted

NAMES_IN_A_COMMENT = rf"(?im)^[ \t]*#.*?\b((?:(?:{INPUT_NAME})\b[ \t,;|]{{0,20}}){{4}})"


def on_another_order(text: str, origin: str, form: object) -> list[Doubt]:
    """For the first such comment, unless the form is a table, whose header gives the order."""
    for names in re.finditer(NAMES_IN_A_COMMENT, text):
        if form is not table_form.parse and prose.is_reordered_header(names[1]):
            line = text.count("\n", 0, names.start()) + 1
            cause = "is another order, but bare numbers are read as n, k, row, column"
            return [Doubt(f"{origin}, line {line}", f"{quoted(names[1].strip())} {cause}")]
    return []
