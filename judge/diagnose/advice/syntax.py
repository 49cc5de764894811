"""Advice for a file that does not compile. A rewrite is offered only if Python accepts it."""

import keyword
import re
import unicodedata
import warnings
from collections.abc import Iterator
from difflib import SequenceMatcher

from judge.source import masked

# Porting is the only safe cure: with xrange merely defined, / still means something else.
PYTHON_2 = "This is Python 2. Port it to Python 3: use {}, and // where / divided integers."
PROSE = "If that line is a remark, not Python, start it with # to make it a comment."

OTHER_LANGUAGE = (
    r"(?m)^[ \t]*((public )?(class|impl|object) Solution\s*\{|(func|function) knight\w*\("
    r"|var knight\w* = function|(public )?double knight\w*\()"
)
PYTHON_METHOD = r"(?m)^[ \t]*def \w+\(.*:[ \t]*$"
PYTHON_2_SYNTAX = (
    r"(^|:)\s*print\s+(?!(and|or|if|in|is)\b)[\w\"]|\w\s*<>\s*\w|^(?!.*;).*\b\d+L\b|\braise \w+,"
    r"|\bexcept [\w.]+, *[a-z_]+:|\blambda \(\w+,|\bur\""
)
REWRITES = (
    (
        r"(?<=[\w\])])(\+|-)\1(?=\s*(;|#|$))",
        r" \1= 1",
        "Python has no ++ or --. Write += 1 or -= 1.",
    ),
    (r"&&|\|\|", " and ", "Python has no && or ||. Write `and` or `or`."),
    (r"\belse +if\b", "elif", "Did you mean `elif`, not `else if`?"),
    (r"^(\s*)//", r"\1#", "A comment starts with # in Python."),
)
LOOKALIKES = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2013: "-", 0x2212: "-"}
MAX_WORDS = 20


def advice(cause: str, number: int, source: str) -> str:
    code = masked(source)
    lines = source.split("\n")
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    if "\0" in source or ("\ufffd" in line and "U+FFFD" in cause):
        return "Save the file as plain text, in UTF-8."
    if re.search(OTHER_LANGUAGE, code) and not re.search(PYTHON_METHOD, code):
        return "This is another language. The judge takes Python 3 only."
    if line.lstrip().startswith(("```", "~~~")):
        return "Take out the Markdown fences, and keep the code between them."
    if line.lstrip().startswith(">>>"):
        return "Take the >>> prompts off the start of the lines."
    if "from __future__ imports" in cause:
        return "Delete that import. LeetCode puts its own code above yours, so it cannot be first."
    if "non-printable character" in cause:
        return "Copying left an invisible character on that line. Retype its spaces."
    if "expected an indented block" in cause:
        return "Indent the lines that belong under the colon, or write the missing body."
    if cause.startswith("TabError"):
        return "Indent with spaces only."
    if not line or cause.startswith("IndentationError"):
        return ""
    if re.search(PYTHON_2_SYNTAX, code.split("\n")[number - 1]):
        return PYTHON_2.format("print(...) and Python 3's other syntax")
    return first_that_compiles(_rewrites(line), number, source)


def first_that_compiles(rewrites: Iterator[tuple[str, str]], number: int, source: str) -> str:
    """The advice for the first new line with which Python gets past that place."""
    lines = source.split("\n")
    for line, cure in rewrites:
        if line == lines[number - 1]:
            continue
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                compile("\n".join([*lines[: number - 1], line, *lines[number:]]), "", "exec")
        except SyntaxError as error:
            if (error.lineno or 0) <= number:
                continue
        except (ValueError, RecursionError, MemoryError):
            continue
        return cure
    return ""


def respellings(line: str, word: str, start: int) -> Iterator[tuple[str, str]]:
    """The line with a word changed to each keyword that it may be a slip for, nearest first."""
    # Few keywords can open a block, so there a looser likeness is still evidence.
    least = 0.6 if line.rstrip().endswith(":") else 0.8
    likeness = {each: SequenceMatcher(None, word, each).ratio() for each in keyword.kwlist}
    for each in sorted(likeness, key=likeness.__getitem__, reverse=True):
        same_letters = sorted(word.lower()) == sorted(each)
        if same_letters or (likeness[each] >= least and each != "not"):
            new_line = line[:start] + each + line[start + len(word) :]
            yield new_line, f"Did you mean `{each}`, not `{word}`?"


def _rewrites(line: str) -> Iterator[tuple[str, str]]:
    for pattern, replacement, cure in REWRITES:
        yield re.sub(pattern, replacement, line), cure
    plain = unicodedata.normalize("NFKC", line).translate(LOOKALIKES)
    yield plain, "Replace that character with its plain ASCII form."
    for word in list(re.finditer(r"\b[A-Za-z]{2,10}\b", line))[:MAX_WORDS]:
        if not keyword.iskeyword(word[0]):
            yield from respellings(line, word[0], word.start())
    words = re.findall(r"\w+", line)
    has_code = re.search(r"^\s|[=\[\]{};]|\w\(|\+\+", line)
    if words and not has_code and not keyword.iskeyword(words[0]):
        yield f"#{line}", PROSE
