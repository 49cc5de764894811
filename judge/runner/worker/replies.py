"""Everything that can come of waiting for a worker. Both it and the judge import this file."""

import json
import re
from typing import NamedTuple, get_args, get_origin

FILE_NAME = "<solution>"  # What the worker's tracebacks call the file.
DEBUGGER_QUIT = "BdbQuit"  # The name of the exception that quitting pdb is reported as.
UNITTEST_EXIT = "unittest.main"  # And that for the exit with which unittest.main() ends.


class Frame(NamedTuple):
    """A line of the solution that was running."""

    line: int
    function: str
    repeats: int


class Ready(NamedTuple):
    pass


class Usage(NamedTuple):
    """Comes before a Loaded or an Answer, if either of these has grown."""

    peak_megabytes: float
    printed_bytes: int


class Imported(NamedTuple):
    """Comes at any time, once for each package that is not in LeetCode's standard library."""

    package: str


class Prompt(NamedTuple):
    """Comes when a debugger starts to wait for commands, and when it lets the solution go on."""

    is_open: bool


class Loaded(NamedTuple):
    method: str
    cpu_seconds: float
    wall_seconds: float


class Answer(NamedTuple):
    value: float
    cpu_seconds: float
    wall_seconds: float
    ended: float  # By the monotonic clock, which all processes share.


class Overran(NamedTuple):
    """Comes in place of a Loaded or an Answer, when a turn has used up its CPU time."""

    cpu_seconds: float


class BadSyntax(NamedTuple):
    name: str
    text: str
    frames: list[Frame]


class NoClass(NamedTuple):
    pass


class NoMethod(NamedTuple):
    others: str


class BrokeTheDriver(NamedTuple):
    names: str  # Of the builtins or the stream that no longer serve, with spaces between them.


class NotANumber(NamedTuple):
    type_name: str
    text: str


class Raised(NamedTuple):
    name: str
    text: str
    frames: list[Frame]


class ReadStdin(NamedTuple):
    frames: list[Frame]  # Empty, unless an exception followed.


class OutOfMemory(NamedTuple):
    frames: list[Frame]


class Stalled(NamedTuple):
    """Where the solution is. It comes on a pipe of its own, and only when the judge asks."""

    full_cache: str  # A running function whose bounded lru_cache is full, or "".
    cache_size: int
    printed_bytes: int
    frames: list[Frame]


# What a worker sends: Ready, Loaded, then an Answer for each input, until one Fault.
LoadFault = BadSyntax | NoClass | NoMethod | BrokeTheDriver
Fault = LoadFault | NotANumber | Raised | ReadStdin | OutOfMemory
Message = Ready | Usage | Imported | Prompt | Loaded | Answer | Overran | Fault | Stalled


class TimedOut(NamedTuple):
    hoarding: bool = False  # Past half the memory limit, and growing.
    where: Stalled = Stalled("", 0, 0, [])


class Ended(NamedTuple):
    status: int


class Garbled(NamedTuple):
    """The pipe closed while the worker lived, or carried something that is no message."""


# The channel adds what it saw for itself, which may also be OutOfMemory.
Reply = Message | TimedOut | Ended | Garbled

DECODER = json.JSONDecoder()  # Called directly, it takes half the time of json.loads.
SHAPES = {
    kind.__name__: (kind, [get_origin(hint) or hint for hint in kind.__annotations__.values()])
    for kind in get_args(Message)
}


def encode(message: Message) -> bytes:
    return json.dumps([type(message).__name__, *message]).encode() + b"\n"


def decode(line: bytes) -> Reply:
    try:
        text = line.decode()
        (name, *fields), end = DECODER.raw_decode(text)
        kind, types = SHAPES[name]
        if end != len(text) or list(map(type, fields)) != types:
            return Garbled()
        if list in types:  # Frames always come last.
            fields[-1] = [Frame(int(at), str(name), int(count)) for at, name, count in fields[-1]]
        message: Message = kind(*fields)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Garbled()
    return message


def decode_stalled(text: bytes) -> Stalled:
    """The worker's own account if it could give one, or else faulthandler's innermost line."""
    message = decode(text.rstrip().rpartition(b"\n")[2])
    if isinstance(message, Stalled):
        return message
    found = re.search(rf'"{FILE_NAME}", line (\d+) in (\S+)\n', text.decode("ascii", "replace"))
    return Stalled("", 0, 0, [Frame(int(found[1]), found[2], 1)] if found else [])
