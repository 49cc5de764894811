"""A JSON object with its keys sorted by what they hold. That is done once, and carried along."""

from collections.abc import Sequence
from itertools import islice

from judge.reader import keys
from judge.reader.fields import field_named
from judge.reader.json.values import CONTAINERS, Object, holds_a_digit, parts_of
from judge.reader.keys import INPUT_COUNT, Pair, is_a_number

INPUT_KEYS = ("input", "args")


class SortedObject:
    """The keys of an object under `input` count as its own."""

    under_input: Sequence[Pair] = ()  # Each `input` or `args` that is for the inputs.
    packed: Sequence[Pair] = ()  # Those that are no object, but an array or a text.

    def __init__(self, pairs: Object) -> None:
        self.pairs = pairs
        self.known, self.unknown = keys.sort(pairs)
        for key, _ in self.unknown:
            if field_named(key) in INPUT_KEYS:
                self._open_the_input()
                break

    def _open_the_input(self) -> None:
        """Beside other inputs, an `args` without four numbers is something else, such as flags."""
        others = self.unknown
        self.unknown = []
        self.under_input = []
        self.packed = []
        has_input = any(field_named(key) == "input" for key, _ in others)
        has_other_inputs = has_input or bool(keys.inputs_among(self.known))
        for key, value in others:
            field = field_named(key)
            is_flags = field == "args" and has_other_inputs and not _has_four_numbers(value)
            if field not in INPUT_KEYS or is_flags:
                self.unknown.append((key, value))
                continue
            self.under_input.append((key, value))
            if isinstance(value, tuple):
                inner = SortedObject(value)
                self.known += inner.known
                self.packed += inner.packed
                self.unknown += inner.unknown
            else:
                self.packed.append((key, value))

    def inputs_begun(self) -> int:
        """For one that is no case. Any digit under `input` is an attempt at all four.

        A key such as `c` may also be the name of a case or a group, and is then no input.
        """
        if self.under_input:
            return INPUT_COUNT if holds_a_digit(tuple(self.under_input)) else 0
        plain = (given for given in self.known if type(given[2]) not in CONTAINERS)
        return len(keys.inputs_among(plain))


def _has_four_numbers(value: object) -> bool:
    numbers = (part for _, part in parts_of(value) if is_a_number(part))
    return len(list(islice(numbers, INPUT_COUNT))) == INPUT_COUNT
