"""Which parts of a solution file count. This works on files that Python cannot parse, too."""

import re

# The comments between which each editor plug-in submits: VS Code and leetgo, nvim, JetBrains.
MARKERS = (
    (r"@lc code=(start|begin)", r"@lc code=end"),
    (r"@leet start", r"@leet end"),
    (r"leetcode submit region begin(\(.*\))?", r"leetcode submit region end(\(.*\))?"),
)
COMMENT_OR_STRING = r"""(?s)#[^\n]*|('{3}|"{3})(?:\\.|[^\\])*?\1|(['"])(?:\\.|[^\\\n])*?\2"""


def comment_lines(source: str) -> dict[int, str]:
    """What each line that is only a comment says, by its number."""
    lines = zip(source.split("\n"), masked(source, comment="#").split("\n"), strict=True)
    return {
        number: " ".join(line.strip().lstrip("#").split())
        for number, (line, code) in enumerate(lines, 1)
        if code.strip() == "#"
    }


def marker_lines(source: str) -> tuple[int, int] | None:
    """The line numbers of a plug-in's first pair of markers."""
    if not any(word in source for word in ("@lc", "@leet", "submit region")):
        return None
    comments = comment_lines(source)
    for opening, closing in MARKERS:
        start = None
        for number, comment in comments.items():
            if start and re.fullmatch(closing, comment):
                return start, number
            if not start and re.fullmatch(opening, comment):
                start = number
    return None


def submitted(source: str) -> str:
    """What LeetCode would get, with every line at its number in the file."""
    if not (markers := marker_lines(source)):
        return source
    start, end = markers
    return "\n" * start + "\n".join(source.split("\n")[start : end - 1]) + "\n"


def masked(source: str, comment: str = "") -> str:
    """The same lines with comments gone and strings emptied, so that only code can match."""

    def emptied(match: re.Match[str]) -> str:
        return comment if match[0][0] == "#" else '"' + "\n" * match[0].count("\n") + '"'

    return re.sub(COMMENT_OR_STRING, emptied, source)
