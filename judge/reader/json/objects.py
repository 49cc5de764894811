"""A JSON object with its keys sorted by what they hold. That is done once, and carried along."""

from itertools import islice

from judge.reader import keys
from judge.reader.fields import field_named
from judge.reader.json.values import CONTAINERS, Object, holds_a_digit, parts_of
from judge.reader.keys import INPUT_COUNT, Pair, is_a_number

INPUT_KEYS = ("input", "args")


class SortedObject:
    """The keys of an object under `input` count as its own."""

    __slots__ = ("input_key", "known", "packed", "pairs", "unknown")  # A file may have very many.

    def __init__(self, pairs: Object) -> None:
        self.pairs = pairs
        self.known, self.unknown = keys.sort(pairs)
        self.input_key = ""  # The `input` or `args` that is for the inputs, if it has one.
        self.packed: Object = ()  # Inputs that stand there as an array or a text.
        for key, _ in self.unknown:
            if field_named(key) in INPUT_KEYS:
                self._open_the_input()
                break

    def _open_the_input(self) -> None:
        """Beside other inputs, an `args` without four numbers is something else, such as flags."""
        others, self.unknown = self.unknown, []
        has_input = any(field_named(key) == "input" for key, _ in others)
        has_other_inputs = has_input or bool(keys.inputs_among(self.known))
        packed: list[Pair] = []
        for pair in others:
            key, value = pair
            field = field_named(key)
            is_flags = field == "args" and has_other_inputs and not _has_four_numbers(value)
            if field not in INPUT_KEYS or is_flags:
                self.unknown.append(pair)
                continue
            self.input_key = self.input_key or key
            if isinstance(value, tuple):
                inner = SortedObject(value)
                self.known += inner.known
                self.unknown += inner.unknown
                packed += inner.packed
            else:
                packed.append(pair)
        self.packed = tuple(packed)

    def inputs_begun(self) -> int:
        """For one that is no case. Any digit under `input` is an attempt at all four.

        A key such as `c` may also be the name of a case or a group, and is then no input.
        """
        if self.input_key:
            under_input = [value for key, value in self.pairs if field_named(key) in INPUT_KEYS]
            return INPUT_COUNT if holds_a_digit(under_input) else 0
        plain = (given for given in self.known if type(given[2]) not in CONTAINERS)
        return len(keys.inputs_among(plain))


def _has_four_numbers(value: object) -> bool:
    numbers = (part for _, part in parts_of(value) if is_a_number(part))
    return len(list(islice(numbers, INPUT_COUNT))) == INPUT_COUNT
