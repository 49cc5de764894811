"""What judging finds out."""

from enum import Enum
from typing import NamedTuple

from judge.files import Submission
from judge.problem import Case, Rounding

MAX_EARLIER = 10_000  # Cases kept for a replay, should a later one fail.


class Verdict(Enum):
    ACCEPTED = "Accepted"
    WRONG_ANSWER = "Wrong Answer"
    RUNTIME_ERROR = "Runtime Error"
    COMPILE_ERROR = "Compile Error"
    TIME_LIMIT_EXCEEDED = "Time Limit Exceeded"
    MEMORY_LIMIT_EXCEEDED = "Memory Limit Exceeded"

    @property
    def is_wrong_or_crashed(self) -> bool:
        """As opposed to accepted, over a limit, or not compiling."""
        return self in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)


class Failure(NamedTuple):
    verdict: Verdict
    cause: str
    cure: str = ""  # Advice in words, if the exception or the code gives evidence for any.
    traceback: tuple[str, ...] = ()
    case: Case | None = None  # None if the file failed to load.
    expected: float | None = None  # In the method's own terms, so perhaps a percent.
    output: float | None = None
    prints: str = ""
    top_line: int = 0  # The line of the top level that was running, if that is known.


class Pass(NamedTuple):
    case: Case
    expected: float
    output: float
    prints: str


class Mistake(NamedTuple):
    kind: str
    text: str  # What was seen.


class Board(NamedTuple):
    """A solution's answer from each square, row by row. None is where it failed to give one."""

    n: int
    k: int
    answers: list[float | None]


class Edit(NamedTuple):
    """With this text in place of those lines of the file, both included, the solution passed."""

    first_line: int
    last_line: int
    replacement: str  # Whole lines, each with its newline.
    case_count: int  # Of the bundled cases.
    reorders_parameters: bool

    def applied_to(self, file: str) -> str:
        lines = [f"{line}\n" for line in file.removesuffix("\n").split("\n")]
        lines[self.first_line - 1 : self.last_line] = [self.replacement]
        return "".join(lines)


class BoardGrowth(NamedTuple):
    """The CPU time on a board of side n, and on one of side 2n."""

    n: int
    small_seconds: float
    large_seconds: float

    @property
    def factor(self) -> float:
        return self.large_seconds / self.small_seconds


class ClassAlone(NamedTuple):
    """How a file that failed to load does without code that its class has no need of."""

    spans: tuple[tuple[int, int], ...]  # The first and last line of each part that was left out.
    result: "Result"
    edit_mends_all: bool = False  # With the class's edit, those parts run as well.


class Investigation(NamedTuple):
    """What rerunning a failed solution showed."""

    # True if the case failed only after others. False if it fails in a fresh process too, or was
    # the first to run. None if it was not run again, as after a time-out.
    passes_alone: bool | None = None
    smallest: Failure | None = None
    searched_all: bool = False  # Whether every legal input below the smallest was tried.
    varies: bool = False  # The same calls got different answers in different processes.
    fails_after: tuple[Case, ...] = ()  # It passes alone, and always fails after these.
    mistake: Mistake | None = None
    board: Board | None = None
    edit: Edit | None = None
    ran_out_of_time: bool = False  # In the search for a smaller input.
    not_edited_because: str = ""  # Such as "imports os".
    small_inputs_passed: int | None = None  # In a row, after a time or memory failure.
    growth: float | None = None  # By how many times a move multiplies its time, if exponential.
    growth_seconds: tuple[tuple[int, float], ...] = ()  # The calls that show it: k, and CPU time.
    growth_is_a_lower_bound: bool = False  # The last of those calls was stopped before it answered.
    tried_all_edits: bool | None = None  # Set only by a search that found none.
    class_alone: ClassAlone | None = None
    board_growth: BoardGrowth | None = None  # Only if it is far steeper than a sound table's.


class Coverage(NamedTuple):
    """How far a hunt through the legal inputs got."""

    checked: int
    squares: int  # Start squares tried with k >= 1.
    pairs: int  # Of n and k.
    seconds_for_all: float | None  # An estimate, once there is something to base it on.
    restarts: int  # How often memory piled up, and fresh workers took over.


class Result(NamedTuple):
    submission: Submission
    method: str | None
    passed: int
    total: int
    call_seconds: float  # CPU time, like load_seconds.
    load_seconds: float
    peak_megabytes: float | None  # None where the system does not say.
    memory_capped: bool
    worst_error: float | None
    failure: Failure | None
    investigation: Investigation = Investigation()
    notes: tuple[str, ...] = ()
    passes: tuple[Pass, ...] = ()  # Only those that were asked for.
    earlier: tuple[Case, ...] = ()  # The last cases that passed in the process that failed.
    coverage: Coverage | None = None
    rounding: Rounding | None = None  # For percents, once an answer has shown it.

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.ACCEPTED

    @property
    def checked(self) -> int:
        return self.passed + 1 if self.failure and self.failure.case else self.passed

    def _cases_to_rerun(self, failure: Failure | None) -> list[Case]:
        """The failure's case, after any that must come first for it to fail in a fresh process."""
        settling = [self.rounding.shown_by] if self.rounding else []  # It set the rounding rule.
        earlier = [*settling, *self.investigation.fails_after]
        return [*earlier, failure.case] if failure and failure.case else []
