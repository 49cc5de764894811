"""A saved page or notes, as text, Markdown or HTML, cleaned into lines for the text reader."""

import html
import re
from collections.abc import Iterator

from judge.reader.fields import OnWarning, StatedCase, ignore
from judge.reader.lines import Lines, has_input_labels, numbered_lines
from judge.reader.text import markdown
from judge.reader.text.markdown import BREAK
from judge.reader.text.notes import NotesParser
from judge.reader.text.plain import PlainParser

EMPHASIS = "*"  # Stands in for an inline tag, and is then removed with Markdown's own marks.

# Stricter than a browser, to which the "<n" in a line of code would hide all up to the next ">".
TAG = r"""(?x)
    </? (?P<name> [a-zA-Z][a-zA-Z0-9-]* (?P<word_suffix> :\w+ )? )      # <p, or Word's <o:p
    (?: \s+ [a-zA-Z_:@][-\w:.]* (?: ="[^"<]*" | ='[^'<]*' | =[^\s"'<>]+ )? ){0,99}  # class="a"
    \s* /?>
"""
BLOCK_TAGS = r"(?i)p|br|hr|div|pre|li|[uod]l|d[dt]|tr|table|h\d|blockquote|section|details|summary"
UNSEEN = r"""(?isx)
      <(?P<name>script|style|svg|xml)\b .*? (?: (?P<end></(?P=name)>) | (?=<(?P=name)\b) | \Z )
    | (?P<condition> <!\[(?:end)?if [^<>]* > )      # Word's <![if !supportLists]>
"""
WORD_PARAGRAPH = r"(?s)<p\s+class=\"?Mso.*?(?:</p>|(?=<p\b)|\Z)"
OUTPUT_HEADING = r"(?i)<h\d\b[^<>]*>\s*output(?=\s*</h)"  # <h3>Output</h3>
SPARE_BREAK = r"(?m)\f(?=[* ]*(?:\f|$))|^\f+"  # Breaks that would only add blank lines.
ENTITY = r"&#?\w{1,9};"  # &nbsp;


def parse(text: str, origin: str, on_warning: OnWarning = ignore) -> Iterator[StatedCase]:
    """Prose is allowed only where Input labels show what is a case."""
    text = without_html(text)
    amid_prose = has_input_labels(text)
    lines = ((number, part) for number, line in numbered_lines(text) for part in line.split(BREAK))
    cleaned = markdown.without_marks(lines) if amid_prose else lines
    parser = NotesParser if amid_prose else PlainParser
    labelled = Lines(markdown.one_label_to_a_line(cleaned), origin)
    return parser(labelled, on_warning, has_input_labels=amid_prose).cases()


def without_html(text: str) -> str:
    """The text that a browser would show, with each paragraph still at its line number."""
    if "<" in text:
        text = re.sub(UNSEEN, _hidden, text)
        text = re.sub(WORD_PARAGRAPH, _unwrapped, text)
        text = re.sub(OUTPUT_HEADING, r"\g<0>:", text)
        text = re.sub(TAG, _in_place_of, text)
        text = re.sub(SPARE_BREAK, "", text)
    return re.sub(ENTITY, lambda name: html.unescape(name[0]).replace("\n", BREAK), text)


def _hidden(element: re.Match[str]) -> str:
    return _line_ends(element) if element["end"] or element["condition"] else element[0]


def _unwrapped(paragraph: re.Match[str]) -> str:
    """Word breaks its long lines at any space, even in the middle of a case."""
    return paragraph[0].replace("\n", " ") + _line_ends(paragraph)


def _in_place_of(tag: re.Match[str]) -> str:
    if tag["word_suffix"]:
        return _line_ends(tag)
    if re.fullmatch(BLOCK_TAGS, tag["name"]):
        return BREAK + _line_ends(tag)
    return ("|" if tag["name"].lower() in ("td", "th") else EMPHASIS) + _line_ends(tag)


def _line_ends(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
