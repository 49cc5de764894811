"""Commands for the user to copy. Each stays on one line, however long it is."""

import os
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from judge.problem import Case
from judge.report.layout import labelled
from judge.report.terminal import clean
from judge.rules import Rules
from judge.verdict import Result

ELSEWHERE = "KNIGHT_JUDGE_ELSEWHERE"  # The Makefile sets it under make -C.


class Invocation(NamedTuple):
    """How the judge was started."""

    program: str
    words: Sequence[str]  # The command and its options, less the files and the rules.
    rules: Rules

    def command(self, result: Result, words: Sequence[str]) -> str:
        """With the result's file, and under the same rules."""
        name, *options = words
        path = result.submission.path
        rules = self.rules
        usual = Rules()
        if rules.strict:
            options.append("--strict")
        has_limits = name != "debug"
        if has_limits and rules.seconds != usual.seconds:
            options += ["--time-limit", f"{rules.seconds:g}"]
        if has_limits and rules.megabytes != usual.megabytes:
            options += ["--memory-limit", str(rules.megabytes)]
        file = f"./{path}" if path.startswith("-") else path
        return clean(f"{self.program} {shlex.join([name, file, *options])}")


def on_cases(name: str, cases: Sequence[Case]) -> list[str]:
    """The words of `run` or `debug`, for just these cases."""
    inputs = (" ".join(map(str, case.input)) for case in cases)
    return [name, *(word for each in inputs for word in ("--input", each))]


def lines_of(commands: dict[str, str]) -> list[str]:
    """Each after its label. If the user stands in another folder, they are told where to go."""
    if commands and os.environ.get(ELSEWHERE):
        go_there = f"Before you run what follows: cd {clean(shlex.quote(os.getcwd()))}"
        commands = {"Folder": go_there, **commands}
    return [line for label, command in commands.items() for line in labelled(label, [command])]
