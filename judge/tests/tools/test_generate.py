"""The generated case files are up to date, and are what their names say."""

from judge import reader
from judge.tests.support import (
    ROOT,
)
from judge.tools import generate


def test_generated_files_have_not_drifted(tmp_path):
    generate.write_all(tmp_path)
    for path in tmp_path.iterdir():
        assert (ROOT / "cases" / path.name).read_bytes() == path.read_bytes(), "run: make cases"


def test_percent_cases_are_what_their_names_say():
    for case in reader.read_file(str(ROOT / "cases/percents.json")):
        named = case.name.split()[-2]
        assert float(named) == round(100 * case.expected, len(named.partition(".")[2]))


def test_the_percent_cases_have_every_tie_and_part_the_two_roundings_at_both_ends():
    percents = [100 * case.expected for case in reader.read_file(str(ROOT / "cases/percents.json"))]
    assert {12.5, 37.5, 62.5, 87.5} <= set(percents)
    assert {(0, 0), (0, 1), (99, 100)} <= {(int(each), round(each)) for each in percents}
