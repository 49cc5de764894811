"""What the tests of the reader share."""

import json
from typing import NamedTuple

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from judge import reader
from judge.files import UsageError
from judge.problem import Input

FIRST = {"n": 3, "k": 2, "row": 0, "column": 0}
SECOND = {"n": 8, "k": 1, "row": 0, "column": 0}
BOTH = [(3, 2, 0, 0), (8, 1, 0, 0)]


def read_json(*values):
    """The inputs of a file with a line for each, and all that the run would say on stderr."""
    warnings = []
    cases = reader.parse("\n".join(map(json.dumps, values)), "file", on_warning=warnings.append)
    return inputs_of(cases), [f"{each.place}: {each.cause}" for each in warnings]


def inputs_of(cases):
    return [case.input for case in cases]


def refusal(*paths, texts=()):
    with pytest.raises(UsageError) as caught:
        reader.read_all(paths, texts)
    return str(caught.value)


def line_of(error):
    return int(error.place.rpartition("line ")[2])


# The lines above the cases, and how one case is written. Those with {name} are tables with labels.
FORMS = [
    ("", "{n} {k} {r} {c}"),
    ("", "({n}, {k}, {r}, {c}),"),
    ("", "{number}. {n} {k} {r} {c}"),
    ("", "{number},{n},{k},{r},{c}"),
    ("", "{n}\n{k}\n{r}\n{c}"),
    ("", "Input: {n} {k} {r} {c}"),
    ("", "n = {n}, k = {k}\nrow = {r}, column = {c}"),
    ("", "{n};{k};{r};{c}"),
    ("", '"{n}","{k}","{r}","{c}"'),
    ("0,1,2,3", "{n},{k},{r},{c}"),
    ("# n k row column", "{n},{k},{r},{c}"),
    ("# n x y k", "{n} {r} {c} {k}"),
    ("# n x y k", "{n};{r};{c};{k}"),
    ("# id n k row column", "{number} {n} {k} {r} {c}"),
    ("n k row column", "{n} {k} {r} {c}"),
    ("My cases\n\nk;n;r;c", "{k};{n};{r};{c}"),
    ("#,k,n,r,c", "{number},{k},{n},{r},{c}"),
    (",n,k,row,column", "{number},{n},{k},{r},{c}"),
    ("name,n,k,row,column", "{name},{n},{k},{r},{c}"),
    ("#name,n,k,row,column", "{name},{n},{k},{r},{c}"),
    ("n\tx\ty\tk\tnotes", "{n}\t{r}\t{c}\t{k}\t{name}"),
    ("| name | n | k | r | c |\n|--|--|--|--|--|", "| {name} | {n} | {k} | {r} | {c} |"),
]
INPUTS = st.builds(Input, st.integers(5, 12), st.integers(1, 9), *[st.integers(0, 4)] * 2)


class CaseFile(NamedTuple):
    top: str
    form: str
    inputs: list
    names: list
    has_a_total: bool

    def lines(self):
        rows = list(zip(self.names, self.inputs, strict=True))
        if self.has_a_total and "{name}" in self.form and len(rows) > 1:
            rows.append(("Total", map(sum, zip(*self.inputs, strict=True))))
        written = [
            self.form.format(number=number, name=name, n=n, k=k, r=r, c=c)
            for number, (name, (n, k, r, c)) in enumerate(rows, 1)
        ]
        return "\n".join([self.top, *written]).removeprefix("\n").split("\n")


@st.composite
def case_files(draw):
    """In a plain form or as a table, and with nothing in doubt."""
    *others, last = inputs = draw(st.lists(INPUTS, min_size=1, max_size=6))
    assume(len(others) < 2 or last.n != sum(each.n for each in others))
    names = [f"case {letter}" for letter, _ in zip("abcdef", inputs, strict=False)]
    return CaseFile(*draw(st.sampled_from(FORMS)), inputs, names, draw(st.booleans()))
