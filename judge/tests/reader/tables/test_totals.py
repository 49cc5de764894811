"""A row is dropped only if both its label and its numbers make it a total or a mean."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from judge import reader
from judge.problem import Input
from judge.reader.tables import totals
from judge.tests.reader.helpers import (
    FORMS,
    INPUTS,
    CaseFile,
    case_files,
    inputs_of,
    line_of,
    refusal,
)

TWO_CASES = [(3, 2, 0, 0), (8, 1, 0, 0)]
TABLE = "name,n,k,row,column,expected\na,3,2,0,0,0.0625\nb,8,1,0,0,0.25\n"
TOTALS = (
    "Total,TOTAL:,Grand Total,Sum,Summe,Gesamtergebnis,Ergebnis,Somme,Total général,Suma,Soma,"
    "Totale,Totaal,Razem,Toplam,Итого,Общий итог,合计,总计,總計,合計,集計,합계,"
    "small Total,small Result,Total small,Grand Sum,Total (4 cases),小 汇总"
)
MEANS = "Average,Mean,avg.,Mittelwert,Durchschnitt,Moyenne,Promedio,Média,Среднее,平均值,平均,평균"


def read(text):
    return inputs_of(reader.parse(text, "file"))


@pytest.mark.parametrize(
    "row",
    [
        *(f"{word},11,3,0,0" for word in TOTALS.split(",")),
        *(f"{word},6,2,0,0" for word in MEANS.split(",")),
        "Total,11,3,0,0,0.31",
        "Total,11,3,0,0,31%",
        "Total,2,2,2,2,2",
        "Total,,,,2",
        "Total,11,,,2",
        "Total,5.5,1.5,0,0",
        ",Total,3,0,0",
        "Average,5,1,0,0",
        "Average,5.5,1.5,0.0,0.0,0.156",
        "Average,6.0,2.0,0.0,0.0",
        "Total,11,3,0,0\nAverage,6,2,0,0",
        "Average,6,2,0,0\nTotal,17,5,0,0",
    ],
)
def test_a_row_that_agrees_with_its_word_is_dropped(row):
    assert read(TABLE + row) == TWO_CASES
    assert read(f"{TABLE}{row}\nc,4,1,1,1") == [*TWO_CASES, (4, 1, 1, 1)]


@pytest.mark.parametrize(
    ("row", "case"),
    [
        ("average,8,30,6,4", (8, 30, 6, 4)),
        ("average,7,2,0,0", (7, 2, 0, 0)),
        ("average,6,2,0,0,0.1875", (6, 2, 0, 0)),
        ("total,6,2,0,0", (6, 2, 0, 0)),
        ("total,2,3,0,0", (2, 3, 0, 0)),
        ("medium,6,2,0,0", (6, 2, 0, 0)),
        ("average case,6,2,0,0", (6, 2, 0, 0)),
        ("small Total,12,3,0,0", (12, 3, 0, 0)),
        ("large,11,3,0,0,0.125", (11, 3, 0, 0)),
        (",11,3,0,0", (11, 3, 0, 0)),
    ],
)
def test_any_other_whole_row_is_a_case(row, case):
    assert read(TABLE + row) == [*TWO_CASES, case]


@pytest.mark.parametrize("row", ["sum,8,1,O,0", "Total,12,3,,", "Total,,,,7", "Mean,4.5,1.5,0,0"])
def test_and_one_that_is_no_case_is_an_error(row):
    assert refusal(texts=[TABLE + row]).startswith("--input, line 4: ")


@pytest.mark.parametrize("label", ["large", "average", "Kokku"])
@pytest.mark.parametrize("below", ["", "\n,,,,\n# The end."])
def test_a_last_row_that_is_the_sum_is_refused_and_either_step_settles_it(label, below):
    *above, previous = TABLE.splitlines()
    row = f"{label},11,3,0,0"
    error = refusal(texts=[TABLE + row + below])
    assert "line 4: " in error and "move it up one row" in error and "call it Total" in error
    moved = "\n".join([*above, row, previous]) + below
    assert read(moved) == [(3, 2, 0, 0), (11, 3, 0, 0), (8, 1, 0, 0)]
    assert read(TABLE + row.replace(label, "Total") + below) == TWO_CASES


def test_each_group_may_have_a_subtotal():
    groups = "Subtotal,11,3,0,0\nc,4,1,1,1\nd,5,2,0,3\nSubtotal,9,3,1,4\nGrand total,20,6,1,4"
    assert read(TABLE + groups) == [*TWO_CASES, (4, 1, 1, 1), (5, 2, 0, 3)]


@pytest.mark.parametrize("form", ["{} Total", "{} Result", "Total {}"])
@pytest.mark.parametrize("heading", ["name", "group"])
def test_a_subtotal_may_be_named_for_its_group_even_if_that_is_one_case(heading, form):
    rows = [
        f"{heading},n,k,row,column",
        f"small,3,2,0,0\n{form.format('small')},3,2,0,0",
        f"large,8,1,0,0\nlarge,9,4,1,1\n{form.format('large')},17,5,1,1",
        "Grand Total,20,7,1,1",
    ]
    assert read("\n".join(rows)) == [*TWO_CASES, (9, 4, 1, 1)]


ONE_CASE = "name,n,k,row,column\na,8,2,0,0\n"


@pytest.mark.parametrize("label", ["average", "Total", "large"])
def test_under_a_single_case_a_whole_row_is_a_case(label):
    assert read(f"{ONE_CASE}{label},8,2,0,0") == [(8, 2, 0, 0)] * 2


@pytest.mark.parametrize("row", ["average,8,2,0,", "total,,2,0,0", "sum,8,2,,"])
def test_and_one_with_a_cell_left_out_is_a_typo(row):
    assert refusal(texts=[ONE_CASE + row]).startswith("--input, line 3: missing ")


@pytest.mark.parametrize("row", ["Total,,,,1", ",Total,2,0,0"])
def test_but_one_that_can_be_no_case_is_a_total(row):
    assert read(ONE_CASE + row) == [(8, 2, 0, 0)]


def test_zeros_under_zeros_are_a_case():
    assert read("name,n,k,r,c\na,0,0,0,0\nb,0,0,0,0\nc,0,0,0,0") == [(0, 0, 0, 0)] * 3


@pytest.mark.parametrize("total", ["1.200", "1,200"])
def test_a_total_may_have_a_thousands_mark(total):
    text = f"name;n;k;r;c\na;3;500;0;0\nb;4;700;0;0\nTotal;7;{total};0;0"
    assert read(text) == [(3, 500, 0, 0), (4, 700, 0, 0)]


def test_each_row_is_added_up_once_however_many_totals_follow(monkeypatch):
    added = []
    add = totals.Columns.add
    monkeypatch.setattr(totals.Columns, "add", lambda *both: added.append(add(*both)))
    rows = (f"a,3,2,0,0\nTotal,{3 * count},{2 * count},0,0" for count in range(2, 202))
    assert len(read("\n".join(["name,n,k,r,c", "a,3,2,0,0", *rows]))) == 201
    assert len(added) < 1_000


def test_a_total_under_it_shows_that_it_is_a_case():
    assert read(f"{TABLE}c,11,3,0,0\nTotal,22,6,0,0") == [*TWO_CASES, (11, 3, 0, 0)]


OTHER_NAMES = st.one_of(
    st.sampled_from(
        ["large", "all", "last", "summary", "meant", "average case", "totally", "第三"]
    ),
    st.text("bdfjpqwxz", min_size=1, max_size=6),
)
LABELLED_FORMS = [(top, row) for top, row in FORMS if "{name}" in row]
NAMES_OF_SUMMARIES = st.sampled_from(["total", "average", "Mean", "total 2", "small Result"])


@settings(max_examples=1_000)
@given(case_files(), OTHER_NAMES | NAMES_OF_SUMMARIES, st.data())
def test_an_added_case_gives_one_more_or_a_refusal_that_names_its_row(file, name, data):
    columns = list(zip(*file.inputs, strict=True))
    count = len(file.inputs)
    the_sum = Input(*map(sum, columns))
    the_mean = Input(*(round(sum(column) / count) for column in columns))
    added = data.draw(st.sampled_from([the_sum, the_mean]) | INPUTS)
    # Under a single case, no numbers agree.
    is_the_mean = all(abs(a - b / count) <= 0.5 for a, b in zip(added, the_sum, strict=True))
    if count > 1 and name in ("average", "Mean"):
        assume(not is_the_mean)
    elif count > 1 and name in ("total", "total 2", "small Result"):
        assume(added != the_sum)
    longer = file._replace(
        inputs=[*file.inputs, added], names=[*file.names, name], has_a_total=False
    )
    try:
        assert read("\n".join(longer.lines())) == longer.inputs
    except reader.CaseError as error:
        assert added == the_sum and line_of(error) == len(longer.lines())


@given(st.sampled_from(LABELLED_FORMS), INPUTS, NAMES_OF_SUMMARIES, st.sampled_from(Input._fields))
def test_a_copy_of_a_single_case_with_a_cell_left_out_is_refused(form, case, name, field):
    file = CaseFile(*form, [case, case._replace(**{field: ""})], ["a", name], has_a_total=False)
    assert f"missing {field}" in refusal(texts=["\n".join(file.lines())])
