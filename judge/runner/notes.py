"""What may fail on LeetCode, though we cannot know. Each note is one short line, with its cure."""

from collections.abc import Iterator

from judge import source
from judge.problem import Rounding

# LeetCode's threshold is unknown. A line or two for each case is safe, however many cases run.
HEAVY_BYTES = 500_000
HEAVY_BYTES_A_CASE = 1_000
MAX_LISTED = 4
SLOWED_BY_PRINTS = "It was printing heavily, which takes time too."


def on_odd_markers(text: str) -> Iterator[str]:
    found = source.marking(text)
    if found and (found.starts or found.ends) and not found.is_one_pair:
        lines = _lines(sorted(found.starts + found.ends))
        yield f"{lines}: not one pair of markers. Keep one start, then one end."
    if found and found.in_strings:
        yield f"{_lines(found.in_strings)}: a plug-in takes this string for a marker. Reword it."
    if found and found.lookalikes:
        yield f"{_lines(found.lookalikes)}: not exactly JetBrains' marker, so it cuts nothing."


def _lines(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:MAX_LISTED])) + ("..." if numbers[MAX_LISTED:] else "")
    return f"Lines {listed}" if len(numbers) > 1 else f"Line {listed}"


def on_percents(rounding: Rounding | None) -> str:
    how = f"percents {rounding}" if rounding else "either rounding fits so far"
    return f"solve() is not LeetCode's form: {how}."


def on_prints(printed_bytes: int, cases: int) -> Iterator[str]:
    if printed_bytes >= max(HEAVY_BYTES, HEAVY_BYTES_A_CASE * cases):
        megabytes = printed_bytes / 1e6
        yield f"Printing {megabytes:,.1f} MB risks Output Limit Exceeded. Remove the prints."
