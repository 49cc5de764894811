"""Prose is skipped. What looks like a case in it becomes a doubt, for the user to settle."""

import re
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import islice, pairwise

from judge.problem import Input
from judge.reader.fields import (
    INPUT_NAME,
    Doubt,
    Values,
    field_named,
    quoted,
)
from judge.reader.lines import Line

WHOLE = r"-?\d+(?:\.0+)?(?!\.?\d)"
NUMBER = r"-?\d+(?:\.\d+)?(?:[eE]-?\d+)?"
GAP = r"(?:[\s,;|\"'*`]|\\n|</?\w+>){1,20}"  # Spaces, punctuation, a written \n or a tag.
# re uses memory for each repeat of a group, so the repeats are bounded. The second line matches
# the rest of a longer run without a repeated group.
NUMBER_RUN = rf"""(?mx)
      (?<![\w.]) (?P<start> {WHOLE} (?:{GAP}{WHOLE}){{3}} (?:{GAP}{NUMBER}){{0,60}} )  # 8, 1, 0, 0
      (?:[-\d\s,;|]*\d)?
    | ^\(? {WHOLE} (?:[ ,]+{WHOLE}){{2}} \)?$                       # 8 1 0, on a line of its own
"""
PAIR = rf"\b({INPUT_NAME})[\"']?\s{{0,9}}(?:[:=]|is|)\s{{0,9}}[\"']?(-?\d+)(?:\.0+)?"  # "n": 8
PAIR_RUN = rf"(?i){PAIR}(?:(?:\W|and|with|int|\\n){{0,40}}?{PAIR}){{2,9}}"  # n is 8, k is 1 and r 0
JSON_KEY = r'(?<=")n"\s*:\s*"?-?\d'  # Its object may have other keys between the numbers.
HEADER = rf"^[ |\"]*(?:\b(?:{INPUT_NAME})\b[ \t,;|\"]*){{4}}\w*[ |\"]*$"  # k, n, row, col
REMARK_AFTER_A_VALUE = r"(?m)(?<=\d)[,;]? *(?:#|//|/\*|--|<-|\().*"  # The end of: k = 1  # moves
BLOCK_LINES = 1_000  # Searched at a time.
OVERLAP_LINES = 8  # Searched again, so that the end of a block cannot hide a case.

Suspect = tuple[re.Match[str], tuple[Values, ...]]  # With the inputs that it seems to state.


def doubts_in(lines: Iterable[Line]) -> Iterator[Doubt]:
    remaining = iter(lines)
    block: list[Line] = []
    while more := list(islice(remaining, BLOCK_LINES)):
        block = block[-OVERLAP_LINES:] + more
        text = "\n".join(line.text for line in block)
        # A table's cell is one Line, however many lines it has.
        places = [line.place for line in block for _ in line.text.split("\n")]
        explanation_ends = len(block[0].text) if block[0].label == "explanation" else 0
        for version in dict.fromkeys([text, re.sub(REMARK_AFTER_A_VALUE, "", text)]):
            index = position = 0
            for match, inputs in _suspects(version, explanation_ends):
                index += version.count("\n", position, match.start())
                position = match.start()
                cause = f"{quoted(match[0])} may be a case, but was not read"
                yield Doubt(places[index], cause, inputs)


def is_reordered_header(line: str) -> bool:
    """The rows below such a header would be read in the wrong order."""
    if not re.fullmatch(HEADER, line, re.IGNORECASE):
        return False
    names = tuple(map(field_named, re.findall(r"\w+", line)[:4]))
    return names != Input._fields and set(names) == set(Input._fields)


def _suspects(text: str, explanation_ends: int) -> Iterator[Suspect]:
    """In order, and none that lies inside another."""
    kinds = _number_runs(text, explanation_ends), _named_runs(text), _signs_of_other_forms(text)
    end = 0
    for match, inputs in merge(*kinds, key=lambda suspect: suspect[0].start()):
        if match.end() > end:
            end = match.end()
            yield match, inputs


def _number_runs(text: str, explanation_ends: int) -> Iterator[Suspect]:
    """Before `explanation_ends` the text is a sentence, where only a valid input is suspect."""
    for match in re.finditer(NUMBER_RUN, text):
        numbers = [float(each) for each in re.findall(NUMBER, match["start"] or match[0])]
        n, k, *square = numbers[:4]
        are_moves = set(numbers) <= {-2, -1, 1, 2} and min(numbers) < 0
        is_counting = n in (0, 1) and all(b == a + 1 for a, b in pairwise(numbers))
        is_valid = k >= 0 and all(0 <= index < n for index in square)
        if not (are_moves or is_counting or (match.end() <= explanation_ends and not is_valid)):
            values = numbers[:4] if len(numbers) == 5 else numbers  # A fifth is the answer.
            yield match, tuple(tuple(values[at : at + 4]) for at in range(0, len(values), 4))


def _named_runs(text: str) -> Iterator[Suspect]:
    for match in re.finditer(PAIR_RUN, text):
        found = re.findall(PAIR, match[0], re.IGNORECASE)
        pairs = {(field_named(name), float(value)) for name, value in found}
        values = dict(pairs)
        if "n" in values and len(values) > 2:
            is_one_case = len(values) == len(pairs)
            yield match, (tuple(map(values.get, Input._fields)),) if is_one_case else ()


def _signs_of_other_forms(text: str) -> Iterator[Suspect]:
    for match in re.finditer(f"{JSON_KEY}|{HEADER}", text, re.IGNORECASE | re.MULTILINE):
        if not re.fullmatch(HEADER, match[0], re.IGNORECASE) or is_reordered_header(match[0]):
            yield match, ()
