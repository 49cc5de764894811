"""The comments between which an editor's plug-in submits a file, found as each plug-in does."""

import re
from typing import NamedTuple

Region = tuple[int, int]  # The line numbers of two markers. What lies between them is submitted.
LEETGO_BEGIN = "@lc code=begin"
NVIM_START = "@leet start"
JETBRAINS_BEGIN = "# leetcode submit region begin(Prohibit modification and deletion)"
JETBRAINS_END = "# leetcode submit region end(Prohibit modification and deletion)"
PAIRS = {
    "@lc code=start": "@lc code=end",
    LEETGO_BEGIN: "@lc code=end",
    NVIM_START: "@leet end",
    JETBRAINS_BEGIN: JETBRAINS_END,
}
LIKE_JETBRAINS = r"(?i)submit\s*region\s*(begin|end)"


class Marking(NamedTuple):
    starts: list[int]
    ends: list[int]
    regions: list[Region]  # If there are none, the whole file is judged.
    in_strings: list[int]  # Lines where a string looks like a marker. They cut nothing here.
    lookalikes: list[int]  # Comments that resemble a marker, but that its plug-in would pass over.

    @property
    def is_one_pair(self) -> bool:
        return len(self.starts) == len(self.ends) == 1 and self.starts < self.ends


def _regions(opening: str, starts: list[int], ends: list[int], line_count: int) -> list[Region]:
    """What the plug-in with that opening marker submits."""
    if opening == JETBRAINS_BEGIN:  # The first start to the first end, and so on.
        return list(zip(starts, ends, strict=True)) if len(starts) == len(ends) else []
    if opening == LEETGO_BEGIN:  # The first start to the next end, or else to the end of the file.
        return [(starts[0], min((end for end in ends if end > starts[0]), default=line_count + 1))]
    which = -1 if opening == NVIM_START else 0  # The last of each, or for VS Code the first.
    return [(starts[which], ends[which])] if ends and starts[which] < ends[which] else []


def find(lines: list[str], masked_lines: list[str]) -> Marking | None:
    """The markers of the first plug-in that would cut the file, or else any that are there."""

    def numbers_with(marker: str) -> list[int]:
        return [number for number, line in enumerate(lines, 1) if _has(line, marker)]

    def in_comments(numbers: list[int]) -> list[int]:
        return [number for number in numbers if "#" in masked_lines[number - 1]]

    resembling = [number for number, line in enumerate(lines, 1) if re.search(LIKE_JETBRAINS, line)]
    exact = numbers_with(JETBRAINS_BEGIN) + numbers_with(JETBRAINS_END)
    lookalikes = in_comments(sorted({*resembling} - {*exact}))
    found = []
    for opening, closing in PAIRS.items():
        all_starts, all_ends = numbers_with(opening), numbers_with(closing)
        starts, ends = in_comments(all_starts), in_comments(all_ends)
        regions = _regions(opening, starts, ends, len(lines)) if starts else []
        if all_starts or all_ends:
            in_strings = sorted({*all_starts, *all_ends} - {*starts, *ends})
            found.append(Marking(starts, ends, regions, in_strings, lookalikes))
    no_markers = Marking([], [], [], [], lookalikes) if lookalikes else None
    return max(found, key=lambda marking: bool(marking.regions), default=no_markers)


def _has(line: str, marker: str) -> bool:
    if marker in (JETBRAINS_BEGIN, JETBRAINS_END):  # The whole line, white space aside.
        return "#" in line and "".join(line.split()) == marker.replace(" ", "")
    return marker in line
