"""Adding solutions and cases, as the READMEs say. CI also runs all the tests with additions/."""

import shutil
import sys

import pytest

from judge.kit import SHIPPED
from judge.tests.support import ROOT, run

ADDITIONS = ROOT / "judge/tests/additions"
FORWARD = (ADDITIONS / "a_dict_of_the_squares_in_reach.py").read_text("utf-8")
PERCENT = FORWARD.replace(
    "knightProbability(self, n, k, row, column)", "solve(self, n, row, column, k)"
)
PERCENT = PERCENT.replace("sum(chances.values())", "int(100 * sum(chances.values()))")


@pytest.mark.parametrize("right", [FORWARD, PERCENT], ids=["probability", "percent"])
@pytest.mark.parametrize("is_right", [True, False])
def test_make_and_the_tests_pass_only_if_the_added_solution_is_right(tmp_path, right, is_right):
    kit = shutil.copytree(ROOT, tmp_path / "kit")
    shutil.copy(ADDITIONS / "more.json", kit / "cases")
    for name in SHIPPED:
        (kit / "cases" / name).write_text("[3, 2, 0, 0, 0.0625]")
    wrong = right.replace("if k < 0", "if n == 30 or k < 0")  # Only an added case shows it.
    (kit / "solutions/mine.py").write_text(right if is_right else wrong, "utf-8")

    made = run(["make", f"PYTHON={sys.executable}"], cwd=kit)
    tested = run(
        [sys.executable, "-m", "pytest", "judge/tests/test_solutions.py", "-k", "mine"], cwd=kit
    )
    assert (made.returncode, tested.returncode) == ((0, 0) if is_right else (2, 1))
    assert f"{7 if is_right else 6} of 7 accepted" in made.stdout
