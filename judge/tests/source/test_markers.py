"""The judge runs what LeetCode would get, as LeetCode would, and notes what differs."""

import pytest

from judge.source import marking, masked, submitted
from judge.tests.source.plug_ins import MARKERS, marked
from judge.tests.support import (
    cli,
    fix_for,
    judged,
    solution,
)

RIGHT = solution()


@pytest.mark.parametrize("plug_in", MARKERS)
def test_only_the_marked_part_is_judged(plug_in):
    assert not judged(
        marked(RIGHT, "import absent; it's prose", solution("return 9"), plug_in)
    ).failure
    assert judged(marked(solution("return 9"), below=RIGHT, plug_in=plug_in)).failure.output == 9


@pytest.mark.parametrize(
    "text",
    [
        f'"""{marked("")}"""',
        "# @lc code=start",
        "# @lc code=end\n# @lc code=start",
        "# @leet start\n# @lc code=end",
        "# @leet imports start\n# @leet imports end",
    ],
)
def test_what_is_not_a_pair_of_markers_cuts_nothing(text):
    assert not judged(f"{text}\n{RIGHT}").failure


AMID_OTHER_TEXT = ["# {}  (second try)", "## see: {}", "a = 1  # {}"]


@pytest.mark.parametrize("line", AMID_OTHER_TEXT)
@pytest.mark.parametrize("plug_in", ["VS Code", "leetgo", "nvim"])
def test_a_marker_counts_anywhere_in_a_comment(plug_in, line):
    start, end = (line.format(marker.lstrip("# ")) for marker in MARKERS[plug_in])
    text = f"above\n{start}\ninside\n{end}\nbelow"
    assert submitted(text) == "\n\ninside\n"
    assert marking(text).regions == [(2, 4)]


@pytest.mark.parametrize("line", ["#{}", "\t#   {}  ", "# {}\u3000"])
def test_a_jetbrains_marker_is_the_whole_line_white_space_aside(line):
    start, end = (line.format(marker[2:].replace(" ", "  ")) for marker in MARKERS["JetBrains"])
    text = f"above\n{start}\ninside\n{end}\nbelow"
    assert (submitted(text), judged(text).notes) == ("\n\ninside\n", ())


@pytest.mark.parametrize("line", [*AMID_OTHER_TEXT, "## {}", "# {:.28}", "# {:.60}"])
def test_a_comment_that_only_resembles_it_cuts_nothing_and_gets_a_note(line):
    start, end = (line.format(marker[2:]) for marker in MARKERS["JetBrains"])
    result = judged(f"{start}\n{end}\n{RIGHT}")
    assert result.failure is None
    assert result.notes == ("Lines 1, 2: not exactly JetBrains' marker, so it cuts nothing.",)


@pytest.mark.parametrize(
    ("plug_in", "layout", "kept", "lines"),
    [
        ("VS Code", "a(b)c(d)e", "b", "Lines 2, 4, 6, 8"),
        ("VS Code", "a(b(c)d", "bc", "Lines 2, 4, 6"),
        ("VS Code", "a(b", "ab", "Line 2"),
        ("VS Code", "a)b(c)", "abc", "Lines 2, 4, 6"),
        ("leetgo", "a(b", "b", "Line 2"),
        ("leetgo", "a)b(c)d", "c", "Lines 2, 4, 6"),
        ("nvim", "a(b)c(d)e", "d", "Lines 2, 4, 6, 8"),
        ("nvim", "a(b(c)d", "c", "Lines 2, 4, 6"),
        ("nvim", "a)b", "ab", "Line 2"),
        ("JetBrains", "a(b)c(d)e", "bd", "Lines 2, 4, 6, 8"),
        ("JetBrains", "a(b", "ab", "Line 2"),
        ("JetBrains", "a(b)c)d", "abcd", "Lines 2, 4, 6"),
        ("JetBrains", "a(b(c)d", "abcd", "Lines 2, 4, 6"),
        ("JetBrains", "a(b(c)d)e", "bcd", "Lines 2, 4, 6, 8"),
        ("JetBrains", "a)b(c", "", "Lines 2, 4"),
    ],
)
def test_repeated_or_unpaired_markers_follow_their_plug_in_and_get_a_note(
    plug_in, layout, kept, lines
):
    markers = dict(zip("()", MARKERS[plug_in], strict=True))
    text = "\n".join(markers.get(each, each) for each in layout)
    assert "".join(masked(submitted(text)).split()) == kept
    (note,) = judged(text).notes
    assert note.startswith(f"{lines}: not one pair of markers")


def test_a_marker_in_a_string_gets_a_note():
    (note,) = judged(f"'# @lc code=start'\n{RIGHT}").notes
    assert note.startswith("Line 1: a plug-in takes this string for a marker")


@pytest.mark.parametrize(
    ("before", "part"),
    [("        a = 1", "method"), ("        return self", "method"), ("    def helper", "class")],
)
def test_an_end_marker_that_comes_too_early(before, part):
    whole = "# @leet start\nclass Solution:\n    def knightProbability(self, *_):\n        a = 1\n"
    whole += "        return self.helper()\n    def helper(self): return 1\n"
    cure = fix_for(judged(whole.replace(before, f"# @leet end\n{before}")))
    number = whole[: whole.index(before)].count("\n") + 1
    assert cure.startswith(f"The end marker on line {number} cuts the {part} short")


def test_the_report_says_so_and_keeps_the_files_line_numbers(write):
    path = write(marked("class Solution:\n  def knightProbability(*a): 1 / 0", "\n\n"))
    shown = cli("run", path).stdout
    assert "between the markers on lines 4 and 7" in shown and "mine.py, line 6," in shown


@pytest.mark.parametrize(
    "definition",
    [
        "Z = 1",
        "Z: int = 1",
        "W, Z = 1, 2",
        "def Z(): pass",
        "from math import e as Z",
        "class Z: 1",
    ],
)
def test_a_name_defined_only_outside_is_called_that(definition):
    assert "Z is defined outside" in fix_for(judged(marked(solution("Z"), definition)))


@pytest.mark.parametrize("mention", ["# Z = 1", "print(Z)", "Z == 1", "def f():\n  Z = 1", "Y = Z"])
def test_a_name_that_is_only_mentioned_outside_is_not(mention):
    assert fix_for(judged(marked(solution("Z"), mention))) == ""


def test_a_class_outside_the_markers():
    assert "Solution is defined outside" in fix_for(judged(marked("", RIGHT)))
