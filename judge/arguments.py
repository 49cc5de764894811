"""The command line's grammar and help."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import NoReturn

from judge import __version__
from judge.files import UsageError
from judge.rules import Rules

MIN_MEGABYTES = 32  # Python and the pre-imports need about half of this.
MAX_MEGABYTES = 1 << 30
VERIFY_SECONDS = 10.0

EXAMPLES = (
    ("run", "--strict", "the kit's solutions on every case"),
    ("run", "mine.py", "your file, as LeetCode would judge it"),
    ("run", 'mine.py --input "8 30 6 4"', "on one input"),
    ("run", "mine.py --cases mine.txt", "on cases that you saved or pasted"),
    ("verify", "mine.py --all", "on all 558,025 legal inputs"),
    ("bench", "mine.py", "its speed beside the kit's"),
    ("answer", "8 3 0 0 --board", "the exact answer, from every square"),
)
EXIT_STATUS = "exit status: 0 all accepted, 1 some not accepted, 2 bad usage or a bad case file"


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(words: Sequence[str], program: str) -> Namespace:
    parser = _parser(program)
    options, extra = parser.parse_known_args(words)
    if unknown := [word for word in extra if word.startswith("-")]:
        parser.error(f"unknown option {unknown[0]}")
    options.operands += extra  # argparse leaves over any that come after a flag.
    return options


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
    _add_judging_options(run, "default: all the kit's solutions")
    cases_help = "a file or folder of cases, in place of the bundled ones; repeatable"
    run.add_argument("--cases", action="append", default=[], metavar="PATH", help=cases_help)
    input_help = 'cases as text, such as "8 30 6 4"; repeatable'
    run.add_argument("--input", action="append", default=[], metavar="TEXT", help=input_help)

    verify = command("verify", "hunt through the legal inputs for one that fails")
    _add_judging_options(verify, "default: solutions/packed.py")
    how_long = verify.add_mutually_exclusive_group()
    seconds_help = f"how long to hunt in each file (default: {VERIFY_SECONDS:g})"
    how_long.add_argument("--seconds", type=_seconds, metavar="S", help=seconds_help)
    how_long.add_argument("--all", action="store_true", help="go on to the last input")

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
        type=_megabytes,
        default=usual.megabytes,
        metavar="MB",
        help="megabytes for each solution (default: %(default)s)",
    )
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _examples(program: str, only: str | None) -> str:
    lines = [
        f"  {program} {f'{name} {operands}':32}# {comment}"
        for name, operands, comment in EXAMPLES
        if only in (None, name)
    ]
    return "\n".join(["examples:", *lines, "", EXIT_STATUS])


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < inf:
            return float(text)
    raise ArgumentTypeError(f"must be a number of seconds above 0, not {text!r}")


def _megabytes(text: str) -> int:
    with suppress(ValueError):
        if MIN_MEGABYTES <= int(text) <= MAX_MEGABYTES:
            return int(text)
    bounds = f"from {MIN_MEGABYTES} to {MAX_MEGABYTES:,}"
    raise ArgumentTypeError(f"must be a whole number of megabytes {bounds}, not {text!r}")
