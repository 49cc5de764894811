"""Which code the class does not need."""

import pytest

from judge.source import spare

pytestmark = pytest.mark.usefixtures("few_cases")


@pytest.mark.parametrize(
    ("code", "is_spare"),
    [
        ("print(table)", True),
        ("n = 3", True),  # The method's n is another.
        ("table.clear(); Solution().f(1)", None),
        ("for n in (1, 2):\n    table.clear()\n    Solution().f(n)", True),
        ("table[1] = 2", False),
        ("for i in (1, 2):\n    table.append(i)", False),
        ("def fill():\n    table[1] = 2\nfill()", False),
        ("def fill(rows):\n    rows[1] = 2\nfill(table)", False),
        ("def fill():\n    global table\n    table = 2\nfill()", False),
        ("Solution.f = cache(Solution.f)", False),
    ],
)
def test_what_the_class_needs_is_never_spare(code, is_spare):
    file = f"table = []\nclass Solution:\n    def f(self, n): return table[n]\n{code}\n"
    trimmed = spare.without(file, spare.spare_statements(file))
    assert trimmed.count("\n") == file.count("\n")
    if is_spare is None:
        assert trimmed == file.replace("Solution().f(1)", "()")
    else:
        assert (trimmed != file) == is_spare
