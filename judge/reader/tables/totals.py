"""Rows that sum up a table. It takes both the word and the numbers, as either may be chance."""

import re
from collections.abc import Callable, Mapping
from math import isclose

from judge.problem import Input
from judge.reader.fields import (
    NUMERIC_FIELDS,
    REAL_NUMBER,
    WHOLE_NUMBER,
    CaseError,
    StatedCase,
    field_named,
    quoted,
)
from judge.reader.keys import field_of

# As spreadsheets write them, but in lower case and with nothing between the words.
TOTAL = re.compile(
    r"""(?x)
      (grand|sub|sous)? (totals?|totaux|totale?s?|totali|totaal|totalt) (g[ée]n[ée]rale?|geral)?
    | (total)?result | totalecomplessivo | eindtotaal | sums? | summ[ae] | somm[ae] | s[ou]ma | som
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
CASE_OR_TOTAL = (
    "is the sum of the rows above it, so it may be a case or their total. If it is a case, move it "
    "up one row. If it is a total, call it Total, or delete it"
)

Row = list[tuple[str, str]]  # Each cell that is filled in, after its heading.
Cells = dict[str, str]  # A row's numbers as they are written, by their fields.


class Columns:
    """The running sum and count of each column, over some rows that a formula may cover."""

    def __init__(self) -> None:
        self.sums: dict[str, float] = dict.fromkeys(NUMERIC_FIELDS, 0)
        self.counts = dict.fromkeys(NUMERIC_FIELDS, 0)

    def add(self, numbers: Mapping[str, float]) -> None:
        for field, number in numbers.items():
            self.sums[field] += number
            self.counts[field] += 1

    def sum(self, field: str) -> float:
        return self.sums[field]

    def count(self, field: str) -> float:
        return self.counts[field]

    def mean(self, field: str) -> float:
        return self.sums[field] / max(self.counts[field], 1)


Summary = Callable[[Columns, str], float]
ANY_SUMMARY: list[Summary] = [Columns.sum, Columns.count, Columns.mean]


class RowsAbove:
    """Those under one header so far."""

    def __init__(self) -> None:
        self.group = Columns()  # The cases since the last subtotal.
        self.cases = Columns()
        self.cases_and_summaries = Columns()
        self.last_case: Row = []

    def add_case(self, case: StatedCase, row: Row) -> None:
        numbers: dict[str, float] = case.input._asdict()
        if case.expected is not None:
            numbers["expected"] = case.expected
        for columns in (self.group, self.cases, self.cases_and_summaries):
            columns.add(numbers)
        self.last_case = row

    def take_as_a_summary(self, row: Row) -> bool:
        """Takes the row if it is called a total or a mean, and its numbers agree."""
        labels, cells = _labels_and_numbers(row)
        if not (called := _summaries_named_by(labels)):
            return False
        ranges = [self.cases, self.cases_and_summaries]
        if self.group.count("n"):
            ranges.append(self.group)
        if _may_be_a_case(row) and not self._is_named_for_its_group(labels):
            # One case is its own sum and its own mean, so to agree with it shows nothing.
            ranges = [columns for columns in ranges if columns.count("n") > 1]
        if not any(_agree(cells, called, columns) for columns in ranges):
            return False
        plain = {field: _plain(cell) for field, cell in cells.items()}
        numbers = {
            field: float(cell) for field, cell in plain.items() if REAL_NUMBER.fullmatch(cell)
        }
        self.cases_and_summaries.add(numbers)
        self.group = Columns()
        return True

    def refuse_a_possible_total(self, place: str, last: Row) -> None:
        """A label that we do not know may be a word for a total, or the name of a case."""
        labels, cells = _labels_and_numbers(last)
        if not labels or self.cases.count("n") < 2:
            return
        is_the_sum = all(_shows(cell, self.cases.sum(field)) for field, cell in cells.items())
        # That zeros add up to zero shows nothing.
        if is_the_sum and any(self.cases.sum(field) for field in Input._fields if field in cells):
            raise CaseError(place, f"{quoted(labels[0])} {CASE_OR_TOTAL}")

    def _is_named_for_its_group(self, labels: list[str]) -> bool:
        """As "small Total" is, under a case that is called "small"."""
        groups, _ = _labels_and_numbers(self.last_case)
        return any(
            label.startswith(f"{group} ") or label.endswith(f" {group}")
            for label in labels
            for group in groups
        )


def _summaries_named_by(labels: list[str]) -> list[Summary]:
    """A total may be named for its group, as in "small Total". But "average case" is no mean."""
    called: list[Summary] = []
    for label in labels:
        words = re.findall(r"[^\W_]+", label.lower())
        whole = "".join(words)
        if any(map(TOTAL.fullmatch, [whole, *words[:1], *words[-1:]])):
            called += [Columns.sum, Columns.count]
        if MEAN.fullmatch(whole):
            called.append(Columns.mean)
    return called


def _may_be_a_case(row: Row) -> bool:
    """Whether it has several inputs, all whole numbers. A typo may have left the others out."""
    inputs = [cell for heading, cell in row if field_named(heading) in Input._fields]
    return len(inputs) > 1 and all(map(WHOLE_NUMBER.fullmatch, inputs))


def _agree(cells: Cells, called: list[Summary], columns: Columns) -> bool:
    def shows(field: str, *summaries: Summary) -> bool:
        return any(_shows(cells[field], summary(columns, field)) for summary in summaries)

    is_a_whole_case = all(WHOLE_NUMBER.fullmatch(cells.get(field, "")) for field in Input._fields)
    if not is_a_whole_case:  # A spreadsheet lets each cell of its Total row be any summary.
        return all(shows(field, *ANY_SUMMARY) for field in cells if field != "expected")
    states_an_answer = REAL_NUMBER.fullmatch(_plain(cells.get("expected", "")))
    if states_an_answer and not shows("expected", *ANY_SUMMARY):
        return False
    return any(all(shows(field, summary) for field in Input._fields) for summary in called)


def _labels_and_numbers(row: Row) -> tuple[list[str], Cells]:
    """Only the first label may stand in place of a number. Any other is a typo."""
    named = [(field_of(heading, cell.replace(",", ".")), cell) for heading, cell in row]
    labels = [cell for field, cell in named if _is_a_label(field, cell)]
    numbers = {field: cell for field, cell in named if field in NUMERIC_FIELDS}
    return labels, {field: cell for field, cell in numbers.items() if cell not in labels[:1]}


def _is_a_label(field: str, cell: str) -> bool:
    return bool((WORD if field in NUMERIC_FIELDS else LETTER).search(cell))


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
