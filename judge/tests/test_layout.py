"""The parts of the judge depend on one another in one direction."""

import ast
from importlib.util import resolve_name

import pytest

from judge.tests.support import CHECKOUT

ROWS = [
    {"__init__", "__version__", "problem", "exact", "rules", "verdict", "files"},
    {"reader", "kit", "order"},
    {"source"},
    {"runner"},
    {"verify", "bench"},
    {"diagnose"},
    {"report"},
    {"cli", "tools", "__main__"},
]
ROW_OF = {part: number for number, row in enumerate(ROWS) for part in row}
PACKAGE = CHECKOUT / "judge"
MODULES = sorted(
    str(path.relative_to(PACKAGE))
    for path in PACKAGE.rglob("*.py")
    if PACKAGE / "tests" not in path.parents
)


def tree_of(module):
    return ast.parse((PACKAGE / module).read_text("utf-8"))


def names_imported_by(module, tree):
    """Those of the judge. Late imports and those for type checking count too."""
    package = ".".join(["judge", *module.split("/")[:-1]])
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{origin}.{alias.name}" for alias in node.names]
    return [name for name in names if name.startswith("judge.")]


def imports_from_below(module, tree):
    own_row = ROW_OF[module.split("/")[0].removesuffix(".py")]
    names = names_imported_by(module, tree)
    return [name for name in names if ROW_OF[name.split(".")[1]] > own_row]


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_from_its_own_row_and_those_above(module):
    assert imports_from_below(module, tree_of(module)) == []


@pytest.mark.parametrize(
    "statement",
    [
        "import judge.report.terminal",
        "from judge.report import terminal",
        "from ..report import terminal",
        "from .. import report",
    ],
)
def test_an_import_from_below_is_seen_however_it_is_written(statement):
    assert imports_from_below("runner/judging.py", ast.parse(statement))


def test_the_worker_imports_nothing_else_of_the_judge():
    """It runs as a package of another name, so it reaches its own files by one dot alone."""
    worker = [module for module in MODULES if module.startswith("runner/worker/")]
    assert worker
    for module in worker:
        tree = tree_of(module)
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        own = sum(len(node.names) for node in imports if node.level == 1)
        assert len(names_imported_by(module, tree)) == own, module


@pytest.mark.parametrize("module", [each for each in MODULES if each.endswith("__init__.py")])
def test_an_init_only_exports(module):
    for statement in tree_of(module).body[1:]:
        is_an_export = isinstance(statement, ast.ImportFrom)
        assert is_an_export or ast.unparse(statement).startswith(("__all__ =", "__version__ ="))
