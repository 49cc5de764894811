"""Which files may be edited, and which edits are fit to be shown."""

import ast
import re
from collections import Counter

HARMLESS_MODULES = (
    "__future__ array bisect collections copy dataclasses decimal enum fractions functools heapq "
    "itertools math numpy operator pprint random re scipy statistics string sys time typing"
)
# The names that lead from those modules, or from LeetCode's pre-imports, to the world outside.
WAY_OUT = r"""(?x)
      _*(os|io|ctypes\w*|f2py|\w*lib|testing|datasets|\w*open\w*|FileIO|DataSource|memmap)
    | (save|load|dump)\w* | (from|to)(file|regex) | genfromtxt
    | eval | exec | compile | \w*attr | attrgetter | methodcaller | globals | locals | vars
    | subprocess | socket | shutil | inspect | get_type_hints
    | modules | builtins | breakpoint\w* | help | \w*_frame | _getframe
    | __(?!(init|name|future)__)\w+__
"""
NAMING = {ast.Name: "id", ast.Attribute: "attr", ast.alias: "name", ast.ImportFrom: "module"}
LEAVING = ast.Return | ast.Continue | ast.Break
DOES_NOTHING = [
    r"(.+ [-+] )?\d+ [-+] \d+",  # k - 1 + 1
    r"\d+ (\*|[<>=!]=?) \d+",  # 0 == 1
    r".+ [-+*]=? 0(\.0)?|0 [-+*] .+",  # off += 0
    r".+ (\*\*?|//?)=? 1|1 \* .+",  # k * 1
    r"(.+) (-|/|[<>=!]=?) \1",  # k = k
    r"-(0|-.+)",
]


def way_out(nodes: list[ast.AST]) -> str:
    """The first import or name that could reach outside, or "". An edit can make dead code run."""
    modules = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    modules += [node.module or "." for node in nodes if isinstance(node, ast.ImportFrom)]
    names = [getattr(node, NAMING[type(node)]) or "" for node in nodes if type(node) in NAMING]
    harmless = HARMLESS_MODULES.split()
    found = [f"imports {name}" for name in modules if name.split(".")[0] not in harmless]
    words = [word for name in names for word in name.split(".")]
    found += [f"uses the name {word}" for word in words if re.fullmatch(WAY_OUT, word)]
    return found[0] if found else ""


def oddities(nodes: list[ast.AST]) -> Counter[type]:
    """The code that does nothing, by kind. An edit that adds any only hides the mistake."""
    return Counter(map(type, filter(_is_odd, nodes)))


def _is_odd(node: ast.AST) -> bool:
    if isinstance(node, ast.For | ast.While | ast.If | ast.FunctionDef):  # Unreachable code.
        return any(isinstance(each, LEAVING) for each in node.body[:-1])
    if isinstance(node, ast.BinOp | ast.UnaryOp | ast.Compare | ast.Assign | ast.AugAssign):
        text = ast.unparse(node)
        return any(re.fullmatch(pattern, text) for pattern in DOES_NOTHING)
    return False
