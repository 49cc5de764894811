"""The parts of the judge depend on one another in one direction."""

import ast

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


def parts_imported_by(module):
    """Late imports and those for type checking count too."""
    names = []
    for node in ast.walk(tree_of(module)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith("judge.")}


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_from_its_own_row_and_those_above(module):
    own_row = ROW_OF[module.split("/")[0].removesuffix(".py")]
    assert [part for part in parts_imported_by(module) if ROW_OF[part] > own_row] == []


def test_the_worker_imports_nothing_else_of_the_judge():
    worker = [module for module in MODULES if module.startswith("runner/worker/")]
    assert worker and not any(map(parts_imported_by, worker))


@pytest.mark.parametrize("module", [each for each in MODULES if each.endswith("__init__.py")])
def test_an_init_only_exports(module):
    for statement in tree_of(module).body[1:]:
        is_an_export = isinstance(statement, ast.ImportFrom)
        assert is_an_export or ast.unparse(statement).startswith(("__all__ =", "__version__ ="))
