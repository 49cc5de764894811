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


FORMS = {"json", "tables", "text"}


def forms_imported_by(module, tree):
    names = (name.split(".") for name in names_imported_by(module, tree))
    return {name[2] for name in names if name[1] == "reader" and name[2:]} & FORMS


def test_each_folder_of_the_reader_is_a_form_with_its_own_tests():
    for package in (PACKAGE, PACKAGE / "tests"):
        assert {path.parent.name for path in package.glob("reader/*/__init__.py")} == FORMS


@pytest.mark.parametrize("module", [each for each in MODULES if each != "reader/forms.py"])
def test_only_the_choice_of_form_imports_a_form_from_outside_its_folder(module):
    own = {form for form in FORMS if module.startswith(f"reader/{form}/")}
    assert forms_imported_by(module, tree_of(module)) <= own


@pytest.mark.parametrize(
    "module", [each for each in MODULES if each.startswith("reader/") and each.count("/") == 2]
)
def test_a_form_does_not_reach_another_through_the_way_in(module):
    shared = {path.stem for path in PACKAGE.glob("reader/*.py")} - {"__init__", "origins", "forms"}
    names = [name.split(".") for name in names_imported_by(module, tree_of(module))]
    assert {"".join(name[2:3]) for name in names if name[1] == "reader"} <= shared | FORMS


@pytest.mark.parametrize(
    "statement",
    [
        "from judge.reader.text.plain import parse",
        "from judge.reader import text",
        "from ..text import plain",
    ],
)
def test_an_import_of_another_form_is_seen_however_it_is_written(statement):
    assert forms_imported_by("reader/json/search.py", ast.parse(statement)) == {"text"}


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
