"""The comments between which an editor's plug-in submits a file, found as each plug-in does."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

Region = tuple[int, int]  # The line numbers of two markers. What lies between them is submitted.


class Marking(NamedTuple):
    starts: list[int]
    ends: list[int]
    regions: list[Region]  # If there are none, the whole file is judged.
    in_strings: list[int]  # Lines where a string looks like a marker. They cut nothing here.

    @property
    def is_one_pair(self) -> bool:
        return len(self.starts) == len(self.ends) == len(self.regions) == 1


def _vs_code(starts: list[int], ends: list[int], line_count: int) -> list[Region]:
    """The first of each."""
    return [(starts[0], ends[0])] if ends and starts[0] < ends[0] else []


def _leetgo(starts: list[int], ends: list[int], line_count: int) -> list[Region]:
    """From the first start to the next end, or else to the end of the file."""
    later_ends = [end for end in ends if end > starts[0]]
    return [(starts[0], min(later_ends, default=line_count + 1))]


def _nvim(starts: list[int], ends: list[int], line_count: int) -> list[Region]:
    """The last of each."""
    return [(starts[-1], ends[-1])] if ends and starts[-1] < ends[-1] else []


def _jetbrains(starts: list[int], ends: list[int], line_count: int) -> list[Region]:
    """Every region that is closed."""
    opening, closing = set(starts), set(ends)
    neighbours = pairwise(sorted(opening | closing))
    return [(start, end) for start, end in neighbours if start in opening and end in closing]


PLUG_INS: list[tuple[str, str, Callable[[list[int], list[int], int], list[Region]]]] = [
    ("@lc code=start", "@lc code=end", _vs_code),
    ("@lc code=begin", "@lc code=end", _leetgo),
    ("@leet start", "@leet end", _nvim),
    ("leetcode submit region begin", "leetcode submit region end", _jetbrains),
]


def find(lines: list[str], masked_lines: list[str]) -> Marking | None:
    """The markers of the first plug-in that would cut the file, or else any that are there."""

    def numbers_with(marker: str) -> list[int]:
        return [number for number, line in enumerate(lines, 1) if marker in line]

    def in_comments(numbers: list[int]) -> list[int]:
        return [number for number in numbers if "#" in masked_lines[number - 1]]

    found = []
    for opening, closing, regions_of in PLUG_INS:
        all_starts, all_ends = numbers_with(opening), numbers_with(closing)
        starts, ends = in_comments(all_starts), in_comments(all_ends)
        regions = regions_of(starts, ends, len(lines)) if starts else []
        if all_starts or all_ends:
            in_strings = sorted({*all_starts, *all_ends} - {*starts, *ends})
            found.append(Marking(starts, ends, regions, in_strings))
    return max(found, key=lambda marking: bool(marking.regions), default=None)
