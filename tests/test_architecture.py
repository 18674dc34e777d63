import ast
import re
import sys

import pytest

from solvers.catalog import KINDS
from tests.sites import ROOT


def modules(folder):
    """Each module under a folder, with everything that it imports."""
    for path in sorted((ROOT / folder).rglob("*.py")):
        imported = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {f"{node.module}.{alias.name}" for alias in node.names}
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts), imported


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def test_solvers_know_no_framework_file_or_setting():
    allowed = {"solvers", "numpy", "numba", *sys.stdlib_module_names} - {"os", "io", "pathlib", "sys", "subprocess"}
    assert [(m, name) for m, imported in modules("solvers") for name in imported if not within(name, *allowed)] == []


@pytest.mark.parametrize("slug", KINDS)
def test_only_the_catalog_imports_a_kind(slug):
    kind = f"solvers.{slug}"
    everything = [*modules("solvers"), *modules("puzzlesite")]
    users = {module for module, imported in everything if any(within(name, kind) for name in imported)}
    own = kind, f"puzzlesite.puzzles.looks.{slug}"
    assert {module for module in users if not within(module, *own)} == {"solvers.catalog"}


@pytest.mark.parametrize("slug", KINDS)
def test_shared_templates_name_no_kind(slug):
    shared = [path for path in (ROOT / "templates").rglob("*.html") if path.parent.name not in KINDS]
    assert [path.name for path in shared if re.search(rf"[\"/]{slug}[\"/]", path.read_text("utf-8"))] == []


@pytest.mark.parametrize(("app", "above"), [("dictionaries", ["puzzles", "operations"]), ("puzzles", ["operations"])])
def test_apps_import_only_downwards(app, above):
    forbidden = [f"puzzlesite.{name}" for name in above]
    assert [m for m, imported in modules(f"puzzlesite/{app}") if any(within(n, *forbidden) for n in imported)] == []
