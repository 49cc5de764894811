"""The kinds of slip within one expression. Each function gives what may have been meant there."""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise, permutations

from judge.diagnose.mend.code import Code, Node
from judge.problem import MOVES

MOVE = r"[(\[] *(-?\d), *(-?\d) *[)\]]"  # (-2, 1)
OPERATORS = {
    "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!=", "<"], "!=": ["=="],
    "+": ["-", "*"], "-": ["+"], "*": ["**", "/", "+"], "/": ["*"], "//": ["/"], "^": ["**"],
    "**": ["*"], "=": ["+="], "+=": ["="], "*=": ["+="], "//=": ["/="],
    "and": ["or"], "or": ["and"], "in": ["not in"], "not in": ["in"],
}  # fmt: skip
WORDS = {
    "break": "continue", "pass": "continue", "int": "float", "max": "sum", "xrange": "range",
    "pop": "popleft", "iteritems": "items", "keys": "values",
    "{}": "defaultdict(float)", "dict()": "defaultdict(float)",
}  # fmt: skip


def traps(node: Node, code: Code) -> Iterator[str]:
    """Python that does not do what it seems to."""
    owner, dot, word = code.of(node).rpartition(".")
    if word in WORDS:
        yield owner + dot + WORDS[word]
    match node:
        case ast.BinOp(ast.List([ast.BinOp() | ast.ListComp() | ast.List() as row]), ast.Mult()):
            inner = next(traps(row, code), code.of(row))
            yield f"[{inner} for _ in range({code.of(node.right)})]"
        case ast.BinOp(left, ast.Add(), ast.BinOp(last, ast.Div(), divisor)):
            yield f"({code.of(left)} + {code.of(last)}) / {code.of(divisor)}"
        case ast.BinOp(ast.Name(code.n), ast.Sub(), ast.Name(index)):  # The mirror is n - 1 - i.
            yield f"{code.n} - 1 - {index}"
        case ast.Call(ast.Name("zip" | "map" | "product" | "permutations")):  # Good for one pass.
            yield f"list({code.of(node)})"
        case ast.Call(ast.Name("int" | "round"), [value, *_]):
            yield code.of(value)
        case ast.Call(ast.Name("len" | "sum"), [ast.Name(table)]):
            yield from (f"sum({table}.values())", f"sum(map(sum, {table}))")
        case ast.Name(name, ast.Load()) if re.search(rf"self\.{name}\b|{name}\(self", code.source):
            yield f"self.{name}"
        case ast.Name(name, ast.Load()) if re.search(rf"\bfor .*,.* in {name}\b", code.source):
            yield f"{name}.items()"


def moves(node: Node, code: Code) -> Iterator[str]:
    """The moves that the list lacks, in place of this one or after it."""
    if re.fullmatch(MOVE, move := code.of(node)):
        listed = {ast.unparse(each)[1:-1] for each in code.nodes if type(each) is type(node)}
        lacking = [f"{a}, {b}" for a, b in MOVES if f"{a}, {b}" not in listed]
        if missing := ", ".join(move[0] + each + move[-1] for each in lacking):
            yield from (missing, f"{move}, {missing}")


def operators(node: Node, code: Code) -> Iterator[str]:
    if isinstance(node, ast.Compare | ast.BinOp | ast.BoolOp | ast.Assign | ast.AugAssign):
        start, end = code.span(node)
        operands = [code.span(n) for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr)]
        for (_, left), (right, _) in pairwise(operands):
            between = code.source[left:right]
            written = between.strip("() \t\n\\")
            for meant in OPERATORS.get(written, ()):
                yield (
                    code.source[start:left]
                    + between.replace(written, meant)
                    + code.source[right:end]
                )


def terms_too_many(node: Node, code: Code) -> Iterator[str]:
    match node:
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            yield from (code.of(left), code.of(right))
        case ast.UnaryOp(_, operand):
            yield code.of(operand)
        case ast.Call(ast.Name("range"), [_, stop]):
            yield f"range({code.of(stop)})"
        case ast.BoolOp(operator, values):
            for unwanted in values:
                kept = [code.of(each) for each in values if each is not unwanted]
                yield f" {type(operator).__name__.lower()} ".join(kept)


def numbers(node: Node, code: Code) -> Iterator[str]:
    if node not in code.listed:
        yield from _other_numbers(node, code)


def listed_numbers(node: Node, code: Code) -> Iterator[str]:
    if node in code.listed:
        yield from _other_numbers(node, code)


