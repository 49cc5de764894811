"""The two ways to keep a demo or a self-test from failing a submission."""

from judge.problem import CALL_FORMS
from judge.source import marking
from judge.source.markers import VS_CODE_END, VS_CODE_START
from judge.source.spare import Spare
from judge.verdict import Event, Failure, LoadFailure

BY_HAND = "VS Code's plug-in submits only what lies between the markers. If you paste, do the same."
MAY_BE_RIGHT = (
    "First check why it failed. If that test is right, the class has a fault that these cases miss."
)


def for_spare_code(spare: Spare, source: str) -> tuple[str, ...]:
    """Each text starts a line, so that a marker is never broken over two."""
    them = "them" if len(spare.spans) > 1 or spare.spans[0][0] < spare.spans[0][1] else "it"
    either = (
        f"LeetCode runs all that you submit. Delete {spare}, or keep {them} and submit only the "
        "class."
    )
    found = marking(source)
    if found and found.regions and (end := found.regions[-1][1]) in found.ends:
        return (f"{either} For that, move {them} below the end marker on line {end}.",)

    how = "add these two comments, each as a line of its own:"
    place = f"Above line {spare.spans[0][0]}"
    if spare != spare.at_the_end:
        how, place = f"move {them} to the end of the file, and {how}", "Above what you moved"
    # In this order, no step shifts a line whose number is still to be used.
    steps = [f"{place}: # {VS_CODE_END}", f"At the top of the file: # {VS_CODE_START}"]
    if found and (found.starts or found.ends):
        steps.append("Then take out the markers that the file had before.")
    return f"{either} For that, {how}", *steps, BY_HAND


def caution_for(failure: Failure) -> tuple[str, ...]:
    """Where the class passes alone, but an assert failed, or the method raised an error."""
    event, name, _, frames = failure.symptom
    was_in_the_method = any(function in CALL_FORMS for _, function, _ in frames)
    was_raised_by_a_test = isinstance(failure, LoadFailure) and event is Event.EXCEPTION
    may_be_right = was_raised_by_a_test and (name == "AssertionError" or was_in_the_method)
    return (MAY_BE_RIGHT,) if may_be_right else ()
