"""The markers of each editor's plug-in."""

MARKERS = {
    "VS Code": ("# @lc code=start", "# @lc code=end"),
    "leetgo": ("# @lc code=begin", "# @lc code=end"),
    "nvim": ("#@leet start ", "#  @leet end"),
    "JetBrains": (
        "# leetcode submit region begin(Prohibit modification and deletion)",
        "# leetcode submit region end(Prohibit modification and deletion)",
    ),
}


def marked(inside, above="", below="", plug_in="VS Code"):
    start, end = MARKERS[plug_in]
    return f"{above}\n{start}\n{inside}\n{end}\n{below}"
