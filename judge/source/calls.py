"""Which of a solution's functions can run, and which call themselves."""

import ast
from collections.abc import Iterable, Iterator

Scope = ast.FunctionDef | ast.ClassDef | None  # None is the top level of the file.
REPEATING = ast.For | ast.While | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def last_name(node: ast.AST) -> str:
    """The f of f, self.f or random.f, or "" for any other expression."""
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
    return ""


def positional(function: ast.FunctionDef) -> list[ast.arg]:
    """Its parameters that can be passed by position, on both sides of a /."""
    return function.args.posonlyargs + function.args.args


def input_parameters(method: ast.FunctionDef) -> list[ast.arg]:
    """Those of the judged method that get the four inputs."""
    is_static = "staticmethod" in decorator_names(method)
    return positional(method)[: 4 if is_static else 5][-4:]


def decorator_names(function: ast.FunctionDef) -> set[str]:
    return {last_name(getattr(each, "func", each)) for each in function.decorator_list}


def is_cached(function: ast.FunctionDef) -> bool:
    return bool(decorator_names(function) & {"cache", "lru_cache"})


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside it, less the functions that it only defines."""
    waiting = list(ast.iter_child_nodes(node))
    while waiting:
        part = waiting.pop()
        if not isinstance(part, ast.FunctionDef):
            yield part
            waiting += ast.iter_child_nodes(part)


def calls_in(function: ast.FunctionDef) -> list[ast.Call]:
    return [node for node in own_nodes(function) if isinstance(node, ast.Call)]


class CallGraph:
    """Follows a call as Python would: f() is never a method, and self.f() is always one."""

    def __init__(self, nodes: Iterable[ast.AST]) -> None:
        self.nodes = list(nodes)
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.classes = {node.name: node for node in self.nodes if isinstance(node, ast.ClassDef)}
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        functions.sort(key=lambda each: each.lineno)  # Of two with one name, the later counts.
        self.functions = {(self.scope_of(each), each.name): each for each in functions}

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """What it stands in, from the inside out."""
        while parent := self.parents.get(node):
            yield (node := parent)

    def scope_of(self, node: ast.AST) -> Scope:
        scopes = (n for n in self.around(node) if isinstance(n, ast.FunctionDef | ast.ClassDef))
        return next(scopes, None)

    def callee(self, call: ast.Call) -> ast.FunctionDef | None:
        """None if it is not one of the file's own functions, or if that is not plain to see."""
        match call.func:
            case ast.Name(name):
                scopes = [n for n in self.around(call) if isinstance(n, ast.FunctionDef)]
                visible = (self.functions.get((scope, name)) for scope in (*scopes, None))
                return next(filter(None, visible), None)
            case ast.Attribute(owner, name):
                return self._method(self._class_of(owner), name)
        return None

    def reached_from(self, method: str) -> list[ast.FunctionDef]:
        """That method of Solution, and every function that it leads to."""
        first = self._method(self.classes.get("Solution"), method)
        return list(dict.fromkeys([first, *self._led_to(first)])) if first else []

    def recurring(self, method: str) -> list[ast.FunctionDef]:
        """Of the functions that the method leads to, those that lead back to themselves."""
        return [each for each in self.reached_from(method) if each in self._led_to(each)]

    def is_repeated(self, call: ast.Call) -> bool:
        """Whether it is in a loop of its own function."""
        for node in self.around(call):
            if isinstance(node, REPEATING | ast.FunctionDef):
                return isinstance(node, REPEATING)
        return False

    def _led_to(self, function: ast.FunctionDef) -> list[ast.FunctionDef]:
        reached: dict[ast.FunctionDef, None] = {}
        waiting = [function]
        for caller in waiting:  # The list grows as it is read.
            for callee in map(self.callee, calls_in(caller)):
                if callee and callee not in reached:
                    reached[callee] = None
                    waiting.append(callee)
        return list(reached)

    def _method(self, owner: ast.ClassDef | None, name: str) -> ast.FunctionDef | None:
        lineage = [owner] if owner else []
        for each in lineage:  # The list grows as it is read.
            if method := self.functions.get((each, name)):
                return method
            bases = (self.classes.get(last_name(base)) for base in each.bases)
            lineage += [base for base in bases if base and base not in lineage]
        return None

    def _class_of(self, owner: ast.expr) -> ast.ClassDef | None:
        """For self, Solution, Solution(), and a variable that was set to Solution()."""
        match owner:
            case ast.Name("self" | "cls"):
                return next((n for n in self.around(owner) if isinstance(n, ast.ClassDef)), None)
            case ast.Name(name) | ast.Call(ast.Name(name)) if name in self.classes:
                return self.classes[name]
        for node in self.nodes if last_name(owner) else ():
            match node:
                case ast.Assign([target], ast.Call(ast.Name(name))) if name in self.classes:
                    if last_name(target) == last_name(owner):
                        return self.classes[name]
        return None
