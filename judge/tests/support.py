"""What the tests share: solutions to vary, and ways to run the judge."""

import atexit
import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

from judge import exact, kit, reader, runner
from judge.diagnose import Budget, Diagnosis, Inquiry
from judge.diagnose.advice import advise
from judge.diagnose.lab import Lab
from judge.files import Submission
from judge.problem import Input
from judge.rules import Rules

CHECKOUT = Path(kit.ROOT)
SHIPPED_SOLUTIONS = (
    "bottom_up.py",
    "forward.py",
    "packed.py",
    "path_count.py",
    "percent.py",
    "top_down.py",
)


def copy_as_shipped():
    """The checkout without the solutions and cases that its owner has added."""
    copy = Path(tempfile.mkdtemp(prefix="knight-kit-")).resolve()
    atexit.register(shutil.rmtree, copy)
    for folder in ("judge", "solutions/rejected"):
        shutil.copytree(CHECKOUT / folder, copy / folder)
    (copy / "cases").mkdir()
    solutions = [f"solutions/{name}" for name in SHIPPED_SOLUTIONS]
    cases = [f"cases/{name}" for name in kit.SHIPPED]
    pages = "README.md", "solutions/README.md"
    for name in ("Makefile", "pyproject.toml", *pages, *solutions, *cases):
        shutil.copy2(CHECKOUT / name, copy / name)
    return copy


def with_few_cases(root):
    """A kit that has only the cheap cases of that one. Most tests need no others."""
    quick = root.with_name(f"{root.name}-quick")
    atexit.register(shutil.rmtree, quick)
    shutil.copytree(root, quick, ignore=shutil.ignore_patterns("corpus", "test_*"))
    for path in (quick / "cases").iterdir():
        cheap = [case for case in reader.read_file(str(path)) if is_cheap(*case.input[:2])]
        path.unlink()
        if cheap:
            objects = [{"name": case.name, **case.input._asdict()} for case in cheap]
            path.write_text(json.dumps(objects))
    return quick


def is_cheap(n, k):
    return n <= 9 and k <= 12


# The judge is tested on this copy, so that its tests can count the kit's files and know what they
# cost. Additions are tested in the checkout itself, by test_solutions.py.
ROOT = copy_as_shipped()
kit.ROOT = str(ROOT)
QUICK = with_few_cases(ROOT)
COMMAND = [sys.executable, "-m", "judge"]
# A make that runs these tests must not hand its variables to the ones that they start.
OUTER = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "SOLUTION", "CASES", "INPUT", "STRICT", "ALL", "BOARD")
OUTER += ("JOBS", "BRIEF")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in OUTER}
INPUTS = [(3, 2, 0, 0), (1, 0, 0, 0), (8, 3, 6, 4)]
FEW_CASES = [case for case in kit.cases(strict=False) if is_cheap(*case.input[:2])]
# Findings must not depend on the machine's speed.
UNHURRIED = Budget(
    class_alone=200,
    earlier_cases=40,
    every_small_input=20,
    smaller_input=20,
    probes=20,
    growth_with_k=20,
    growth_with_n=3,
    edits=200,
    small_size=6,
)

BURN = "import time\ndef burn(s):\n  end = time.process_time() + s\n"
BURN += "  while time.process_time() < end: pass\n"
CHANCE = """
import functools
STEPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
@functools.cache
def chance(n, k, r, c):
    if not (0 <= r < n and 0 <= c < n):
        return 0.0
    return sum(chance(n, k - 1, r + a, c + b) for a, b in STEPS) / 8 if k else 1.0
"""


def solution(body="pass", top=""):
    """A file whose method runs the body and then, if it is still running, answers correctly."""
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), " " * 8)
    return (
        f"{CHANCE}{textwrap.dedent(top)}\nclass Solution:\n"
        f"    def knightProbability(self, n, k, row, column):\n{body}\n"
        "        return chance(n, k, row, column)\n"
    )


def in_the_hunt(body, top=""):
    """A file that runs the body only once `verify` is past the bundled cases."""
    is_hunted = "firsts.setdefault(0, (n, k, row, column)) != (3, 2, 0, 0)"
    return solution(f"if {is_hunted}:\n{textwrap.indent(body, '    ')}", f"firsts = {{}}\n{top}")


def judged(source, inputs=INPUTS, **rules):
    submission = source if isinstance(source, Submission) else Submission("f.py", "f.py", source)
    cases = [exact.legal_case(Input(*numbers)) for numbers in inputs]
    return runner.judge(submission, cases, rules=Rules(**rules))


def fix_for(result):
    """The advice that the failure itself gives, with no rerun."""
    return " ".join(advise(result, Diagnosis()).fix)


def lab_for(result, budget=UNHURRIED, **rules):
    return Lab(result, Rules(**rules), budget)


def diagnosed(result, budget=UNHURRIED, **rules):
    def fail(step, error):
        raise error

    inquiry = Inquiry(result, Rules(**rules), FEW_CASES, budget=budget, on_error=fail)
    inquiry.run(lambda text: None)
    return inquiry.diagnosis()


def applied(text, first_line, last_line, replacement):
    lines = text.splitlines(keepends=True)
    return "".join([*lines[: first_line - 1], replacement, *lines[last_line:]])


def timed_out(source, got_far_enough, inputs=INPUTS):
    """Judges a hang. A busy machine may not reach it in time, so the limit grows until it does."""
    for seconds in (0.2, 1, 5, 25):
        if got_far_enough(result := judged(source, inputs, seconds=seconds)):
            break
    return result


def copy_of_kit(folder, **replacements):
    """A kit in which to run the judge, with some text replaced all through its source."""
    for part in ("judge", "solutions", "cases"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("tests"))
    for old, new in replacements.items():
        texts = {path: path.read_text("utf-8") for path in (folder / "judge").rglob("*.py")}
        matching = {path: text for path, text in texts.items() if old in text}
        assert matching, f"the judge's source no longer has {old!r}"
        for path, text in matching.items():
            path.write_text(text.replace(old, new), "utf-8")
    return folder


def run(command, cwd=QUICK, **variables):
    options = {"capture_output": True, "text": True, "stdin": subprocess.DEVNULL}
    return subprocess.run(command, cwd=cwd, env={**ENVIRONMENT, **variables}, **options)


def cli(*words, **options):
    return run([*COMMAND, *words], **options)


def cli_json(*words, **options):
    return json.loads(cli(*words, "--json", **options).stdout)["solutions"]


def on_terminal(*words, cwd=QUICK, **variables):
    """All that the judge writes when stdout and stderr are a terminal."""
    ours, theirs = os.openpty()
    environment = {**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", **variables}
    written = b""
    with subprocess.Popen(
        [*COMMAND, *words], cwd=cwd, env=environment, stdout=theirs, stderr=theirs
    ):
        os.close(theirs)
        try:
            while chunk := os.read(ours, 4096):
                written += chunk
        except OSError:  # Linux's way to say that the other end has closed.
            pass
        finally:
            os.close(ours)
    return written.decode()


def eventually(condition):
    for _ in range(1_000):
        if condition():
            return True
        time.sleep(0.02)
    return False


def state_of(pid):
    """A letter from ps, such as T for stopped, or "" if there is no such process."""
    return run(["ps", "-o", "stat=", "-p", str(pid)]).stdout.strip()[:1]


def is_gone(pid):
    assert state_of(os.getpid()), "ps must be able to see a living process"
    return state_of(pid) in ("", "Z")
