"""Which part of the kit may import which, as CONTRIBUTING.md states it."""

import ast
import sys

import pytest

from coursekit import neighbors, networks
from tools.notebooks import ROOT

KIT = ROOT / "src/coursekit"
ALLOWED = {
    "neighbors": {"numpy", "evaluation"},
    "networks": {"numpy", "evaluation"},
    "datasets": {"numpy"},
    "exercises": {"numpy", "evaluation", "datasets", "neighbors", "networks"},
}


def imported_by(part):
    """Return the packages, and the public parts of the kit, that a part imports."""
    names = []
    for path in (KIT / part).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names += [f"{node.module}.{alias.name}" for alias in node.names]
    tops = {name.removeprefix("coursekit.").partition(".")[0] for name in names}
    return {top for top in tops - sys.stdlib_module_names - {part} if top[0] != "_"}


@pytest.mark.parametrize("part", ALLOWED)
def test_a_part_imports_only_what_it_may(part):
    assert imported_by(part) == ALLOWED[part]


def test_no_name_is_exported_by_both_packages():
    """A program may import all from both, in either order."""
    assert not set(neighbors.__all__) & set(networks.__all__)
