"""Cases as LeetCode shows them: in the statement, the test case box and the result panel."""

from collections.abc import Iterable, Iterator

from judge.reader._lines import Line as Line
from judge.reader._lines import Lines
from judge.reader._lines import numbered_lines as numbered_lines
from judge.reader._notes import NotesParser
from judge.reader._plain import PlainParser
from judge.reader.fields import OnDoubt, StatedCase, ignore


def parse(text: str, origin: str, on_doubt: OnDoubt = ignore) -> Iterator[StatedCase]:
    return Parser(numbered_lines(text), origin, on_doubt=on_doubt).cases()


class Parser:
    """Hands the lines to the parser of notes if they are `amid_prose`, else to the plain one."""

    def __init__(
        self,
        lines: Iterable[tuple[int, str]],
        origin: str,
        amid_prose: bool = False,
        on_doubt: OnDoubt = ignore,
    ) -> None:
        kind = NotesParser if amid_prose else PlainParser
        self._parser = kind(Lines(lines, origin), on_doubt)

    def cases(self) -> Iterator[StatedCase]:
        return self._parser.cases()
