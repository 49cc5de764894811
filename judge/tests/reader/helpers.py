"""What the tests of the reader share."""

import pytest

from judge import reader
from judge.files import UsageError


def inputs_of(cases):
    return [case.input for case in cases]


def refusal(*paths, texts=()):
    with pytest.raises(UsageError) as caught:
        reader.read_all(paths, texts)
    return str(caught.value)
