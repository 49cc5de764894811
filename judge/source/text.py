"""Which parts of a solution file count. This works on files that Python cannot parse, too."""

import re
from functools import lru_cache

from judge.files import Submission, UsageError
from judge.source import markers

COMMENT_OR_STRING = r"""(?sx)
      \#[^\n]*                                  # A comment.
    | (?P<triple>'{3}|"{3}) (?:\\.|[^\\])*?   (?P=triple)
    | (?P<single>['"])      (?:\\.|[^\\\n])*? (?P=single)
    | \\[\\'"]  # An escape in an unclosed string. Its quote must not start another search.
"""


def refuse_python_2(submission: Submission) -> None:
    """An editor's header picks the language, and to LeetCode `python` means Python 2."""
    text = submission.source
    if "lang=python" not in text:
        return
    lines = zip(text.split("\n"), masked(text, comment="#").split("\n"), strict=True)
    for number, (line, code) in enumerate(lines, 1):
        if code.strip() == "#" and re.match(r"[\s#]*@lc\s.*\blang=python\b", line):
            raise UsageError(
                f"{submission.name}, line {number}: not judged: lang=python submits it as "
                "Python 2, which this judge cannot run. Write lang=python3."
            )


def marking(source: str) -> markers.Marking | None:
    """The markers that an editor's plug-in left in the file, if it has any."""
    if not any(word in source.lower() for word in ("@lc", "@leet", "region")):
        return None
    return markers.find(source.split("\n"), masked(source, comment="#").split("\n"))


def submitted(source: str) -> str:
    """What LeetCode would get, with every line at its number in the file."""
    found = marking(source)
    if not (found and found.regions):
        return source
    lines = source.split("\n")
    kept = [""] * found.regions[-1][1]
    for start, end in found.regions:
        kept[start : end - 1] = lines[start : end - 1]
    return "\n".join(kept)


def code_on_line(source: str, number: int) -> str:
    """What is submitted of that line, with no comment and with its strings emptied."""
    lines = masked(submitted(source)).split("\n")
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""


@lru_cache(maxsize=8)  # One report asks for it many times.
def masked(source: str, comment: str = "") -> str:
    """The same lines with comments gone and strings emptied, so that only code can match."""

    def emptied(match: re.Match[str]) -> str:
        if match["triple"] or match["single"]:
            return '"' + "\n" * match[0].count("\n") + '"'
        return comment if match[0].startswith("#") else match[0]

    return re.sub(COMMENT_OR_STRING, emptied, source)
