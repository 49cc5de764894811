"""Which statements at the top level of a file class Solution needs, by the names that it reads."""

import ast
import dis
import warnings
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from types import CodeType

from judge.problem import CALL_FORMS
from judge.source.tree import lines_of, names_in, nodes_of

CLASS_NAME = "Solution"
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Guards = tuple[ast.If, ...]  # The `if` statements that a statement stands under.


class Statement:
    """One statement, or several that share a line, and what it does with the global names."""

    def __init__(self, nodes: list[ast.stmt], guards: Guards) -> None:
        self.nodes = nodes
        self.first_line = lines_of(nodes[0])[0]
        last_line = lines_of(nodes[-1])[1]
        self.lines = set(range(self.first_line, last_line + 1))
        self.is_a_definition = isinstance(nodes[0], Definition)
        are_imports = all(isinstance(node, ast.Import | ast.ImportFrom) for node in nodes)
        self.is_an_import = are_imports and not guards  # Under a guard, it is likelier a demo's.

        uses = list(_uses_of_globals(_compiled(nodes)))
        writes = {name for action, name in uses if action == "STORE"}
        parts = [part for node in nodes for part in ast.walk(node)]
        self.reads = {name for action, name in uses if action == "LOAD"}
        self.alters = writes | set(_altered_in(parts))
        self.tries_the_class = any(map(_tries_the_class, parts))
        if isinstance(nodes[0], Definition):
            self.defines = {nodes[0].name}
        else:  # An assignment such as Solution.memo = {} is part of the definition too.
            self.defines = self.alters if isinstance(nodes[0], ast.Assign) else writes

        for guard in guards:
            self.lines.update(range(guard.lineno, (guard.test.end_lineno or 0) + 1))
            self.reads.update(names_in(guard.test))


class TopLevel:
    """A file's statements, indexed by name, so that thousands of them take linear time."""

    def __init__(self, source: str) -> None:
        body = [each for module in nodes_of(source)[:1] for each in getattr(module, "body", [])]
        self.statements = list(_statements([each for each in body if not _is_text(each)], ()))
        self.definers = self._index(lambda each: each.defines)
        self._alterers = self._index(lambda each: each.alters)
        self._readers = self._index(lambda each: each.reads)
        self._tests = self._with_their_callers(
            each for each in self.statements if each.tries_the_class
        )

    def needed(self, disowned: Collection[Statement] = ()) -> set[Statement]:
        """Starts from the class, and takes in whatever provides a name that is read so far.

        An import stays unless other code uses it, since a * may provide any name.
        """
        imports = [each for each in self.statements if each.is_an_import]
        needed = {each for each in imports if not any(map(self._readers.get, each.defines))}
        needed.difference_update(disowned)
        waiting = [CLASS_NAME]
        names = {CLASS_NAME}
        for name in waiting:  # The list grows as it is read.
            for provider in self._providers(name).difference(needed, disowned):
                needed.add(provider)
                waiting += provider.reads - names
                names |= provider.reads
        return needed

    def _providers(self, name: str) -> set[Statement]:
        """Those that define it, and those that fill it in without trying the class out."""
        fillers = self._with_their_callers(self._alterers[name])
        run = {each for each in fillers if not (each.is_a_definition or each in self._tests)}
        return run.union(self.definers[name])

    def _with_their_callers(self, statements: Iterable[Statement]) -> set[Statement]:
        waiting = list(statements)
        found = set(waiting)
        for each in waiting:  # The list grows as it is read.
            if not each.is_a_definition:  # Only a function or a class can be called.
                continue
            # To mention the class, as Solution.prepare() does, is not to run all its methods.
            for name in each.defines - {CLASS_NAME}:
                waiting += [caller for caller in self._readers[name] if caller not in found]
                found.update(self._readers[name])
        return found

    def _index(self, names_of: Callable[[Statement], set[str]]) -> dict[str, list[Statement]]:
        index = defaultdict(list)
        for statement in self.statements:
            for name in names_of(statement):
                index[name].append(statement)
        return index


def needed_nodes(source: str) -> list[ast.AST]:
    """All the syntax that the class needs. The test of a top-level `if` is never part of it."""
    needed = sorted(TopLevel(source).needed(), key=lambda each: each.first_line)
    return [part for each in needed for node in each.nodes for part in ast.walk(node)]


def _statements(body: list[ast.stmt], guards: Guards) -> Iterator[Statement]:
    """Those under an `if` with no `else` count one by one, as a guard may hold all sorts."""
    for nodes in _by_line(body):
        if isinstance(block := nodes[0], ast.If) and not block.orelse:
            yield from _statements(block.body, (*guards, block))
        else:
            yield Statement(nodes, guards)


def _by_line(body: list[ast.stmt]) -> list[list[ast.stmt]]:
    groups: list[list[ast.stmt]] = []
    for node in body:
        if groups and groups[-1][-1].end_lineno == node.lineno:
            groups[-1].append(node)
        else:
            groups.append([node])
    return groups


def _is_text(node: ast.stmt) -> bool:
    """As a docstring is, or code that has been put in quotes."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _compiled(nodes: list[ast.stmt]) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(ast.Module(nodes, type_ignores=[]), "solution", "exec")


def _uses_of_globals(code: CodeType) -> Iterator[tuple[str, str]]:
    """Compiled code tells a global `n` from a parameter called `n`, which the tree does not."""
    for instruction in dis.get_instructions(code):
        action, _, scope = instruction.opname.partition("_")
        if action in ("LOAD", "STORE") and scope in ("NAME", "GLOBAL"):
            yield action, instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _uses_of_globals(instruction.argval)


def _tries_the_class(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name)):
            return name == CLASS_NAME
        case ast.Call(ast.Attribute(_, name)):
            return name in CALL_FORMS
    return False


def _altered_in(nodes: list[ast.AST]) -> Iterator[str]:
    """The `table` of `table[i] = 1`, of `table.append(1)` and of `fill(table)`."""
    for node in nodes:
        match node:
            case ast.Subscript(owner, _, ast.Store()) | ast.Attribute(owner, _, ast.Store()):
                yield _first_name(owner)
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                yield _first_name(owner)
            case ast.Expr(ast.Call(ast.Name(function), arguments)) if function != "print":
                yield from map(_first_name, arguments)


def _first_name(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
