"""One failure or pass, as text: the case, what happened, what to do, and how to see it again."""

import os
import shlex
from collections.abc import Sequence

from judge import kit
from judge.problem import PERCENT_METHOD, PROBABILITY_METHOD, Case
from judge.report.side_by_side import side_by_side
from judge.report.terminal import GREEN, RED, WIDTH, clean, columns, paint, shortened, show, wrapped
from judge.rules import Rules
from judge.verdict import Failure, Investigation, Result

LABEL_WIDTH = 12
ROOM = WIDTH - LABEL_WIDTH
MAX_PRINT_LINES = 4
MAX_CAUSE = 160
MAX_RERUN_INPUTS = 8
EXAMPLE = ("--input", "3 2 0 0")
ELSEWHERE = "KNIGHT_JUDGE_ELSEWHERE"  # The Makefile sets it under make -C.
COLOURS = {"-": RED, "+": GREEN}


def show_passes(result: Result, rules: Rules, program: str, brief: bool = False) -> None:
    percent = result.method == PERCENT_METHOD
    _heading(result, "")
    for number, (case, expected, output, prints) in enumerate(result.passes):
        if number:
            show("")
        _field("Input", str(case.input))
        _field("Output", _number(output, percent))
        _field("Expected", _number(expected, percent))
        cut_short = _show_prints(prints, MAX_PRINT_LINES)
        if cut_short and program and not brief:
            _rows("Debug", [_command(result, program, ["debug", *_inputs([case])], rules)])


def show_failure(
    result: Result, rules: Rules, program: str, again: Sequence[str] = ("run",), brief: bool = False
) -> None:
    """`again` is the command that found it, less the file and the rules.

    A brief report shows no command to copy, and nor does one that has no program to name.
    """
    from judge.report import findings  # Slow to import, and a pass has no use for it.

    if not (failure := result.failure):
        return
    if failure.case:
        _heading(result, f" on case {result.checked:,}", failure.case.name)
    else:
        _heading(result, "" if result.method else " while loading")

    found = result.investigation
    percent = result.method == PERCENT_METHOD
    if found.edit:
        _field("Fix", findings.cure(result, failure))
        _show_edit(findings.changed_lines(result.submission.source, found.edit))
    if found.mistake:
        _field("Mistake", found.mistake.text)
    if failure.case:
        _field("Input", str(failure.case.input))
        if failure.output is not None:
            _field("Output", _number(failure.output, percent))
        _field("Expected", _number(failure.expected, percent))
    _field("Cause", clean(failure.cause, MAX_CAUSE), *findings.remarks(result, failure))
    _field("Where", *_frames(failure.traceback))
    for label, *lines in findings.labelled(result, failure):
        _field(label, *lines)

    cut_short = False
    if not found.edit:  # An edit shows the fault, so these clues to it are not needed.
        cut_short = _show_prints(failure.prints, 2 if found.board else MAX_PRINT_LINES)
        cut_short |= _show_smallest(result, failure)
        if found.board:
            method = result.method or PROBABILITY_METHOD
            settled = rules._replace(rounding=result.rounding)
            for line in side_by_side(found.board, method, settled):
                show(line)

    if program and not brief:
        _show_commands(result, failure, rules, program, again, cut_short)
    if alone := found.class_alone:
        name = f"{result.submission.name} without {findings.line_numbers(alone.spans)}"
        # No command could show this failure, since the file stops before it.
        show_failure(
            alone.result._replace(submission=result.submission._replace(name=name)), rules, ""
        )


def _show_commands(
    result: Result,
    failure: Failure,
    rules: Rules,
    program: str,
    again: Sequence[str],
    prints_were_cut: bool,
) -> None:
    """Each is on one line, however long, so that it can be copied."""
    from judge.report import findings

    cases = _cases_to_run(result)
    rerun = _rerun(result.investigation, cases, again)
    # A fault that needs many earlier cases, or luck, would not show on these few.
    shows_on_its_own = rerun is not again
    debug = ["debug", *(_inputs(cases) or EXAMPLE)]
    commands = {}
    if rerun:
        commands["Rerun"] = _command(result, program, rerun, rules)
    if prints_were_cut and shows_on_its_own:
        commands["Debug"] = _command(result, program, debug, rules)
    if findings.needs_a_next_step(result, failure):
        # debug has no limits to go over.
        can_debug = failure.case and failure.verdict.is_wrong_or_crashed and shows_on_its_own
        command = _command(result, program, debug if can_debug else rerun or again, rules)
        if can_debug:
            commands.pop("Debug", None)  # It is the same command.
        commands["Next"] = f"{_what_next(result, failure)}: {command}"
    if commands and os.environ.get(ELSEWHERE):
        _rows("Folder", [f"Before you run what follows: cd {clean(shlex.quote(os.getcwd()))}"])
    for label, line in commands.items():
        _rows(label, [line])


def _what_next(result: Result, failure: Failure) -> str:
    if not failure.case:
        return "Correct or delete the code that stops it, as shown above, and run"
    if failure.verdict.is_wrong_or_crashed or result.investigation.smallest:
        return f'Read "Common mistakes" in {_editorial()}, or add prints and run'
    return f'Compare it with "The plain table" in {_editorial()}, which is quick enough, and run'


def _cases_to_run(result: Result) -> list[Case]:
    """Those of the smallest failure that the report shows."""
    found = result.investigation
    shown = result.failure if found.edit else found.smallest or result.failure
    return result._cases_to_rerun(shown)


