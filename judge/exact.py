"""The oracle: exact answers, from counting walks in integers. It shares no code with solutions/."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from judge.problem import LEGAL_K, MOVES, Case, Input


def walk_counts(n: int) -> Iterator[list[int]]:
    """For k = 0, 1, 2...: how many k-move walks stay on the board, at index row * n + column."""
    targets = [
        [(r + dr) * n + c + dc for dr, dc in MOVES if 0 <= r + dr < n and 0 <= c + dc < n]
        for r in range(n)
        for c in range(n)
    ]
    counts = [1] * (n * n)
    while True:
        yield counts
        counts = [sum(map(counts.__getitem__, squares)) for squares in targets]


def walks_by_square(n: int, k: int) -> list[int]:
    """The k-move layer of walk_counts(n). O(n²k)."""
    return next(islice(walk_counts(n), k, None))


def walks(question: Input) -> int:
    """How many of the 8^k walks stay on the board: none if the input is invalid. O(n²k)."""
    n, k, row, column = question
    return walks_by_square(n, k)[row * n + column] if question.is_valid else 0


def probabilities(inputs: Sequence[Input]) -> list[float]:
    """The double nearest each answer."""
    answers = dict(as_found(inputs))
    return [answers[index] for index in range(len(inputs))]


def as_found(inputs: Sequence[Input]) -> Iterator[tuple[int, float]]:
    """Each index with its answer. One pass over k serves all the inputs that share a board."""
    wanted: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, question in enumerate(inputs):
        if question.is_valid:
            wanted[question.n][question.k].append(index)
        else:
            yield index, 0.0

    for n, by_k in wanted.items():
        for k, counts in enumerate(islice(walk_counts(n), max(by_k) + 1)):
            for index in by_k.get(k, ()):
                yield index, counts[inputs[index].row * n + inputs[index].column] / 8**k


def legal_case(question: Input) -> Case:
    """A legal input with its answer. O(1) after the first on each board."""
    n, k, row, column = question
    return Case(question, _legal_answers(n)[k][row * n + column])


@cache
def _legal_answers(n: int) -> list[Sequence[float]]:
    layers: list[Sequence[float]] = []
    for k, counts in zip(LEGAL_K, walk_counts(n), strict=False):
        all_walks = 8**k
        layers.append(array("d", [count / all_walks for count in counts]))
    return layers
