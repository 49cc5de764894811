"""The lines of a file that class Solution does not need, such as a demo or a self-test.

LeetCode runs them all the same, so they count for the verdict. But no slip is mended there.
"""

import builtins
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from judge.source.needs import CLASS_NAME, Statement, TopLevel
from judge.source.text import marking

MAX_CUTS = 4  # Set-up code below a class is short, and comes before the demo.

Span = tuple[int, int]  # A first line and a last.


class Spare(NamedTuple):
    spans: tuple[Span, ...]
    first_needed_line: int
    last_needed_line: int

    def __str__(self) -> str:
        return _in_words(self.spans)

    def from_the_bottom_up(self) -> str:
        """To delete them in this order shifts no line that is still to go."""
        return _in_words(self.spans[::-1])

    @property
    def is_one_line(self) -> bool:
        return self.spans[0][0] == self.spans[-1][1]

    def holds(self, line: int) -> bool:
        return any(first <= line <= last for first, last in self.spans)

    @property
    def at_the_end(self) -> "Spare":
        """Only the part below all that is needed."""
        spans = tuple(span for span in self.spans if span[0] > self.last_needed_line)
        return self._replace(spans=spans)

    def taken_out_of(self, source: str) -> str:
        """They are left blank, so that every line keeps its number."""
        lines = source.split("\n")
        for first, last in self.spans:
            lines[first - 1 : last] = [""] * (last - first + 1)
        return "\n".join(lines)


def _in_words(spans: tuple[Span, ...]) -> str:
    """As in: lines 3, 7 to 9 and 12"""
    *earlier, final = (f"{a} to {b}" if a < b else str(a) for a, b in spans)
    if earlier:
        return f"lines {', '.join(earlier)} and {final}"
    return f"line {final}" if final.isdigit() else f"lines {final}"


def choices(source: str, *failing_lines: int) -> Iterator[Spare]:
    """What may be spare, the least first. The first may have no lines at all.

    The text cannot tell a demo's `sum = 0` from a constant that stands below the class, or say
    what a failed import would have provided. The later choices take such code out, to be tried.
    """
    top = TopLevel(source)
    if not (classes := [each for each in top.definers[CLASS_NAME] if each.is_a_definition]):
        return
    needed = top.needed()
    yield _all_but(needed, top, source)

    failed = [
        each for each in needed if each.is_an_import and each.lines.intersection(failing_lines)
    ]
    if failed:
        yield _all_but(top.needed(disowned=failed), top, source)
    below = [each for each in top.statements if each.first_line > classes[-1].first_line]
    doubtful = [each for each in below if each in needed and _may_take_over_a_name(each)]
    for cut in range(min(len(doubtful), MAX_CUTS)):
        yield _all_but(top.needed(disowned={*failed, *doubtful[cut:]}), top, source)


def _may_take_over_a_name(statement: Statement) -> bool:
    """A function is the class's helper, unless it has the name of a builtin."""
    return not statement.is_a_definition or not statement.defines.isdisjoint(vars(builtins))


def _all_but(needed: set[Statement], top: TopLevel, source: str) -> Spare:
    """A span takes in the comments between its statements, but never an editor's marker."""
    kept = {line for each in needed for line in each.lines}
    spare = {line for each in top.statements for line in each.lines} - kept
    markers = {*found.starts, *found.ends} if (found := marking(source)) else set()
    in_order = sorted(kept | spare | markers)
    runs = [list(run) for is_spare, run in groupby(in_order, spare.__contains__) if is_spare]
    return Spare(tuple((run[0], run[-1]) for run in runs), min(kept), max(kept))
