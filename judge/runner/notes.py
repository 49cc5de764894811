"""What may fail on LeetCode, though we cannot know. Each note is short, and has its cure."""

from collections.abc import Iterable, Iterator

from judge import source
from judge.problem import Rounding

# LeetCode's threshold is unknown. A line or two for each case is safe, however many cases run.
HEAVY_BYTES = 500_000
HEAVY_BYTES_A_CASE = 1_000
MAX_LISTED = 4
ON_LEETCODE = ("numpy", "sortedcontainers")  # The only packages that it is known to have.
HINTED_PARTS = ("annotation", "returns")  # Where a syntax tree keeps its type hints.
SLOWED_BY_PRINTS = "It was printing heavily, which takes time too."


def on_odd_markers(text: str) -> Iterator[str]:
    found = source.marking(text)
    if found and (found.starts or found.ends) and not found.is_one_pair:
        lines = _lines(sorted(found.starts + found.ends))
        step = "Keep one start, then one end."
        if len(found.starts) == 1 and not found.ends:
            step = f"Add the end marker: {found.end_comment}"
        yield f"{lines}: not one pair of markers. {step}"
    if found and found.in_strings:
        yield f"{_lines(found.in_strings)}: a plug-in takes this string for a marker. Reword it."
    if found and found.lookalikes:
        yield f"{_lines(found.lookalikes)}: not exactly JetBrains' marker, so it cuts nothing."


def _lines(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:MAX_LISTED])) + ("..." if numbers[MAX_LISTED:] else "")
    return f"Lines {listed}" if len(numbers) > 1 else f"Line {listed}"


def on_the_language(text: str) -> Iterator[str]:
    """With type hints, or an editor's header for Python3, that language is chosen already."""
    if "lang=python3" in text or "object" not in text:
        return
    import ast  # Slow to import, and few files get this far.

    from judge.source.tree import nodes_of, solution_classes

    nodes = nodes_of(text)
    judged = max(solution_classes(nodes), key=lambda each: each.lineno, default=None)
    has_hints = any(getattr(node, part, None) for node in nodes for part in HINTED_PARTS)
    if judged and list(map(ast.unparse, judged.bases)) == ["object"] and not has_hints:
        yield (
            "The line `class Solution(object)` comes from the Python 2 starter. "
            "Choose Python3 in LeetCode's language menu."
        )


def on_packages(packages: Iterable[str]) -> Iterator[str]:
    for package in dict.fromkeys(packages):
        if package not in ON_LEETCODE:
            yield f"LeetCode may not have {package}. Submit no code that imports it."


def on_percents(rounding: Rounding | None) -> str:
    how = f"percents {rounding}" if rounding else "either rounding fits so far"
    return f"solve() is not LeetCode's form: {how}."


def on_prints(printed_bytes: int, cases: int) -> Iterator[str]:
    if printed_bytes >= max(HEAVY_BYTES, HEAVY_BYTES_A_CASE * cases):
        megabytes = printed_bytes / 1e6
        yield f"Printing {megabytes:,.1f} MB risks Output Limit Exceeded. Remove the prints."
