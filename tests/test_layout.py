"""Each thing is in its room. pyproject.toml says which part may import which."""

import ast
import sys

import pytest

from coursekit import neighbors, networks
from tests.checkout import BIN, copy_checkout, run_in
from tools.notebooks import ROOT

# A file, an import that it may not have, and how import-linter names that.
FORBIDDEN = [
    (
        "src/coursekit/neighbors/search.py",
        "from ..networks import Network",
        "coursekit.neighbors.search -> coursekit.networks",
    ),
    (
        "src/coursekit/networks/network.py",
        "import matplotlib",
        "coursekit.networks.network -> matplotlib",
    ),
    (
        "src/coursekit/exercises/checking.py",
        "import coursekit_answers",
        "coursekit.exercises.checking -> coursekit_answers",
    ),
    ("tools/serve.py", "import web.pdf", "tools.serve -> web.pdf"),
]


def lint_imports(folder):
    return run_in(folder, BIN / "lint-imports", "--no-cache")


def test_imports_keep_to_the_layers():
    status, log = lint_imports(ROOT)
    assert status == 0, log


@pytest.mark.slow
def test_an_import_across_the_layers_is_found(tmp_path):
    copy = copy_checkout(tmp_path, "src", "tools", "web", "pyproject.toml")
    for file, line, _ in FORBIDDEN:
        with open(copy / file, "a", encoding="utf-8") as source:
            source.write(f"\n{line}\n")
    status, log = lint_imports(copy)
    assert status == 1
    for _, _, report in FORBIDDEN:
        assert report in " ".join(log.split())


@pytest.mark.parametrize("part", ["neighbors", "networks", "datasets", "exercises"])
def test_numpy_is_the_only_library_of_a_part(part):
    """import-linter can forbid only libraries that it is told of."""
    modules = set()
    for path in (ROOT / "src/coursekit" / part).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    packages = {module.partition(".")[0] for module in modules}
    assert packages - sys.stdlib_module_names == {"numpy", "coursekit"}


@pytest.mark.parametrize("folder", ["book", "lectures"])
def test_what_is_read_holds_no_software(folder):
    software = {".py", ".js", ".mjs", ".ts", ".css", ".html"}
    found = [path for path in (ROOT / folder).rglob("*") if path.suffix in software]
    assert not found, f"Move {found} to web/, tools/ or src/."


def test_no_name_is_exported_by_both_packages():
    """A program may import all from both, in either order."""
    assert not set(neighbors.__all__) & set(networks.__all__)
