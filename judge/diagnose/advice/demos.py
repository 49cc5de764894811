"""The two ways to keep a demo or a self-test from failing a submission."""

from judge.source import marking
from judge.source.markers import UNMARKED, Marking
from judge.source.spare import Spare
from judge.verdict import Event, Failure, LoadFailure

MAY_BE_RIGHT = "If that test is right, the class has a fault that these cases miss."
HOW_TO_CHECK = (
    "Floats need a tolerance, as in abs(got - wanted) < 1e-5, since LeetCode shows only five "
    "places. The answer command (make answer) gives the exact value."
)
STATUSES_OF_SUCCESS = ("", "0", "False", "None")
MAX_MARKER_BESIDE_WORDS = 20  # Characters. A longer marker gets a line to itself.


def for_spare_code(spare: Spare, source: str) -> tuple[str, ...]:
    """The way that loses nothing comes first."""
    lines = spare.from_the_bottom_up()
    submit = f"LeetCode runs all that you submit, so submit the file without {lines}."
    delete = f"Or else delete {lines}" + (", in that order." if len(spare.spans) > 1 else ".")
    return submit, *_with_markers(spare, marking(source) or UNMARKED), delete


def _with_markers(spare: Spare, found: Marking) -> list[str]:
    """How to have the judge leave those lines out too. No step takes a marker away."""
    them = "it" if spare.is_one_line else "them"
    how = "To have the judge do the same,"
    if found.regions and (end := found.regions[-1][1]) in found.ends:
        return [f"{how} move {them} below the end marker on line {end}."]
    if len(found.starts) > 1 or len(found.ends) > 1:  # The note on odd markers comes first.
        return []

    # In this order, no step shifts a line whose number is still to be used.
    if spare == spare.at_the_end and not found.ends:
        steps = [f"{how} put in what follows, each marker as a line of its own."]
        place = f"Above line {spare.spans[0][0]}"
    else:
        steps = [
            f"{how} move {them} to the end of the file. Then put in what follows, each marker as "
            "a line of its own."
        ]
        place = "Above what you moved"
    if found.ends:
        steps.append(f"{place}: the end marker, moved there.")
    else:
        steps += _to_add(found.end_comment, place)
    if not found.starts:
        steps += _to_add(found.start_comment, "At the top of the file")
    elif found.starts[0] > spare.first_needed_line:
        steps.append("At the top of the file: the start marker, moved there.")
    return steps


def _to_add(marker: str, place: str) -> list[str]:
    """Each text starts a line, so that a marker is never broken over two."""
    is_short = len(marker) <= MAX_MARKER_BESIDE_WORDS
    return [f"{place}: {marker}"] if is_short else [f"{place}:", marker]


def caution_for(failure: Failure) -> tuple[str, ...]:
    """Where the class passes alone, but a test failed, or the method raised an error."""
    event, name, detail, _ = failure.symptom
    if not isinstance(failure, LoadFailure):
        return ()
    if event is Event.EXCEPTION and failure.symptom.was_in_the_method:
        return (f"First check why it failed. {MAY_BE_RIGHT}",)
    if event is Event.FAILED_A_UNITTEST or name == "AssertionError":
        return f"A test failed, so check it first. {MAY_BE_RIGHT}", HOW_TO_CHECK
    if (event is Event.EXITED or name == "SystemExit") and detail not in STATUSES_OF_SUCCESS:
        return f"If that exit says that a test failed, check it first. {MAY_BE_RIGHT}", HOW_TO_CHECK
    return ()
