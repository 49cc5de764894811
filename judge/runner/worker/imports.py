"""Which modules the solution itself loads that are not in LeetCode's standard library."""

import builtins
import os
import sys
from collections.abc import Callable
from typing import Any

from .leetcode import MODULE_NAME

# These left the standard library after Python 3.10, and by the 3.14 that LeetCode is taken to run.
REMOVED = (
    "aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils imghdr imp lib2to3 "
    "mailcap msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib "
    "tkinter.tix typing.io typing.re _bootsubprocess _compression _crypt _msi _sha256 _sha512"
)


def watch(on_import: Callable[[str], None]) -> None:
    """Tells of each one as soon as it has loaded, since the file may crash or hang later on."""
    removed = set(REMOVED.split())
    needs_no_word = {*sys.stdlib_module_names, MODULE_NAME} - removed
    worker_id = os.getpid()  # A child that the solution forks has no way to tell.
    real_import = builtins.__import__

    def watched_import(name: str, globals: Any = None, *others: Any, **named: Any) -> Any:
        module = real_import(name, globals, *others, **named)
        is_the_solutions = isinstance(globals, dict) and globals.get("__name__") == MODULE_NAME
        package = name if name in removed else name.partition(".")[0]
        if is_the_solutions and package not in needs_no_word and os.getpid() == worker_id:
            needs_no_word.add(package)
            on_import(package)
        return module

    builtins.__import__ = watched_import
