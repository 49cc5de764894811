"""Which packages the solution itself has loaded from outside the standard library."""

import builtins
import sys
from typing import Any

from .leetcode import MODULE_NAME


def watch() -> list[str]:
    """Gives a list, which grows as the solution's import statements succeed."""
    loaded: list[str] = []
    real_import = builtins.__import__

    def watched_import(name: str, globals: Any = None, *others: Any, **named: Any) -> Any:
        module = real_import(name, globals, *others, **named)
        is_the_solutions = isinstance(globals, dict) and globals.get("__name__") == MODULE_NAME
        package = name.partition(".")[0]
        is_standard = package in sys.stdlib_module_names or package == MODULE_NAME
        if is_the_solutions and not is_standard and package not in loaded:
            loaded.append(package)
        return module

    builtins.__import__ = watched_import
    return loaded
