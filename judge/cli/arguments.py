"""The command line's grammar and help."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from typing import NoReturn

from judge import __version__
from judge.files import UsageError
from judge.reader.fields import INPUT_NAME
from judge.rules import Rules

MIN_MEGABYTES = 32  # Python and the pre-imports need about half of this.
MAX_MEGABYTES = 1 << 30
MAX_JOBS = 64
VERIFY_SECONDS = 10.0

EXAMPLES = (
    ("run", "--strict", "the kit, on every case"),
    ("run", "mine.py", "as LeetCode would"),
    ("run", 'mine.py --input "8 30 6 4"', "on one input"),
    ("run", "mine.py --cases mine.txt", "on cases that you saved"),
    ("debug", 'mine.py --input "3 1 0 0"', "with prints, breakpoints"),
    ("verify", "mine.py --all", "on every legal input"),
    ("bench", "mine.py", "its speed beside the kit's"),
    ("answer", "8 3 0 0 --board", "exact, from every square"),
)
EXIT_STATUS = "exit status: 0 all accepted, 1 some not accepted, 2 bad usage or a bad case file"


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(words: Sequence[str], program: str) -> Namespace:
    parser = _parser(program)
    options, extra = parser.parse_known_args(_with_inputs_joined(words))
    if unknown := [word for word in extra if word.startswith("-")]:
        parser.error(f"unknown option {unknown[0]}")
    options.operands += extra  # argparse leaves over any that come after a flag.
    if options.command == "debug" and len(options.operands) > 1:
        parser.error("debug takes one file")
    return options


def _with_inputs_joined(words: Sequence[str]) -> list[str]:
    """Gathers the words of an --input that came without quotes, as in: --input 3 2 0 0"""
    joined: list[str] = []
    gathering = False
    for word in words:
        if gathering and word != "--" and re.fullmatch(rf"(?i)({INPUT_NAME})?[-+.,=\d]*", word):
            joined[-1] += f" {word}"
            continue
        is_value = joined[-1:] == ["--input"] or word.startswith("--input=")
        gathering = is_value and len(re.findall(r"\d+", word)) < 4
        joined.append(word)
    return joined


def _parser(program: str) -> Parser:
    parser = Parser(
        prog=program,
        description="A local judge for LeetCode 688, Knight Probability in Chessboard.",
        epilog=_examples(program, None),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"knight-judge {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=_examples(program, name),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    run = command("run", "judge solutions on the bundled cases, or on yours")
    _add_judging_options(run, "a solution, or a folder of them (default: the kit's)")
    cases_help = "a file or folder of cases, in place of the bundled ones; repeatable"
    run.add_argument("--cases", action="append", default=[], metavar="PATH", help=cases_help)
    input_help = 'cases as text, such as "8 30 6 4"; repeatable'
    run.add_argument("--input", action="append", default=[], metavar="TEXT", help=input_help)

    debug = command("debug", "run one file on the terminal, with no limits")
    debug.add_argument("operands", nargs=1, metavar="FILE", help="your solution")
    debug.add_argument("--input", action="append", required=True, metavar="TEXT", help=input_help)
    debug.add_argument("--strict", action="store_true", help="allow 1e-9 relative error")

    verify = command("verify", "hunt through the legal inputs for one that fails")
    _add_judging_options(verify, "default: solutions/packed.py")
    how_long = verify.add_mutually_exclusive_group()
    seconds_help = f"how long to hunt in each file (default: {VERIFY_SECONDS:g})"
    how_long.add_argument("--seconds", type=_seconds, metavar="S", help=seconds_help)
    how_long.add_argument("--all", action="store_true", help="go on to the last input")
    jobs_help = "workers side by side (default: one for 10 s, then one for each core, at most 8)"
    verify.add_argument("--jobs", type=_whole("jobs", 1, MAX_JOBS), metavar="N", help=jobs_help)

    for each in (run, verify):
        each.add_argument("--brief", action="store_true", help="the verdict only, with no hints")

    bench = command("bench", "rank solutions by speed, beside the kit's")
    _add_judging_options(bench, "your solutions, if any")

    answer = command("answer", "print the exact answer")
    answer.add_argument("operands", nargs="+", metavar="INPUT", help="n k row column")
    answer.add_argument("--board", action="store_true", help="draw it for every start square")
    return parser


def _add_judging_options(command: ArgumentParser, files_help: str) -> None:
    usual = Rules()
    command.add_argument("operands", nargs="*", metavar="FILE", help=files_help)
    command.add_argument(
        "--strict",
        action="store_true",
        help="allow 1e-9 relative error, not 1e-5 absolute, and add cases past LeetCode's limits",
    )
    command.add_argument(
        "--time-limit",
        type=_seconds,
        default=usual.seconds,
        metavar="S",
        help="seconds for each case (default: %(default)g)",
    )
    command.add_argument(
        "--memory-limit",
        type=_whole("megabytes", MIN_MEGABYTES, MAX_MEGABYTES),
        default=usual.megabytes,
        metavar="MB",
        help="megabytes for each solution (default: %(default)s)",
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _examples(program: str, only: str | None) -> str:
    lines = [
        f"  {program} {f'{name} {operands}':33}# {comment}"
        for name, operands, comment in EXAMPLES
        if only in (None, name)
    ]
    return "\n".join(["examples:", *lines, "", EXIT_STATUS])


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < inf:
            return float(text)
    raise ArgumentTypeError(f"must be a number of seconds above 0, not {text!r}")


def _whole(unit: str, least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        bounds = f"from {least} to {most:,}"
        raise ArgumentTypeError(f"must be a whole number of {unit} {bounds}, not {text!r}")

    return read
