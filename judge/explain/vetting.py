"""Which files may be edited, and which edits are fit to be shown."""

import ast
import re
from collections import Counter

HARMLESS_MODULES = (
    "__future__ array bisect collections copy dataclasses decimal enum fractions functools heapq "
    "itertools math numpy operator random re scipy statistics string sys time typing"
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


def is_harmless(nodes: list[ast.AST]) -> bool:
    """An edit can wake code that never ran, so any mention of a way out rules the file out."""
    for node in nodes:
        match node:
            case ast.Import(aliases):
                modules, words = [each.name for each in aliases], []
            case ast.ImportFrom(module):
                modules, words = [module or ""], (module or "").split(".")
            case ast.Name(word) | ast.Attribute(_, word) | ast.alias(word):
                modules, words = [], word.split(".")
            case _:
                continue
        if any(name.split(".")[0] not in HARMLESS_MODULES.split() for name in modules):
            return False
        if any(re.fullmatch(WAY_OUT, word) for word in words):
            return False
    return True


def oddities(nodes: list[ast.AST]) -> Counter[type]:
    """The code that does nothing, by kind. An edit that adds any only hides the mistake."""
    return Counter(map(type, filter(_is_odd, nodes)))


def _is_odd(node: ast.AST) -> bool:
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(0) | ast.UnaryOp()):
            return True  # -0
        case ast.BinOp(ast.Constant(), ast.Add() | ast.Sub() | ast.Mult(), ast.Constant()):
            return True  # 1 - 0
        case ast.BinOp(
            ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant()),
            ast.Add() | ast.Sub(),
            ast.Constant(),
        ):
            return True  # k - 1 + 1
        case ast.BinOp(left, operator, right) | ast.AugAssign(left, operator, right):
            constants = [each.value for each in (left, right) if isinstance(each, ast.Constant)]
            is_neutral = isinstance(operator, ast.Mult | ast.Pow) and 1 in constants  # k * 1
            by_one = isinstance(operator, ast.Div | ast.FloorDiv) and ast.unparse(right) == "1"
            cancels = isinstance(operator, ast.Sub | ast.Div) and ast.unparse(left) == ast.unparse(
                right
            )
            return 0 in constants or is_neutral or by_one or cancels
        case ast.Compare(left, _, [right]) | ast.Assign([left], right):
            both_constant = isinstance(left, ast.Constant) and isinstance(right, ast.Constant)
            return both_constant or ast.unparse(left) == ast.unparse(right)
        case (
            ast.For(body=body)
            | ast.While(body=body)
            | ast.If(body=body)
            | ast.FunctionDef(body=body)
        ):
            return any(
                isinstance(each, ast.Return | ast.Continue | ast.Break) for each in body[:-1]
            )
    return False
