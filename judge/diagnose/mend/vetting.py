"""Which files may be edited, and which edits are fit to be shown."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from symtable import Function

from judge.source.tree import names_in, nodes_of, scopes_of

MAX_NODES = 5_000  # Ten times a long solution. Past it, too few edits could be tried in the time.
HARMLESS_MODULES = (
    "array bisect collections copy dataclasses decimal enum fractions functools heapq "
    "itertools math numpy operator pprint random re scipy statistics string sys time typing "
    "unittest"
)
# The names that lead from those modules, or from LeetCode's pre-imports, to the world outside.
RISKY_NAME = r"""(?x)
      _*(os|io|ctypes\w*|f2py|\w*lib|testing|datasets|\w*open\w*|FileIO|DataSource|memmap)
    | (save|load|dump)\w* | (from|to)(file|regex) | genfromtxt
    | eval | exec | compile | \w*attr | attrgetter | methodcaller | globals | locals | vars
    | subprocess | socket | shutil | inspect | mock | get_type_hints
    | modules | builtins | breakpoint\w* | help | \w*_frame | _getframe
    | __(?!(init|name)__)\w+__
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
    r".+ [-+] -\d+",  # k + -1
]


def too_long(source: str) -> str:
    """That reason to try no edit, or "" if it does not hold."""
    return "is too long" if len(nodes_of(source)) > MAX_NODES else ""


def first_risky_use(source: str) -> str:
    """The first import or name that could reach outside, or "". An edit can make dead code run."""
    nodes = nodes_of(source)
    modules = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    modules += [node.module or "." for node in nodes if isinstance(node, ast.ImportFrom)]
    harmless = HARMLESS_MODULES.split()
    found = [f"imports {name}" for name in modules if name.split(".")[0] not in harmless]
    borrowed = _borrowed_names(source)
    risky = [word for word, node in _risky_words(nodes) if not _is_own(node, borrowed, nodes)]
    found += [f"uses the name {word}" for word in risky]
    return found[0] if found else ""


def safe_edits(source: str, edited: Iterator[str]) -> Iterator[str]:
    """An edit that removes the file's own `open` would uncover Python's, so it is left out."""
    if not _risky_words(nodes_of(source)):
        return edited
    return (each for each in edited if not first_risky_use(each))


def _risky_words(nodes: list[ast.AST]) -> list[tuple[str, ast.AST]]:
    names = [(getattr(n, NAMING[type(n)]) or "", n) for n in nodes if type(n) in NAMING]
    words = [(word, node) for name, node in names for word in name.split(".")]
    return [(word, node) for word, node in words if re.fullmatch(RISKY_NAME, word)]


def _borrowed_names(source: str) -> set[str]:
    """The names that somewhere mean a builtin, a pre-import or an import."""
    scopes = scopes_of(source)
    at_the_top = [symbol for scope in scopes[:1] for symbol in scope.get_symbols()]
    defined = {symbol.get_name() for symbol in at_the_top if symbol.is_assigned()}
    borrowed = set()
    for scope in scopes:
        for symbol in scope.get_symbols():
            if isinstance(scope, Function) or not symbol.is_assigned():
                is_own = not symbol.is_global() or symbol.get_name() in defined
            else:  # Outside a function, `os = os` reads the outer name before it sets its own.
                is_own = symbol.is_namespace() or not symbol.is_referenced()
            if symbol.is_imported() or not is_own:
                borrowed.add(symbol.get_name())
    return borrowed


def _is_own(node: ast.AST, borrowed: set[str], nodes: list[ast.AST]) -> bool:
    """Whether the file itself defines the name. Its own `load` does not excuse `np.load`."""
    if isinstance(node, ast.Name):
        return node.id not in borrowed
    if isinstance(node, ast.Attribute):
        owners = names_in(node.value)
        return not owners & borrowed and any(_defines(each, node.attr) for each in nodes)
    return False


def _defines(node: ast.AST, name: str) -> bool:
    match node:
        case ast.FunctionDef(defined) | ast.ClassDef(defined):
            return defined == name
        case ast.Name(stored, ast.Store()) | ast.Attribute(_, stored, ast.Store()):
            return stored == name
    return False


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