def _editorial() -> str:
    """Its path from the current folder if it is below that, and else from the root."""
    path = kit.solution_path("README.md")
    return clean(shlex.quote(path.removeprefix(os.path.join(os.getcwd(), ""))))


def _rerun(found: Investigation, cases: Sequence[Case], again: Sequence[str]) -> Sequence[str]:
    """The shortest command that is known to show the failure again."""
    fails_alone = bool(found.smallest) or (found.passes_alone is False and not found.varies)
    fails_after_a_few = bool(found.fails_after) and len(cases) <= MAX_RERUN_INPUTS
    if fails_alone or fails_after_a_few:
        return ["run", *_inputs(cases)]
    if (
        found.passes_alone is None and not found.varies
    ):  # It was not rerun, as it timed out or did not load.
        return []
    return again  # It needs many earlier cases, or it is not known which.


def _show_edit(lines: Sequence[tuple[str, str]]) -> None:
    """Whole, and with their tabs, so that they can be copied."""
    for sign, line in lines:
        text = "\t".join(map(clean, line.split("\t"))).rstrip()
        show(" " * LABEL_WIDTH + (paint(text, COLOURS[sign]) if sign in COLOURS else text))


def _heading(result: Result, where: str, case_name: str = "") -> None:
    """The file, the verdict and the case's name, on one line if they fit."""
    name = shortened(result.submission.name, WIDTH - 1, keep_end=True)
    verdict = result.verdict.value
    painted = paint(verdict, RED if result.failure else GREEN)
    line = f"{name}: {verdict}{where}"
    text = f"{name}: {painted}{where}"
    if columns(line) > WIDTH:
        line, text = f"{verdict}{where}", f"{name}:\n{painted}{where}"
    if case_name:
        case_name = f"({shortened(case_name, WIDTH - 4, keep_end='/' in case_name)})"
        text += f" {case_name}" if columns(f"{line} {case_name}") <= WIDTH else f"\n  {case_name}"
    show("", text)
    if result.method == PERCENT_METHOD and result.failure:
        _field("Form", "solve(n, x, y, k), a whole percent. This is not LeetCode's form.")


def _field(label: str, *texts: str) -> None:
    _rows(label, [line for text in texts if text for line in wrapped(text, ROOM)])


def _rows(label: str, lines: Sequence[str]) -> None:
    for number, line in enumerate(lines):
        show(f"  {'' if number else f'{label}:':<{LABEL_WIDTH - 2}}{line}".rstrip())


def _frames(traceback: Sequence[str]) -> list[str]:
    """Code that does not fit beside its place goes below it, on one line."""
    lines = []
    for frame in traceback:
        place, _, code = frame.partition(": ")
        fits = columns(clean(frame)) <= ROOM
        lines += [frame] if fits else [f"{place}:", shortened(f"  {code}", ROOM)]
    return lines


def _number(value: float | None, percent: bool) -> str:
    return repr(value).removesuffix(".0") if percent else repr(value)


def _show_prints(prints: str, most: int) -> bool:
    """Returns whether they were cut short."""
    lines = [clean(line.expandtabs()) for line in prints.rstrip("\n").split("\n") if prints]
    shown = [shortened(line, ROOM) for line in lines[:most]]
    _rows("Printed", [*shown, "... (cut short)"] if len(lines) > most else shown)
    return shown != lines


def _show_smallest(result: Result, original: Failure) -> bool:
    """Returns whether its prints were cut short."""
    from judge.report.answer import fraction  # Slow to import, and a pass has no use for it.

    found = result.investigation
    label = "Smallest" if found.searched_all else "Smaller"
    if not ((smallest := found.smallest) and (case := smallest.case)):
        if found.ran_out_of_time:
            _field(label, "none was found before the search ran out of time")
        return False
    if not smallest.verdict.is_wrong_or_crashed:  # It went over a limit, which Answers has said.
        return False
    caveat = (
        "the search ran out of time, so a smaller one may fail" if found.ran_out_of_time else ""
    )
    exact = fraction(case.input)
    percent = result.method == PERCENT_METHOD
    if case == original.case:
        _field(label, f"no smaller legal input fails; the exact probability here is {exact}")
        return False
    outcome = f"expected {_number(smallest.expected, percent)} (probability {exact})"
    if smallest.output is not None:
        outcome = f"output {_number(smallest.output, percent)}, {outcome}"
    if _way(smallest) == _way(original):
        same = "the same error; " if smallest.output is None else ""
        _field(label, str(case.input), same + outcome, caveat)
        return False
    cause = clean(smallest.cause, MAX_CAUSE) if smallest.output is None else ""
    _field(label, str(case.input), cause, *_frames(smallest.traceback[-1:]), outcome, caveat)
    return _show_prints(smallest.prints, 2)


def _way(failure: Failure) -> tuple[str, ...]:
    """Equal for two failures that are the same error. All wrong answers count as the same."""
    return () if failure.output is not None else (failure.cause, *failure.traceback[-1:])


def _inputs(cases: Sequence[Case]) -> list[str]:
    return [word for case in cases for word in ("--input", " ".join(map(str, case.input)))]


def _command(result: Result, program: str, words: Sequence[str], rules: Rules) -> str:
    path = result.submission.path
    words = [words[0], f"./{path}" if path.startswith("-") else path, *words[1:]]
    if rules.strict:
        words.append("--strict")
    if rules.seconds != Rules().seconds and words[0] != "debug":
        words += ["--time-limit", f"{rules.seconds:g}"]
    if rules.megabytes != Rules().megabytes and words[0] != "debug":
        words += ["--memory-limit", str(rules.megabytes)]
    return clean(f"{program} {shlex.join(words)}")
