"""The comments between which an editor's plug-in submits a file, found as each plug-in does."""

import re
from collections.abc import Callable
from typing import NamedTuple

Region = tuple[int, int]  # The line numbers of two markers. What lies between them is submitted.
VS_CODE_START = "@lc code=start"
VS_CODE_END = "@lc code=end"
JETBRAINS_BEGIN = "# leetcode submit region begin(Prohibit modification and deletion)"
JETBRAINS_END = "# leetcode submit region end(Prohibit modification and deletion)"
LIKE_JETBRAINS = r"(?i)submit\s*region\s*(begin|end)"


class Marking(NamedTuple):
    starts: list[int]
    ends: list[int]
    regions: list[Region]  # If there are none, the whole file is judged.
    in_strings: list[int]  # Lines where a string looks like a marker. They cut nothing here.
    lookalikes: list[int]  # Comments that resemble a marker, but that its plug-in would pass over.
    # The plug-in's two markers, as they are written. With none in the file, they are VS Code's.
    start_comment: str = f"# {VS_CODE_START}"
    end_comment: str = f"# {VS_CODE_END}"

    @property
    def is_one_pair(self) -> bool:
        return len(self.starts) == len(self.ends) == 1 and self.starts < self.ends


UNMARKED = Marking([], [], [], [], [])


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
    """The first start to the first end and so on, provided that there are as many of each."""
    return list(zip(starts, ends, strict=True)) if len(starts) == len(ends) else []


# For each plug-in: its two markers, and what it submits.
PLUG_INS: list[tuple[str, str, Callable[[list[int], list[int], int], list[Region]]]] = [
    (VS_CODE_START, VS_CODE_END, _vs_code),
    ("@lc code=begin", "@lc code=end", _leetgo),
    ("@leet start", "@leet end", _nvim),
    (JETBRAINS_BEGIN, JETBRAINS_END, _jetbrains),
]
MARKERS = {marker for opening, closing, _ in PLUG_INS for marker in (opening, closing)}


def find(lines: list[str], masked_lines: list[str]) -> Marking | None:
    """The markers of the first plug-in that would cut the file, or else any that are there."""

    def numbers_with(marker: str) -> list[int]:
        return [number for number, line in enumerate(lines, 1) if _has(line, marker)]

    def in_comments(numbers: list[int]) -> list[int]:
        return [number for number in numbers if "#" in masked_lines[number - 1]]

    places = {marker: numbers_with(marker) for marker in MARKERS}
    resembling = {number for number, line in enumerate(lines, 1) if re.search(LIKE_JETBRAINS, line)}
    exact = {*places[JETBRAINS_BEGIN], *places[JETBRAINS_END]}
    lookalikes = in_comments(sorted(resembling - exact))
    found = []
    for opening, closing, regions_of in PLUG_INS:
        starts = in_comments(places[opening])
        ends = in_comments(places[closing])
        regions = regions_of(starts, ends, len(lines)) if starts else []
        if all_places := {*places[opening], *places[closing]}:
            in_strings = sorted(all_places - {*starts, *ends})
            comments = (f"# {marker.removeprefix('# ')}" for marker in (opening, closing))
            found.append(Marking(starts, ends, regions, in_strings, lookalikes, *comments))
    no_markers = UNMARKED._replace(lookalikes=lookalikes) if lookalikes else None
    return max(found, key=lambda marking: bool(marking.regions), default=no_markers)


def _has(line: str, marker: str) -> bool:
    if marker in (JETBRAINS_BEGIN, JETBRAINS_END):  # The whole line, white space aside.
        return "#" in line and "".join(line.split()) == marker.replace(" ", "")
    return marker in line
