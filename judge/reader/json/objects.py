"""A JSON object with its keys sorted by what they hold. That is done once, and carried along."""

from itertools import islice

from judge.reader import keys
from judge.reader.fields import field_named
from judge.reader.json.values import CONTAINERS, Object, holds_a_digit, parts_of
from judge.reader.keys import INPUT_COUNT, Pair, is_a_number

INPUT_KEYS = ("input", "args")


class SortedObject:
    """The keys of an object under `input` count as its own."""

    __slots__ = ("known", "packed", "pairs", "under_input", "unknown")

    def __init__(self, pairs: Object) -> None:
        self.pairs = pairs
        self.known, self.unknown = keys.sort(pairs)
        self.under_input: list[Pair] = []  # Each `input` or `args` that is for the inputs.
        self.packed: list[Pair] = []  # Those that are no object, but an array or a text.
        if self.unknown and any(field_named(key) in INPUT_KEYS for key, _ in self.unknown):
            self._open_the_input()

    def _open_the_input(self) -> None:
        """Beside other inputs, an `args` without four numbers is something else, such as flags."""
        others, self.unknown = self.unknown, []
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
        plain = (given for given in self.known if not isinstance(given[2], CONTAINERS))
        return len(keys.inputs_among(plain))


def _has_four_numbers(value: object) -> bool:
    numbers = (part for _, part in parts_of(value) if is_a_number(part))
    return len(list(islice(numbers, INPUT_COUNT))) == INPUT_COUNT