def _other_numbers(node: Node, code: Code) -> Iterator[str]:
    """8**k is offered only as a divisor. Elsewhere it would pass merely by being large enough."""
    match node:
        case ast.Constant(int() | float() as value):
            usual = [value + 1, value - 1, -value, 0, 8, 1 / 8, code.n]
            yield from (str(each) for each in dict.fromkeys(usual) if each != value)
        case (
            ast.BinOp(_, ast.Div(), ast.Constant() as divisor)
            | ast.AugAssign(_, ast.Div(), ast.Constant() as divisor)
            | ast.Assign(_, ast.Constant(8) as divisor)
        ) if code.of(node).endswith(code.of(divisor)):
            yield code.of(node).removesuffix(code.of(divisor)) + f"8**{code.k}"


def offsets(node: Node, code: Code) -> Iterator[str]:
    match node:
        case ast.Name(name, ast.Load()) if name in code.numbers:
            yield from (f"{name} {step}" for step in ("+ 1", "- 1", "+ 2"))


def conditions(node: Node, code: Code) -> Iterator[str]:
    match node:
        case ast.Compare(_, [ast.Lt() | ast.LtE()]):
            yield f"0 <= {code.of(node)}"
        case ast.Compare(index, [ast.GtE()]):
            yield f"{code.of(index)} < 0 or {code.of(node)}"
            yield f"0 <= {code.of(index)} < {code.n}"
        case ast.Compare(left, [ast.NotEq()], [right]):
            yield f"abs({code.of(left)}) != abs({code.of(right)})"
        case ast.If(ast.Call()):
            yield code.of(node).replace("if ", "if not ", 1)
        case ast.BoolOp():
            for square in code.squares:
                yield from (code.on_board(*square), f"not ({code.on_board(*square)})")


def results(node: Node, code: Code) -> Iterator[str]:
    """The right numbers, but not divided, or read from the wrong place."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call | ast.BinOp):
        yield f"return {code.of(node)}"
    if not (isinstance(node, ast.Return | ast.Assign | ast.AugAssign) and node.value):
        return
    if isinstance(node.value, ast.Constant):
        return
    value = code.of(node.value)
    term = f"({value})" if isinstance(node.value, ast.BinOp | ast.IfExp) else value
    meant = [f"{term} / 8"]
    if isinstance(node, ast.Return):
        meant += [f"{term} / 8**{code.k}", f"1 - {term}"]
        for table in [*code.tables, *(f"{name}[{code.k}]" for name in code.tables)]:
            start = f"{table}[{code.row}][{code.column}]"
            meant += [f"sum(map(sum, {table}))", start, f"sum({table}.values())"]
    elif isinstance(node, ast.Assign) and code.of(node.targets[0]) in code.tables:
        meant += [f"[[0] * {code.n} for _ in range({code.n})]", "defaultdict(float)"]
    yield from (code.of(node).removesuffix(value) + each for each in meant)


def orders(node: Node, code: Code) -> Iterator[str]:
    match node:
        case ast.Call(function, [_, _, *more] as arguments, []) if len(more) <= 2:
            for order in permutations(map(code.of, arguments)):
                yield f"{code.of(function)}({', '.join(order)})"
        case ast.BinOp(left, ast.Pow() | ast.Sub() | ast.Div(), right):
            between = code.source[code.span(left)[1] : code.span(right)[0]]
            yield code.of(right) + between + code.of(left)
        case ast.Assign([ast.Name(target)], ast.Name(value)):
            yield f"{value} = {target}"


def keys(node: Node, code: Code) -> Iterator[str]:
    """A memo's key that lacks something on which the answer depends."""
    match node:
        case ast.Tuple([*_, ast.Name(last)], ast.Load()):
            start, _, end = code.of(node).rpartition(last)
            yield from (f"{start}{last}, {name}{end}" for name in code.numbers)


def names(node: Node, code: Code) -> Iterator[str]:
    match node:
        case ast.Subscript(ast.Subscript(table)):
            yield from (f"{code.of(table)}[{row}][{column}]" for row, column in code.squares)
        case ast.Name(name, ast.Load()) if name in code.tables:
            yield from code.tables
        case ast.Name(name, ast.Load()) if name in code.numbers:
            yield from code.numbers
        case ast.Name(name, ast.Load()):  # Misspelt, or a function such as range.
            yield from get_close_matches(name, code.names)
        case ast.Constant(0 | 1):
            yield from code.numbers
