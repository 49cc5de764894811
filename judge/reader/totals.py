"""Rows that sum up a table. It takes both the word and the numbers, as either may be chance."""

import re
from collections.abc import Callable, Iterator
from math import isclose

from judge.problem import Input
from judge.reader.fields import (
    REAL_NUMBER,
    WHOLE_NUMBER,
    CaseError,
    StatedCase,
    field_named,
    quoted,
)

# As spreadsheets write them, but in lower case and with nothing between the words.
TOTAL = re.compile(
    r"""(?x)
      (grand|sub|sous)? (totals?|totaux|totale?s?|totali|totaal|totalt) (g[ée]n[ée]rale?|geral)?
    | totalresult | totalecomplessivo | eindtotaal | sums? | summ[ae] | somm[ae] | s[ou]ma | som
    | (gesamt|teil|zwischen)? (summe|ergebnis) | (ins)?gesamt | razem | sumakońcowa | celkem
    | (genel)?toplam | összesen | yhteensä | jumlah | tổng(cộng)? | σύνολο | المجموع | الإجمالي
    | общийитог | итог | итого | всего | сумма | разом | всього
    | 合[计計] | 小[计計] | [总總総][计計和] | 求和 | 汇总 | 加總 | 集計
    | 합계 | 총계 | 총합계 | 요약
    """
)
MEAN = re.compile(
    r"""(?x)
      (grand|sub)? (averages?|mean) | avg | mittelwert | durchschnitt | moyenne | promedio
    | m[ée]dia | gemiddelde? | medel(värde)? | średnia | průměr | ortalama | átlag | keskiarvo
    | ratarata | trungbình | среднее | среднеезначение | середнє | المتوسط | 平均[值値数]? | 평균
    """
)
LETTER = re.compile(r"[^\W\d_]")
WORD = re.compile(r"[^\W\d]{2}")  # One letter among the numbers is a typo, as O is for 0.
NUMERIC_FIELDS = (*Input._fields, "expected")
CASE_OR_TOTAL = (
    "is the sum of the rows above it, so it may be a case or their total. If it is a case, move it "
    "up one row. If it is a total, call it Total, or delete it"
)

Row = list[tuple[str, str]]  # Each cell that is filled in, after its heading.
Cells = dict[str, str]  # A row's numbers as they are written, by their fields.
Columns = dict[str, list[float]]
Summary = Callable[[list[float]], float]


class RowsAbove:
    """Those under one header so far."""

    def __init__(self) -> None:
        self.cases: list[StatedCase] = []
        self.summaries: list[Cells] = []
        self.group_start = 0  # Among the cases. A subtotal ends a group.

    def take_as_a_summary(self, row: Row) -> bool:
        """Takes the row if it is called a total or a mean, and its numbers agree."""
        labels, cells = _labels_and_numbers(row)
        words = [re.sub(r"[\W_]", "", label).lower() for label in labels]
        called: list[Summary] = [sum, len] if any(map(TOTAL.fullmatch, words)) else []
        called += [_mean] if any(map(MEAN.fullmatch, words)) else []
        if not (called and any(_agree(cells, called, each) for each in self._ranges())):
            return False
        self.summaries.append(cells)
        self.group_start = len(self.cases)
        return True

    def refuse_a_possible_total(self, place: str, last: Row) -> None:
        """A label that we do not know may be a word for a total, or the name of a case."""
        labels, cells = _labels_and_numbers(last)
        if not labels or len(self.cases) < 2:
            return
        sums = {field: sum(values) for field, values in _columns(self.cases).items()}
        is_the_sum = all(_shows(cell, sums[field]) for field, cell in cells.items())
        if is_the_sum and any(sums[field] for field in Input._fields if field in cells):
            raise CaseError(place, f"{quoted(labels[0])} {CASE_OR_TOTAL}")

    def _ranges(self) -> Iterator[Columns]:
        """What a formula may cover: the last group, all the cases, or the whole column."""
        if self.group_start < len(self.cases) and self.summaries:
            yield _columns(self.cases[self.group_start :])
        yield (whole := _columns(self.cases))
        for cells in self.summaries:
            for field, cell in cells.items():
                whole[field] += map(float, REAL_NUMBER.findall(_plain(cell)))
        yield whole


def _agree(cells: Cells, called: list[Summary], columns: Columns) -> bool:
    def shows(field: str, *summaries: Summary) -> bool:
        return any(_shows(cells[field], summary(columns[field])) for summary in summaries)

    could_be_a_case = all(WHOLE_NUMBER.fullmatch(cells.get(field, "")) for field in Input._fields)
    if not could_be_a_case:  # A spreadsheet lets each cell of its Total row be any of these.
        return all(shows(field, sum, len, _mean) for field in cells if field != "expected")
    states_an_answer = REAL_NUMBER.fullmatch(_plain(cells.get("expected", "")))
    if len(columns["n"]) < 2 or (states_an_answer and not shows("expected", sum, len, _mean)):
        return False
    return any(all(shows(field, summary) for field in Input._fields) for summary in called)


def _labels_and_numbers(row: Row) -> tuple[list[str], Cells]:
    """Only the first label may stand in place of a number. Any other is a typo."""
    named = [(field_named(heading), cell) for heading, cell in row]
    labels = [cell for field, cell in named if _is_a_label(field, cell)]
    numbers = {field: cell for field, cell in named if field in NUMERIC_FIELDS}
    return labels, {field: cell for field, cell in numbers.items() if cell not in labels[:1]}


def _is_a_label(field: str, cell: str) -> bool:
    return bool((WORD if field in NUMERIC_FIELDS else LETTER).search(cell))


def _columns(cases: list[StatedCase]) -> Columns:
    inputs = {field: [getattr(case.input, field) for case in cases] for field in Input._fields}
    return {**inputs, "expected": [case.expected for case in cases if case.expected is not None]}


def _mean(values: list[float]) -> float:
    return sum(values) / max(len(values), 1)


def _shows(cell: str, value: float) -> bool:
    """Allowing for a thousands mark, and for rounding."""
    text = _plain(cell)
    if text == f"{value:,}".replace(",", "."):
        return True
    if not REAL_NUMBER.fullmatch(text):
        return False
    places = len(text.partition(".")[2].rstrip("0"))
    return isclose(float(text), value, abs_tol=10**-places / 2)


def _plain(cell: str) -> str:
    """With no bold type, and no decimal comma."""
    return cell.strip("*_").replace(",", ".")
