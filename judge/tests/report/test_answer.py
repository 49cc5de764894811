import re

import pytest

from judge import exact
from judge.problem import Input
from judge.report.answer import fraction
from judge.report.heat_map import show_heat_map
from judge.tests.support import cli, on_terminal


@pytest.mark.parametrize("words", [["4 2 0 0"], ["4", "2", "0", "0"], ["n=4, k=2, r=0, c=0"]])
def test_the_answer_four_ways(words):
    assert cli("answer", *words).stdout.splitlines() == [
        "n = 4, k = 2, row = 0, column = 0",
        "  Exact:    1/8",
        "  Double:   0.125",
        "  LeetCode: 0.12500",
        "  Percent:  13 to the nearest (a tie), 12 rounded down",
    ]


def test_huge_fractions_are_shortened():
    assert fraction(Input(3, 100, 0, 0)) == "1 / 2^200"
    assert re.fullmatch(r"\d{10}\.{3}\d{10} \(\d+ digits\) / 2\^\d+", fraction(Input(8, 99, 0, 0)))


def test_underflow_and_invalid_input_are_explained():
    shown = cli("answer", "3 1000 0 0", "3 -1 0 0", "--board").stdout
    assert "too small for a double: 8.70981e-603" in shown
    assert "invalid" in shown and "no board to draw" in shown


def test_board_shows_each_square_and_marks_the_start(capsys):
    show_heat_map(Input(3, 2, 1, 2))
    assert capsys.readouterr().out.splitlines()[2:5] == [
        " 0  0.06250 0.06250 0.06250",
        " 1  0.06250 0.00000[0.06250]",
        " 2  0.06250 0.06250 0.06250",
    ]


@pytest.mark.parametrize(("n", "k"), [(25, 0), (25, 5), (25, 100), (19, 9), (12, 100), (9, 100)])
def test_board_fits_80_columns_and_its_figures_are_right(capsys, n, k):
    show_heat_map(Input(n, k, n - 1, n - 1))
    lines = capsys.readouterr().out.splitlines()
    assert max(map(len, lines)) <= 80
    unit = float(re.search(r"units of ([\d.]*\d(?:e-\d+)?)", lines[-1])[1])
    cells = [cell for line in lines[2:-2] for cell in re.findall(r"[\d.#]+", line)[1:]]
    shown = [1 if "#" in cell else float(cell) * unit for cell in cells]
    chances = [count / 8**k for count in exact.walks_by_square(n, k)]
    assert shown == pytest.approx(chances, abs=unit * (1e-5 if "." in cells[0] else 1))


def test_colour_adds_only_shades():
    words = "answer", "8 3 0 0", "--board"
    coloured = on_terminal(*words)
    assert "48;5;" in coloured
    assert re.sub(r"\x1b\[[\d;]*m|\r", "", coloured) == cli(*words).stdout
