"""Headings in words other than the kit's. They are too loose to read a file by, but not to ask."""

import re
from collections.abc import Iterator

from judge.reader.comments import words_in

DELIMITER = r"[,;|\t]| [-/] |(?<=[>\]]) (?=[<\[])"  # Or the gap in "<board size> <row>".
CLAUSE_WORDS = 6  # "number of moves" is a heading, and "a knight starts at the cell" is not.
HINTS = {
    "n": r"n|.*size|board.*|dim.*|width|side",
    "k": r"k|.*(moves?|steps?|jumps?|turns?)",
    "row": r"s?[rxi]0?|.*row|start.?[rx]|rank",
    "column": r"s?[cyj]0?|.*col(umn)?|start.?[cy]|file",
}
# No order can be given without a word for the row or the column.
WORD_FOR_A_SQUARE = rf"(?<![^\W_])(?:{HINTS['row']}|{HINTS['column']})(?![^\W_])".replace(
    ".*", r"[^\W_]*"
)
# The words of a sentence about the cases, such as "row col out of range". Few headings start so.
SENTENCE_WORD = re.compile(
    r"""(?x) (?:
      an? | the | this | these | all | any | both | each | every | only | same | other | also
    | is | are | was | were | be | has | have | can | may | must | not? | too | here | now | again
    | at | by | for | from | in | of | off | on | to | with | out | outside | inside | near | past
    | or | but | if | when | then | above | below | first | last | next | more | new | old | \d+
    | good | bad | wrong | (in)?valid | (il)?legal | negative | zero | equal | odd | even | random
    | big | large | small | max | min | edge | corner | cent(re|er) | middle | start
    | (case|test|check|value|pair|bound|range|limit|coord|coordinate|position|swap|use|note)s?
    | (input|example|sample|square|offset|mean|look|stay|differ|matter|come|follow|lie)s?
    | see | try | vary | order | index | indices | boundary | extreme
    | (?!remaining) \w{2,}(ed|ing|ly)
    ) \b"""
)


def name_a_square(text: str) -> bool:
    """A quick first test, for much text. It holds for the kit's own names too."""
    return bool(re.search(WORD_FOR_A_SQUARE, text.lower()))


def give_another_order(remark: str, order: tuple[str, ...]) -> bool:
    """Whether it is a list of about four headings, and those that we can guess are out of order."""
    listed = remark.strip("# .:")
    if listed.count(":") == 1:  # It ends a lead-in. Several are glosses, as in "n: size, x: row".
        listed = listed.partition(":")[2]
    # A heading is one word, or else several that stand together, as in "board size" or "start_x".
    has_delimiters = bool(re.search(DELIMITER, listed))
    if has_delimiters:
        parts = re.split(f"(?:{DELIMITER})(?: *and )?| and ", listed)
    else:
        parts = list(filter(words_in, listed.split()))
    phrases = [" ".join(words_in(part)) for part in parts]
    if _are_out_of_order(phrases, order, has_delimiters=has_delimiters):
        return True
    return _are_out_of_order(words_in(listed), order, has_delimiters=False)


def _are_out_of_order(items: list[str], order: tuple[str, ...], *, has_delimiters: bool) -> bool:
    if len(items) not in (4, 5) or _is_a_formula(items) or _is_a_sentence(items):
        return False
    guessed = dict(_guesses(items))
    if not _are_headings(items, guessed, has_delimiters=has_delimiters):
        return False
    # With five items, a heading for row numbers may push all four along.
    shifts = {position - order.index(name) for name, position in guessed.items()}
    return len(shifts) > 1 or not shifts <= {0, len(items) - 4}


def _is_a_formula(items: list[str]) -> bool:
    """No table has a sign for a heading, as in "x, y < n", or n twice, as in "n x n"."""
    has_a_sign = any(re.fullmatch(r"\W+", item) for item in items)
    return has_a_sign or items.count("n") > 1


def _is_a_sentence(items: list[str]) -> bool:
    """Its clauses may end in "row", "column" and "moves", just as headings do."""
    return sum(len(item.split()) >= CLAUSE_WORDS for item in items) >= 2


def _are_headings(items: list[str], guessed: dict[str, int], *, has_delimiters: bool) -> bool:
    # Five bare words may be a sentence, as in "k moves from row col", so they need one name more.
    if len(guessed) >= (3 if len(items) == 4 or has_delimiters else 4):
        return True
    unknown = (item for position, item in enumerate(items) if position not in guessed.values())
    if any(map(SENTENCE_WORD.match, unknown)):
        return False
    # A square alone is enough, since the other two may be in any language: "taille x y coups".
    is_a_square = "row" in guessed and guessed.get("column") == guessed["row"] + 1
    return len(guessed) == 3 or is_a_square


def _guesses(items: list[str]) -> Iterator[tuple[str, int]]:
    for position, item in enumerate(items):
        for name, pattern in HINTS.items():
            if re.fullmatch(pattern, item):
                yield name, position
                break
