"""What to tell the user to do about each kind of failure. An empty cure means no advice."""

import keyword
import re

SIGNATURE = "def knightProbability(self, n, k, row, column)"
SLOW_LOAD = 'Look for an endless loop outside the class; put tests under if __name__ == "__main__".'
SLOW_CASE = "Look for an endless loop, or recursion with no memo: there are 8^k walks."
SLOW_OVERALL = "Make each case cheaper: O(n*n*k) steps are enough."
MEMORY = "Keep one number for each square and move, not one for each walk."
EXIT = "Return the answer; do not call exit()."
SEGFAULT = "The usual cause is endless recursion under a raised recursion limit."
PYTHON_2 = "This is Python 2. Port it to Python 3: "
PROSE = "That line is not Python. Delete it, or start it with # to make it a comment."
STDIN = "Remove the reading of input: the numbers arrive as the method's arguments."
# Porting is the only safe cure: with xrange merely defined, / still means something else.
DIVISION = ", and // where / divided integers."

PYTHON_2_NAMES = {
    "xrange": "range",
    "long": "int",
    "unicode": "str",
    "basestring": "str",
    "cmp": "< and >",
    "maxint": "sys.maxsize",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "has_key": "the in operator",
    "izip": "zip",
    "imap": "map",
    "ifilter": "filter",
    "Queue": "queue",
}

# Patterns for "Name: text", in order.
EXCEPTION_CURES = (
    (r"^EOFError|'raw_input'", STDIN),
    (r"^SystemExit", EXIT),
    (r"^RecursionError", "Check that every recursive call gets nearer to a base case."),
    (
        r"^ModuleNotFoundError|relative import",
        "Remove the import, or pip install the module if LeetCode has it. A solution is one file.",
    ),
    (r"__init__\(\) missing", "Solution() is made with no arguments, so __init__ can take none."),
    (r"knightProbability\(\) (takes|missing)", f"The method must be: {SIGNATURE}"),
    (r"solve\(\) (takes|missing)", f"Use def solve(self, n, x, y, k), or {SIGNATURE}"),
    (r"can't start new thread", "Thread stacks count as memory: make them smaller."),
)

OTHER_LANGUAGE = (
    r"(?m)^[ \t]*(#include\b|(public )?class Solution\s*\{|impl Solution|func knight|var knight"
    r"|function knight|(public )?double knight)"
)
PYTHON_2_SYNTAX = (
    r"Missing parentheses in call|multiple exception types|parameters cannot be parenthesized"
    r"|leading zeros|<>|\b\d+L\b|\braise \w+,|\bur['\"]|\nprint\b[^(]|\bprint +['\"\w]"
)


def for_exception(cause: str, line: str) -> str:
    if re.match(r"NameError|AttributeError|ImportError|ModuleNotFoundError", cause):
        for name in re.findall(r"(?:name|named|attribute) '(\w+)'", cause):
            if name in PYTHON_2_NAMES:
                return f"{PYTHON_2}use {PYTHON_2_NAMES[name]} for {name}{DIVISION}"
            if name == line:
                return PROSE
    if re.match(r"print\s*>>", line):
        return f"{PYTHON_2}use print(...){DIVISION}"
    if re.search(r"\bstdin\b|\binput\(", line):
        return STDIN
    return next((cure for pattern, cure in EXCEPTION_CURES if re.search(pattern, cause)), "")


def for_syntax_error(cause: str, line: str, source: str) -> str:
    if "\0" in source or "\ufffd" in line:
        return "Save the file as plain text, in UTF-8."
    if re.search(OTHER_LANGUAGE, source):
        return "This is another language. The judge takes Python 3 only."
    if line.startswith(("```", "~~~", ">>>")):
        return "Delete the Markdown fences or prompts, and keep only the code."
    if "non-printable character" in cause:
        return "Copying left an invisible character on that line. Retype its spaces."
    if re.search(PYTHON_2_SYNTAX, f"{cause}\n{line}"):
        return f"{PYTHON_2}use print(...) and Python 3's other syntax{DIVISION}"
    if "expected an indented block" in cause:
        return "Write the missing body, indented under the line that ends in a colon."
    if cause.startswith(("IndentationError", "TabError")):
        return "Fix the indentation: spaces only, and none before `class Solution:`."
    if _reads_as_prose(line):
        return PROSE
    if "invalid character" in cause:
        return "Replace that character with its plain ASCII form."
    return "Fix the syntax at or just before that line."


def _reads_as_prose(line: str) -> bool:
    """Whether it starts with two plain words, as code cannot, or has no code in it at all."""
    words = re.match(r"[-*\d.\s]*(\w+)[':,]?\s*\b(\w+)", line)
    if words and not any(map(keyword.iskeyword, words.groups())):
        return not re.search(r"[=\[]", line)
    return (
        bool(line)
        and not keyword.iskeyword(re.split(r"\W", line)[0])
        and (not re.search(r"[=()\[\]]", line))
    )


def for_missing_class(source: str) -> str:
    if not source.strip():
        return "The file is empty. Was it saved?"
    if re.search(r"(?m)^[ \t]+class Solution\b", source):
        return "Move `class Solution:` to the top level, out of any function or __main__ guard."
    if other := re.search(r"(?m)^class (?!Solution\b)(\w+)", source):
        return f"Name the class Solution, not {other[1]}."
    return f"Put the code in `class Solution:`, as {SIGNATURE}"


def for_missing_method(source: str) -> str:
    if len(re.findall(r"(?m)^class Solution\b", source)) > 1:
        return f"Only the last class Solution counts, and it needs {SIGNATURE}"
    if re.search(r"(?m)^def knightProbability\b", source):
        return "Indent knightProbability, so that it is inside the class."
    return f"Name the method exactly so: {SIGNATURE}"


def for_return_type(name: str) -> str:
    if name == "NoneType":
        return "Every path through the method must return the answer; printing it is not enough."
    if name in ("coroutine", "generator"):
        return "Use a plain def and return, with no async or yield."
    return "Return the number itself."
