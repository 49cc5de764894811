"""One failure as text: the case, what happened, and what to do."""

from collections.abc import Iterator, Sequence

from judge.diagnose.diagnosis import Diagnosis, Edit, SmallInputs
from judge.problem import PERCENT_METHOD, PROBABILITY_METHOD
from judge.report import findings, next_steps
from judge.report.answer import fraction
from judge.report.copyable import Invocation
from judge.report.layout import (
    LABEL_WIDTH,
    MAX_CAUSE,
    MAX_PRINT_LINES,
    ROOM,
    field,
    heading,
    number,
    printed,
)
from judge.report.side_by_side import side_by_side
from judge.report.terminal import GREEN, RED, clean, columns, paint, shortened
from judge.rules import Rules
from judge.verdict import CaseFailure, Event, Failure, LoadFailure, Result

FEWER_PRINT_LINES = 2  # Where a board or a second input needs the room.
COLOURS = {"-": RED, "+": GREEN}


def lines_of(
    result: Result, failure: Failure, found: Diagnosis | None, invocation: Invocation
) -> list[str]:
    """With no diagnosis, it is the brief report."""
    text = _Text(result, failure, found, invocation.rules)
    lines = list(text.lines())
    if not found:
        return lines
    alone = found.class_alone
    if not alone:
        cut = text.prints_were_cut
        return lines + next_steps.lines_of(result, found, invocation, prints_were_cut=cut)
    # A unittest that passed prints several lines, but has no failure to look into.
    if text.prints_were_cut and failure.symptom.event is not Event.RAN_UNITTEST:
        lines += next_steps.for_every_print(result, found, invocation)
    if alone.result.failure and alone.diagnosis:
        name = f"{result.submission.name} without {alone.spare}"
        renamed = alone.result._replace(submission=result.submission._replace(name=name))
        lines += _Text(renamed, alone.result.failure, alone.diagnosis, invocation.rules).lines()
        lines += next_steps.for_the_class_alone(alone.result, alone.diagnosis, invocation)
    return lines


class _Text:
    def __init__(
        self, result: Result, failure: Failure, found: Diagnosis | None, rules: Rules
    ) -> None:
        self.result = result
        self.failure = failure
        self.found = found or Diagnosis()
        self.traceback = findings.traceback_of(failure, brief=found is None)
        self.rules = rules._replace(rounding=result.rounding)
        self.prints_were_cut = False

    def lines(self) -> Iterator[str]:
        result = self.result
        failure = self.failure
        found = self.found
        yield from self._heading()
        yield from field("Class", findings.on_the_class(found))
        if found.edit:
            yield from self._edit(found.edit)
        if found.mistake:
            yield from field("Mistake", found.mistake.text)
        if isinstance(failure, CaseFailure):
            yield from field("Input", str(failure.case.input))
            if failure.output is not None:
                yield from field("Output", number(failure.output, result))
            yield from field("Expected", number(failure.expected, result))
        yield from field("Cause", clean(failure.cause, MAX_CAUSE), *findings.remarks(result, found))
        yield from field("Where", *_frames(self.traceback))
        for label, texts in findings.after_the_cause(result, found):
            yield from field(label, *texts)
        if not found.edit:  # An edit shows the fault, so the clues to it are not needed.
            yield from self._clues()

    def _heading(self) -> Iterator[str]:
        result = self.result
        failure = self.failure
        if isinstance(failure, CaseFailure):
            yield from heading(result, f" on case {result.checked:,}", failure.case.name)
        else:
            yield from heading(result, " while loading" if isinstance(failure, LoadFailure) else "")
        if result.method == PERCENT_METHOD:
            form = "solve(n, x, y, k), a whole percent. This is not LeetCode's form."
            yield from field("Form", form)

    def _edit(self, edit: Edit) -> Iterator[str]:
        """Its lines are whole, and have their tabs, so that they can be copied."""
        yield from field("Fix", findings.claim_for(edit, self.result))
        for sign, line in findings.diff_of(edit, self.result.submission.source):
            text = "\t".join(map(clean, line.split("\t"))).rstrip()
            yield " " * LABEL_WIDTH + (paint(text, COLOURS[sign]) if sign in COLOURS else text)
        if on_the_import := findings.on_the_import(edit):
            yield " " * LABEL_WIDTH + on_the_import

    def _clues(self) -> Iterator[str]:
        failure = self.failure
        found = self.found
        yield from self._prints(
            failure.prints, FEWER_PRINT_LINES if found.board else MAX_PRINT_LINES
        )
        if found.small_inputs and isinstance(failure, CaseFailure):
            yield from self._smallest(found.small_inputs, failure)
        if found.board:
            yield from side_by_side(
                found.board, self.result.method or PROBABILITY_METHOD, self.rules
            )

    def _smallest(self, small: SmallInputs, original: CaseFailure) -> Iterator[str]:
        label = "Smallest" if small.searched_all else "Smaller"
        smallest = small.smallest
        if not smallest:
            if small.searched_all:  # The input that failed is not a legal one.
                yield from field(label, "no smaller legal input fails")
            elif original.verdict.is_wrong_or_crashed:
                yield from field(label, "none was found before the search ran out of time")
            return
        if smallest.verdict.is_over_a_limit:  # Answers has said so.
            return
        exact = fraction(smallest.case.input)
        if smallest.case == original.case:
            words = f"no smaller legal input fails; the exact probability here is {exact}"
            yield from field(label, words)
            return

        question = str(smallest.case.input)
        has_output = smallest.output is not None
        outcome = f"expected {number(smallest.expected, self.result)} (probability {exact})"
        if has_output:
            outcome = f"output {number(smallest.output, self.result)}, {outcome}"
        caveat = (
            "" if small.searched_all else "the search ran out of time, so a smaller one may fail"
        )
        if _way(smallest) == _way(original):
            same = "" if has_output else "the same error; "
            yield from field(label, question, same + outcome, caveat)
            return
        cause = "" if has_output else clean(smallest.cause, MAX_CAUSE)
        yield from field(label, question, cause, *_frames(smallest.traceback[-1:]), outcome, caveat)
        yield from self._prints(smallest.prints, FEWER_PRINT_LINES)

    def _prints(self, prints: str, most: int) -> list[str]:
        lines, were_cut = printed(prints, most)
        self.prints_were_cut |= were_cut
        return lines


def _frames(traceback: Sequence[str]) -> list[str]:
    """Code that does not fit beside its place goes below it, on one line."""
    lines = []
    for frame in traceback:
        place, _, code = frame.partition(": ")
        fits = columns(clean(frame)) <= ROOM
        lines += [frame] if fits else [f"{place}:", shortened(f"  {code}", ROOM)]
    return lines


def _way(failure: CaseFailure) -> tuple[str, ...]:
    """Equal for two failures that are the same error. All wrong answers count as the same."""
    return () if failure.output is not None else (failure.cause, *failure.traceback[-1:])
